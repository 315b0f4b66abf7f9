"""Runs typst. This runs in the child process."""

import json
import unicodedata
from pathlib import Path
from typing import Any, NamedTuple

import typst

from sheets.printing.typefaces import fonts, undrawable

MOST_LISTED = 20

_TEMPLATES = Path(__file__).parent / "typst"


class Pdf(NamedTuple):
    content: bytes
    missing: list[str]
    """The characters that no font could draw."""


def code_point(letter: str) -> str:
    return f"U+{ord(letter):04X}"


def _missing_note(missing: list[str]) -> str:
    if not missing:
        return ""
    named = [
        f"{code_point(each)} {unicodedata.name(each, '').lower()}".strip() for each in missing[:MOST_LISTED]
    ]
    if len(missing) > MOST_LISTED:
        named.append(f"and {len(missing) - MOST_LISTED} more")
    return f"Some characters could not be drawn, as the server has no font for them: {', '.join(named)}."


def compile_pdf(about: dict[str, Any], groups: str) -> Pdf:
    """`groups` is JSON. Text goes in only as JSON, so none of it is ever read as markup."""
    missing = undrawable(groups)
    inputs = {"about": json.dumps(about | {"apology": _missing_note(missing)}), "groups": groups}
    compiler = typst.Compiler(_TEMPLATES / "main.typ", _TEMPLATES, fonts(), sys_inputs=inputs)
    content = compiler.compile(format="pdf")
    assert isinstance(content, bytes)
    return Pdf(content, missing)
