"""A first visit, an offline launch and a whole deal, in each of the three engines."""

from itertools import pairwise

import pytest

from e2e import engines
from e2e.engines import wait_for
from e2e.releases import YOUR_LEAD, kept_memory_size, wait_for_kept_memory
from e2e.table import IS_AS_NOTED, PICTURES_ARE_LOADED, PLAYABLE
from tressette_tools.bench.launch_probes import HURRY

HAND = "[...document.querySelectorAll('#hand [data-card]')].map((card) => card.dataset.card)"
PLACES_IN_HAND = (
    "[...document.querySelectorAll('#hand > *')].map((e) => e.getBoundingClientRect().x)"
)


@pytest.fixture(params=["chromium", "firefox", "webkit"])
def tab(request, tmp_path):
    if request.param == "chromium":
        yield engines.Chromium(request.getfixturevalue("new_profile")())
    else:
        with getattr(engines, request.param)(tmp_path) as tab:
            yield tab


def wait_for_player(tab):
    def settled():
        phase = tab.evaluate("document.body.dataset.phase")
        assert phase != "failed", tab.evaluate("document.body.innerText")
        return phase not in ("loading", "waiting") and phase

    return wait_for(settled, "the player's turn")


def test_a_deal_is_played_offline_after_one_visit(tab, server):
    tab.open(f"{server.url}#{YOUR_LEAD}&level=master")
    assert wait_for_player(tab) == "your-turn"
    wait_for(lambda: tab.evaluate("window.tressette.offlineReady"), "the game to be ready offline")
    wait_for_kept_memory(tab)
    hand = tab.evaluate(HAND)
    server.stop()

    tab.open(server.url + "help/en.html")
    tab.open(server.url)
    assert wait_for_player(tab) == "your-turn"
    assert tab.evaluate(HAND) == hand
    assert kept_memory_size(tab), "the launch from kept memory failed"
    wait_for(lambda: tab.evaluate(PICTURES_ARE_LOADED), "the pack")

    tab.evaluate(f"({HURRY})()")
    while wait_for_player(tab) != "deal-over":
        wait_for(lambda: tab.evaluate("!document.getAnimations().length"), "the cards to rest")
        wait_for(lambda: tab.evaluate(IS_AS_NOTED), "the edits to give the whole table")
        steps = [b - a for a, b in pairwise(tab.evaluate(PLACES_IN_HAND))] or [0]
        assert max(steps) - min(steps) < 2, "the hand is not evenly spread"
        tab.click(PLAYABLE)
    scores = [
        int(tab.evaluate(f"document.getElementById('score-{side}').textContent"))
        for side in ("you", "computer")
    ]
    assert sum(scores) == 11
    tab.click("#next")
    wait_for(lambda: len(tab.evaluate(HAND)) == 10, "the next deal")
    assert wait_for_player(tab) == "your-turn"
