"""Tours of the Menu at its fullest, and of the scorekeeper. Each yields the screens' names."""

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


def scorekeeper(page, server):
    def chalk(*points):
        lines = page.locator("dialog .chalk").count()
        for each in points:
            press(page, "points", each)
        press(page, "write")
        expect(page.locator("dialog .chalk").nth(lines)).to_be_attached()

    open_table(page, server, link="open=slate")
    page.fill('[data-action="name-0"]', "Zia Pina e Gianfranco")
    yield "form"
    press(page, "done")
    chalk(7)
    press(page, "accusi", "1 3")
    chalk(4)
    press(page, "accusi", "0 3")
    press(page, "points", 5)
    expect(page.locator(".side-box b")).to_have_text(["5", "6"])
    yield "two sides"
    press(page, "correct", "1 1")
    expect(page.locator(".is-scorekeeper-line")).to_be_visible()
    yield "correction"
    page.keyboard.press("Escape")
    press(page, "points", 11)
    expect(page.locator('[data-action="go-out"]')).to_contain_text("Cappotto")
    yield "cappotto"
    press(page, "go-out", 0)
    expect(page.locator('[data-action="another"]')).to_be_visible()
    yield "won by a cappotto"
    press(page, "set-up")
    press(page, "game", "perdere")
    press(page, "done")
    page.click("#confirm")
    chalk(11)
    press(page, "points", 6)
    expect(page.locator(".side-box b").first).to_have_text("6")
    yield "four sides"
    chalk(0, 5)
    chalk(0, 0, 6, 5)
    expect(page.locator('[data-action="another"]')).to_be_visible()
    yield "match over"
