"""What the browser tests share."""

import os
import shutil

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
"""The quickest first."""


def require(found, otherwise):
    """Skips a test whose program is missing, except in CI."""
    if not found:
        (pytest.fail if os.environ.get("WOA_REQUIRE_BROWSER") else pytest.skip)(otherwise)


def browser_path():
    names = filter(None, (os.environ.get("WOA_BROWSER"), *BROWSERS))
    return next(filter(None, map(shutil.which, names)), None)


def button(within, name):
    return within.get_by_role("button", name=name)


def question(page, label):
    return page.locator("section.question", has=page.locator("legend", has_text=label))


def tick(within, *values):
    for value in values:
        within.locator(f'input[value="{value}"]').check()


def saved(page):
    expect(page.locator("form[data-pending], form[data-autosave][data-dirty]")).to_have_count(0)


def fits(page):
    """A phone widens its layout to hold what overflows, so this compares with the screen."""
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
