from sheets.models.base import Row
from sheets.models.belongings import Bond, Follower, Item, Modifier, Tracker
from sheets.models.character import Character, Grant, Pick
from sheets.models.history import Change, Roll
from sheets.models.player import ApiToken, Player

__all__ = [
    "ApiToken",
    "Bond",
    "Change",
    "Character",
    "Follower",
    "Grant",
    "Item",
    "Modifier",
    "Pick",
    "Player",
    "Roll",
    "Row",
    "Tracker",
]
