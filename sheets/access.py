"""Who may see and change what. Every route comes through here."""

import re

from django.http import HttpRequest

from sheets.errors import NotFound
from sheets.models import Character, Player
from sheets.models.base import ID_PATTERN


def visitor(request: HttpRequest) -> Player | None:
    """The player whose browser this is."""
    return request.user if isinstance(request.user, Player) else None


def signed_in(request: HttpRequest) -> Player:
    player = visitor(request)
    if player is None:
        raise NotFound
    return player


def is_id(text: str) -> bool:
    return bool(re.fullmatch(ID_PATTERN, text))


def readable(player: Player, character_id: str) -> Character:
    character = (
        Character.objects.filter(id=character_id, removed=False).first() if is_id(character_id) else None
    )
    if character is None or character.owner_id != player.id:
        raise NotFound
    return character


def check_writable(player: Player, character: Character) -> None:
    if character.owner_id != player.id:
        raise NotFound
