from django.db import models
from django.utils import timezone

from sheets.models.base import Identified
from sheets.models.character import Character
from sheets.models.player import Player


class Change(Identified):
    """One command that was applied."""

    character = models.ForeignKey(Character, models.CASCADE, related_name="changes", db_index=False)
    actor = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    command = models.CharField(max_length=40)
    summary = models.TextField()
    edits = models.JSONField(default=list)
    """Each is [table, row id, field, old value, new value]."""
    created = models.ForeignKey(Character, models.SET_NULL, null=True, related_name="+")
    request_id = models.CharField(max_length=64, null=True)  # noqa: DJ001 - nulls never collide

    class Meta:
        indexes = [models.Index(name="history", fields=["character", "id"])]
        constraints = [
            models.UniqueConstraint(name="applied_once", fields=["actor", "request_id", "character"])
        ]
