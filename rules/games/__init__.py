"""What differs from game to game."""

from rules.games.base import Game
from rules.games.freebooters import Freebooters
from rules.games.woa import WorldsOfAdventure

GAMES: dict[str, type[Game]] = {"woa": WorldsOfAdventure, "freebooters": Freebooters}
