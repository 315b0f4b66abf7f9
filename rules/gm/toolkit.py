"""Finds a game's toolkit: the files in its gm/ folder, if it has one."""

from rules.errors import RuleError
from rules.library import builtin
from rules.schema.toolkit import Toolkit


def find_toolkit(game: str) -> Toolkit | None:
    return builtin(game).game.toolkit


def toolkit(game: str) -> Toolkit:
    if (kit := find_toolkit(game)) is None:
        raise RuleError("That game has no toolkit for the GM.", "unknown_game")
    return kit
