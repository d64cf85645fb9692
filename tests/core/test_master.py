from collections import Counter
from random import Random

import pytest

from tests.support import deck_with, random_deal
from tressette_core.ai import endgame, match_odds
from tressette_core.ai.games import FOR_TWO
from tressette_core.ai.network import layers, stakes
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import features
from tressette_core.ai.two.master import odds_of
from tressette_core.ai.two.opponent import deduce
from tressette_core.cards import parse_card, parse_cards
from tressette_core.errors import InputError
from tressette_core.rules import TARGETS, Rules
from tressette_core.table.match import Deal

MASTER = FOR_TWO.master


class OnlyRandom:
    """`random()` is the one method whose sequence Python promises never to change."""

    def __init__(self, seed):
        self.random = Random(seed).random


def view_after(seed, plays, score=(0, 0), rules=Rules()):  # noqa: B008
    deal = random_deal(seed, plays, rules)._replace(score_before=score)
    return deal.view(deal.position.turn)


def values(view):
    return finish(MASTER.values(view))


def logits(view):
    return finish(MASTER.judge(view, features.ledger_of(view))).logits


def policy(view):
    odds = odds_of(logits(view))
    return {move.card: share / sum(odds.values()) for move, share in odds.items()}


def test_the_weights_are_small_and_load_in_slices():
    data = MASTER.weights_path().read_bytes()
    assert len(data) <= 300_000
    assert sum(1 for _ in layers.unpack(data, *MASTER.layout[:2])) >= 10


@pytest.mark.parametrize("length", [0, 5, 1000, -1])
def test_cut_weights_are_refused(length):
    with pytest.raises(InputError, match="damaged"):
        finish(layers.unpack(MASTER.weights_path().read_bytes()[:length], *MASTER.layout[:2]))


@pytest.mark.parametrize("plays", range(0, 40, 3))
def test_the_values_cover_the_legal_cards_within_what_is_left(plays):
    view = view_after(plays, plays, (plays % 21, 15), Rules(accusi=plays % 2 == 1))
    found = values(view)
    assert tuple(found) == view.legal
    assert view.thirds[view.seat] // 3 <= min(found.values()) <= max(found.values()) <= 11
    if not view.stock_count:
        assert found == finish(endgame.solve(deduce(view)))


def test_only_the_seat_to_move_has_values():
    deal = random_deal(0, 0)
    with pytest.raises(InputError, match="turn"):
        values(deal.view(1 - deal.leader))


def test_it_varies_among_near_equal_cards_as_its_policy_says():
    views = [view_after(seed, 2 * (seed % 8)) for seed in range(40)]
    mixed = [view for view in views if max(policy(view).values()) < 0.8]
    assert len(mixed) >= 5
    judged, rng = logits(mixed[0]), OnlyRandom(0)
    played = Counter(MASTER.choose(judged, rng).card for _ in range(2000))
    for card, share in policy(mixed[0]).items():
        assert played[card] / 2000 == pytest.approx(share, abs=0.04)
    assert policy(mixed[0])[finish(MASTER.think(mixed[0], rng)).card] > 0


def test_it_takes_a_led_ace_and_knows_the_cost_of_ducking():
    deck = deck_with("Ac 4d 5d 3d 4s 5s 2s 4b 5b Ab", "3c 2c 4c 6d Kd 6s As 6b 2b Kb")
    view = Deal.start(Rules(), 0, deck).play(parse_card("Ac")).view(1)
    three, four = parse_cards("3c 4c")
    assert policy(view)[four] == 0
    assert values(view)[three] - values(view)[four] > 0.5


def test_declared_cards_count_against_it():
    deck = deck_with("Ac Kc 4d 5d 2d 4s 5s 2s 4b Ab", "3c 3d 3s 3b 6d Kd 6s 6c 6b Kb")
    told, untold = (values(Deal.start(Rules(accusi=on), 0, deck).view(0)) for on in (True, False))
    assert max(told.values()) < max(untold.values()) - 0.5


def test_the_score_changes_its_play_but_not_the_values_in_points():
    changed = 0
    for seed in range(150):
        level, close = (view_after(seed, 16, score) for score in ((0, 0), (19, 19)))
        assert values(level) == values(close)
        usual, other = policy(level), policy(close)
        changed += any(abs(usual[card] - other[card]) > 0.25 for card in usual)
    assert changed >= 3


@pytest.mark.parametrize(
    ("total", "target", "expected"),
    [
        (0, 21, stakes.FOR_POINTS),
        (22, 21, stakes.NEXT_TO_LAST_DEAL),
        (33, 21, stakes.LAST_DEAL),
        (44, 21, stakes.LAST_DEAL),
        (44, 51, stakes.FOR_POINTS),
        (11, 11, stakes.LAST_DEAL),
    ],
)
def test_stakes(total, target, expected):
    assert stakes.stakes_of(total, target) == expected


@pytest.mark.parametrize("accusi", [False, True])
@pytest.mark.parametrize("target", TARGETS)
def test_match_odds_are_fair_and_rise_with_the_score(target, accusi):
    table = finish(match_odds.odds_table(Rules(target, accusi)))
    for theirs in range(0, target, 5):
        chances = [match_odds.odds(table, mine, theirs) for mine in range(target + 30)]
        assert chances[theirs] == pytest.approx(0.5)
        assert chances == pytest.approx(sorted(chances))
        assert chances[3] + match_odds.odds(table, theirs, 3) == pytest.approx(1)
        assert chances[target] == chances[-1] == 1
    assert match_odds.odds(table, target + 1, target + 1) == 0.5
