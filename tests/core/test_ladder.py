from itertools import pairwise
from random import Random

import pytest

from tests.support import deck_with, random_deal
from tressette_core.ai import endgame, levels
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import beginner, ladder
from tressette_core.ai.two.opponent import deduce
from tressette_core.cards import parse_card, parse_cards
from tressette_core.rules import Rules
from tressette_core.table.match import Deal

DEALS = [random_deal(seed, seed % 38) for seed in range(114)]
VIEWS = [deal.view(deal.position.turn) for deal in DEALS]


def test_no_rung_is_worse_than_the_one_below_at_anything():
    for lower, upper in pairwise(ladder.RUNGS):
        assert upper != lower
        assert upper.memory >= lower.memory and upper.exact_tricks >= lower.exact_tricks
        assert upper.thought >= lower.thought and upper.haste <= lower.haste


@pytest.mark.parametrize("rung", [9, 40])
def test_from_the_top_rung_on_it_is_master(rung):
    for seed, view in enumerate(VIEWS[:38]):
        expected = finish(levels.think("master", view, Random(seed)))
        assert finish(levels.think(f"streak:{rung}", view, Random(seed))) == expected


@pytest.mark.parametrize("rung", range(9))
def test_a_rung_plays_legally_and_is_exact_as_far_as_it_sees(rung):
    for seed, view in enumerate(VIEWS):
        unseen = view.unseen
        card = finish(levels.think(f"streak:{rung}", view, Random(seed)))
        assert card in view.legal
        assert view.unseen == unseen
        if not view.stock_count and len(view.hand) <= ladder.RUNGS[rung].exact_tricks:
            values = finish(endgame.solve(deduce(view)))
            assert values[card] == max(values.values())


@pytest.mark.parametrize("rung", [0, 1, 2])
def test_a_weak_rung_does_not_throw_aces(rung):
    tempted = 0
    for seed, view in enumerate(VIEWS):
        risky = [card for card in view.legal if beginner.risks_ace(view, card)]
        if 0 < len(risky) < len(view.legal) and len(view.hand) > ladder.RUNGS[rung].exact_tricks:
            tempted += 1
            assert finish(levels.think(f"streak:{rung}", view, Random(seed))) not in risky
    assert tempted >= 10


def test_the_lowest_rung_forgets_that_its_ace_has_become_safe():
    deck = deck_with("3c Ac 4d 5d 6d 4s 5s 6s 4b 5b", "2c 3d 2d Ad 3s 2s As 3b 2b Ab", "6b 7b")
    deal = Deal.start(Rules(), 0, deck)
    for card in parse_cards("3c 2c"):
        deal = deal.play(card)
    view, ace = deal.view(0), parse_card("Ac")
    assert beginner.normal_card(view, Random(0)) == ace
    assert all(finish(levels.think("streak:0", view, Random(seed))) != ace for seed in range(20))
