"""A game's toolkit, read once."""

from functools import cache

from rules.errors import RuleError
from rules.loading import DATA, read_folder
from rules.schema.toolkit import Toolkit


@cache
def _toolkits() -> dict[str, Toolkit]:
    return {folder.parent.name: Toolkit.model_validate(read_folder(folder)) for folder in DATA.glob("*/gm")}


def find_toolkit(game: str) -> Toolkit | None:
    return _toolkits().get(game)


def toolkit(game: str) -> Toolkit:
    if (kit := find_toolkit(game)) is None:
        raise RuleError("That game has no toolkit for the GM.", "unknown_game")
    return kit
