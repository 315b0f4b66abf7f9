"""What undo must know of a character that another's command made: an heir, a risen follower or a copy."""

from sheets.characters import history
from sheets.characters.reverting import Superseded
from sheets.common.refusals import Conflict
from sheets.models import Change, Character

_NOT_PLAY = ("delete", "restore", "join", "leave", "share", "review")


def heir_of(character: Character) -> Character | None:
    return character.successors.filter(removed=False).first()


def _latest_play(character: Character) -> Change | None:
    changes = history.standing(character.changes.defer("edits").order_by("-id"))
    return next((each for each in changes if each.command not in _NOT_PLAY), None)


def _making(character: Character) -> Change | None:
    """The change that gave it something of another's. A copy takes nothing from its original."""
    return Change.objects.filter(created=character).exclude(command="duplicate").first()


def check_not_played(made: Character) -> None:
    if latest := _latest_play(made):
        raise Conflict(
            f"That cannot be undone, as {made.title} has been played since (“{latest.summary}”).", "played"
        )


def check_may_be_restored(character: Character) -> None:
    """While its making is undone, what it inherited is back with the one that it came from."""
    making = _making(character)
    # An older version's undo could remove one that had been played, and that one must not stay lost.
    if making and not history.stands(making) and not _latest_play(character):
        raise Conflict(
            f"{character.title} comes back if you redo “{making.summary}” "
            f"in {making.character.title}'s history.",
            "undone",
        )


def check_may_sign_up_again(old: Character, undo: Change, heir: Character) -> None:
    """A redone Sign Up needs what the first did, and the same Stash."""
    if old.status != Character.Status.DEAD:
        raise Conflict(f"That cannot be redone, as {old.title} is not dead.")
    if (other := heir_of(old)) and other != heir:
        raise Conflict(f"That cannot be redone, as {other.title} already follows on from {old.title}.")
    for later in history.standing(history.since(old.id, undo.id, "stash")):
        if _changes_stash(later):
            raise Superseded(later)


def check_stash_not_inherited(change: Change) -> None:
    if not _changes_stash(change):
        return
    for sign_up in Change.objects.filter(character_id=change.character_id, command="sign_up"):
        latest = history.latest_of(sign_up)
        if latest.id > change.id and history.stands(sign_up):
            raise Superseded(latest)


def _changes_stash(change: Change) -> bool:
    return any(edit.field == "stash" for edit in change.named_edits)


def rejoins(made: Character, old: Character) -> bool:
    """Whether a redo puts it back in the campaign: only if both would still be there, but for the undo."""
    making = _making(made)
    return (
        making is not None
        and making.campaign_id == old.campaign_id
        and made.owner_id == old.owner_id
        and not made.changes.filter(command="leave").exists()
    )
