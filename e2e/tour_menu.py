"""A tour of the Menu at its fullest. It yields a screen's name while that is showing."""

from playwright.sync_api import expect

from e2e.table import open_table, press
from tests.web.saves import a_game_on_every_table


def tour(page, server):
    open_table(page, server, a_game_on_every_table(), "open=home")
    yield "Menu"
    for action, value in (("in-progress", None), ("game", "two"), ("learn", None)):
        press(page, action, value)
        expect(page.locator('dialog[data-panel^="home-"]')).to_be_visible()
        yield action
        page.keyboard.press("Escape")
        expect(page.locator('dialog[data-panel="home"]')).to_be_visible()
