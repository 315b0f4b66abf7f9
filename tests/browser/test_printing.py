import io
import re
import unicodedata

import pdfplumber
import pytest

PAPERS = {"A4": (595, 842), "Letter": (612, 792)}
MARGIN = 28
"""Points that a printer may not reach: 10 mm."""


def letters(text):
    """Line breaks, ligatures and capitals differ between a page and its PDF."""
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", text).lower())


def printed(page, paper):
    """Each sheet of paper's text, once it is known to lie inside the margins."""
    page.evaluate("document.fonts.ready")
    with pdfplumber.open(io.BytesIO(page.pdf(format=paper))) as pdf:
        for sheet in pdf.pages:
            assert (sheet.width, sheet.height) == pytest.approx(PAPERS[paper], abs=2)
            inside = sheet.within_bbox((MARGIN, MARGIN, sheet.width - MARGIN, sheet.height - MARGIN))
            assert len(inside.chars) == len(sheet.chars)
        return [letters("".join(char["text"] for char in sheet.chars)) for sheet in pdf.pages]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_level_ten_wizard_prints_every_move_whole_and_all_the_notes(page, guest, paper):
    notes = " ".join(f"w{number}" for number in range(1800))
    guest.hero("wizard", level=10)
    guest.do("set_text", field="notes", value=notes)
    guest.opens(page, below="print/")
    moves, sheets = page.get_by_role("article").all_inner_texts(), printed(page, paper)
    assert len(moves) >= len(guest.sheet["moves"] + guest.sheet["spells"])
    assert [move for move in moves if not any(letters(move) in sheet for sheet in sheets)] == []
    assert letters(notes) in "".join(sheets)


@pytest.mark.parametrize("paper", PAPERS)
def test_a_new_fighter_prints_on_two_sides_at_most_without_the_sites_buttons(page, guest, paper):
    guest.hero("fighter")
    guest.opens(page, below="print/")
    sheets = printed(page, paper)
    assert len(sheets) <= 2 and letters(guest.sheet["name"]) in sheets[0]
    assert letters("Which emotion is moving them?") in "".join(sheets)
    assert letters("Back to the sheet") not in "".join(sheets)
