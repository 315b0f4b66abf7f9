"""The prep's log, which only GMs read."""

from typing import Any

from django.db.models import QuerySet

from sheets.models import Campaign, Change, Entry
from sheets.models.prep import Prep

FIGHT_LINES = 10
OWN_LINES = 4
DAMAGE_ROLLS = 3


def _entries(campaign: Campaign) -> QuerySet[Entry]:
    entries = campaign.entries.filter(is_prep=True).select_related("undone_by", "change__undone_by")
    return entries.order_by("-id")


def of_fight(campaign: Campaign) -> list[Entry]:
    """Writing is left to its own page, so that it does not push the fight out of the log."""
    return list(_entries(campaign).exclude(command__in=("add_prep", "set_prep", "reroll"))[:FIGHT_LINES])


def of_row(campaign: Campaign, row: Prep) -> list[Entry]:
    own = _entries(campaign).filter(result__id=row.id)
    return list(own.exclude(command__in=("add_prep", "roll_treasure"))[:OWN_LINES])


def latest_treasure(campaign: Campaign, row: Prep) -> dict[str, Any] | None:
    found = _entries(campaign).filter(result__id=row.id, command="roll_treasure").first()
    return found.result if found else None


def damage_rolls(campaign: Campaign) -> list[Change]:
    """The party's latest, which the GM can deal to a foe."""
    rolled = campaign.changes.filter(command="roll_damage", roll__removed=False, character__campaign=campaign)
    return list(rolled.select_related("roll", "character").order_by("-id")[:DAMAGE_ROLLS])


def dealt_rolls(entries: list[Entry]) -> list[str]:
    standing = (each for each in entries if each.command == "damage_foes" and not hasattr(each, "undone_by"))
    return [each.result.get("roll") for each in standing]
