"""A printout and its page groups. A group has one masthead: a character, a playbook or an insert."""

import base64
from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

from django.contrib.staticfiles import finders
from django.core.files.storage import default_storage

from rules.game import Game
from rules.schema.playbook import Playbook
from sheets.printing.nodes import (
    Node,
    one_line,
)

PageGroup = dict[str, Any]

_SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{}</svg>'


class Printout(NamedTuple):
    title: str
    game: Game
    groups: list[PageGroup]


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


def page_group(
    title: str,
    subtitle: str,
    flow: Sequence[Node],
    playbook: Playbook | None = None,
    top: Sequence[Node] = (),
    words: Sequence[Node] = (),
    picture: str = "",
) -> PageGroup:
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
