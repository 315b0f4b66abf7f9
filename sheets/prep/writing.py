"""A GM's commands that write prep, and undo it."""

from random import SystemRandom
from typing import Any

from django.apps import apps
from django.utils import timezone

from rules.gm.toolkit import toolkit
from sheets.commands.basics import TYPING_RUN
from sheets.commands.bonds import AddBond, BondText
from sheets.commands.followers import AddFollower
from sheets.commands.undo import ChangedSince, revert_edits, undone
from sheets.errors import Conflict, Refusal
from sheets.fields import AnyText, Key, parse, shown
from sheets.folio import Folio
from sheets.ledger import Ledger
from sheets.models import Entry, Foe, Monster, Npc
from sheets.models.prep import Prep
from sheets.party.base import PrepCommand, Table
from sheets.prep.binder import KINDS
from sheets.prep.fields import FIELDS, ROLLED_ON, Kind


def _rolled(table: Table, kind: str, field: str, unlike: str = "") -> str:
    entries = next(
        each.entries for each in toolkit(table.campaign.game).tables if each.id == ROLLED_ON[kind][field]
    )
    return SystemRandom().choice([entry for entry in entries if entry != unlike])


def _write(table: Table, row: Prep, values: dict[str, Any]) -> None:
    was_revealed = row.revealed
    checked = parse(FIELDS[row.kind], values)
    for name in values:
        setattr(row, name, getattr(checked, name))
    if "type" in values and values["type"] not in (
        "",
        *(each.id for each in toolkit(table.campaign.game).threat_types),
    ):
        raise Refusal("That is not one of the threat types.", field="type")
    if isinstance(row, Monster):
        table.binder.stats(row)
    table.revealing = was_revealed or row.revealed


class AddPrep(PrepCommand, name="add_prep"):
    """Adds a threat, monster, NPC or place. An NPC's or place's empty parts are rolled."""

    kind: Kind
    values: dict[str, Any] = {}

    def apply(self, table: Table) -> str:
        row = table.binder.add(KINDS[self.kind]())
        _write(
            table,
            row,
            {field: _rolled(table, self.kind, field) for field in ROLLED_ON.get(self.kind, ())} | self.values,
        )
        table.result = {"kind": self.kind, "id": row.id}
        return f"Added {row.title}"


class SetPrep(PrepCommand, name="set_prep"):
    """Sets one field. If a text no longer equals `was`, the reply is 409, with the text as `current`."""

    kind: Kind
    id: Key
    field: Key
    value: Any
    was: AnyText | None = None

    def apply(self, table: Table) -> str:
        row = table.binder.row(KINDS[self.kind], self.id)
        if self.field not in FIELDS[self.kind].model_fields:
            raise Refusal(f"A {self.kind} has no field “{shown(self.field)}”.", field="field")
        current = getattr(row, self.field)
        _write(table, row, {self.field: self.value})
        if isinstance(current, str) and self.was is not None:
            if current.split() not in (self.was.split(), getattr(row, self.field).split()):
                raise Conflict("This was changed somewhere else while you typed.", current=current)
            self._continue_typing(table)
        if self.field == "revealed":
            return f"{'Revealed' if row.revealed else 'Hid'} {row.title}"
        return f"Edited {row.title}: {self.field.replace('_', ' ')}"

    def _continue_typing(self, table: Table) -> None:
        last = table.campaign.entries.order_by("id").last()
        if last and (last.command, last.actor_id) == (self.command, table.gm.id):
            same_field = [edit[1:3] for edit in last.edits] == [[self.id, self.field]]
            table.continues = last if same_field and timezone.now() - last.at < TYPING_RUN else None


class Reroll(PrepCommand, name="reroll"):
    """Rolls one part of an NPC or place again."""

    kind: Kind
    id: Key
    field: Key

    def apply(self, table: Table) -> str:
        row = table.binder.row(KINDS[self.kind], self.id)
        if self.field not in ROLLED_ON.get(self.kind, ()):
            raise Refusal("That part has no table to roll on.", field="field")
        _write(table, row, {self.field: _rolled(table, self.kind, self.field, getattr(row, self.field))})
        return f"Rolled {row.title}'s {self.field} again"


class RemovePrep(PrepCommand, name="remove_prep"):
    """Crosses something off. A monster also leaves the table."""

    kind: Kind
    id: Key

    def apply(self, table: Table) -> str:
        row = table.binder.row(KINDS[self.kind], self.id)
        row.removed, table.revealing = True, row.revealed
        for foe in table.binder.rows(Foe):
            foe.removed = foe.monster_id == row.id
        return f"Removed {row.title}"


class BondWithNpc(AddBond):
    """Has no public name: only a GM may name an NPC who is still hidden."""

    npc: Key

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        summary = super().apply(folio, ledger)
        folio.bonds[-1].npc_id, folio.bonds[-1].target_id = self.npc, None
        return summary


class NpcBond(PrepCommand, name="npc_bond"):
    """Gives a character a bond with an NPC. They learn its name and nothing else."""

    npc: Key
    character: Key
    text: BondText

    def apply(self, table: Table) -> str:
        npc = table.binder.row(Npc, self.npc)
        bond = parse(BondWithNpc, {"with": npc.title, "text": self.text, "npc": npc.id})
        return table.apply_to([self.character], bond.command, lambda _: bond)


class NpcFollows(PrepCommand, name="npc_follows"):
    """Gives a character an NPC as an ordinary follower, with its instinct, and its knack as a move."""

    npc: Key
    character: Key

    def apply(self, table: Table) -> str:
        npc = table.binder.row(Npc, self.npc)
        follower = AddFollower(name=npc.title, instinct=npc.instinct, moves=[npc.knack] * bool(npc.knack))
        return table.apply_to([self.character], follower.command, lambda _: follower)


class UndoPrep(PrepCommand, name="undo_prep"):
    """Takes back a change to the prep or the fight."""

    entry: Key

    def apply(self, table: Table) -> str:
        entry = table.campaign.entries.filter(id=self.entry).first()
        if entry is None or not entry.edits:
            raise Refusal("That is not a change to this campaign's prep.", "unknown_change")
        if Entry.objects.filter(undoes=entry).exists():
            raise Conflict("That has already been undone.", "already_undone")
        try:
            revert_edits(
                entry.edits, lambda name, row_id: table.binder.fetch(apps.get_model("sheets", name), row_id)
            )
        except ChangedSince:
            raise Conflict("That cannot be undone, as it has been changed since. Undo that first.") from None
        table.undoes = entry
        table.revealing = any(
            getattr(row, "revealed", False) for row in table.binder.all_rows() if row.changed()
        )
        table.revealing |= any(field == "revealed" for _, _, field, *_ in entry.edits)
        return undone(entry.summary, is_undo=entry.undoes_id is not None)
