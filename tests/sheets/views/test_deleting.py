"""Whatever is deleted at a tap comes back at a tap."""

from bs4 import BeautifulSoup

from tests.support.factories import HomebrewFactory


def press_undo(browser, page):
    form = BeautifulSoup(page.text, "html.parser").select_one(".notice form")
    assert form.button.text == "Undo"
    browser.post(form["action"], {each["name"]: each["value"] for each in form.select("input")})
    return form.span.text


def test_a_deleted_character_is_offered_back_at_once(fighter, owner):
    fighter.do("set_text", field="name", value="<b>Ada</b>")
    before = fighter.sheet
    page = owner.browser.post(fighter.url, {"command": "delete"}, follow=True)
    assert owner.get("/characters").json() == []
    assert press_undo(owner.browser, page) == "Deleted <b>Ada</b>"
    assert fighter.sheet == before


def test_a_deleted_playbook_is_offered_back_at_once(owner):
    homebrew = HomebrewFactory(owner=owner.player)
    page = owner.browser.post(f"/homebrew/{homebrew.id}/", {"action": "delete"}, follow=True)
    assert owner.player.homebrew.get().removed
    assert homebrew.name in press_undo(owner.browser, page)
    assert not owner.player.homebrew.get().removed
