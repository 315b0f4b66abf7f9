from playwright.sync_api import expect

from tests.support.browser import PHONE, HeldLink, button, fits, saved


def test_a_refusal_is_shown_beside_the_field_and_the_typing_is_kept(page, guest):
    guest.hero()
    guest.opens(page)
    page.locator("#vital-xp").click()
    amount = page.get_by_label("Amount")
    amount.fill("12.5")
    amount.press("Enter")
    expect(page.locator("form", has=amount).get_by_role("alert")).to_contain_text("whole number")
    expect(amount).to_have_value("12.5")
    amount.fill("12")
    amount.press("Enter")
    expect(page.locator("#vital-xp")).to_contain_text("12/8")
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_quick_taps_each_count(page, guest):
    guest.hero()
    guest.opens(page)
    page.locator("#vital-xp").click()
    button(page, "Mark 1 XP").click(click_count=3)
    expect(page.locator("#vital-xp")).to_contain_text("3/8")


def test_saving_notes_leaves_later_typing_and_the_caret_alone(page, guest):
    guest.hero()
    guest.opens(page)
    held = []
    page.route(page.url, lambda route: route.continue_() if held else held.append(route))
    with page.expect_request(page.url):
        page.locator("#notes-text").press_sequentially("The lies.")
    page.keyboard.press("Home")
    page.keyboard.type("Duke: ")
    held[0].continue_()
    saved(page)
    page.keyboard.type("> ")
    saved(page)
    assert guest.sheet["notes"] == "Duke: > The lies."


def test_notes_edited_on_two_devices_can_both_be_kept(page, guest):
    guest.hero()
    guest.opens(page)
    link = HeldLink(page)
    page.locator("#notes-text").fill("Mine")
    guest.do("set_text", field="notes", value="Theirs")
    link.release()
    expect(page.get_by_label("The other version")).to_have_value("Theirs")
    button(page, "Keep both").click()
    saved(page)
    assert guest.sheet["notes"] == "Theirs\n\nMine"


def test_a_character_is_renamed_deleted_and_restored(page, guest):
    guest.hero()
    guest.opens(page)
    page.get_by_role("link", name="More").click()
    page.locator("#name-text").fill("Hawke")
    button(page, "Delete").click()
    page.get_by_text("Deleted characters").click()
    button(page, "Restore").click()
    expect(page.locator("#heading")).to_contain_text("Hawke")


def test_every_tab_fits_a_phone_even_with_long_words(phone, guest):
    guest.hero("wizard", level=10)
    guest.do("set_text", field="name", value="W" * 80)
    guest.do("add_bond", text="W" * 200, **{"with": "W" * 80})
    guest.do("gain", name="W" * 80, text="W" * 200)
    guest.opens(phone)
    for tab in phone.get_by_role("navigation", name="Sections").locator("[href^='#']").all():
        tab.tap()
        expect(phone.locator(tab.get_attribute("href"))).to_be_visible()
        assert fits(phone), tab.inner_text()
    for path in ("/", "/playbooks/wizard/", f"{guest.path}/print/", f"{guest.path}/build/bonds/"):
        phone.goto(path)
        assert fits(phone), path


def test_the_recovery_link_opens_a_character_on_a_second_device(page, device):
    page.goto("/playbooks/bard/")
    button(page, "Surprise me").click()
    name = page.locator("#heading h1").inner_text()
    page.goto("/account/")
    phone = device(**PHONE)
    phone.goto(page.get_by_label("Recovery link").input_value())
    button(phone, "Open my characters").tap()
    phone.get_by_role("link", name=name).tap()
    expect(phone.locator("#heading")).to_contain_text("Level 1 Bard")
