"""The bit-level code for four, against `position` and `View`."""

from collections import Counter
from itertools import combinations
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.support import A_PERDERE, deck_for_four, play_out, random_deal, rules_of
from tressette_core.ai.card_sets import cards_in, mask_of
from tressette_core.ai.four import features, hard
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.playouts import mean_points
from tressette_core.ai.four.sampling import Worlds
from tressette_core.ai.thinking import finish
from tressette_core.cards import suit_of
from tressette_core.rules import Rules, declarations
from tressette_core.table.match import Deal

FOR_FOUR = st.one_of(rules_of("pairs"), rules_of("perdere"), rules_of("marafone", True))
SEEDS = st.integers(0, 10**6)
CAPPOTTO = deck_for_four("3d 2d Ad Kd Nd Jd 7d 6d 5d 4d")


def mover_of(deal):
    return deal.view(deal.position.turn)


def true_world(deal, view):
    return [[card for card in hand if card in view.unseen] for hand in deal.position.hands]


@given(FOR_FOUR, SEEDS, st.integers(0, 39))
def test_the_ledger_agrees_with_the_position(rules, seed, plays):
    deal = random_deal(seed, plays, rules)
    view, position = mover_of(deal), deal.position
    ledger, hand = book.ledger_of(view), mask_of(view.hand)
    assert ledger[book.TURN] == position.turn
    assert cards_in(book.legal_cards(ledger, hand)) == sorted(position.legal)
    assert tuple(book.side_thirds(ledger, side) for side in deal.variant.sides) == position.thirds
    for seat in set(deal.variant.seats) - {view.seat}:
        possible = [card for card in view.unseen if suit_of(card) not in view.voids[seat]]
        assert book.may_hold(ledger, hand, seat) == mask_of((*possible, *view.face_up[seat]))
        assert not mask_of(position.hands[seat]) & ~book.may_hold(ledger, hand, seat)


@given(FOR_FOUR, SEEDS)
def test_the_ledger_scores_as_the_position_does(rules, seed):
    deal = random_deal(seed, 40, rules)
    ledger = book.ledger_of(deal.view(0))
    assert tuple(book.final_points(ledger, side) for side in deal.variant.sides) == deal.points


def test_a_cappotto_is_turned_round_in_the_ledger_and_in_the_playouts():
    deal = Deal.start(A_PERDERE, 0, CAPPOTTO)
    while not deal.is_over:
        view = mover_of(deal)
        if len(deal.plays) in (0, 1, 22):
            means = mean_points(view, view.legal, [true_world(deal, view)], 3, Random(0))
            assert set(finish(means)) == {11 if view.seat else 0}
        deal = deal.play(view.legal[0])
    ledger = book.ledger_of(deal.view(0))
    assert [book.final_points(ledger, seat) for seat in range(4)] == [0, 11, 11, 11]


@given(FOR_FOUR, SEEDS, st.integers(0, 39), st.lists(st.integers(0, 60), min_size=4, max_size=4))
def test_features_are_in_range_and_none_is_repeated(rules, seed, plays, score):
    deal = random_deal(seed, plays, rules)
    deal = deal._replace(score_before=tuple(score[: len(deal.variant.sides)]))
    ledger, known = book.ledger_of(mover_of(deal)), list(map(mask_of, deal.position.hands))
    found = [0] * features.MOST_FEATURES
    of_deal = found[: features.deal_features(ledger, known, found)]
    for suit in range(4):
        both = of_deal + found[: features.suit_features(ledger, known, suit, found)]
        assert min(both) >= 0 and max(both) < features.feature_count(deal.variant)
        # A card on the table shares its place with the next one down, but not its whereabouts.
        assert len(set(both)) == len(both)


def endings(position):
    if position.is_over:
        return {position.points}
    return set().union(*(endings(position.play(card)) for card in position.legal))


@given(FOR_FOUR, SEEDS, st.integers(28, 39))
def test_a_playout_ends_as_some_legal_play_does(rules, seed, plays):
    deal = random_deal(seed, plays, rules)
    view = mover_of(deal)
    means = finish(mean_points(view, view.legal, [true_world(deal, view)], 1, Random(seed)))
    for card, points in zip(view.legal, means, strict=True):
        side = deal.variant.side_of(view.seat)
        assert points in {ending[side] for ending in endings(deal.position.play(card))}


@given(FOR_FOUR, SEEDS, st.integers(0, 39))
def test_imagined_hands_fit_the_view_and_the_true_ones_fit_the_talk(rules, seed, plays):
    deal = random_deal(seed, plays, rules)
    view = mover_of(deal)
    worlds = Worlds(view)
    assert worlds.fits_the_talk(true_world(deal, view))
    world = worlds.draw(Random(seed))
    assert sorted(card for hand in world for card in hand) == list(view.unseen)
    assert list(map(len, world)) == list(map(len, true_world(deal, view)))
    assert not any(suit_of(card) in view.voids[seat] for seat in range(4) for card in world[seat])


def test_every_fitting_world_is_drawn_equally_often():
    deal = random_deal(2, 32, A_PERDERE)
    view, rng = mover_of(deal), Random(0)
    assert any(view.voids)
    first, second, third = (seat for seat in range(4) if seat != view.seat)
    fitting = set()
    for one in combinations(view.unseen, 2):
        for two in combinations([card for card in view.unseen if card not in one], 2):
            three = tuple(card for card in view.unseen if card not in one + two)
            hands = {first: one, second: two, third: three}
            if not any(suit_of(c) in view.voids[s] for s, hand in hands.items() for c in hand):
                fitting.add((one, two, three))
    assert 3 < len(fitting) < 90
    worlds = Worlds(view)
    drawn = Counter(
        tuple(tuple(sorted(hand)) for hand in worlds.draw(rng) if hand)
        for _ in range(200 * len(fitting))
    )
    assert set(drawn) == fitting
    assert min(drawn.values()) > 150 and max(drawn.values()) < 250


def test_hard_imagines_no_accusi_that_were_not_declared_and_no_empty_busso():
    rules = Rules(accusi=True, game="pairs")
    deck = deck_for_four(
        "4d 3d 4c 5c Ac 4s 5s 2s 4b 5b",
        "5d Jd Nd 6c 7c 6s 7s 6b 7b Jb",
        "6d 2d Jc Nc 3c Js Ns As Nb Ab",
    )
    deal = play_out(Deal.start(rules, 0, deck), "4d:busso 5d 6d 7d")
    view = deal.view(1)
    for world in finish(hard.imagine(view, 64, Random(0))):
        assert 0 in map(suit_of, world[0])
        for seat in (0, 2, 3):
            dealt = {*world[seat], *view.played[seat], *view.face_up[seat]}
            assert declarations(dealt, rules) == view.declared[seat]
