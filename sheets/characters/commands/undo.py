"""Undo appends the inverse of what a change really did."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.apps import apps
from django.db.models import QuerySet

from sheets import access
from sheets.characters.builds import settle_grants
from sheets.characters.change_set import ChangeSet
from sheets.characters.commands.base import Command
from sheets.characters.commands.bonds import bonds_with
from sheets.characters.commands.membership import depart
from sheets.characters.history import ago
from sheets.characters.loading import LoadedCharacter
from sheets.common.fields import Key
from sheets.common.refusals import Conflict, Forbidden, Refusal
from sheets.models import Change, Character, Pick, Row

_SEARCHED_CHANGES = 500


class ChangedSince(Exception):
    def __init__(self, edit: list[Any]) -> None:
        self.edit = edit


def _find(change_set: ChangeSet, table: str, row_id: str) -> Row | None:
    if table == "character":
        return next(
            (loaded.character for loaded in change_set.characters if loaded.character.id == row_id), None
        )
    model = apps.get_model("sheets", table)
    return next(filter(None, (loaded.fetch(model, row_id) for loaded in change_set.characters)), None)


def revert_edits(edits: list[list[Any]], find: Callable[[str, str], Row | None]) -> None:
    """An amount goes back whatever came after it. A value that was set must still stand."""
    for edit in reversed(edits):
        table, row_id, field, old, new = edit
        row = find(table, row_id)
        if row is None:
            continue
        current = getattr(row, field)
        if bounds := row.bounds(field):
            setattr(row, field, max(bounds[0], min(bounds[1], current - (new - old))))
        elif current in (old, new):
            setattr(row, field, old)
        else:
            raise ChangedSince(edit)


def revert(change_set: ChangeSet, edits: list[list[Any]]) -> None:
    revert_edits(edits, partial(_find, change_set))
    for loaded in change_set.characters:
        loaded.refresh(build=True)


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


def _since(change: Change) -> QuerySet[Change]:
    return Change.objects.filter(character_id=change.character_id, id__gt=change.id).order_by("-id")


def _later_uses(change: Change, items: set[str]) -> list[Change]:
    """The later changes to these items that have not been undone, newest first."""
    standing = {each.id: each for each in _since(change)} if items else {}
    for later in list(standing.values()):
        if later.id in standing and later.undoes_id in standing:
            del standing[later.id], standing[later.undoes_id]
    return [later for later in standing.values() if any(edit[1] in items for edit in later.edits)]


def _conflict(change_set: ChangeSet, culprit: Change | None) -> Conflict:
    if culprit is None:
        return Conflict("That cannot be undone, as it has been changed since.")
    who, when = culprit.who(change_set.actor), ago(culprit.at)
    return Conflict(f"That cannot be undone: {who} changed it {when} (“{culprit.summary}”). Undo that first.")


def _check_still_there(change_set: ChangeSet, change: Change) -> None:
    """Taking back a gift that has been spent or passed on would duplicate it."""
    items = {row_id for table, row_id, *_ in change.edits if table == "item"}
    if uses := _later_uses(change, items):
        raise _conflict(change_set, uses[0])
    for table, row_id, field, old, new in change.edits:
        row = _find(change_set, table, row_id)
        if isinstance(row, Character) and field == "coins" and row.coins < new - old:
            raise Conflict(f"That cannot be undone, as {row.title} no longer has those coins.")


def _check_not_given(change_set: ChangeSet, change: Change) -> None:
    """Taking back a purchase that has been given away would refund it, and leave the gift."""
    gained = {
        row_id
        for table, row_id, field, old, new in change.edits
        if table == "item" and ((field == "removed" and old) or (field == "quantity" and new > old))
    }
    if gifts := [later for later in _later_uses(change, gained) if later.is_transfer]:
        raise _conflict(change_set, gifts[0])


def _together(character_id: str, change_id: str) -> list[Change]:
    """The change, then the others of its step."""
    change = Change.objects.filter(character_id=character_id, id=change_id).first()
    if change is None or not change.batch:
        return [change] if change else []
    return [change, *Change.objects.filter(batch=change.batch).exclude(id=change.id)]


def undone(summary: str, is_undo: bool) -> str:
    if not is_undo:
        return f"Undid: {summary}"
    return ("Redid" if summary.startswith("Undid") else "Undid") + summary[len("Undid") :]


def _undone(change: Change) -> str:
    return undone(change.summary, is_undo=change.undoes_id is not None)


def _check_whole(loaded: LoadedCharacter, bonds_changed: bool) -> None:
    character, choices = loaded.character, [pick.choice for pick in loaded.rows(Pick)]
    if character.is_draft and (character.level > 1 or character.levelling):
        raise Conflict("That cannot be undone, as the character has levelled up since. Undo that first.")
    if len(set(choices)) < len(choices):
        raise Conflict("That cannot be undone, as the same choice has been answered again. Undo that first.")
    for bond in loaded.bonds if bonds_changed else ():
        if len(bonds_with(loaded, bond.person)) > loaded.game.max_bonds_each:
            raise Conflict(f"That cannot be undone: it would make too many bonds with {bond.person}.")
    lists = [held.pool.id for held in loaded.sheet.spells if held.feature.id in loaded.sheet.play.ongoing]
    if len(set(lists)) < len(lists):
        raise Conflict("That cannot be undone while another spell is ongoing. End that first.")


class Undo(Command, name="undo"):
    """Takes back a change. An undo can itself be undone."""

    change: Key

    def involves(self, character_id: str) -> list[str]:
        changes = _together(character_id, self.change)
        named = [edit[1] for each in changes for edit in each.edits if edit[0] == "character"]
        return [*named, *(each.character_id for each in changes)]

    def apply(self, loaded: LoadedCharacter, change_set: ChangeSet) -> str:
        changes = _together(loaded.character.id, self.change)
        if not changes:
            raise Refusal("That is not in this character's history.", "unknown_change")
        self._check_allowed(loaded, change_set, changes[0])
        for change in changes:
            (_check_still_there if change.is_transfer else _check_not_given)(change_set, change)
            recent = list(_since(change)[:_SEARCHED_CHANGES])
            try:
                _check_not_built_on(change, recent)
                revert(change_set, change.edits)
            except ChangedSince as error:
                touched = (each for each in recent if any(edit[:3] == error.edit[:3] for edit in each.edits))
                raise _conflict(change_set, next(touched, None)) from None
        edits = [edit for change in changes for edit in change.edits]
        for each in change_set.characters:
            _check_whole(each, bonds_changed=any(table == "bond" for table, *_ in edits))
            if any(table == "pick" or field == "pins" for table, _, field, *_ in edits):
                settle_grants(each)
            if any(field == "damage_taken" for _, _, field, *_ in edits):
                each.character.damage_taken = min(each.character.damage_taken, each.sheet.max_hp.value)
            if each.character.removed:
                depart(each.character)
        change_set.is_transfer = changes[0].is_transfer
        change_set.undoes = {change.character_id: change for change in changes}
        change_set.lines = {change.character_id: _undone(change) for change in changes[1:]}
        return _undone(changes[0])

    def _check_allowed(self, loaded: LoadedCharacter, change_set: ChangeSet, change: Change) -> None:
        character = loaded.character
        if not change.can_undo:
            instead = " Delete the character instead." * (change.command == "create")
            raise Refusal(f"That cannot be undone.{instead}", "cannot_undo")
        if Change.objects.filter(undoes=change).exists():
            raise Conflict("That has already been undone.", "already_undone")
        if any(
            row_id == character.id and field in ("notes", "removed") for _, row_id, field, *_ in change.edits
        ):
            access.check_owner(change_set.actor, character, "undo that")
        for other in (each.character for each in change_set.characters[1:]):
            if change.is_transfer and not (
                character.campaign_id and other.campaign_id == character.campaign_id
            ):
                raise Conflict(f"That cannot be undone, as {other.title} is no longer in the same campaign.")
            if not change.is_transfer and not access.may_write(change_set.actor, other):
                raise Forbidden("That step changed other characters too, so only their GM can undo it.")
