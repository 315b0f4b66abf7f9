"""Each kind of form under a slow link, a dead link, a double tap, a hidden tab and a second device."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import HeldLink, double_tap
from tests.support.server import eventually
from tests.support.specimens import SPECIMENS

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def slow_link_and_double_tap(form, page, device):
    link = HeldLink(page)
    double_tap(page, form.fill_in(page))
    expect(page.locator("form[data-pending]")).to_have_count(1)
    link.release()
    return form.double_tap_counts


def dead_link_and_hidden_tab(form, page, device):
    page.context.set_offline(True)
    form.fill_in(page).click()
    expect(page.locator("#connection")).to_contain_text("1 change will be saved later")
    page.evaluate(SET_HIDDEN, True)
    page.context.set_offline(False)
    return 1


def second_device(form, page, device):
    other, link, before = device(), HeldLink(page), form.count()
    form.open(other)
    form.fill_in(page).click()
    form.fill_in(other).click()
    eventually(lambda: form.count() == before + 1)
    link.release()
    if not form.refuses_a_second_device:
        return 2
    expect(page.locator(".form-error")).to_be_visible()
    return 1


@pytest.mark.parametrize("kind", SPECIMENS)
def test_what_is_meant_counts_once(site, page, device, kind):
    form = SPECIMENS[kind](site)
    for trial in (slow_link_and_double_tap, dead_link_and_hidden_tab, second_device):
        form.renew()
        form.open(page)
        before = form.count()
        meant = trial(form, page, device)
        expect(page.locator("form[data-pending]")).to_have_count(0)
        page.wait_for_load_state()
        assert form.count() - before == meant, trial.__name__
