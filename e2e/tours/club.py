"""A tournament from its draw to the cup, a daily deal for four, and the mark of an aid."""

from playwright.sync_api import expect

from e2e.table import expect_panel, follow, open_table, play_deal, press, wait_for_player
from tests.support import random_deal
from tests.web.saves import about_to_end, game_of, save_of, tournament_games
from tressette_core.rules import Rules
from tressette_core.table.match import Match


def tour(page, server):
    *semi_before, semi = tournament_games("pairs", "WW")
    *final_before, final = tournament_games("two", "WWW")
    history = [*semi_before, *final_before, *tournament_games("marafone", "WWW")]
    rules = Rules(game="perdere")
    aided = game_of(Match(rules, (random_deal(1, 9, rules),)), aided=(0,))
    tables = about_to_end(semi), about_to_end(final), aided
    open_table(page, server, save_of(*tables, history=history, tips=False, speed="fast"))
    play_deal(page)
    expect(page.locator(".sheet .bracket")).to_be_visible()
    expect(page.locator("#comment")).to_be_visible()
    yield "through to the final"
    page.click("#next")
    wait_for_player(page)
    yield "a final"
    press(page, "bracket")
    expect_panel(page, "11")
    yield "the draw"
    follow(page, "mode=tournament")
    play_deal(page)
    expect(page.locator(".sheet header .cup")).to_be_visible()
    expect(page.locator(".sheet .bracket")).to_be_visible()
    yield "the cup"
    press(page, "home")
    press(page, "game", "two")
    press(page, "tournament")
    expect(page.locator("dialog .bracket .vacant")).to_have_count(7)
    yield "a new draw"
    follow(page, "open=progress")
    expect(page.locator("#cups [data-game]")).to_have_count(2)
    yield "cups"
    follow(page, "mode=perdere")
    expect(page.locator("#aided")).to_be_visible()
    yield "with help"
    follow(page, "mode=daily&game=perdere&date=2026-12-25")
    expect(page.locator(".match.practice")).to_be_visible()
    wait_for_player(page)
    yield "a daily deal a perdere"
