"""Turns pydantic's errors into faults."""

from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from rules.authoring.documents import Document, Path
from rules.authoring.faults import Code, Fault
from rules.errors import UnknownGame
from rules.library import game_ids

_MOST_ERRORS = 50
_CODES = {
    "missing": Code.MISSING,
    "union_tag_not_found": Code.MISSING,
    "union_tag_invalid": Code.NOT_A_KIND,
    "string_too_short": Code.EMPTY,
    "string_too_long": Code.TOO_LONG,
    "string_pattern_mismatch": Code.NOT_AN_ID,
    "string_type": Code.NOT_TEXT,
    "extra_forbidden": Code.UNKNOWN_FIELD,
    "tuple_type": Code.NOT_A_LIST,
    "model_type": Code.NOT_A_MAPPING,
    "int_parsing": Code.NOT_DIGITS,
    "int_type": Code.NOT_A_NUMBER,
    "int_from_float": Code.FRACTION,
    "less_than_equal": Code.TOO_HIGH,
    "greater_than_equal": Code.TOO_LOW,
    "literal_error": Code.NOT_AN_OPTION,
}
"""By pydantic's type of error. Its context supplies the parameters."""


def schema_faults(document: Document, error: ValidationError) -> list[Fault]:
    """The first for each field. A field that is a union has one for each member."""
    faults = [_fault(document, each) for each in error.errors()[:_MOST_ERRORS]]
    return list({fault.path: fault for fault in reversed(faults)}.values())[::-1]


def _path(document: Document, error: ErrorDetails) -> Path:
    """Pydantic's path also names the members of unions, which are no places in the document."""
    path: list[str | int] = []
    here: Any = document
    tagged = None
    for step in error["loc"]:
        is_variant = (
            isinstance(here, dict) and here is not tagged and step in (here.get("type"), here.get("kind"))
        )
        tagged = here
        if not is_variant and isinstance(here, list | dict):
            path.append(step)
            here = here.get(step) if isinstance(here, dict) else here[step] if isinstance(step, int) else None
    if error["type"].startswith("union_tag"):
        path.append(str(error["ctx"]["discriminator"]).strip("'"))
    return tuple(path)


def _fault(document: Document, error: ErrorDetails) -> Fault:
    path, code = _path(document, error), _CODES.get(error["type"])
    name = next((step for step in reversed(path) if isinstance(step, str)), "playbook")
    if code is Code.NOT_AN_ID and name in ("damage", "dice"):
        return Fault(path, Code.NOT_DICE)
    if code is Code.NOT_AN_ID and name == "game":
        return Fault(path, Code.REFUSED, reason=UnknownGame(game_ids()).message)
    if code:
        return Fault(path, code, name=name, **error.get("ctx", {}))
    said = error["msg"][:300]
    subject, _, requirement = said.partition(" should ")
    if subject in ("Input", "String"):
        return Fault(path, Code.WRONG_VALUE, name=name, requirement=requirement)
    return Fault(path, Code.REFUSED, reason=f"{said}.")
