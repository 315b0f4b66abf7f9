"""A game's toolkit, read once."""

from functools import cache

from rules.errors import RuleError
from rules.loading import DATA, read_folder
from rules.schema.toolkit import Toolkit


@cache
def toolkit(game: str) -> Toolkit:
    folder = next((each for each in DATA.glob("*/gm") if each.parent.name == game), None)
    if folder is None:
        raise RuleError("That game has no toolkit for the GM.", "unknown_game")
    return Toolkit.model_validate(read_folder(folder))
