"""Finds the game that an address names."""

from rules.errors import UnknownGame
from rules.library import Library, builtin
from sheets.common.refusals import NotFound


def library_or_404(game: str) -> Library:
    """A game that is named in a request's body is a 422 instead, which `builtin` alone gives."""
    try:
        return builtin(game)
    except UnknownGame as error:
        raise NotFound(error.message) from None
