"""The browser test of `python3 run.py test`: every game, offline and resumed, on one visit."""

from playwright.sync_api import expect

from e2e.releases import wait_for_kept_memory, wait_until_ready_offline
from e2e.table import (
    PHONE,
    card,
    figure,
    follow,
    open_table,
    play_deal,
    play_one,
    position,
    wait_for_player,
)
from tests.support import deck_with
from tests.web.harness import deck_link
from tests.web.saves import save_of
from tressette_tools.bench.launch_probes import HURRY

DECK = deck_with("4d 3d Ac 2c 3c 5s Ks 6b 7b Jb", "5d 6d 7d 4c 5c 6c 4s 6s 4b 5b", "As Nb")


def resume_and_finish(page, *others):
    """The sum of the scores, once the deal has been picked up after a reload and played out."""
    play_one(page)
    before = position(page)
    page.reload()
    assert (wait_for_player(page), position(page)) == ("your-turn", before)
    page.evaluate(HURRY)
    assert play_deal(page) == "deal-over"
    return sum(figure(page, f"score-{side}") for side in ("you", *others))


def test_a_deal_of_each_game_resumes_and_ends_offline(new_profile, server):
    page = new_profile(**PHONE)
    open_table(page, server, save_of(speed="fast"))
    wait_until_ready_offline(page)
    wait_for_kept_memory(page)
    server.stop()

    follow(page, deck_link(DECK, game="pairs"))
    for seat in (1, 2, 3):
        expect(page.locator(f"#seat-{seat}")).to_be_visible()
    page.tap('#signals [data-signal="busso"]')
    card(page, "3d").tap()
    expect(page.locator(".lines > .speech")).to_contain_text("Busso")
    page.reload()
    wait_for_player(page)
    page.emulate_media(reduced_motion="reduce")
    assert resume_and_finish(page, "computer") == 11
    follow(page, "mode=perdere")
    assert resume_and_finish(page, 1, 2, 3) in (11, 33)
    assert follow(page, deck_link(DECK, game="marafone")) == "name-trumps"
    page.tap('#name-trumps [data-suit="c"]')
    assert resume_and_finish(page, "computer") == 11
    follow(page, "mode=free")
    assert resume_and_finish(page, "computer") == 11
