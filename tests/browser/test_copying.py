from playwright.sync_api import expect

from tests.support.browser import button


def test_a_sheet_is_copied_as_markdown(device, guest):
    page = device(permissions=["clipboard-read", "clipboard-write"])
    guest.hero()
    guest.opens(page)
    page.get_by_role("link", name="More", exact=True).click()
    page.get_by_role("link", name="Copy as Markdown").click()
    button(page.locator("#dialog-body"), "Copy").click()
    expect(page.get_by_text("Copied").first).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith(f"# {guest.sheet['name']}")
