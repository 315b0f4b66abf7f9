"""Reads a character's history."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.timesince import timesince

from sheets import access
from sheets.models import Change, Character, Player

PAGE = 40


def page(character: Character, before: str = "") -> list[Change]:
    """The newest changes, or those older than a given one."""
    changes = character.changes.select_related("undone_by", "actor").defer("edits", "undone_by__edits")
    return list((changes.filter(id__lt=before) if access.is_id(before) else changes).order_by("-id")[:PAGE])


def summary_for(change: Change, viewer: Player) -> str:
    """A private line is for the character's player, and the GMs of the campaign in which it was written."""
    is_public = change.summary == change.party_summary
    if is_public or access.owns(viewer, change.character) or access.is_gm(viewer, change.campaign_id):
        return change.summary
    return change.party_summary


def ago(moment: datetime) -> str:
    return (
        "just now" if timezone.now() - moment < timedelta(minutes=1) else f"{timesince(moment, depth=1)} ago"
    )
