"""A part is a run of pages under one masthead: a character, a playbook, an insert or a handout."""

import base64
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

from django.contrib.staticfiles import finders
from django.core.files.storage import default_storage

from rules.derive import Sheet
from rules.game import Game
from rules.numbers import Number, signed
from rules.schema.playbook import Playbook
from sheets.printing.nodes import (
    GAP,
    SPACE,
    Node,
    box,
    entry,
    figure,
    figures,
    heading,
    one_line,
    paragraph,
    run,
)

Part = dict[str, Any]

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{}</svg>'


class Document(NamedTuple):
    title: str
    game: Game
    parts: list[Part]


@cache
def _emblems() -> dict[str, str]:
    symbols = ElementTree.parse(str(finders.find("img/emblems.svg"))).getroot()
    return {
        symbol.attrib["id"]: _SVG.format("".join(ElementTree.tostring(each, "unicode") for each in symbol))
        for symbol in symbols
    }


def portrait(file: str) -> str:
    """As SVG, since only text reaches typst. Empty if there is none."""
    if not (file and default_storage.exists(file)):
        return ""
    with default_storage.open(file) as picture:
        address = f"data:image/jpeg;base64,{base64.b64encode(picture.read()).decode()}"
    return _SVG.format(
        f'<image width="512" height="512" preserveAspectRatio="xMidYMid slice" href="{address}"/>'
    )


def part(
    title: str,
    subtitle: str,
    flow: Sequence[Node],
    playbook: Playbook | None = None,
    top: Sequence[Node] = (),
    words: Sequence[Node] = (),
    picture: str = "",
) -> Part:
    """`words` stand under the title, `top` spans the first page, and `flow` runs in two columns."""
    return {
        "title": one_line(title),
        "subtitle": one_line(subtitle),
        "accent": playbook.accent if playbook else "slate",
        "emblem": _emblems()[playbook.emblem if playbook else "dice"],
        "portrait": picture,
        "words": words,
        "top": top,
        "flow": flow,
    }


def stat_boxes(game: Game, sheet: Sheet | None = None) -> Node:
    def stat_box(stat: str) -> Node:
        number, marked = (sheet.stats[stat], sheet.play.debilities) if sheet else (None, frozenset())
        found = (each for each in game.data.debilities if each.stat == stat)
        under = [piece for each in found for piece in (box(each.id in marked), GAP, run(f"{each.name} −1"))]
        if game.has_scores:
            score = sheet.scores.get(stat) if sheet else None
            now = str(score.current) if score and score.lost else "___"
            under += [run(f"{now} of "), run(str(score.full.value) if score else "___", "b")]
        return figure(stat, starred(signed(number.value), number) if number else "", under)

    return figures([stat_box(stat.id) for stat in game.data.stats], "stat")


def starred(text: object, number: Number) -> str:
    return f"{text}*" if number.overridden else str(text)


def stash_boxes(game: Game, ticked: int = 0) -> list[Node]:
    stash = game.data.stash
    if stash is None:
        return []
    boxes = [[box(at < ticked), GAP if at % 5 == 4 else SPACE] for at in range(stash.boxes)]
    rows = [[piece for pair in boxes[at : at + 20] for piece in pair] for at in range(0, stash.boxes, 20)]
    title = heading("Stash", f"{game.terms.money(stash.coins_a_box)} and 1 XP a box")
    return [entry([], [title, *map(paragraph, rows)])]
