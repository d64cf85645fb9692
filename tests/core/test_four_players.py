import zlib
from random import Random
from statistics import fmean, stdev

import pytest

from tests.support import A_PERDERE, IN_PAIRS, WITH_TRUMPS, deck_for_four, play_out, random_deal
from tressette_core.ai import levels
from tressette_core.ai.games import master_of, players_of
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card, suit_of
from tressette_core.errors import InputError
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck

WITH_ACCUSI = Rules(accusi=True, game="pairs")
MANNERLY = ["normal", "hard", "master"]


def move_of(level, deal, seed=0):
    return finish(levels.move(level, deal.view(deal.position.turn), Random(seed)))


def with_hidden_cards_swapped(deal, first, second, rng):
    """The same plays from a deck in which two seats have exchanged face-down cards, if one fits."""
    view, hands = deal.view(deal.position.turn), deal.position.hands
    for _ in range(20):
        one, other = rng.choice(hands[first]), rng.choice(hands[second])
        deck = tuple({one: other, other: one}.get(card, card) for card in deal.deck)
        twin = Deal.start(deal.rules, deal.leader, deck)
        twin = twin.name_trumps(deal.trumps) if twin.must_name_trumps else twin
        try:
            for move in deal.moves:
                twin = twin.play(*move)
        except InputError:
            continue
        if twin.declared == deal.declared and {one, other} <= set(view.unseen):
            return twin
    return None


@pytest.mark.parametrize("rules", [IN_PAIRS, WITH_ACCUSI, A_PERDERE, WITH_TRUMPS])
@pytest.mark.parametrize("level", levels.LEVELS)
def test_swapping_hidden_cards_changes_no_move_even_if_they_are_the_partners(level, rules):
    rng, compared = Random(0), 0
    for seed in range(12):
        deal = random_deal(seed, 2 * seed, rules)
        right, partner, left = (deal.variant.next_seat(deal.position.turn, n) for n in (1, 2, 3))
        seats = [(partner, right), (partner, left), (left, right)][seed % 3]
        if twin := with_hidden_cards_swapped(deal, *seats, rng):
            assert twin.position.hands != deal.position.hands
            assert move_of(level, twin, seed) == move_of(level, deal, seed)
            compared += 1
    assert compared >= 9


@pytest.mark.parametrize("rules", [WITH_ACCUSI, A_PERDERE, WITH_TRUMPS])
@pytest.mark.parametrize("level", levels.LEVELS)
def test_every_level_makes_legal_moves_at_any_score(level, rules):
    for plays in range(40):
        deal = random_deal(plays, plays, rules)
        score = tuple(plays * (side + 2) % 37 for side in deal.variant.sides)
        deal = deal._replace(score_before=score)
        move = finish(levels.move(level, deal.view(deal.position.turn), Random(plays)))
        assert deal.play(*move).moves[-1] == move


def in_pairs(hands, moves, leader=0):
    return play_out(Deal.start(IN_PAIRS, leader, deck_for_four(*hands)), moves)


ASKED = (
    "2d 4d 5d 4c 5c 6c 4s 5s 4b 5b",
    "6d Kd 7c Jc 3c 6s 7s 3s 6b 3b",
    "3d 7d Jd Nc Kc Js Ns Ks 7b Jb",
)


@pytest.mark.parametrize("level", MANNERLY)
def test_a_busso_is_answered_and_the_suit_returned(level):
    deal = in_pairs(ASKED, "4d:busso 6d")
    assert format_card(move_of(level, deal).card) == "3d"
    assert suit_of(move_of(level, play_out(deal, "3d Nd")).card) == 0


@pytest.mark.parametrize("level", MANNERLY)
def test_an_ace_is_kept_from_the_opponents_and_given_to_the_partner(level):
    hands = (
        "3d 4c 5c 6c 7c 4s 5s 6s 4b 5b",
        "Ad 4d Jc Nc 7s Js Ns 6b 7b Jb",
        "5d 6d 7d Kc Ac Ks As Nb Kb Ab",
    )
    assert move_of(level, in_pairs(hands, "3d")) == Move(0)
    turned = (hands[0], hands[2], hands[1])
    assert format_card(move_of(level, in_pairs(turned, "3d 5d")).card) == "Ad"


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_seat_that_is_not_to_move_is_refused(level):
    deal = random_deal(0, 5, IN_PAIRS)
    idle = deal.view(deal.variant.next_seat(deal.position.turn))
    with pytest.raises(InputError, match="turn"):
        finish(levels.move(level, idle, Random(0)))
    with pytest.raises(InputError, match="turn"):
        finish(master_of(idle).values(idle))


@pytest.mark.parametrize("level", ["hard", "master"])
def test_thinking_pauses_often(level):
    view = Deal.start(IN_PAIRS, 0, shuffled_deck(Random(0))).view(0)
    assert sum(1 for _ in levels.move(level, view, Random(0))) >= (40 if level == "hard" else 3)


@pytest.mark.parametrize("game", ["pairs", "perdere", "marafone"])
def test_a_network_is_at_most_260_kb_to_fetch(game):
    assert len(zlib.compress(players_of(game).master.weights_path().read_bytes())) <= 260_000


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE, WITH_TRUMPS])
def test_forecasts_are_unbiased_and_sharpen_as_the_deal_goes_on(rules):
    errors = {1: [], 18: [], 35: [], 39: []}
    for seed in range(30):
        deal, forecasts = Deal.start(rules, seed % 4, shuffled_deck(Random(seed))), []
        if deal.must_name_trumps:
            deal = deal.name_trumps(
                finish(levels.name_trumps("master", deal.view(seed % 4), Random(0)))
            )
        while not deal.is_over:
            view, move = deal.view(deal.position.turn), move_of("master", deal)
            if len(deal.plays) in errors:
                values = finish(master_of(view).values(view))
                assert tuple(values) == view.legal
                assert all(0 <= value <= 11 for value in values.values())
                forecasts.append((len(deal.plays), view.seat, values[move.card]))
            deal = deal.play(*move)
        for plays, seat, value in forecasts:
            errors[plays].append(deal.points[deal.variant.side_of(seat)] - value)
    early, middle, late, last = (fmean(map(abs, each)) for each in errors.values())
    assert 2.5 > (early + middle) / 2 > late > last == 0
    assert all(abs(fmean(each)) <= 3 * stdev(each) / len(each) ** 0.5 for each in errors.values())
