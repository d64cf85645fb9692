"""A tour of every screen, for the tests that inspect each one."""

from playwright.sync_api import expect

from e2e.table import open_table, play_deal, press, wait_for_player
from tests.support import deck_with, random_deal
from tests.web.saves import WIN, game_of, near_the_end, save_of, streak_games
from tressette_core.claim import can_claim
from tressette_core.rules import Rules
from tressette_core.table.match import Match

EVERY_OPTION = {"tracker": True, "running_points": True, "show_seal": True}
IPHONE = """
Object.defineProperty(navigator, "standalone", { value: false });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
"""


def at_your_turn(plays, wanted=lambda deal: True):
    deals = (random_deal(seed, plays) for seed in range(1000))
    deal = next(each for each in deals if each.position.turn == 0 and wanted(each))
    return game_of(Match(Rules(), (deal,)))


def tour(page, server, **settings):
    """Yields the name of each screen while it is showing."""
    page.add_init_script(IPHONE)
    settings["speed"] = "fast"
    deck = deck_with("Ac 2c 3c 4c 2d 2s 4d 5d 4s 5s", "Ad As Ab 3d 3s 3b 2b 5b 6b 7b")
    declaring = game_of(Match(Rules(accusi=True)).start_deal(deck, 1))
    open_table(page, server, save_of(declaring, **settings))
    yield "accusi"

    history = [*streak_games("WLW"), game_of(WIN, "old", costs=(1.5, 0.4, 2.0))]
    tables = at_your_turn(21), near_the_end(True, level="streak:1")
    open_table(page, server, save_of(*tables, history=history, **settings | EVERY_OPTION))
    page.evaluate("tressette.launch.setStatus('offlineReady', true)")
    yield "table"
    for panel in ("modes", "help", "settings", "last-trick", "tracker", "new", "statistics"):
        press(page, panel)
        expect(page.locator("dialog[open] .body > :not(.working)").first).to_be_visible()
        yield panel
        page.keyboard.press("Escape")
    press(page, "hint")
    expect(page.locator("#hand .raised")).to_be_visible()
    yield "hint"

    press(page, "table", "streak")
    play_deal(page)
    yield "match won"
    for panel in ("install", "fairness", "review"):
        press(page, panel)
        expect(page.locator("dialog[open] :is(ol, code, .study)").first).to_be_visible()
        yield panel
        page.keyboard.press("Escape")
    press(page, "modes")
    press(page, "puzzle", 1)
    wait_for_player(page)
    yield "puzzle"

    claimable = at_your_turn(32, lambda deal: can_claim(deal.view(0)))
    open_table(page, server, save_of(claimable, pack="piacentine", **settings), "level=<b>")
    yield "claim and damaged link"
    press(page, "claim")
    assert wait_for_player(page) == "deal-over"
    yield "score sheet"
    open_table(page.context.new_page(), server)
    expect(page.locator(".elsewhere")).to_be_visible()
    yield "elsewhere"
