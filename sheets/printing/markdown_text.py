"""Text on its way into Markdown that another program will draw. Whatever a user wrote passes through here."""

import re
from collections.abc import Iterable
from textwrap import indent

from markdown_it.tree import SyntaxTreeNode

from sheets.common.game_text import STAND_IN, markdown, with_stand_ins

# Markup anywhere, and what makes a link or a mention by itself.
_MARKUP = re.compile(
    r"[\\`*_\[\]<>#|~@$]|&(?=#?\w+;)|:(?=//)|(?<=www)\.|(?<=\w)\.(?=[a-z]{2,}/)", re.IGNORECASE
)
# Before the character that would open a list or underline a heading.
_LINE_START = re.compile(r"^(?=[-+=])|^\d+(?=[.)])", re.MULTILINE)
# What commands a terminal, or changes the direction of the text that follows.
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u202a-\u202e\u2066-\u2069]")


def escape_within_line(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"\s+", " ", _CONTROLS.sub("", text)))


def _as_paragraph(lines: str) -> str:
    return _LINE_START.sub(r"\g<0>\\", "  \n".join(filter(None, map(str.strip, lines.split("\n")))))


def escape(text: str) -> str:
    """Text on one line, which Markdown shows as it was typed."""
    return _as_paragraph(escape_within_line(text))


def without_mentions(escaped: str) -> str:
    """Some sites find mentions and email addresses after dropping the backslash. A zero-width space stays."""
    return escaped.replace("@", "@\u200b")


def list_item(mark: str, text: str) -> str:
    return f"{mark} " + indent(text, " " * (len(mark) + 1)).lstrip()


def _inline(nodes: Iterable[SyntaxTreeNode], blank: str) -> str:
    written = ""
    for node in nodes:
        if node.type in ("strong", "em"):
            written += node.markup + _inline(node.children, blank) + node.markup
        elif node.type == "softbreak":
            written += " "
        elif node.type == "hardbreak":
            written += "\n"
        else:
            written += escape_within_line(node.content.replace(STAND_IN, blank or "___"))
    return written


def _block(node: SyntaxTreeNode, blank: str) -> str:
    if node.type == "inline":
        return _as_paragraph(_inline(node.children, blank))
    between = "\n" if node.type.endswith("_list") else "\n\n"
    inner = between.join(_block(child, blank) for child in node.children)
    if node.type == "list_item":
        return list_item(f"{node.info}." if node.info else "-", inner)
    return inner


def md(text: str, blank: str = "") -> str:
    """Game text with only what the site's pages draw, which is emphasis and lists. The rest is escaped."""
    return _block(SyntaxTreeNode(markdown.parse(with_stand_ins(text))), blank)


def md_line(text: str, blank: str = "") -> str:
    """Game text with only its emphasis."""
    return _block(SyntaxTreeNode(markdown.parseInline(with_stand_ins(text))), blank)
