"""From a batch of deals for four to the gradients of the losses.

The critic sees every hand and who sits where. It keeps two accounts for each seat: *utility*, which
the policy follows, and card points, which the actor learns to forecast for the coach. They differ
when the match is at stake, and in a cappotto. Both are signed so that more is better.
"""

import math

import numpy as np

from tressette_core.ai.four import features
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.features import ADVANTAGE, VALUE
from tressette_core.ai.network.stakes import FOR_POINTS
from tressette_core.variants import VARIANTS
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.four import choices as c
from tressette_tools.training.four.choices import (
    Chooser,
    add_to_card,
    add_to_move,
    of_card,
    of_move,
)
from tressette_tools.training.four.deals import Deals
from tressette_tools.training.four.strangers import KINDS, QUIET
from tressette_tools.training.loop import Feedback
from tressette_tools.training.model import Ends, add_to_pool, pooled
from tressette_tools.training.utility import POINT_WORTH_IN_MATCH, utility

UTILITY, POINTS = range(2)
# The actor also guesses who has each card, which only trains it.
HIDDEN = features.OUTPUTS
ADVANTAGE_LOSS, VALUE_LOSS, HIDDEN_LOSS = 0.15, 0.15, 0.06  # the actor's, beside its policy
POINTS_LOSS, OTHER_SEATS_LOSS = 0.4, 0.4  # the critic's, beside the mover's utility
#: Trumps are named by the value before the first card, so that one counts for more.
NAMING_LOSS = 0.6
MATCH_WORTH_A_PERDERE = 6.0


def actor_ends(game: str) -> Ends:
    count = features.feature_count(VARIANTS[game])
    return Ends(count, features.OUTPUTS, count, 80)


def critic_ends(game: str) -> Ends:
    """It has utility where the actor has its policy, and a value for each account and seat."""
    count = features.feature_count(VARIANTS[game])
    return Ends(count, VALUE + 8, count + 4 * KINDS, VALUE + 8)


@kernel
def chance_a_perdere(ledger: Array, points: Array, seat: int) -> float:
    """Roughly the seat's chance of the match, after a deal with these points."""
    least = 99
    for each in range(4):
        least = min(least, ledger[book.TO_GO + each] - points[each])
    spread = 0.05 if least <= 0 else 1.5 + least / 6
    mine, total = ledger[book.TO_GO + seat] - points[seat], 0.0
    for each in range(4):
        total += math.exp(min((ledger[book.TO_GO + each] - points[each] - mine) / spread, 30.0))
    return 1 / total


@kernel
def _settle(ledgers: Array, points: Array, returns: Array) -> None:
    for deal in range(len(ledgers)):
        ledger, scored = ledgers[deal], points[deal]
        for seat in range(4):
            if ledger[book.IN_PAIRS]:
                margin = ledger[book.MARGIN] * (1 - 2 * (seat % 2))
                worth = utility(ledger[book.STAKES], margin, scored[seat])
                returns[deal, POINTS, seat] = scored[seat] - 5.5
            else:
                worth = (scored[0] + scored[1] + scored[2] + scored[3]) / 4 - scored[seat]
                if ledger[book.STAKES] != FOR_POINTS:
                    chance = chance_a_perdere(ledger, scored, seat)
                    worth = POINT_WORTH_IN_MATCH * worth + MATCH_WORTH_A_PERDERE * (chance - 0.25)
                returns[deal, POINTS, seat] = 2.75 - scored[seat]
            returns[deal, UTILITY, seat] = worth


@kernel
def _banked(position: Array, in_pairs: int, steps: int) -> float:
    """How far a side is from an even share of the points taken so far."""
    mean = 0.0
    for each in range(4):
        mean += position[c.THIRDS + each] / 4
    return float((position[c.THIRDS + steps] - mean) / (3 if in_pairs else -3))


@kernel
def _teach_policy(
    gradients: Array, moves: Array, policy: Array, gains: Array, temperature: float
) -> None:
    mean_gain = entropy = 0.0
    for index in range(len(moves)):
        if policy[index] > 0:
            gains[index] += moves[index, c.COURTESY] / 100
            mean_gain += policy[index] * gains[index]
            entropy -= policy[index] * math.log(policy[index])
    for index in range(len(moves)):
        if policy[index] > 0:
            pull = gains[index] - mean_gain - temperature * (math.log(policy[index]) + entropy)
            add_to_move(gradients, moves[index], -policy[index] * pull)


@kernel
def _teach_hidden(outputs: Array, gradients: Array, position: Array) -> None:
    held = position[c.HANDS + 1] | position[c.HANDS + 2] | position[c.HANDS + 3]
    for suit in range(4):
        for strength in range(10):
            card = 10 * suit + strength
            for steps in range(1, 4 if held >> card & 1 else 0):
                index = HIDDEN + 10 * (steps - 1) + strength
                has_it = position[c.HANDS + steps] >> card & 1
                gradients[suit, index] = HIDDEN_LOSS * (outputs[suit, index] - has_it)


@kernel
def _gains(critic: Array, account: int, moves: Array, policy: Array, gains: Array) -> None:
    """What the critic thinks that each move gains over the policy's mean."""
    usual = 0.0
    for index in range(len(moves)):
        move = moves[index]
        gains[index] = of_card(critic, ADVANTAGE, move) if account else of_move(critic, move)
        usual += policy[index] * gains[index]
    for index in range(len(moves)):
        gains[index] -= usual


@kernel
def _step_back(
    critic: Array,
    gradients: Array,
    account: int,
    table: tuple[Array, Array, Array],
    gain: float,
    passing: float,
    banking: float,
) -> float:
    """Take the returns from after a move to before it, and give the mover's surprise."""
    ledger, position, returns = table
    in_pairs, mover = ledger[book.IN_PAIRS], position[c.MOVER]
    for_match = account == UTILITY and ledger[book.STAKES] != FOR_POINTS
    error = 0.0
    for steps in range(0 if in_pairs else 3, -1, -1):
        seat, output = (mover + steps) % 4, VALUE + 4 * account + steps
        banked = banking * _banked(position, in_pairs, steps)
        banked *= POINT_WORTH_IN_MATCH if for_match else 1.0
        value = banked + pooled(critic, output)
        # A perdere, what the mover gains the other three lose between them.
        error = returns[seat] - value - (-gain / 3 if steps else gain)
        weight = (POINTS_LOSS if account else 1.0) * (OTHER_SEATS_LOSS if steps else 1.0)
        add_to_pool(gradients, output, -weight * error)
        returns[seat] = value + passing * error
    if in_pairs:
        returns[mover ^ 2] = returns[mover]
        returns[mover ^ 1] = returns[mover ^ 3] = -returns[mover]
    return error


@kernel
def _walk_back(
    record: tuple[Array, ...],
    outputs: tuple[Array, Array],
    gradients: tuple[Array, Array],
    settings: tuple[float, float, float],
    gains: Array,
) -> float:
    ledgers, rows, positions, all_moves, policies, chances, all_returns, between_equals = record
    trace, temperature, banking = settings  # points taken count for nothing in a race
    squared_error = 0.0
    for play in range(book.ALL_PLAYS - 1, -1, -1):
        for row in range(rows[play]):
            position, policy = positions[play, row], policies[play, row]
            deal, taken = position[c.DEAL], position[c.TAKEN]
            ledger, returns = ledgers[deal], all_returns[deal]
            moves = all_moves[play, row, : position[c.MOVE_COUNT]]
            actor, actor_gradients = outputs[0][play, row], gradients[0][play, row]
            critic, critic_gradients = outputs[1][play, row], gradients[1][play, row]
            # Retrace: a move made only to explore passes little of its surprise back.
            passing = trace * min(1.0, policy[taken] / chances[play, row])

            _gains(critic, UTILITY, moves, policy, gains)
            table = ledger, position, returns[UTILITY]
            surprise = _step_back(
                critic, critic_gradients, UTILITY, table, gains[taken], passing, banking
            )
            squared_error += surprise**2
            for index in range(len(moves)):
                share = (index == taken) - policy[index]
                add_to_move(critic_gradients, moves[index], -surprise * share)
            gains[taken] += surprise / chances[play, row]
            _teach_policy(actor_gradients, moves, policy, gains, temperature)

            _gains(critic, POINTS, moves, policy, gains)
            table = ledger, position, returns[POINTS]
            surprise = _step_back(
                critic, critic_gradients, POINTS, table, gains[taken], passing, banking
            )
            for index in range(len(moves)):
                move, seen = moves[index], surprise * ((index == taken) - policy[index])
                add_to_card(critic_gradients, ADVANTAGE, move, -POINTS_LOSS * seen)
                error = of_card(actor, ADVANTAGE, move) - gains[index] - seen
                add_to_card(actor_gradients, ADVANTAGE, move, ADVANTAGE_LOSS * error)
            if between_equals[deal]:
                banked = banking * _banked(position, ledger[book.IN_PAIRS], 0)
                error = banked + pooled(actor, VALUE) - returns[POINTS, position[c.MOVER]]
                names = ledger[book.TRUMPS] != 0 and not play
                add_to_pool(actor_gradients, VALUE, (NAMING_LOSS if names else VALUE_LOSS) * error)
            _teach_hidden(actor, actor_gradients, position)
    return squared_error


def feedback_from(
    deals: Deals,
    kinds: Array,
    actor: Chooser,
    critic: Array,
    chances: Array,
    settings: tuple[float, float],
) -> Feedback:
    """`critic` is its outputs, and `chances` is how likely each move was, exploring included."""
    returns = np.zeros((len(deals.ledgers), 2, 4))
    if deals.race:
        returns[:] = deals.race.returns[:, None, None] * np.array([1, -1, 1, -1])
    else:
        _settle(deals.ledgers, deals.points(), returns)
    outputs, rows = (actor.model.outputs, critic), actor.model.rows
    gradients = np.zeros_like(outputs[0]), np.zeros_like(outputs[1])
    # Points are forecast between equals: what the learner wins from strangers would flatter it.
    between_equals = np.asarray((kinds <= QUIET).all(axis=1))
    record = (
        *(deals.ledgers, rows, actor.positions, actor.moves, actor.policies),
        *(chances, returns, between_equals),
    )
    banking = float(deals.race is None)
    error = _walk_back(record, outputs, gradients, (*settings, banking), np.zeros(c.MOST_MOVES))
    return *gradients, error / rows.sum()
