"""Runs a command: lock, check, apply, and save in one transaction."""

from collections.abc import Callable
from dataclasses import dataclass

from django.db import transaction

from rules.library import find_playbook
from sheets import access
from sheets.commands import portraits
from sheets.commands.base import Command
from sheets.commands.levelling import MakeReady
from sheets.commands.lifecycle import Restore
from sheets.commands.undo import Undo
from sheets.errors import NotFound, Refusal
from sheets.folio import Folio
from sheets.identity import digest
from sheets.ledger import Ledger
from sheets.models import Change, Character, Player

_DELETED = "That character was deleted. It can be restored from the home page."


@dataclass(frozen=True)
class Applied:
    folio: Folio
    change: Change


def run(
    actor: Player, character_id: str, read_command: Callable[[], Command], request_id: str = ""
) -> Applied:
    """The command is read only after the access check, so that a stranger learns nothing from an error."""
    key = digest(request_id) if request_id else None
    with transaction.atomic():
        locked = Character.objects.select_for_update().filter(id=character_id)
        character = locked.first() if access.is_id(character_id) else None
        if character is None:
            raise NotFound
        access.check_writable(actor, character)
        folio = Folio(character)
        if key and (
            earlier := Change.objects.filter(actor=actor, request_id=key, character=character).first()
        ):
            return Applied(folio, earlier)
        command = read_command()
        deleted = character.removed
        if deleted and not isinstance(command, Restore | Undo):
            raise NotFound(_DELETED)
        ledger = Ledger(actor, folio)
        summary = command.apply(folio, ledger)
        if deleted and character.removed:
            raise NotFound(_DELETED)
        change = ledger.save(command.command, summary, key)
    folio.refresh()
    return Applied(folio, change)


def create_character(
    owner: Player, playbook_id: str, ready: MakeReady | None = None, request_id: str = ""
) -> Folio:
    playbook = find_playbook(playbook_id)
    if playbook is None:
        raise Refusal("There is no such playbook.", "unknown_playbook", field="playbook")
    key = digest(request_id) if request_id else None
    with transaction.atomic():
        Player.objects.select_for_update().get(id=owner.id)
        if key and (earlier := Change.objects.filter(actor=owner, request_id=key, command="create").first()):
            return Folio(earlier.character)
        folio = Folio(Character(owner=owner, game=playbook.game, playbook=playbook.id))
        ledger = Ledger(owner, folio)
        ledger.save("create", ready.apply(folio, ledger) if ready else f"Began a new {playbook.name}", key)
    return folio


def upload_portrait(actor: Player, character: Character, upload: bytes) -> Applied:
    """The slow work on the picture is done before the lock is taken."""
    access.check_writable(actor, character)
    command = portraits.SetPortrait(file=portraits.store(portraits.tidy(upload)))
    return run(actor, character.id, lambda: command)
