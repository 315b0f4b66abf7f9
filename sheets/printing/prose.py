"""Game text, read as Markdown, and players' text, left as typed."""

import re
from functools import lru_cache

from markdown_it.token import Token

from rules import wording
from rules.schema.feature import Feature
from sheets.common.game_text import STAND_IN, markdown, with_stand_ins
from sheets.printing.nodes import (
    BLANK_LINE,
    GAP,
    SPACE,
    Node,
    Run,
    Style,
    box,
    bullet,
    joined,
    label,
    paragraph,
    run,
)

_STYLES: dict[tuple[bool, bool], Style] = {(True, True): "bi", (True, False): "b", (False, True): "i"}
_TIER_WIDTH, _WORD_WIDTH, _DEEPEST_INDENT = 2.5, 3.9, 6


def _with_blanks(text: str, style: Style, blank: str = "") -> list[Run]:
    runs: list[Run] = []
    for at, piece in enumerate(text.split(STAND_IN)):
        if at > 0:
            runs.append(run(blank, "written") if blank else BLANK_LINE)
        if piece:
            runs.append(run(piece, style))
    return runs


def _runs(inline: Token, blank: str) -> list[Run]:
    runs: list[Run] = []
    depth = {"strong": 0, "em": 0}
    for token in inline.children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
        elif token.tag == "br":
            runs.append(SPACE if token.type == "softbreak" else ("\n", ""))
        else:
            runs += _with_blanks(
                token.content, _STYLES.get((depth["strong"] > 0, depth["em"] > 0), ""), blank
            )
    return runs


def md_line(text: str, blank: str = "") -> list[Run]:
    return [each for token in markdown.parseInline(with_stand_ins(text)) for each in _runs(token, blank)]


def md(text: str, blank: str = "") -> list[Node]:
    """Paragraphs. A list's items are paragraphs with a mark."""
    nodes: list[Node] = []
    hangs: list[float] = []
    mark: list[Run] = []
    for token in markdown.parse(with_stand_ins(text)):
        if token.type == "list_item_open":
            mark = [(f"{token.info}." if token.info else "•", "label")]
            hangs.append(1 + len(token.info) / 2 if token.info else 0.9)
        elif token.type == "list_item_close":
            hangs, mark = hangs[:-1], []
        elif token.type == "inline":
            indent = min(sum(hangs[:-1]), _DEEPEST_INDENT)
            nodes.append(paragraph(_runs(token, blank), mark, hangs[-1] if hangs else 0, indent))
            mark = []
    return nodes


def typed(text: str, style: Style = "") -> list[Node]:
    return [paragraph([run(each, style)]) for each in re.split(r"\n\s*\n", text) if each.strip()]


def dagger(inferred: str) -> list[Run]:
    """Marks a rule that the book leaves unsaid."""
    return [("†", "")] if inferred else []


def name_of(feature: Feature, style: Style = "") -> list[Run]:
    """Its name, with any blank still to fill."""
    return _with_blanks(with_stand_ins(feature.name), style) + dagger(feature.inferred)


def counted(name: str, count: int) -> str:
    return f"{name} ×{count}" if count > 1 else name


def asides(*words: str) -> list[Run]:
    said = " · ".join(filter(None, words))
    return [("  ", ""), run(said, "aside")] if said else []


def grant_lines(feature: Feature) -> list[list[Run]]:
    return [
        [run(facts, "i")] if name == feature.name else [run(f"{name}: "), run(facts, "i")]
        for name, facts in wording.item_grants(feature)
    ]


def grants_in_a_line(feature: Feature) -> list[Run]:
    return joined(grant_lines(feature), "; ")


@lru_cache(maxsize=2048)
def feature_text(feature: Feature, blank: str = "", greater: bool = False) -> tuple[Node, ...]:
    """A feature's whole text, in the order of templates/parts/feature_text.html."""
    if feature.id.startswith("own."):
        return tuple(typed(feature.text))
    nodes = md(wording.lead(feature), blank)
    hang = _WORD_WIDTH if any(each.tier in ("any", "10-11") for each in feature.outcomes) else _TIER_WIDTH
    for outcome in feature.outcomes:
        nodes.append(paragraph(md_line(outcome.text, blank), [(wording.band(outcome.tier), "b")], hang))
        nodes += [bullet(md_line(option.text, blank), hang) for option in outcome.options]
    nodes += [bullet(md_line(option.text, blank)) for option in feature.options]
    nodes += md(feature.after, blank)
    if feature.risk:
        nodes.append(paragraph([*label("Risk"), *md_line(feature.risk, blank)]))
    if feature.greater or feature.greater_blank:
        text = md_line(feature.greater or "Your table writes this.", blank)
        nodes.append(paragraph([box(greater), GAP, *label("Greater"), *text]))
    return tuple(nodes)
