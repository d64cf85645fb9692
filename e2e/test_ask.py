"""A real hand, entered with a thumb."""

from playwright.sync_api import expect

from e2e.table import PHONE, open_table
from e2e.tours.ask import HAND

TRICKS = ("4c", "5c", "3c", "6c", "2c", "7c", "Jc", "Nc", "3s", "4s", "6s", "7s", "4d")


def test_a_hand_and_three_tricks_need_no_scrolling_and_survive_a_reload(new_page, server):
    page = new_page(**PHONE | {"viewport": {"width": 390, "height": 664}})  # under Safari's bars
    open_table(page, server, link="open=ask")
    page.locator('[data-action="game"][data-value="pairs"]').tap()
    for value in (*HAND, "1", *TRICKS):
        key = page.locator(f'.choices [data-value="{value}"][aria-disabled="false"]:not(.picked)')
        box = key.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= 664
        key.tap()
        expect(key).to_have_count(0)
    advised = page.locator("#advice [data-card]")
    card = advised.get_attribute("data-card")
    assert card in ("3d", "2d", "Kd")
    page.reload()
    expect(advised).to_have_attribute("data-card", card, timeout=30_000)
