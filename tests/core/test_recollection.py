"""Every true deal can be told an entry at a time, and whatever is on offer is some true deal."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.recalling import entries_of
from tests.support import random_deal, rules_of
from tressette_core.ai.thinking import finish
from tressette_core.cards import parse_cards
from tressette_core.coach.asking.possible_entries import (
    entered,
    is_possible,
    on_offer,
    retold,
    signals_on_offer,
)
from tressette_core.coach.asking.recollection import NO_MORE_ACCUSI, Entry, Recollection, Step
from tressette_core.coach.odds.estimate import even_odds
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.variants import VARIANTS


def terms(data, game):
    rules = data.draw(rules_of(game, with_house_rules=True))
    score = [data.draw(st.sampled_from((0, 0, rules.target - 3))) for _ in VARIANTS[game].sides]
    return rules, tuple(score)


@pytest.mark.parametrize("game", VARIANTS)
@settings(max_examples=6)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_every_true_deal_can_be_entered_from_what_is_on_offer(game, data, seed):
    rules, score = terms(data, game)
    deal, told = random_deal(seed, rules=rules, score=score), Recollection(rules, score)
    for entry in entries_of(deal):
        if entry == NO_MORE_ACCUSI and told.step is not Step.ACCUSI:
            continue
        is_signalled = entry.step is Step.PLAY and entry.word
        assert (entry._replace(word="") if is_signalled else entry) in finish(on_offer(told))
        assert not is_signalled or entry.word in finish(signals_on_offer(told, entry))
        told = entered(told, entry)
        if told.step is Step.PLAY and told.plays:
            assert told.view == deal.rewound(len(told.plays)).view(0)
    assert told.step is Step.OVER
    assert told.view.points == deal.points


def a_true_deal(told, rng):
    """Dealt by the odds, which share no code with the checks, and played by the engine."""
    deck = finish(even_odds(told.view)).draw_deck(rng)
    deal = Deal.start(told.rules, told.leader, deck, told.score)
    deal = deal if told.trumps is None else deal.name_trumps(told.trumps)
    for entry in told.told(Step.PLAY):
        deal = deal.play(entry.cards[0], entry.word)
    return deal


@pytest.mark.parametrize("game", VARIANTS)
@settings(max_examples=6)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_whatever_is_on_offer_can_be_completed_to_a_true_deal(game, data, seed):
    """Taps at random pile up voids, signals and accusi, as no real deal would."""
    told, rng = Recollection(*terms(data, game)), Random(seed)
    while told.step is not Step.OVER:
        offered = finish(on_offer(told))
        is_enough = NO_MORE_ACCUSI in offered and rng.random() < 0.3
        entry = NO_MORE_ACCUSI if is_enough else rng.choice(offered)
        if entry.step is Step.PLAY:
            entry = entry._replace(word=rng.choice(["", *finish(signals_on_offer(told, entry))]))
        told = entered(told, entry)
        if told.step is Step.PLAY and rng.random() < 0.2:
            assert a_true_deal(told, rng).view(0) == told.view
    if not told.variant.has_stock:  # for two, a side that goes out draws nothing more
        assert a_true_deal(told, rng).view(0) == told.view


def begun(hand, leader, **rules):
    dealt = [Entry(Step.HAND, cards=(card,)) for card in parse_cards(hand)]
    return Recollection(Rules(**rules), (), [*dealt, Entry(Step.LEADER, leader)])


def declaration(cards):
    return Entry(Step.ACCUSI, 1, parse_cards(cards))


def test_accusi_cannot_be_closed_while_those_told_imply_more():
    told = begun("4d 5d 6d 7d 4c 5c 6c 7c 4s 5s", 0, accusi=True)
    napoletane = map(declaration, ("Ad 2d 3d", "Ac 2c 3c", "As 2s 3s"))
    told, error = finish(retold(told, napoletane))
    assert not error
    assert not is_possible(told, NO_MORE_ACCUSI)
    assert not is_possible(told, declaration("Ad Ac Ab"))
    rest = map(declaration, ("3d 3c 3s", "Ad Ac As Ab", "2d 2c 2s"))
    told, error = finish(retold(told, [*rest, NO_MORE_ACCUSI]))
    assert (told.view.accusi, error) == ((0, 19), None)


def test_only_a_led_ace_of_trumps_raises_the_question_of_a_marafona():
    def after(hand, card):
        told = entered(begun(hand, 1, game="marafone"), Entry(Step.TRUMPS, 1, word="b"))
        return entered(told, Entry(Step.PLAY, 1, parse_cards(card)))

    low = "4d 5d 6d 7d 4c 5c 6c 7c 4s"
    assert after(low + "5s", "3b").step is after(low + "2b", "Ab").step is Step.PLAY
    asked, marafona = after(low + "5s", "Ab"), declaration("Ab 2b 3b")
    assert finish(on_offer(asked)) == [NO_MORE_ACCUSI, marafona]
    assert entered(asked, marafona).step is Step.PLAY
