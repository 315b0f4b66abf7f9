"""What a character's history and a campaign's log have in common."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from sheets.models.base import Identified
from sheets.models.edits import Edit, read_edits
from sheets.models.player import Player

TYPING_RUN = timedelta(minutes=5)


class LogRecord(Identified):
    """One command that was applied."""

    actor = models.ForeignKey(Player, models.PROTECT, related_name="+", db_index=False)
    at = models.DateTimeField(default=timezone.now)
    command = models.CharField(max_length=40)
    summary = models.TextField()
    edits = models.JSONField(default=list)
    undoes = models.OneToOneField("self", models.SET_NULL, null=True, related_name="undone_by")
    undoes_id: str | None
    request_id = models.CharField(max_length=64, null=True)  # noqa: DJ001 - nulls never collide
    form_id = models.CharField(max_length=16, blank=True, default="", db_default="")
    form_state = models.TextField(blank=True, default="", db_default="")
    """What the form that sent it showed afterwards. See `common.showing`."""

    class Meta:
        abstract = True

    @property
    def named_edits(self) -> list[Edit]:
        return read_edits(self.edits)

    @property
    def is_undo(self) -> bool:
        """A redo undoes an undo, and is not one itself."""
        return self.undoes_id is not None and self.summary.startswith("Undid")

    def is_continued_by(self, actor: Player, command: str, row_id: str, field: str) -> bool:
        """Whether that is more of the same typing, which makes one line of history and one undo."""
        return (
            (self.actor_id, self.command) == (actor.id, command)
            and [edit.place for edit in self.named_edits] == [(row_id, field)]
            and timezone.now() - self.at < TYPING_RUN
        )

    def extend(self, edits: list[Edit], summary: str) -> None:
        """Takes in more typing: the old value stays, and the new one moves on."""
        if edits:
            self.edits = [self.named_edits[0]._replace(new=edits[-1].new)]
        self.at, self.summary = timezone.now(), summary
        self.save(update_fields=["edits", "at", "summary"])
