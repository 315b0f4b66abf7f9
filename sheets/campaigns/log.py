"""The party's shared log."""

from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import F, QuerySet

from sheets.characters.history import ago
from sheets.models import Campaign, Change, Entry, Player
from sheets.models.history import NEVER_UNDONE
from sheets.prepared import Prepared

LOG_LINES = 15


class LogLine(NamedTuple):
    id: str
    text: str
    note: str
    """Who did it, and when."""
    about: str = ""
    is_undone: bool = False
    undo: str = ""
    """The words of its button, if this viewer can take it back."""
    character_id: str = ""


def _changes(campaign_id: str, rolls_only: bool) -> QuerySet[Change, Any]:
    found = Change.objects.filter(campaign_id=campaign_id).order_by("-id")
    lines: QuerySet[Change, Any] = (found.exclude(roll=None) if rolls_only else found).values(
        *("id", "at", "summary", "command", "batch", "by_name", "actor_id", "undoes_id", "character_id"),
        about=F("character__name"),
        now_in=F("character__campaign_id"),
        undoing=F("undone_by__id"),
    )
    return lines[:LOG_LINES]


def _entries(campaign_id: str, **only: bool) -> QuerySet[Entry, Any]:
    found = Entry.objects.filter(campaign_id=campaign_id, change=None, is_prep=False, **only)
    return (
        found.exclude(command="pass_spotlight")
        .order_by("-id")
        .values("id", "at", "summary", "public")[:LOG_LINES]
    )


_FOR_GMS = Prepared(lambda campaign: _changes(campaign, rolls_only=False)), Prepared(_entries)
_FOR_PLAYERS = (
    Prepared(lambda campaign: _changes(campaign, rolls_only=True)),
    Prepared(lambda campaign: _entries(campaign, public=True)),
)


def _note(who: str, at: datetime) -> str:
    return f"{who}, {ago(at)}" if who else ago(at)


def log(campaign: Campaign, viewer: Player, for_gm: bool) -> list[LogLine]:
    """Players see rolls and what the GM made public. GMs see everything."""
    changes, entries = (each.read(each.raw(campaign.id)) for each in (_FOR_GMS if for_gm else _FOR_PLAYERS))
    lines = [
        LogLine(each["id"], each["summary"], _note("" if each["public"] else "GMs only", each["at"]))
        for each in entries
    ]
    for each in changes:
        can_undo = for_gm and each["command"] not in NEVER_UNDONE and each["now_in"] == campaign.id
        undo = ("Redo" if each["undoes_id"] else "Undo") + " all" * bool(each["batch"])
        lines.append(
            LogLine(
                each["id"],
                each["summary"],
                _note("you" if each["actor_id"] == viewer.id else each["by_name"], each["at"]),
                about=each["about"] or "Unnamed",
                is_undone=bool(each["undoing"]),
                undo=undo if can_undo and not each["undoing"] else "",
                character_id=each["character_id"],
            )
        )
    return sorted(lines, reverse=True)[:LOG_LINES]
