"""Takes back a step of the prep or the fight."""

from django.apps import apps

from sheets.commands import run
from sheets.commands.undo import ChangedSince, Undo, revert_edits, undone
from sheets.errors import Conflict, Refusal
from sheets.fields import Key
from sheets.models import Entry, Foe, Monster
from sheets.models.prep import Prep
from sheets.party.base import PrepCommand, Table
from sheets.prep.binder import Binder


def _settle_fight(binder: Binder) -> None:
    """A foe leaves with its monster, and one that returns must not share a number with a newcomer."""
    monsters, taken = {each.id for each in binder.rows(Monster)}, set()
    for foe in sorted(binder.rows(Foe), key=lambda each: each.loaded["removed"]):
        foe.removed = foe.monster_id not in monsters
        while (foe.monster_id, foe.number) in taken:
            foe.number += 1
        taken.add((foe.monster_id, foe.number))


def _revert(table: Table, entry: Entry) -> None:
    binder = table.binder
    rows = {edit[1]: binder.fetch(apps.get_model("sheets", edit[0]), edit[1]) for edit in entry.edits}
    seen = {row: row.public for row in rows.values() if isinstance(row, Prep)}
    try:
        revert_edits(entry.edits, lambda _, row_id: rows[row_id])
    except ChangedSince:
        raise Conflict("That cannot be undone, as it has been changed since. Undo that first.") from None
    _settle_fight(binder)
    for model in {type(row) for row in rows.values() if row}:
        binder.check_room(model)
    table.revealing = any(row.public != was for row, was in seen.items())


class UndoPrep(PrepCommand, name="undo_prep"):
    """Takes back a step of the prep or the fight, with what it did to characters. It can itself be undone."""

    entry: Key

    def apply(self, table: Table) -> str:
        entry = table.campaign.entries.filter(id=self.entry, is_prep=True).first()
        if entry is None or not (entry.edits or entry.change):
            raise Refusal("That is not a change that this campaign's prep made.", "unknown_change")
        if Entry.objects.filter(undoes=entry).exists():
            raise Conflict("That has already been undone.", "already_undone")
        if change := entry.change:
            character = table.character(change.character_id)
            table.change = run(table.gm, character.id, lambda: Undo(change=change.id)).change
        else:
            _revert(table, entry)
        table.undoes, table.result = entry, entry.result
        return undone(entry.summary, is_undo=entry.undoes_id is not None)
