from collections.abc import Callable
from typing import Any

from django.http import QueryDict

from sheets.characters.loading import LoadedCharacter

Context = dict[str, Any]
Dialog = Callable[[LoadedCharacter, QueryDict], Context]

DIALOGS: dict[str, Dialog] = {}


def dialog(function: Dialog) -> Dialog:
    """Its name is that of its address and its template."""
    DIALOGS[function.__name__] = function
    return function
