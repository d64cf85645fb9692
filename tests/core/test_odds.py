from collections import Counter
from itertools import combinations
from math import log
from random import Random

import pytest

from tests.support import A_PERDERE, IN_PAIRS, PLAIN, deck_for_four, play_out, random_deal
from tressette_core.ai.four.sampling import Worlds
from tressette_core.ai.thinking import finish
from tressette_core.ai.two.sampling import HiddenHands
from tressette_core.cards import CLUBS, COINS, CUPS, SWORDS, parse_card, suit_of
from tressette_core.coach.odds.estimate import even_odds, odds_of
from tressette_core.coach.odds.facts import Fact, facts_of
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.variants import VARIANTS
from tressette_tools.arena.players import Level
from tressette_tools.figures import odds as figures

EVERY_KIND = [
    PLAIN,
    Rules(accusi=True),
    IN_PAIRS,
    Rules(game="pairs", accusi=True, first="four"),
    Rules(game="pairs", silent=True),
    A_PERDERE,
    Rules(game="marafone", first="four"),
]


def replayed(deal, deck):
    again = Deal.start(deal.rules, deal.leader, deck)
    again = again if deal.trumps is None else again.name_trumps(deal.trumps)
    for move in deal.moves:
        again = again.play(*move)
    return again


@pytest.mark.parametrize("rules", EVERY_KIND)
def test_the_odds_fill_each_hand_and_a_deal_drawn_from_them_looks_the_same(rules):
    for plays in (0, 1, 3, 6, 11, 17, 22, 29, 35, 39, 40):
        deal = random_deal(plays, plays, rules)
        view = deal.view(plays % len(deal.variant.seats))
        odds = finish(odds_of(view))
        assert tuple(odds.chances) == view.unseen
        for seat, hand in enumerate(deal.position.hands):
            hidden = [card for card in hand if card in view.unseen]
            assert sum(each[seat] for each in odds.chances.values()) == pytest.approx(len(hidden))
            assert all(odds.chances[card][seat] > 0 for card in hidden)
            void = (card for card in view.unseen if suit_of(card) in view.voids[seat])
            assert all(odds.chances[card][seat] == 0 for card in void)
        assert replayed(deal, odds.draw_deck(Random(0))).view(view.seat) == view


def every_layout(view):
    """Of a game of four, by trying them all."""
    worlds = Worlds(view)
    sizes = list(map(len, worlds.draw(Random(0))))

    def share(cards, sizes):
        if not sizes:
            yield []
            return
        for hand in combinations(sorted(cards), sizes[0]):
            yield from ([list(hand), *rest] for rest in share(cards - set(hand), sizes[1:]))

    for world in share(set(view.unseen), sizes):
        follows = all(suit_of(c) not in view.voids[s] for s in range(4) for c in world[s])
        if follows and worlds.fits_the_talk(world):
            yield world


def test_even_odds_are_the_share_of_all_the_deals_that_fit_the_talk():
    settled_by_talk = 0
    for seed in range(60):
        view = random_deal(seed, 30 + seed % 4, Rules(game="pairs", accusi=True)).view(seed % 3)
        worlds, chances = list(every_layout(view)), finish(even_odds(view)).chances
        learnt = finish(odds_of(view)).chances
        for card in view.unseen:
            shares = [
                sum(card in world[seat] for world in worlds) / len(worlds) for seat in range(4)
            ]
            assert chances[card] == pytest.approx(shares)
            assert [p in (0, 1) for p in learnt[card]] == [p in (0, 1) for p in shares]
            others = (seat for seat in range(4) if seat != view.seat and view.counts[seat])
            settled_by_talk += any(
                not shares[seat] and suit_of(card) not in view.voids[seat] for seat in others
            )
    assert settled_by_talk > 10


def test_for_two_what_was_not_declared_is_not_in_the_hand():
    barred = 0
    for seed in range(40):
        view = random_deal(seed, 14, Rules(accusi=True)).view(0)
        chances, hands = finish(even_odds(view)).chances, HiddenHands(view).sample(Random(0))
        seen = Counter(card for _ in range(1500) for card in next(hands))
        assert all(abs(chances[card][1] - seen[card] / 1500) < 0.05 for card in view.unseen)
        barred += any(fact.kind == "undeclared" for fact in facts_of(view))
    assert barred


def test_drawn_deals_place_each_card_as_often_as_its_odds():
    deal, rng = random_deal(3, 26, IN_PAIRS), Random(0)
    odds = finish(odds_of(deal.view(0)))
    decks = [odds.draw_deck(rng) for _ in range(1000)]
    for card, chances in odds.chances.items():
        seats = Counter(deck.index(card) // 10 for deck in decks)
        assert [seats[seat] / 1000 for seat in range(4)] == pytest.approx(chances, abs=0.05)


HANDS = ("4c 5c 4s 5s", "6c 7c 6s 7s", "Kc 3c Nc Js", "4b 5b 6b 7b Jb Nb Kb Ab 2b Ns")


def test_a_busso_puts_the_best_cards_with_whoever_said_it_and_a_liscio_elsewhere():
    def partners_share(word):
        deal = play_out(Deal.start(IN_PAIRS, 2, deck_for_four(*HANDS)), f"Kc:{word}")
        chances = finish(odds_of(deal.view(0))).chances
        return sum(chances[parse_card(name)][2] for name in ("3c", "2c"))

    assert partners_share("busso") > 0.95
    assert partners_share("liscio") < 0.15


def test_the_facts_are_voids_signals_and_discards_that_still_matter():
    deal = Deal.start(Rules(game="marafone"), 2, deck_for_four(*HANDS)).name_trumps(COINS)
    deal = play_out(deal, "3c:busso 4b 4c 6c Js:liscio Ns 4s 6s")
    assert facts_of(deal.view(0)) == [
        Fact("named", 2, COINS),
        Fact("busso", 2, CUPS, parse_card("3c"), 1),
        Fact("void", 3, CUPS, parse_card("4b"), 1),
        Fact("liscio", 2, SWORDS, parse_card("Js"), 2),
        Fact("discard", 3, CLUBS, parse_card("4b"), 1),
    ]
    assert {fact.seat for fact in facts_of(deal.view(2))} == {3}


@pytest.mark.parametrize("game", VARIANTS)
def test_among_masters_the_odds_beat_evenly_imagined_deals(game):
    deals = figures.measure(game, Level("master"), 8, Random(0))
    ours, even, _ = figures.losses([guess for guesses in deals for guess in guesses])
    assert ours < 0.97 * even


def test_the_figures_show_odds_that_do_not_come_true():
    boasts = [[figures.Guess(0.95, 0.5, number % 2 == 0)] for number in range(100)]
    deals = [[*guesses, figures.Guess(1, 1, True)] for guesses in boasts]
    assert figures.row("boaster", deals).endswith("| — | -45 ± 10 |")
    assert figures.losses(deals[0]) == pytest.approx((-log(0.95), log(2), 2))
