"""The Menu on a phone, and the scorekeeper."""

import pytest
from playwright.sync_api import expect

from e2e.table import open_table, press
from e2e.test_screens import resize
from tests.web.saves import a_game_on_every_table

pytestmark = pytest.mark.online_only
COUNT_WAKE_LOCKS = """
window.wakeLocks = 0;
navigator.wakeLock.request = async () => {
  wakeLocks += 1;
  return { released: false, release: async () => { wakeLocks -= 1; } };
};"""
HIDDEN_HEIGHT = "(body) => body.scrollHeight - body.clientHeight"


def test_the_fullest_menu_fits_a_phone_with_a_notch_in_the_longer_language(new_page, server):
    page = new_page(locale="it-IT")
    open_table(page, server, a_game_on_every_table(), "open=home")
    page.evaluate("() => document.fonts.ready")
    devtools = page.context.new_cdp_session(page)
    resize(page, devtools, 390, 844)
    assert page.eval_on_selector("dialog[open] .body", HIDDEN_HEIGHT) == 0


def test_the_scorekeeper_keeps_the_screen_awake_and_comes_back_after_a_reload(page, server):
    page.add_init_script(COUNT_WAKE_LOCKS)
    open_table(page, server, link="open=home")
    press(page, "scorekeeper")
    press(page, "done")
    for name in ("7", "Chalk it up", "+3 accusi"):
        page.get_by_role("button", name=name, exact=True).last.press("Enter")
    expect(page.locator("[data-held]")).to_contain_text("3")
    page.reload()
    expect(page.locator(".chalk > :last-child")).to_have_text(["7", "4"])
    expect(page.locator("[data-held]")).to_contain_text("3")
    page.wait_for_function("() => wakeLocks === 1")
    page.keyboard.press("Escape")
    page.wait_for_function("() => wakeLocks === 0")
