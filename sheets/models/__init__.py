from sheets.models.base import Row
from sheets.models.belongings import Bond, Follower, Item, Modifier, Tracker
from sheets.models.campaign import Campaign, Entry, Handover
from sheets.models.character import Character, Grant, Pick, Verdict
from sheets.models.history import Change, Roll
from sheets.models.homebrew import Homebrew, Revision
from sheets.models.player import ApiToken, Failure, Player

__all__ = [
    "ApiToken",
    "Bond",
    "Campaign",
    "Change",
    "Character",
    "Entry",
    "Failure",
    "Follower",
    "Grant",
    "Handover",
    "Homebrew",
    "Item",
    "Modifier",
    "Pick",
    "Player",
    "Revision",
    "Roll",
    "Row",
    "Tracker",
    "Verdict",
]
