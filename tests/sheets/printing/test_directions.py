"""Right-to-left text stays in its place."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from typst import Fonts

from sheets.printing import typefaces
from sheets.printing.direction import isolated
from sheets.printing.prose import md_line
from tests.support.pdfs import read_pdf

SWORD, SHARP = "חרב", "חד"
LRI, RLI, PDI = "\u2066", "\u2067", "\u2069"


def printed(hero):
    return read_pdf(hero.visitor.get(f"/characters/{hero.id}/pdf"))


@pytest.mark.skipif(typefaces.undrawable(SWORD), reason="No installed font has Hebrew.")
def test_a_hebrew_item_keeps_its_place_beside_its_numbers(fighter):
    fighter.do("add_item", name=SWORD, quantity=3, weight=2, tags=[SHARP, "1 armour"])
    assert printed(fighter).line_with(SWORD[1]) == f"3×{SWORD[::-1]}{SHARP[::-1]},1armour,2weight"


@pytest.mark.parametrize("control", ["\u202e", "\u202b", RLI, f"{PDI}\u202e", f"{RLI}\u202e{PDI}"], ids=ascii)
def test_a_control_reverses_nothing_after_its_own_text(fighter, control):
    fighter.do("add_item", name=f"Жезл{control}", quantity=3, weight=2, tags=["1 armour"])
    assert printed(fighter).line_with("Ж") == "3×Жезл1armour,2weight"


def test_each_line_takes_the_direction_of_most_of_its_letters():
    assert isolated(f"{SWORD} is lost\nA {SWORD}\nPlain") == (
        f"{LRI}{SWORD} is lost{PDI}\n{RLI}A {SWORD}{PDI}\nPlain"
    )


def test_a_sentence_with_a_bold_word_is_isolated_whole():
    assert "".join(text for text, _ in md_line(f"{SWORD} **{SHARP}**.")) == f"{RLI}{SWORD} {SHARP}.{PDI}"


def make_font(path, letter, is_italic):
    font = FontBuilder(1000)
    font.setupGlyphOrder([".notdef", "letter"])
    font.setupCharacterMap({ord(letter): "letter"})
    font.setupGlyf(dict.fromkeys((".notdef", "letter"), TTGlyphPen(None).glyph()))
    font.setupHorizontalMetrics(dict.fromkeys((".notdef", "letter"), (500, 0)))
    font.setupHorizontalHeader()
    font.setupNameTable({"familyName": "Sample", "psName": path.stem})
    font.updateHead(macStyle=2 if is_italic else 0)
    font.setupOS2(fsSelection=1 if is_italic else 64)
    font.setupPost()
    font.save(path)


def test_arabic_is_not_reported_missing_when_only_a_familys_italics_lack_it(tmp_path, monkeypatch):
    for name, letter, is_italic in (("a", "x", True), ("b", "م", False), ("c", "x", True)):
        make_font(tmp_path / f"{name}.ttf", letter, is_italic)
    monkeypatch.setattr(typefaces, "fonts", lambda: Fonts(False, False, [tmp_path]))
    monkeypatch.setattr(typefaces, "_installed", typefaces._installed.__wrapped__)
    assert typefaces.undrawable("مح") == ["ح"]
