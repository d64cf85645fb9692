"""From a batch of deals to the gradients of the losses.

The *actor* is the network that ships. The *critic* sees both hands and values every legal card.
It also prices each card in the stock, so that the luck of the draw, whose mean is exactly zero,
can be taken out of the returns.
"""

import math

import numpy as np

from tressette_core.ai.network.stakes import FOR_POINTS
from tressette_core.ai.two import features as f
from tressette_core.ai.two.features import ADVANTAGE, OUTCOME, OUTPUTS, POLICY, VALUE
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.model import Ends, add_to_pool, pooled
from tressette_tools.training.two.deals import PLAYS, Deals
from tressette_tools.training.utility import POINT_WORTH_IN_MATCH, utility

# Beyond the shipped features, the critic has two that say which seat is learning.
ENDS = Ends(f.FEATURE_COUNT, OUTPUTS, f.FEATURE_COUNT + 2, 64)
HIDDEN = OUTPUTS  # the actor's guess at the face-down cards, which only trains it
MY_DRAW, THEIR_DRAW = 0, VALUE + 1  # the critic's; its ADVANTAGE and VALUE are as the actor's
ADVANTAGE_LOSS, VALUE_LOSS, OUTCOME_LOSS, HIDDEN_LOSS = 0.25, 0.06, 0.02, 0.02


@kernel
def of_card(outputs: Array, first: int, places: Array, card: int) -> float:
    suit = card // 10
    return float(outputs[suit, first + card % 10] + outputs[suit, first + 10 + places[card]])


@kernel
def add_to_card(gradients: Array, first: int, places: Array, card: int, gradient: float) -> None:
    gradients[card // 10, first + card % 10] += gradient
    gradients[card // 10, first + 10 + places[card]] += gradient


@kernel
def softmax_policy(outputs: Array, legal: Array, places: Array, policy: Array) -> None:
    for deal in range(len(outputs)):
        best, total = -1e9, 0.0
        for card in range(40):
            policy[deal, card] = 0
            if legal[deal, card]:
                policy[deal, card] = of_card(outputs[deal], POLICY, places[deal], card)
                best = max(best, policy[deal, card])
        for card in range(40):
            if legal[deal, card]:
                policy[deal, card] = math.exp(max(policy[deal, card] - best, -25.0))
                total += policy[deal, card]
        for card in range(40):
            policy[deal, card] /= total


@kernel
def sample(policy: Array, legal: Array, at_random: Array, dice: Array, cards: Array) -> None:
    for deal in range(len(policy)):
        exploration = at_random[deal]
        floor, left = exploration / _count(legal[deal]), dice[deal]
        for card in range(40):
            if legal[deal, card] and left >= 0:
                cards[deal] = card
                left -= floor + (1 - exploration) * policy[deal, card]


@kernel
def _count(flags: Array) -> int:
    count = 0
    for flag in flags:
        count += flag
    return count


@kernel
def _luck(outputs: Array, first: int, places: Array, stock: Array, drawn: int) -> float:
    mean = 0.0
    for card in stock:
        mean += of_card(outputs, first, places, card) / len(stock)
    return of_card(outputs, first, places, drawn) - mean


@kernel
def _add_to_luck(
    gradients: Array, first: int, places: Array, stock: Array, drawn: int, gradient: float
) -> None:
    add_to_card(gradients, first, places, drawn, gradient)
    for card in stock:
        add_to_card(gradients, first, places, card, -gradient / len(stock))


@kernel
def _teach_policy(
    outputs: Array, gradients: Array, places: Array, policy: Array, gains: Array, temperature: float
) -> None:
    """Raise each card by its gain, keeping some entropy; learn the gains themselves too."""
    mean_gain = entropy = 0.0
    for card in range(40):
        if policy[card] > 0:
            mean_gain += policy[card] * gains[0, card]
            entropy -= policy[card] * math.log(policy[card])
    for card in range(40):
        if policy[card] > 0:
            pull = gains[0, card] - mean_gain - temperature * (math.log(policy[card]) + entropy)
            add_to_card(gradients, POLICY, places, card, -policy[card] * pull)
            error = of_card(outputs, ADVANTAGE, places, card) - gains[1, card]
            add_to_card(gradients, ADVANTAGE, places, card, ADVANTAGE_LOSS * error)


@kernel
def _teach_forecasts(
    outputs: Array, gradients: Array, hidden: Array, value: float, more: int
) -> None:
    add_to_pool(gradients, VALUE, VALUE_LOSS * (pooled(outputs, VALUE) - value))
    total = 0.0
    for points in range(12):
        total += math.exp(pooled(outputs, OUTCOME + points))
    for points in range(12 if more >= 0 else 0):  # a race has no count of points
        chance = math.exp(pooled(outputs, OUTCOME + points)) / total
        add_to_pool(gradients, OUTCOME + points, OUTCOME_LOSS * (chance - (points == more)))
    for card in range(40):
        guess = outputs[card // 10, HIDDEN + card % 10]
        gradients[card // 10, HIDDEN + card % 10] = 4 * HIDDEN_LOSS * (guess - hidden[card])


@kernel
def _walk_back(
    record: tuple[Array, ...],
    outputs: tuple[Array, Array],
    gradients: tuple[Array, Array],
    settings: tuple[float, float, bool],
    gains: Array,
) -> float:
    ledgers, decks, movers, thirds, legal, hidden, places, cards, policies, points = record[:-3]
    explorations, lengths, race_returns = record[-3:]
    trace, temperature, is_race = settings
    squared_error = 0.0
    for deal in range(len(decks)):
        stakes = ledgers[deal, f.STAKES]
        ahead = utility(stakes, ledgers[deal, f.MARGIN], points[deal])  # the return, for seat 0
        ahead = race_returns[deal] if is_race else ahead
        for play in range(lengths[deal] - 1, -1, -1):
            me, taken = movers[play, deal], cards[play, deal]
            sign = 1 - 2 * me
            place, policy = places[play, deal], policies[play, deal]
            critic, critic_gradients = outputs[1][play, deal], gradients[1][play, deal]
            banked = (thirds[play, deal, me] - thirds[play, deal, 1 - me]) / 6
            banked *= 0.0 if is_race else 1.0 if stakes == FOR_POINTS else POINT_WORTH_IN_MATCH
            base = banked + pooled(critic, VALUE)
            usual = 0.0
            for card in range(40):
                if legal[play, deal, card]:
                    gains[0, card] = of_card(critic, ADVANTAGE, place, card)
                    usual += policy[card] * gains[0, card]

            surprise = sign * ahead - base - gains[0, taken]
            if play % 2:
                stock, led = decks[deal, 19 + play :], cards[play - 1, deal]
                won = 1 if taken // 10 == led // 10 and taken > led else 0
                mine, theirs = stock[1 - won], stock[won]
                surprise -= _luck(critic, MY_DRAW, place, stock, mine)
                surprise -= _luck(critic, THEIR_DRAW, place, stock, theirs)
                _add_to_luck(critic_gradients, MY_DRAW, place, stock, mine, -surprise)
                _add_to_luck(critic_gradients, THEIR_DRAW, place, stock, theirs, -surprise)
            add_to_pool(critic_gradients, VALUE, -surprise)
            add_to_card(critic_gradients, ADVANTAGE, place, taken, -surprise)
            squared_error += surprise**2

            exploration = explorations[deal, me]
            chance = (1 - exploration) * policy[taken] + exploration / _count(legal[play, deal])
            for card in range(40):
                gains[1, card] = gains[0, card] - usual - policy[taken] * surprise
            gains[0, taken] += surprise / chance
            gains[1, taken] += surprise
            actor, actor_gradients = outputs[0][play, deal], gradients[0][play, deal]
            _teach_policy(actor, actor_gradients, place, policy, gains, temperature)
            # Retrace: a card played only to explore passes little of its surprise back.
            passed = min(1.0, policy[taken] / chance) * surprise
            more = (11 - points[deal] if me else points[deal]) - thirds[play, deal, me] // 3
            value = base + usual + passed - banked
            _teach_forecasts(
                actor, actor_gradients, hidden[play, deal], value, -1 if is_race else more
            )
            ahead = sign * (base + usual + trace * passed)
    return squared_error / (PLAYS * len(decks))


def loss_gradients(
    deals: Deals,
    policies: Array,
    points: Array,
    outputs: tuple[Array, Array],
    trace: float,
    temperature: float,
) -> tuple[Array, Array, float]:
    """The gradients at the actor's and critic's outputs, and the critic's mean squared error."""
    gradients = np.zeros_like(outputs[0]), np.zeros_like(outputs[1])
    record = (
        *(deals.ledgers, deals.decks, deals.movers, deals.thirds, deals.legal, deals.hidden),
        *(deals.places, deals.cards, policies, points, deals.explorations),
        *(deals.lengths, deals.race.returns if deals.race else np.zeros(len(points))),
    )
    settings = trace, temperature, deals.race is not None
    error = _walk_back(record, outputs, gradients, settings, np.zeros((2, 40)))
    return *gradients, error
