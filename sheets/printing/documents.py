"""Finds what an address asks to print, for those who may see it."""

from rules.games import GAMES
from rules.library import Library, builtin
from sheets import access
from sheets.errors import NotFound
from sheets.folio import Folio
from sheets.homebrew import shelf
from sheets.models import Player
from sheets.printing.blank import blank_playbook
from sheets.printing.character import character_sheet
from sheets.printing.handouts import blank_follower, shared_moves
from sheets.printing.parts import Document
from sheets.printing.party import party_pack


def _library(game: str) -> Library:
    if game not in GAMES:
        raise NotFound(f"There is no such game. The games are: {', '.join(GAMES)}.")
    return builtin(game)


def character(reader: Player, character_id: str) -> Document:
    return character_sheet(Folio(access.readable(reader, character_id)), reader)


def campaign(reader: Player, campaign_id: str) -> Document:
    return party_pack(access.campaign_for(reader, campaign_id)[0], reader)


def playbook(viewer: Player | None, playbook_id: str) -> Document:
    return blank_playbook(*shelf.readable(viewer, playbook_id))


def moves(game: str) -> Document:
    return shared_moves(_library(game))


def follower(game: str) -> Document:
    return blank_follower(_library(game))
