import io

import pytest
from PIL import Image

from rules.library import builtin
from sheets.characters.loading import LoadedCharacter
from sheets.models import Character
from sheets.printing.typefaces import undrawable
from tests.support.pdfs import NOTES, PAPERS, overloaded_wizard, read_pdf

MARKUP = '#panic("x") *bold* _slanted_ $x^2$ <b>tag</b> @ref [box] `raw` \\n // note -- ~ ___'


def printed(hero, paper="a4"):
    return read_pdf(hero.visitor.get(f"/characters/{hero.id}/pdf?paper={paper}"))


def as_typed(text):
    return "".join(text.split())


def test_a_sheet_holds_its_numbers_moves_bonds_and_gear(fighter):
    fighter.do("adjust", field="hp", by=-5)
    fighter.do("add_bond", **{"with": "Wren", "text": "___ owes me a horse."})
    sheet = printed(fighter)
    assert "19/24" in sheet.text and "7/10" in sheet.text
    for text in ("Level 1 Fighter", "Wren owes me a horse", "Chainmail", "Which emotion is moving them?"):
        assert sheet.says(text)


@pytest.mark.parametrize("playbook", builtin().playbooks)
def test_a_new_character_fits_two_pages_of_the_shorter_paper(owner, playbook):
    sheet = printed(owner.hero(playbook), "letter")
    assert len(sheet.pages) <= 2 and sheet.strays == []


def test_an_overloaded_wizard_loses_nothing_and_splits_no_move(owner):
    wizard = overloaded_wizard(owner)
    held = LoadedCharacter(Character.objects.get(id=wizard.id)).sheet
    for paper, size in PAPERS.items():
        sheet = printed(wizard, paper)
        assert sheet.size == size and sheet.strays == []
        assert sheet.says(NOTES) and sheet.says(held.followers[0].name)
        assert all(sheet.says(f"Curio {number} of") for number in range(40))
        for each in held.moves + held.spells:
            move = each.feature
            lists = [part.text for part in (*move.outcomes, *move.options)]
            pieces = [move.trigger, move.text, *lists, move.after, move.risk, move.greater]
            assert sheet.has_in_one_column(each.name, *map(each.filled, pieces)), each.name


def test_a_move_taller_than_a_column_breaks_and_loses_nothing(fighter):
    text = "\n".join(f"line{number}" for number in range(200))
    fighter.do("gain", name="The Long Tale", text=text)
    sheet = printed(fighter)
    assert sheet.says(text) and sheet.strays == []


@pytest.mark.parametrize("text", ["W" * 3000, ". " * 1500, "Ж\u00a0" * 1500], ids=["word", "dots", "glued"])
def test_text_with_nowhere_to_break_still_wraps(fighter, text):
    fighter.do("set_text", field="name", value="W" * 80)
    fighter.do("set_text", field="notes", value=text)
    sheet = printed(fighter)
    assert sheet.strays == [] and sheet.text.count(text[0]) >= text.count(text[0])


def test_markup_prints_as_typed(fighter):
    fighter.do("set_text", field="notes", value=MARKUP)
    fighter.do("gain", name="Odd Trick", text=MARKUP)
    assert printed(fighter).text.count(as_typed(MARKUP)) == 2


def test_a_familiars_written_in_instinct_prints_as_typed(owner):
    wizard = owner.draft("wizard")
    wizard.pick("caveat", "Familiar")
    wizard.do("write_in", choice=wizard.choice("instinct")["id"], name="To gloat", text=MARKUP)
    assert as_typed(MARKUP) in printed(wizard).text


def test_accents_cyrillic_and_greek_need_no_font_of_the_systems(fighter, monkeypatch):
    monkeypatch.setattr("sheets.printing.typefaces._installed", frozenset)
    names = "Zoë Łukasz Nguyễn Жанна Ґудзь Ωμέγα"
    assert undrawable(names) == []
    fighter.do("set_text", field="notes", value=names)
    response = fighter.visitor.get(f"/characters/{fighter.id}/pdf")
    assert "ZoëŁukaszNguyễnЖаннаҐудзьΩμέγα" in read_pdf(response).text
    assert "X-Missing-Characters" not in response


def test_the_reader_is_told_of_a_character_that_no_font_has(fighter):
    fighter.do("set_text", field="notes", value="A rune: \U0010fffd")
    response = fighter.visitor.get(f"/characters/{fighter.id}/pdf")
    assert response["X-Missing-Characters"] == "U+10FFFD"
    assert read_pdf(response).says("could not be drawn")


def test_the_portrait_is_printed(fighter):
    picture = io.BytesIO()
    Image.new("RGB", (60, 90), "teal").save(picture, "PNG")
    picture.seek(0)
    fighter.visitor.browser.post(f"{fighter.url}portrait/", {"portrait": picture})
    assert printed(fighter).pictures == 1


def test_a_draft_with_no_answers_prints(owner):
    assert printed(owner.draft()).says("Unnamed")
