"""Leaving a panel, by Back, a key or a tap beside it, and leaving the page for a while."""

import pytest
from playwright.sync_api import expect

from e2e.table import (
    NO_GAME,
    cards_in,
    follow,
    open_table,
    play_one,
    position,
    press,
    wait_for_player,
)
from tests.support import match_with_points
from tests.web.saves import game_of, save_of
from tressette_tools.bench.launch_probes import HURRY

pytestmark = pytest.mark.online_only
FAST = save_of(speed="fast")
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
FORWARD_AND_SENT_BACK = """() => new Promise((done) => {
  addEventListener("popstate", (event) => event.state === 0 && done());
  history.forward();
})"""


def expect_on_top(page, name, depth):
    """That panel, or with no name the bare table, once the history has caught up with it."""
    if name:
        expect(page.locator("dialog[open]")).to_have_attribute("data-panel", name)
    else:
        expect(page.locator("dialog[open]")).to_have_count(0)
    page.wait_for_function("(depth) => history.state === depth", arg=depth, polling=20)


def open_two_panels(page):
    press(page, "home")
    press(page, "settings")
    expect_on_top(page, "settings", 2)


def test_back_closes_the_topmost_panel_and_leaves_only_from_a_bare_table(page, server):
    open_table(page, server, FAST, "open=settings")
    expect_on_top(page, "settings", 1)
    page.go_back()
    expect_on_top(page, None, 0)

    # Android's Back closes the dialog, and leaves the history alone.
    for back in (page.go_back, lambda: page.evaluate("document.getElementById('panel').close()")):
        open_two_panels(page)
        back()
        expect_on_top(page, "home", 1)
        back()
        expect_on_top(page, None, 0)
    page.evaluate(FORWARD_AND_SENT_BACK)
    follow(page, "open=home")
    expect_on_top(page, "home", 1)
    follow(page, "open=settings")
    expect_on_top(page, "settings", 1)
    follow(page, "mode=streak")
    expect_on_top(page, None, 0)

    open_two_panels(page)
    page.reload()
    wait_for_player(page)
    expect_on_top(page, None, 0)
    open_two_panels(page)
    page.keyboard.press("Escape")
    expect_on_top(page, "home", 1)
    page.go_back()
    expect_on_top(page, None, 0)
    page.go_back()
    expect(page).to_have_url(server.url + NO_GAME)


def test_a_link_that_comes_just_as_a_panel_closes_is_followed(page, server):
    open_table(page, server, FAST, "open=home")
    expect_on_top(page, "home", 1)
    page.evaluate("""() => {
      document.querySelector('dialog [data-action="close"]').click();
      location.hash = "open=settings";
    }""")
    expect(page).to_have_url(server.url)
    expect_on_top(page, "settings", 1)
    press(page, "close")
    expect_on_top(page, None, 0)


def test_a_return_that_a_link_overtakes_is_not_taken_for_back(page, server):
    open_table(page, server, FAST, "open=home")
    expect_on_top(page, "home", 1)
    # The page asks to go back a step, and the browser gets to it only after the link has come.
    page.evaluate("""() => new Promise((done) => {
      history.go = () => {};
      document.querySelector('dialog [data-action="close"]').click();
      addEventListener("popstate", (event) => event.state === 0 && done());
      addEventListener("popstate", () => History.prototype.go.call(history, -2), { once: true });
      location.hash = "open=settings";
    })""")
    expect_on_top(page, "settings", 1)
    page.go_back()
    expect_on_top(page, None, 0)


def test_a_tap_beside_a_panel_closes_it_unless_it_is_the_second_of_two(page, server):
    open_table(page, server, FAST, "leader=0")
    page.locator('#table [data-action="home"]').first.dblclick(delay=50)
    expect_on_top(page, "home", 1)
    press(page, "settings")
    page.locator("#panel-title").hover()
    page.mouse.down()
    page.mouse.move(5, 400)
    page.mouse.up()
    expect_on_top(page, "settings", 2)
    page.mouse.click(5, 600)
    expect_on_top(page, "home", 1)


def test_enter_twice_on_a_button_plays_no_card(page, server):
    open_table(page, server, save_of(game_of(match_with_points(6, 5)), speed="fast"))
    # With the page's clock stopped, a busy machine cannot spread the two presses apart.
    page.evaluate("() => { const now = performance.now(); performance.now = () => now }")

    def enter_twice(button):
        before = page.evaluate("""() => {
          const seen = (window.phases = []);
          new MutationObserver(() => seen.push([document.body.dataset.phase, Date.now()]))
            .observe(document.body, { attributeFilter: ["data-phase"] });
          return Date.now();
        }""")
        button.press("Enter")
        page.keyboard.press("Enter", delay=100)
        assert wait_for_player(page) == "your-turn"
        turns = [moment for phase, moment in page.evaluate("phases") if phase == "your-turn"]
        assert turns[-1] - before >= 500, "the table did not wait for a second press"

    enter_twice(page.locator("#next"))
    assert (len(cards_in(page, "hand")), cards_in(page, "trick")) == (10, [])
    before = position(page)
    page.locator("#hand [data-card]").first.focus()
    page.keyboard.press("n")
    enter_twice(page.locator('dialog [data-value="no"]'))
    assert position(page) == before


def test_the_table_waits_while_the_page_is_hidden(page, server):
    open_table(page, server, FAST, "leader=0")
    page.evaluate(HURRY)
    page.evaluate(SET_HIDDEN, True)
    page.locator("#hand [data-card]").first.click()
    expect(page.locator("#trick [data-card]")).to_have_count(1)
    page.wait_for_timeout(1000)  # a hundred times the pause for a reply
    assert (len(cards_in(page, "trick")), page.inner_text("#stock")) == (1, "20")
    page.evaluate(SET_HIDDEN, False)
    assert (wait_for_player(page), page.inner_text("#stock")) == ("your-turn", "18")
    assert play_one(page) == "your-turn"
