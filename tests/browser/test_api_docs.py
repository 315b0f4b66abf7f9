from playwright.sync_api import expect

from tests.support.browser import button


def test_the_api_page_sends_a_request_and_loads_nothing_from_elsewhere(page, site):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("/api/v1/docs")
    page.locator('[data-path="/api/v1/characters/{character_id}/commands"]').click()
    expect(page.get_by_text("Request body")).to_be_visible()
    guests = page.locator(".opblock", has=page.locator('[data-path="/api/v1/guests"]'))
    guests.locator("[data-path]").click()
    button(guests, "Try it out").click()
    button(guests, "Execute").click()
    expect(guests.locator(".live-responses-table")).to_contain_text("/recover/")
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
