"""Sets a printout with typst, and sends it as a file."""

import json
import unicodedata
from pathlib import Path
from typing import NamedTuple

import typst
from django.http import HttpResponse

from sheets.common import downloads
from sheets.common.refusals import Refusal
from sheets.printing.nodes import one_line
from sheets.printing.printouts import Printout
from sheets.printing.prose import md_line
from sheets.printing.typefaces import fonts, undrawable

PAPERS = {"a4": "a4", "letter": "us-letter"}
"""Our names, and typst's."""
MOST_LISTED = 20

_TEMPLATES = Path(__file__).parent / "typst"


class Pdf(NamedTuple):
    content: bytes
    missing: list[str]
    """The characters that no font could draw."""


def _code(letter: str) -> str:
    return f"U+{ord(letter):04X}"


def _missing_note(missing: list[str]) -> str:
    if not missing:
        return ""
    named = [f"{_code(each)} {unicodedata.name(each, '').lower()}".strip() for each in missing[:MOST_LISTED]]
    if len(missing) > MOST_LISTED:
        named.append(f"and {len(missing) - MOST_LISTED} more")
    return f"Some characters could not be drawn, as the server has no font for them: {', '.join(named)}."


def typeset(printout: Printout, paper: str) -> Pdf:
    if paper.lower() not in PAPERS:
        raise Refusal(f"The paper must be {' or '.join(PAPERS)}.", "unknown_paper")
    groups = json.dumps(printout.groups, ensure_ascii=False)
    missing = undrawable(groups)
    about = {
        "title": one_line(printout.title),
        "paper": PAPERS[paper.lower()],
        "credit": md_line(printout.game.data.credit),
        "inferred": "†" in groups,
        "apology": _missing_note(missing),
    }
    # Text goes in only as JSON, so none of it is ever read as markup.
    inputs = {"about": json.dumps(about), "groups": groups}
    compiler = typst.Compiler(_TEMPLATES / "main.typ", _TEMPLATES, fonts(), sys_inputs=inputs)
    content = compiler.compile(format="pdf")
    assert isinstance(content, bytes)
    return Pdf(content, missing)


def download(printout: Printout, paper: str) -> HttpResponse:
    pdf = typeset(printout, paper)
    response = downloads.download(pdf.content, printout.title, "pdf")
    if pdf.missing:
        response["X-Missing-Characters"] = ", ".join(map(_code, pdf.missing[:MOST_LISTED]))
    return response
