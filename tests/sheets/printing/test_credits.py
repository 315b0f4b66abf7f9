from tests.support.homebrew import HomebrewClient
from tests.support.pdfs import letters, read_pdf
from tests.support.playbooks import addon, lamplighter

CREDIT = "By Ada Quill, under CC BY-NC 4.0"


def test_every_page_credits_the_book_and_the_emblems_with_their_licences(fighter):
    fighter.do("set_text", field="name", value="W" * 80)
    sheet = read_pdf(fighter.visitor.get(f"/characters/{fighter.id}/pdf"))
    for text in ("Cameron Burns", "licenses/by-sa/4.0", "Carl Olsen", "game-icons.net", "licenses/by/3.0"):
        assert all(letters(text) in footer for footer in sheet.footers), text
    assert sheet.strays == []


def test_a_homebrew_class_is_credited_on_its_blank_and_its_characters(owner):
    homebrew = HomebrewClient(owner, lamplighter(format="woa-playbook", credit=CREDIT))
    for path in (f"/playbooks/{homebrew.id}/pdf", f"/characters/{owner.hero(homebrew.id).id}/pdf"):
        assert letters(read_pdf(owner.get(path)).text).count(letters(f"Lamplighter: {CREDIT}")) == 1


def test_an_addon_is_credited_once_it_is_on_the_sheet(owner, fighter):
    homebrew = HomebrewClient(owner, addon("move", name="Whistle", text="Dogs come.") | {"credit": CREDIT})
    assert not read_pdf(owner.get(f"/characters/{fighter.id}/pdf")).says(CREDIT)
    fighter.do("gain", feature=f"{homebrew.id}.piece")
    assert read_pdf(owner.get(f"/characters/{fighter.id}/pdf")).says(f"Whistle: {CREDIT}")
