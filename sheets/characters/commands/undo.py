"""Undo appends the inverse of what a change really did."""

from functools import partial

from django.apps import apps
from django.db.models import QuerySet

from sheets import access
from sheets.characters.change_set import ChangeSet
from sheets.characters.commands.base import CharacterCommand
from sheets.characters.commands.bonds import bonds_with
from sheets.characters.commands.membership import depart
from sheets.characters.granting import settle_grants
from sheets.characters.history import ago
from sheets.characters.loading import LoadedCharacter
from sheets.common.fields import Key
from sheets.common.refusals import Conflict, Refusal
from sheets.common.rows import ChangedSince, revert_edits, undo_summary
from sheets.models import Change, Character, Pick, Row
from sheets.models.edits import Edit

_SEARCHED_CHANGES = 500


def _find(change_set: ChangeSet, edit: Edit) -> Row | None:
    if edit.table == "character":
        return next(
            (each.character for each in change_set.characters if each.character.id == edit.row_id), None
        )
    model = apps.get_model("sheets", edit.table)
    return next(filter(None, (each.fetch(model, edit.row_id) for each in change_set.characters)), None)


def revert(change_set: ChangeSet, edits: list[Edit]) -> None:
    revert_edits(edits, partial(_find, change_set))
    for loaded in change_set.characters:
        loaded.refresh(build=True)


def _check_not_built_on(change: Change, later: list[Change]) -> None:
    """Removing a row that the change made would take later work with it: a stack's other items, say."""
    made = {edit.row_id for edit in change.named_edits if edit.field == "removed" and edit.old}
    first: dict[tuple[str, str], Edit] = {}
    last: dict[tuple[str, str], Edit] = {}
    for edit in (edit for each in reversed(later) for edit in each.named_edits if edit.row_id in made):
        first.setdefault(edit.place, edit)
        last[edit.place] = edit
    for place, edit in last.items():
        if edit.new != first[place].old:
            raise ChangedSince(edit)


def _since(change: Change) -> QuerySet[Change]:
    return Change.objects.filter(character_id=change.character_id, id__gt=change.id).order_by("-id")


def _later_uses(change: Change, items: set[str]) -> list[Change]:
    """The later changes to these items that have not been undone, newest first."""
    standing = {each.id: each for each in _since(change)} if items else {}
    for later in list(standing.values()):
        if later.id in standing and later.undoes_id in standing:
            del standing[later.id], standing[later.undoes_id]
    return [later for later in standing.values() if any(edit.row_id in items for edit in later.named_edits)]


def _conflict(change_set: ChangeSet, culprit: Change | None) -> Conflict:
    if culprit is None:
        return Conflict("That cannot be undone, as it has been changed since.")
    who, when = culprit.who(change_set.actor), ago(culprit.at)
    return Conflict(f"That cannot be undone: {who} changed it {when} (“{culprit.summary}”). Undo that first.")


def _check_still_there(change_set: ChangeSet, change: Change) -> None:
    """Taking back a gift that has been spent or passed on would duplicate it."""
    items = {edit.row_id for edit in change.named_edits if edit.table == "item"}
    if uses := _later_uses(change, items):
        raise _conflict(change_set, uses[0])
    for edit in change.named_edits:
        row = _find(change_set, edit)
        if isinstance(row, Character) and edit.field == "coins" and row.coins < edit.new - edit.old:
            raise Conflict(f"That cannot be undone, as {row.title} no longer has those coins.")


def _gains_item(edit: Edit) -> bool:
    is_made = edit.field == "removed" and edit.old
    return edit.table == "item" and (is_made or (edit.field == "quantity" and edit.new > edit.old))


def _check_not_given(change_set: ChangeSet, change: Change) -> None:
    """Taking back a purchase that has been given away would refund it, and leave the gift."""
    gained = {edit.row_id for edit in change.named_edits if _gains_item(edit)}
    if gifts := [later for later in _later_uses(change, gained) if later.is_transfer]:
        raise _conflict(change_set, gifts[0])


def _together(character_id: str, change_id: str) -> list[Change]:
    """The change, then the others of its step."""
    change = Change.objects.filter(character_id=character_id, id=change_id).first()
    if change is None or not change.batch:
        return [change] if change else []
    return [change, *Change.objects.filter(batch=change.batch).exclude(id=change.id)]


def _undone(change: Change) -> str:
    return undo_summary(change.summary, is_undo=change.undoes_id is not None)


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


class Undo(CharacterCommand, name="undo"):
    """Takes back a change. An undo can itself be undone."""

    works_on_deleted = True

    change: Key

    def involves(self, character_id: str) -> list[str]:
        changes = _together(character_id, self.change)
        named = [edit.row_id for each in changes for edit in each.named_edits if edit.table == "character"]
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
                revert(change_set, change.named_edits)
            except ChangedSince as error:
                touched = (
                    each
                    for each in recent
                    if any(edit.place == error.edit.place for edit in each.named_edits)
                )
                raise _conflict(change_set, next(touched, None)) from None
        edits = [edit for change in changes for edit in change.named_edits]
        for each in change_set.characters:
            _check_whole(each, bonds_changed=any(edit.table == "bond" for edit in edits))
            if any(edit.table == "pick" or edit.field == "pins" for edit in edits):
                settle_grants(each)
            if any(edit.field == "damage_taken" for edit in edits):
                each.character.damage_taken = min(each.character.damage_taken, each.sheet.max_hp.value)
            if each.character.removed:
                depart(each.character)
        change_set.is_transfer = changes[0].is_transfer
        change_set.undoes = {change.character_id: change for change in changes}
        change_set.lines = {change.character_id: _undone(change) for change in changes[1:]}
        return _undone(changes[0])

    def _check_allowed(self, loaded: LoadedCharacter, change_set: ChangeSet, change: Change) -> None:
        if not change.can_undo:
            instead = " Delete the character instead." if change.command == "create" else ""
            raise Refusal(f"That cannot be undone.{instead}", "cannot_undo")
        if Change.objects.filter(undoes=change).exists():
            raise Conflict("That has already been undone.", "already_undone")
        others = [each.character for each in change_set.characters[1:]]
        access.check_may_undo(change_set.actor, change, loaded.character, others)
