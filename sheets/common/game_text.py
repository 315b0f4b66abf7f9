"""The Markdown of game text, for pages and PDFs alike. Raw HTML, links and images stay text."""

import re

from markdown_it import MarkdownIt

markdown = MarkdownIt("zero").enable(["emphasis", "list", "escape", "newline"])

STAND_IN = "\ue000"
"""Markdown would read ___ as emphasis, so a private-use character stands in for it."""


def with_stand_ins(text: str) -> str:
    return re.sub("_{3,}", STAND_IN, text)
