from sheets.models.base import Row
from sheets.models.belongings import Bond, Follower, Item, Tracker
from sheets.models.character import Character, Grant, Pick
from sheets.models.history import Change
from sheets.models.player import ApiToken, Player

__all__ = [
    "ApiToken",
    "Bond",
    "Change",
    "Character",
    "Follower",
    "Grant",
    "Item",
    "Pick",
    "Player",
    "Row",
    "Tracker",
]
