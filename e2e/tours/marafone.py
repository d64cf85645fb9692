"""A tour of Marafone, from naming trumps to playing them."""

from playwright.sync_api import expect

from e2e.table import card, open_table, press, wait_for_player
from e2e.tours.table import panels
from tests.support import WITH_TRUMPS, play_out
from tests.web.saves import game_of, save_of
from tests.web.table.test_marafone import DECK
from tressette_core.cards import CUPS
from tressette_core.table.match import Match

#: The table's pauses count only while the page is shown.
SHOW_PAGE = """(isShown) => {
  Object.defineProperty(document, "hidden", { value: !isShown, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def held_still(page, act, selector, name):
    act()
    page.wait_for_function("(each) => document.querySelector(each)", arg=selector, polling=20)
    page.evaluate(SHOW_PAGE, False)
    yield name
    page.evaluate(SHOW_PAGE, True)
    wait_for_player(page)


def tour(page, server):
    match = Match(WITH_TRUMPS._replace(target=41, first="four")).start_deal(DECK, 0)
    settings = {"speed": "slow", "tracker": True, "tips": False}
    assert open_table(page, server, save_of(game_of(match), **settings)) == "name-trumps"
    yield "naming trumps, and the pack's offer"
    press(page, "take-pack")
    wait_for_player(page)
    page.keyboard.press("ArrowLeft")
    expect(page.locator('#name-trumps [data-suit="b"]')).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#hand .trump")).to_have_count(4)
    yield from held_still(page, lambda: page.keyboard.press("Enter"), "#laid", "trumps named")
    expect(page.locator('#trumps[data-suit="c"]')).to_be_visible()
    yield "a marafona to lead"
    yield from held_still(page, card(page, "Ac").click, "#laid", "a marafona")
    led = match.with_deal(play_out(match.deal.name_trumps(CUPS), "4d 3d 6d Jd 3b 6b Kb"))
    open_table(page, server, save_of(game_of(led), pack="francesi", **settings))
    yield from held_still(page, card(page, "4c").click, "#trick .trumping", "a trumped trick")
    yield from panels(page, "tracker")
