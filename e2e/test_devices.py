"""What browsers say of themselves, however odd."""

import pytest
from playwright.sync_api import expect

from e2e.table import PHONE, expect_panel, follow, open_table, play_one, press, set_size
from tests.web.saves import save_of

pytestmark = pytest.mark.online_only
FAST = save_of(speed="fast")
MAC = """
Object.defineProperty(navigator, "standalone", { value: %s });
navigator.share = async () => { throw new DOMException("", "NotAllowedError") };
navigator.storage.persist = async () => (window.wasAsked = true) && navigator.standalone;
"""


def test_a_language_that_intl_refuses_is_passed_over(page, server):
    tags = "['en-US@posix', 'en-', 'C', 'en-GB']"
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{ value: {tags} }})")
    assert open_table(page, server, FAST, "mode=daily&date=2026-03-05") == "your-turn"
    play_one(page)
    follow(page, "open=home")
    expect(page.locator("body")).to_contain_text("5 March")


def test_an_app_in_a_macs_dock_has_its_data_kept_and_downloads_its_backup(page, server):
    page.add_init_script(MAC % "true")
    open_table(page, server, FAST, "leader=0")
    page.wait_for_function("() => window.wasAsked")
    play_one(page)
    follow(page, "open=settings")
    with page.expect_download():
        page.click("#backup")


def test_a_tab_of_safari_is_told_that_only_an_installed_app_is_protected(page, server):
    page.add_init_script(MAC % "false")
    open_table(page, server, FAST, "open=settings")
    assert not page.evaluate("window.wasAsked")
    press(page, "persist")
    expect_panel(page, "installed apps only")
    expect_panel(page, "Add to Dock")


def test_a_phone_has_keyboard_settings_only_once_a_key_is_pressed(new_page, server):
    page = new_page(**PHONE)
    open_table(page, server, FAST, "open=settings")
    expect(page.locator("#backup")).to_be_attached()
    expect(page.locator('[data-value="shortcuts"]')).to_have_count(0)
    page.keyboard.press("Shift")
    expect(page.locator('[data-value="shortcuts"]')).to_have_count(1)


def test_the_table_is_laid_out_much_the_same_without_registered_properties(page, server):
    """Firefox 115 has no `@property`."""
    boxes = """() => [...document.querySelectorAll("#table .card")]
      .flatMap((card) => Object.values(card.getBoundingClientRect().toJSON()))"""
    register = """(isWanted) => {
      const [sheet] = document.styleSheets;
      window.rules ??= [...sheet.cssRules].filter((rule) => rule instanceof CSSPropertyRule);
      for (const rule of rules.toReversed()) {
        if (isWanted) sheet.insertRule(rule.cssText);
        else sheet.deleteRule([...sheet.cssRules].findIndex((r) => r.cssText === rule.cssText));
      }
      return rules.length;
    }"""
    page.emulate_media(reduced_motion="reduce")
    open_table(page, server, FAST)
    for game in ("two", "pairs"):
        follow(page, f"game={game}&leader=0")
        play_one(page)
        for width, height in ((390, 844), (1280, 720)):
            set_size(page, width, height)
            wanted = page.evaluate(boxes)
            assert page.evaluate(register, False)
            assert page.evaluate(boxes) == pytest.approx(wanted, abs=4)
            page.evaluate(register, True)
