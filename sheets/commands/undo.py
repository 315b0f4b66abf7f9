"""Undo appends the inverse of what a change really did."""

from typing import Any

from django.apps import apps

from sheets.commands.base import Command
from sheets.commands.bonds import bonds_with
from sheets.commands.builds import settle_grants
from sheets.errors import Conflict, Refusal
from sheets.fields import Key
from sheets.folio import Folio
from sheets.history import ago
from sheets.ledger import Ledger
from sheets.models import Change, Character, Pick, Row

_SEARCHED_CHANGES = 500


class ChangedSince(Exception):
    def __init__(self, edit: list[Any]) -> None:
        self.edit = edit


def _find(ledger: Ledger, table: str, row_id: str) -> Row | None:
    if table == "character":
        return next((folio.character for folio in ledger.folios if folio.character.id == row_id), None)
    model = apps.get_model("sheets", table)
    return next(filter(None, (folio.fetch(model, row_id) for folio in ledger.folios)), None)


def revert(ledger: Ledger, edits: list[list[Any]]) -> None:
    """An amount goes back whatever came after it. A value that was set must still stand."""
    for edit in reversed(edits):
        table, row_id, field, old, new = edit
        row = _find(ledger, table, row_id)
        if row is None:
            continue
        current = getattr(row, field)
        if bounds := row.bounds(field):
            setattr(row, field, max(bounds[0], min(bounds[1], current - (new - old))))
        elif current in (old, new):
            setattr(row, field, old)
        else:
            raise ChangedSince(edit)
    for folio in ledger.folios:
        folio.refresh(build=True)


def _check_not_built_on(change: Change, later: list[Change]) -> None:
    """Removing a row that the change made would take later work with it: a stack's other items, say."""
    made = {row_id for _, row_id, field, old, _ in change.edits if field == "removed" and old}
    first: dict[tuple[str, str], Any] = {}
    last: dict[tuple[str, str], list[Any]] = {}
    for edit in (edit for each in reversed(later) for edit in each.edits if edit[1] in made):
        first.setdefault((edit[1], edit[2]), edit[3])
        last[edit[1], edit[2]] = edit
    for key, edit in last.items():
        if edit[4] != first[key]:
            raise ChangedSince(edit)


def _conflict(ledger: Ledger, later: list[Change], edit: list[Any]) -> Conflict:
    culprit = next((each for each in later if any(other[:3] == edit[:3] for other in each.edits)), None)
    if culprit is None:
        return Conflict("That cannot be undone, as it has been changed since.")
    who, when = culprit.who(ledger.actor), ago(culprit.at)
    return Conflict(f"That cannot be undone: {who} changed it {when} (“{culprit.summary}”). Undo that first.")


def _check_whole(folio: Folio) -> None:
    character, choices = folio.character, [pick.choice for pick in folio.rows(Pick)]
    if character.is_draft and (character.level > 1 or character.levelling):
        raise Conflict("That cannot be undone, as the character has levelled up since. Undo that first.")
    if len(set(choices)) < len(choices):
        raise Conflict("That cannot be undone, as the same choice has been answered again. Undo that first.")
    for bond in folio.bonds:
        if len(bonds_with(folio, bond.with_name)) > folio.game.max_bonds_each:
            raise Conflict(f"That cannot be undone: it would make too many bonds with {bond.with_name}.")
    lists = [held.pool.id for held in folio.sheet.spells if held.feature.id in folio.sheet.play.ongoing]
    if len(set(lists)) < len(lists):
        raise Conflict("That cannot be undone while another spell is ongoing. End that first.")


class Undo(Command, name="undo"):
    """Takes back a change. An undo can itself be undone."""

    change: Key

    def apply(self, folio: Folio, ledger: Ledger) -> str:
        change = folio.character.changes.filter(id=self.change).first()
        if change is None:
            raise Refusal("That is not in this character's history.", "unknown_change")
        if change.command == "create":
            raise Refusal(
                "A character's beginning cannot be undone. Delete the character instead.", "cannot_undo"
            )
        if Change.objects.filter(undoes=change).exists():
            raise Conflict("That has already been undone.", "already_undone")
        ledger.undoes = change
        edits = change.edits
        others = {row_id for table, row_id, *_ in edits if table == "character"} - {folio.character.id}
        for character in Character.objects.select_for_update().filter(id__in=others).order_by("id"):
            ledger.adopt(character)
        later = list(folio.character.changes.filter(id__gt=change.id).order_by("-id")[:_SEARCHED_CHANGES])
        try:
            _check_not_built_on(change, later)
            revert(ledger, edits)
        except ChangedSince as error:
            raise _conflict(ledger, later, error.edit) from None
        for each in ledger.folios:
            _check_whole(each)
            if any(table == "pick" for table, *_ in edits):
                settle_grants(each)
            if any(field == "damage_taken" for _, _, field, *_ in edits):
                each.character.damage_taken = min(each.character.damage_taken, each.sheet.max_hp.value)
        if change.undoes_id:
            return (
                "Redid" + change.summary[5:]
                if change.summary.startswith("Undid")
                else "Undid" + change.summary[5:]
            )
        return f"Undid: {change.summary}"
