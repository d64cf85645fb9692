from itertools import islice
from random import Random

import pytest

from tests.support import deck_with, random_deal
from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.ai.two.opponent import opponent_dealt, opponent_of
from tressette_core.ai.two.sampling import HiddenHands
from tressette_core.cards import parse_card, parse_cards
from tressette_core.coach.games import FOR_TWO
from tressette_core.coach.hint import hint
from tressette_core.coach.judging.verdict import judge
from tressette_core.coach.review import review_deal
from tressette_core.rules import Rules
from tressette_core.table.match import Deal


def with_hidden_cards_swapped(deal, rng):
    """Another deal that looks the same to the seat that made the last play."""
    before = deal.rewound(len(deal.plays) - 1)
    view = before.view(before.position.turn)
    for hidden in islice(HiddenHands(view).sample(rng), 50):
        stock = [card for card in view.unseen if card not in hidden]
        dealt = {view.seat: view.dealt, opponent_of(view): (*opponent_dealt(view), *hidden)}
        if set(dealt[opponent_of(view)]) != set(deal.dealt(opponent_of(view))):
            other = Deal.start(deal.rules, deal.leader, (*dealt[0], *dealt[1], *view.draws, *stock))
            for card in deal.plays:
                other = other.play(card)
            return other
    raise AssertionError("only one hand fits")


@pytest.mark.parametrize("plays", range(1, 15))
def test_swapping_hidden_cards_with_the_stock_changes_no_verdict(plays):
    deal = random_deal(plays, plays, Rules(accusi=plays % 3 == 0))
    other = with_hidden_cards_swapped(deal, Random(plays))
    assert finish(review_deal(other)).verdicts[-1] == finish(review_deal(deal)).verdicts[-1]


@pytest.mark.parametrize("plays", range(0, 40, 3))
def test_following_a_hint_costs_nothing(plays):
    deal = random_deal(plays, plays)
    view = deal.view(deal.position.turn)
    card, reason = finish(hint(view))
    assert card in view.legal
    assert reason.card == card
    verdict = finish(judge(view, card))
    assert (verdict.best, verdict.cost, verdict.mistake, verdict.reason) == (card, 0, False, None)


@pytest.mark.parametrize("plays", range(20, 40, 2))
def test_costs_are_the_solvers_once_the_stock_is_empty(plays):
    deal = random_deal(plays, plays)
    values = finish(endgame.solve(deal.position))
    for card in deal.position.legal[:3]:
        verdict = finish(judge(deal.view(deal.position.turn), card))
        assert verdict.exact
        assert values[verdict.best] == max(values.values())
        assert verdict.cost == values[verdict.best] - values[card]
        assert verdict.mistake == (verdict.cost > 0)


def test_an_estimate_within_the_noise_is_no_mistake():
    verdicts = [v for seed in range(4) for v in finish(review_deal(random_deal(seed, 19))).verdicts]
    assert not any(each.exact for each in verdicts)
    assert {each.mistake for each in verdicts if each.cost} == {True, False}
    for each in verdicts:
        assert each.mistake == (each.cost >= FOR_TWO.bands.mistake)
        assert each.blamed == (each.reason is not None)


def test_an_ace_thrown_under_a_three_is_a_mistake():
    deck = deck_with("3d 4c 5c 6c 4s 5s 6s 4b 5b 6b", "Ad 4d 5d 7c Jc Nc 7s Js 7b Jb")
    view = Deal.start(Rules(), 0, deck).play(parse_card("3d")).view(1)
    verdict = finish(judge(view, parse_card("Ad")))
    assert verdict.best in parse_cards("4d 5d")
    assert verdict.reason.kind == "ace_given"


def test_there_is_no_hint_out_of_turn():
    deal = Deal.start(Rules(), 1, deck_with())
    with pytest.raises(ValueError, match="turn"):
        finish(hint(deal.view(0)))
