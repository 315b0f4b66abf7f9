"""The numbers in the builder's preview."""

from typing import NamedTuple

from rules.derive import Sheet
from rules.numbers import signed

_NOT_YET = "·"


class Figure(NamedTuple):
    name: str
    value: object
    mark: str = ""
    under: str = ""


def figures(sheet: Sheet, before: Sheet) -> list[list[Figure]]:
    """The stats, then the vitals. What a level-up changes is marked as new."""

    def new_if(changed: bool) -> str:
        return "new" if changed else ""

    stats = [
        Figure(
            stat,
            signed(number.value) if stat in sheet.resolution.scores else _NOT_YET,
            new_if(number.sources != before.stats[stat].sources),
            str(sheet.scores.get(stat, "")),
        )
        for stat, number in sheet.stats.items()
    ]
    hp = sheet.max_hp.value if sheet.has_hp else _NOT_YET
    vitals = [
        Figure("HP", hp, new_if(sheet.max_hp.value != before.max_hp.value)),
        Figure("Armour", sheet.armour.value, new_if(sheet.armour.value != before.armour.value)),
        Figure("Damage", sheet.damage),
        Figure("Load", f"{sheet.carried.value}/{sheet.load.value}", "over" if sheet.encumbrance else ""),
    ]
    return [stats, vitals]
