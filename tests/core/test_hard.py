from collections import Counter
from itertools import combinations, islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import PLAIN, could_be_hidden, deck_with, play_randomly, random_deal
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import hard, playouts
from tressette_core.ai.two.sampling import HiddenHands
from tressette_core.cards import CUPS, DECK, format_cards, parse_card, parse_cards, suit_of
from tressette_core.rules import CODAS, Rules
from tressette_core.table.match import Deal

seeds = st.integers(0, 10**6)


def view_to_move(deal):
    return deal.view(deal.position.turn)


def test_a_void_and_then_a_draw_of_that_suit():
    deck = deck_with("4c 5c", "4s 5s 6s 7s Js 4b 5b 6b 7b Jb", "Kb 3c")
    deal = Deal.start(PLAIN, 0, deck).play(parse_card("4c")).play(parse_card("4s"))
    view = deal.view(0)
    assert any(suit_of(card) == CUPS for card in view.unseen)
    worlds = finish(hard.imagine(view, Random(0), 200))
    _, theirs, _ = finish(playouts.Batch(view, view.legal, worlds, 1).deal())
    assert format_cards(card for card in DECK if suit_of(card) == CUPS and theirs[card]) == "3c"
    for hidden, stock in worlds:
        hand = view.imagine_hands((tuple(hidden),) * 2, stock).hands[1]
        assert format_cards(card for card in hand if suit_of(card) == CUPS) == "3c"


@given(seeds, st.integers(0, 19), st.booleans(), st.sampled_from(list(CODAS)))
def test_every_imagined_world_fits_the_view(seed, plays, accusi, coda):
    view = view_to_move(random_deal(seed, plays, Rules(accusi=accusi, coda=coda)))
    for hidden, stock in finish(hard.imagine(view, Random(seed), 30)):
        assert could_be_hidden(view, hidden)
        assert sorted([*hidden, *stock]) == list(view.unseen)


@pytest.mark.parametrize("coda", CODAS)
@pytest.mark.parametrize("second", ["Ac 2c 3c 4c Kc", "Ad Ac As 2s", "Ad 2d 3c 3s", "Ab 2b 3b 2c"])
def test_exactly_the_hands_that_fit_are_imagined(coda, second):
    for seed in range(4):
        rng = Random(seed)
        rest = [card for card in DECK if card not in parse_cards(second)]
        rng.shuffle(rest)
        deck = (*rest[:10], *parse_cards(second), *rest[10:])
        view = play_randomly(Deal.start(Rules(accusi=True, coda=coda), 0, deck), rng, 14).view(0)
        fits = {
            hand
            for hand in combinations(view.unseen, view.hidden_count)
            if could_be_hidden(view, hand)
        }
        hands = islice(HiddenHands(view).sample(rng), 20 * len(fits))
        assert {tuple(sorted(hand)) for hand in hands} == fits


def test_what_was_not_declared_is_not_imagined():
    deck = deck_with("4d 5d 6d 7d Jd 4s 5s 6s 7s Js", "Ac 2c 3c 4b 5b 6b 7b Jb Nb Kb")
    view = Deal.start(Rules(accusi=True), 0, deck).view(0)
    hands = [set(hand) for hand in islice(HiddenHands(view).sample(Random(0)), 500)]
    assert not any(parse_card("4c") in hand for hand in hands)
    assert any(parse_card("5c") in hand for hand in hands)
    assert max(len(hand.intersection(parse_cards("Ad As Ab"))) for hand in hands) == 1


def test_each_unseen_card_is_imagined_equally_often():
    view = view_to_move(random_deal(0, 1))
    hands = islice(HiddenHands(view).sample(Random(0)), 3000)
    counts = Counter(card for hand in hands for card in hand)
    expected = 3000 * view.hidden_count / len(view.unseen)
    assert all(abs(counts[card] - expected) < 0.1 * expected for card in view.unseen)


def test_hard_tries_equal_cards_once():
    deck = deck_with("4d 5d 7d Jd Nd Ad 2d 3d 4c 4s")
    view = Deal.start(PLAIN, 0, deck).view(0)
    assert format_cards(hard.distinct_cards(view)) == "4d 7d Jd Ad 2d 4c 4s"


@given(seeds, st.integers(0, 19))
def test_every_lane_of_a_batch_is_a_legal_deal_rightly_scored(seed, plays):
    view = view_to_move(random_deal(seed, plays))
    rng, cards = Random(seed), view.legal[:2]
    worlds = finish(hard.imagine(view, rng, 2))
    batch = playouts.Batch(view, cards, worlds, 1)
    chosen = []

    def recording(choose):
        def record(*arguments):
            chosen.append(choose(*arguments))
            return chosen[-1]

        return record

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(playouts, "any_card", recording(playouts.any_card))
        patch.setattr(playouts, "_reply", recording(playouts._reply))
        means = finish(playouts.mean_points(batch, rng))

    points = {card: [] for card in cards}
    for lane in range(batch.width):
        rest, index = divmod(lane, len(cards))
        cut, world = divmod(rest, len(worlds))
        hidden, stock = worlds[world]
        position = view.imagine_hands((tuple(hidden),) * 2, stock[cut:] + stock[:cut]).play(
            cards[index]
        )
        for suits, ranks in chosen:
            (suit,) = (suit for suit, lanes in enumerate(suits) if lanes >> lane & 1)
            (strength,) = (strength for strength, lanes in enumerate(ranks) if lanes >> lane & 1)
            position = position.play(10 * suit + strength)
        assert position.is_over
        points[cards[index]].append(position.points[view.seat])
    assert means == pytest.approx([sum(each) / len(each) for each in points.values()])
