from collections import Counter
from random import Random

import pytest

from tests.support import deck_with, random_deal
from tressette_core.ai import endgame, match_odds, network
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import features, master
from tressette_core.cards import parse_card, parse_cards
from tressette_core.errors import InputError
from tressette_core.rules import TARGETS, Rules
from tressette_core.table.match import Deal


class OnlyRandom:
    """`random()` is the one method whose sequence Python promises never to change."""

    def __init__(self, seed):
        self.random = Random(seed).random


def view_after(seed, plays, score=(0, 0), rules=Rules()):  # noqa: B008
    deal = random_deal(seed, plays, rules)._replace(score_before=score)
    return deal.view(deal.position.turn)


def assess(view):
    return finish(master.assess(view))


def test_the_weights_are_small_and_load_in_slices():
    data = network.WEIGHTS.read_bytes()
    assert len(data) <= 300_000
    assert sum(1 for _ in network.unpack(data)) >= 10


@pytest.mark.parametrize("length", [0, 5, 1000, -1])
def test_cut_weights_are_refused(length):
    with pytest.raises(InputError, match="damaged"):
        finish(network.unpack(network.WEIGHTS.read_bytes()[:length]))


@pytest.mark.parametrize("plays", range(0, 40, 3))
def test_an_assessment_covers_the_legal_cards_and_adds_up(plays):
    view = view_after(plays, plays, (plays % 21, 15), Rules(accusi=plays % 2 == 1))
    found = assess(view)
    assert found == assess(view)
    assert tuple(found.values) == tuple(found.policy) == view.legal
    assert sum(found.policy.values()) == pytest.approx(1)
    assert view.thirds[view.seat] // 3 <= min(found.values.values()) <= found.expected + 1e-9
    assert found.expected - 1e-9 <= max(found.values.values()) <= 11
    assert 0 <= found.win_chance <= 1
    assert found.policy[finish(master.think(view, OnlyRandom(plays)))] > 0


def test_only_the_seat_to_move_is_assessed():
    deal = random_deal(0, 0)
    with pytest.raises(ValueError, match="seat to move"):
        assess(deal.view(1 - deal.leader))


def test_without_a_stock_it_is_exact_and_the_last_deal_is_decided():
    verdicts = set()
    for seed in range(12):
        view = view_after(seed, 26, (19, 19))
        found = assess(view)
        assert found.values == finish(endgame.solve(view.deduce()))
        assert found.win_chance == (found.expected >= 6)
        verdicts.add(found.win_chance)
    assert verdicts == {0, 1}


def test_it_varies_among_near_equal_cards_as_its_policy_says():
    views = [view_after(seed, 2 * (seed % 8)) for seed in range(40)]
    mixed = [view for view in views if max(assess(view).policy.values()) < 0.8]
    assert len(mixed) >= 5
    judged, rng = finish(master.judge(mixed[0], features.ledger_of(mixed[0]))), OnlyRandom(0)
    played = Counter(master.choose(judged, rng) for _ in range(2000))
    for card, share in assess(mixed[0]).policy.items():
        assert played[card] / 2000 == pytest.approx(share, abs=0.04)


def test_it_takes_a_led_ace_and_knows_the_cost_of_ducking():
    deck = deck_with("Ac 4d 5d 3d 4s 5s 2s 4b 5b Ab", "3c 2c 4c 6d Kd 6s As 6b 2b Kb")
    found = assess(Deal.start(Rules(), 0, deck).play(parse_card("Ac")).view(1))
    three, four = parse_cards("3c 4c")
    assert found.policy[four] == 0
    assert found.values[three] - found.values[four] > 0.5


def test_declared_cards_count_against_it():
    deck = deck_with("Ac Kc 4d 5d 2d 4s 5s 2s 4b Ab", "3c 3d 3s 3b 6d Kd 6s 6c 6b Kb")
    told, untold = (assess(Deal.start(Rules(accusi=on), 0, deck).view(0)) for on in (True, False))
    assert told.expected < untold.expected - 0.5
    assert told.win_chance < untold.win_chance - 0.1


def test_the_score_changes_its_play_but_not_the_values_in_points():
    changed = 0
    for seed in range(150):
        level, close = (assess(view_after(seed, 16, score)) for score in ((0, 0), (19, 19)))
        assert level.values == close.values
        changed += any(abs(level.policy[c] - close.policy[c]) > 0.25 for c in level.policy)
    assert changed >= 3


@pytest.mark.parametrize(
    ("total", "target", "stakes"),
    [
        (0, 21, features.FOR_POINTS),
        (22, 21, features.NEXT_TO_LAST_DEAL),
        (33, 21, features.LAST_DEAL),
        (44, 21, features.LAST_DEAL),
        (44, 51, features.FOR_POINTS),
        (11, 11, features.LAST_DEAL),
    ],
)
def test_stakes(total, target, stakes):
    assert features.stakes_of(total, target) == stakes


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
