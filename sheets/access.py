"""Who may see and change what. Every route comes through here."""

import re
from enum import StrEnum

from django.http import HttpRequest

from sheets.common.refusals import Forbidden, NotFound
from sheets.models import Campaign, Character, Player
from sheets.models.base import ID_PATTERN
from sheets.prepared import Prepared

_CHARACTER = Prepared(lambda character_id: Character.objects.filter(id=character_id, removed=False))
_OPEN = Campaign.objects.filter(removed=False)
_CAMPAIGN = Prepared(lambda campaign_id: _OPEN.filter(id=campaign_id))
_LOCKED_CAMPAIGN = Prepared(lambda campaign_id: _OPEN.select_for_update(no_key=True).filter(id=campaign_id))
_SEATS = Prepared(
    lambda player, campaign: Campaign.gms.through.objects.filter(campaign_id=campaign, player_id=player)
)
_PLAYED = Prepared(
    lambda player, campaign: Character.objects.filter(
        campaign_id=campaign, owner_id=player, removed=False
    ).values("id")
)


class Role(StrEnum):
    GM = "gm"
    PARTY = "party"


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


def role_in(player: Player, campaign_id: str | None) -> Role | None:
    if campaign_id is None:
        return None
    if _SEATS.raw(player.id, campaign_id):
        return Role.GM
    return Role.PARTY if _PLAYED.raw(player.id, campaign_id) else None


def owns(player: Player | None, character: Character) -> bool:
    """Only the owner sees a character's notes."""
    return player is not None and character.owner_id == player.id


def may_write(player: Player, character: Character) -> bool:
    return owns(player, character) or role_in(player, character.campaign_id) is Role.GM


def readable(player: Player, character_id: str) -> Character:
    character = _CHARACTER.first(character_id) if is_id(character_id) else None
    if character is None or not (owns(player, character) or role_in(player, character.campaign_id)):
        raise NotFound
    return character


def writable(player: Player, character_id: str) -> Character:
    character = readable(player, character_id)
    check_writable(player, character)
    return character


def check_writable(player: Player, character: Character) -> None:
    if owns(player, character):
        return
    role = None if character.removed else role_in(player, character.campaign_id)
    if role is None:
        raise NotFound
    if role is not Role.GM:
        raise Forbidden("You can read this sheet, but only its player and the GM can change it.")


def check_owner(player: Player, character: Character, what: str) -> None:
    if not owns(player, character):
        raise Forbidden(f"Only this character's own player can {what}.")


def campaign_for(player: Player, campaign_id: str, lock: bool = False) -> tuple[Campaign, Role]:
    campaign = (_LOCKED_CAMPAIGN if lock else _CAMPAIGN).first(campaign_id) if is_id(campaign_id) else None
    role = role_in(player, campaign.id) if campaign else None
    if campaign is None or role is None:
        raise NotFound
    return campaign, role


def campaign_run_by(player: Player, campaign_id: str, lock: bool = False) -> Campaign:
    campaign, role = campaign_for(player, campaign_id, lock)
    if role is not Role.GM:
        raise Forbidden("Only a GM can do that.")
    return campaign


def shared(token: str) -> Character:
    """The character behind a read-only link."""
    character = Character.objects.filter(share=token, removed=False).first()
    if character is None:
        raise NotFound("This link does not work. Its owner may have revoked it.")
    return character
