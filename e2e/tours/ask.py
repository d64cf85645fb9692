"""Asking about a real hand."""

from playwright.sync_api import expect

from e2e.table import follow, open_table, press

HAND = ("3d", "2d", "Kd", "Kc", "7c", "6c", "5s", "4s", "Nb", "4b")
ASK = f"ask={''.join(HAND)}"


def _shown(page, selector):
    expect(page.locator(selector).first).to_be_visible(timeout=30_000)


def tour(page, server):
    open_table(page, server, link="open=ask")
    press(page, "game", "marafone")
    for card in HAND[:-1]:
        press(page, "enter", card)
    expect(page.locator(".picked")).to_have_count(9)
    yield "picking the hand"
    page.locator(f'[data-value="{HAND[-1]}"]').press("Enter")
    _shown(page, ".round-the-table")
    yield "who led"
    press(page, "enter", 0)
    _shown(page, "#advice [data-suit]")
    yield "naming trumps"
    press(page, "terms")
    _shown(page, ".scores")
    yield "rules and score"

    follow(page, f"{ASK}&game=pairs&accusi=1&leader=1&plays=4c5c3c")
    _shown(page, ".own-cards")
    press(page, "enter", "6c")
    _shown(page, ".declaring")
    yield "accusi"

    follow(page, f"{ASK}&game=marafone&trumps=c&plays=Kd4d5d4c3s4s6s7s3b&signals=lbv")
    for part in ("#advice [data-card]", ".odds", ".misleads"):
        _shown(page, part)
    page.locator(".own-cards .barred").first.click(force=True)
    _shown(page, ".answer p")
    yield "advice"
    press(page, "correct", 16)
    _shown(page, ".is-ask-entry")
    yield "correcting"
