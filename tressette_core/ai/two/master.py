"""Master: a network trained by self-play while there is a stock, and exact after that."""

import math
from random import Random
from typing import NamedTuple

from tressette_core.ai import endgame, match_odds, network
from tressette_core.ai.games import players_of
from tressette_core.ai.network import ONE, Judgement
from tressette_core.ai.race import goals as race
from tressette_core.ai.race import network as race_network
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import features
from tressette_core.cards import Card
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View

#: A card whose logit is this far below the best is never played.
NEAR_EQUAL = 3 * ONE // 2


class Assessment(NamedTuple):
    """How things stand for the seat to move. It is exact once the stock is empty.

    It supposes that the deal is played to its end, with neither `out` nor `cappotto`.
    """

    values: dict[Card, float]  # the card points to expect from this deal, after each legal card
    policy: dict[Card, float]  # how often Master plays each, given the match score
    expected: float  # the card points to expect from this deal
    win_chance: float  # of the match, between equals


def think(view: View, rng: Random) -> Thinking[Card]:
    if len(view.legal) == 1:
        return view.legal[0]
    if not view.stock_count:
        return (yield from endgame._card_for_match(view))
    cards = race.worth_playing(view, view.legal)
    if goals := race.race_to_go_out(view):
        judgement = yield from _judge_race(view, goals)
    else:
        judgement = yield from judge(view, features.ledger_of(view))
    card = choose(judgement._replace(logits={each: judgement.logits[each] for each in cards}), rng)
    if goals := race.race_for_cappotto(view):
        points = {each: gain / ONE for each, gain in judgement.advantages.items()}
        chances = yield from _race_chances(view, goals)
        return race_network.for_cappotto(card, points, {each: chances[each] for each in cards})
    return card


def judge(view: View, ledger: list[int]) -> Thinking[Judgement]:
    players = players_of(view.rules.game)
    path = players.path_of(players.weights)
    net = yield from network._read(path, features.FEATURE_COUNT, network.OUTPUTS)
    return (yield from net.judge(ledger, features.mask_of(view.hand), view.legal))


def _judge_race(view: View, goals: race.Goals) -> Thinking[Judgement]:
    ledger = features.ledger_of(view)
    ledger[features.STAKES] = features.LAST_DEAL
    ledger[features.MARGIN] = race_network.margin_of(view, goals)
    net = yield from race_network.read(view, features.FEATURE_COUNT, network.OUTPUTS)
    more = race_network.features_of(view, goals, features.FEATURE_COUNT)
    return (yield from net.judge(ledger, features.mask_of(view.hand), view.legal, more))


def _race_chances(view: View, goals: race.Goals) -> Thinking[dict[Card, float]]:
    """For each legal card, the chance of being first to the goal. There must be a stock."""
    judgement = yield from _judge_race(view, goals)
    usual, advantages = _policy(judgement), judgement.advantages
    centre = math.fsum(usual[card] * gain for card, gain in advantages.items())
    return race_network.chances_from(judgement.value - centre, advantages)


def choose(judgement: Judgement, rng: Random) -> Card:
    """Draw among the near-equal cards. One seed gives the same card on every platform."""
    weights = _weights(judgement)
    left = int(rng.random() * sum(weights.values()))
    for card, weight in weights.items():
        left -= weight
        if left < 0:
            return card
    return max(weights, key=weights.__getitem__)


def _weights(judgement: Judgement) -> dict[Card, int]:
    floor = max(judgement.logits.values()) - NEAR_EQUAL
    return {card: max(logit - floor, 0) ** 2 for card, logit in judgement.logits.items()}


def _policy(judgement: Judgement) -> dict[Card, float]:
    weights = _weights(judgement)
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items()}


def assess(view: View) -> Thinking[Assessment]:
    if not view.legal:
        raise ValueError("only the seat to move can be assessed")
    if not view.stock_count:
        return (yield from _assess_exactly(view))
    ledger = features.ledger_of(view)
    for_match = for_points = yield from judge(view, ledger)
    if ledger[features.STAKES] != features.FOR_POINTS:
        ledger[features.STAKES] = features.FOR_POINTS
        for_points = yield from judge(view, ledger)

    mine, theirs = view.thirds[view.seat], view.thirds[view.opponent]
    least, most = mine // 3, DEAL_POINTS - theirs // 3
    mean = DEAL_POINTS / 2 + (mine - theirs) / 6 + for_points.value / ONE
    usual = _policy(for_points)
    centre = math.fsum(usual[card] * gain for card, gain in for_points.advantages.items())
    values = {
        card: float(max(least, min(mean + (gain - centre) / ONE, most)))
        for card, gain in for_points.advantages.items()
    }
    expected = math.fsum(usual[card] * value for card, value in values.items())
    outcomes = {p: math.exp(for_match.outcomes[p - least] / ONE) for p in range(least, most + 1)}
    return Assessment(
        values, _policy(for_match), expected, (yield from _win_chance(view, outcomes))
    )


def _assess_exactly(view: View) -> Thinking[Assessment]:
    points = yield from endgame.solve(view.deduce())
    best = max(points.values())
    choice = yield from endgame.best_card(view)
    values = {card: float(points[card]) for card in view.legal}
    policy = {card: float(card == choice) for card in view.legal}
    return Assessment(values, policy, float(best), (yield from _win_chance(view, {best: 1.0})))


def _win_chance(view: View, outcomes: dict[int, float]) -> Thinking[float]:
    """The chance of the match, given a weight for each number of points this deal may bring."""
    table = yield from match_odds.odds_table(view.rules)
    mine, theirs = (view.score[seat] + view.accusi[seat] for seat in (view.seat, view.opponent))
    return math.fsum(
        weight * match_odds.odds(table, mine + points, theirs + DEAL_POINTS - points)
        for points, weight in outcomes.items()
    ) / math.fsum(outcomes.values())
