"""The progress screen: with a long history, for a game of four, and with nothing yet."""

from playwright.sync_api import expect

from e2e.table import expect_panel, open_table, press
from tests.web.saves import WIN, game_of, save_of, streak_games
from tests.web.storing.test_progress import copies, daily_of, random_match
from tressette_core.rules import Rules


def tour(page, server):
    missed = (("long_suit", "last_trick"), ("force_discards",))
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    history = [
        *copies(120, costs=(2.5, 1.0), missed=missed),
        *streak_games("WWL"),
        daily_of(today, 5),
        game_of(WIN, "helped", level="master", aided=(0,), linked=True),
        game_of(random_match(Rules(), deals=1), "shelved"),
        game_of(random_match(Rules(game="perdere")), "four", costs=(1.0, 2.0)),
    ]
    open_table(page, server, save_of(history=history))
    press(page, "home")
    press(page, "progress")
    expect(page.locator(".history li")).to_have_count(10)
    expect(page.locator('.calendar [aria-current="date"]')).to_contain_text("★")
    yield "progress"
    press(page, "game", "perdere")
    expect(page.locator(".history li")).to_have_count(1)
    yield "progress a perdere"
    press(page, "game", "pairs")
    expect_panel(page, "(0)")
    yield "no progress yet"
