"""What each of a sheet's dialogs needs. Without scripts, each is a page of its own."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from django.http import QueryDict

from sheets.commands.basics import NUMBER_NAMES
from sheets.errors import NotFound
from sheets.folio import Folio

Context = dict[str, Any]


def _plain(folio: Folio, query: QueryDict) -> Context:
    return {}


def _number(folio: Folio, query: QueryDict) -> Context:
    sheet, name = folio.sheet, query.get("of", "")
    numbers = {
        **sheet.stats,
        "hp": sheet.max_hp,
        "armour": sheet.armour,
        "load": sheet.load,
        "damage": sheet.damage_bonus,
    }
    if name not in numbers:
        raise NotFound
    stat = next((stat for stat in folio.game.data.stats if stat.id == name), None)
    return {
        "target": name,
        "number": numbers[name],
        "stat": stat,
        "label": stat.name if stat else NUMBER_NAMES[name],
        "switches": [switch for switch in sheet.switches if switch.target == name],
    }


def _gain(folio: Folio, query: QueryDict) -> Context:
    held = {each.feature.id for each in folio.working.held}
    entries = [
        entry
        for entry in folio.library.entries.values()
        if entry.can_be_gained and entry.feature.id not in held
    ]
    grouped = groupby(
        entries, lambda entry: f"{entry.playbook and entry.playbook.name}: {entry.pool.name.lower()}"
    )
    return {
        "groups": [(name, list(group)) for name, group in grouped],
        "gained": [each for each in folio.working.held if each.gained],
    }


DIALOGS: dict[str, Callable[[Folio, QueryDict], Context]] = {
    "menu": _plain,
    "number": _number,
    "xp": _plain,
    "coins": _plain,
    "bond": _plain,
    "gain": _gain,
}
