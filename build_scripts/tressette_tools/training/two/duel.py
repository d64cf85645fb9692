"""Two networks on duplicate deals, in batches."""

import numpy as np

from tressette_core.ai.network.layers import ONE
from tressette_core.ai.network.stakes import FOR_POINTS
from tressette_core.ai.two import features
from tressette_core.ai.two.master import NEAR_EQUAL
from tressette_core.rules import DEAL_POINTS, Rules
from tressette_tools.intervals import Estimate, mean
from tressette_tools.training.compiled import Array
from tressette_tools.training.luck import shuffled
from tressette_tools.training.model import Model, Weights
from tressette_tools.training.two import learning
from tressette_tools.training.two.deals import Deals
from tressette_tools.training.two.solver import Solver

BATCH = 250


def as_shipped(model: Model, deals: Deals) -> Array:
    """The chance of each card now, if the network chooses as `master.think` does.

    It is given for as many of the first deals as the model has rows.
    """
    now = deals.played
    policy = np.zeros((model.rows[0], 40), np.float32)
    deals.show(model, 0)
    model.forward(0)
    learning.softmax_policy(model.outputs[0], deals.legal[now], deals.places[now], policy)
    gaps = -np.log(np.maximum(policy / policy.max(axis=1, keepdims=True), 1e-9))
    weights = np.maximum(NEAR_EQUAL / ONE - gaps, 0) ** 2
    return np.asarray(weights / weights.sum(axis=1, keepdims=True), np.float32)


def _points(
    seats: tuple[Weights, Weights], count: int, seed: int, stakes: int = 0, lead: int = 0
) -> Array:
    """Seat 0's points in the seed's deals. It alone is told the stakes and its lead."""
    # No training step has this generator, so these deals are new to every network.
    rng, solver = np.random.default_rng([seed, 0, 1]), Solver()
    models = [Model(weights, BATCH, 1) for weights in seats]
    cards = np.zeros(BATCH, np.int64)
    points = []
    for _ in range(0, count, BATCH):
        deals = Deals(shuffled(BATCH, rng), np.arange(BATCH) % 2, [Rules()] * BATCH)
        deals.ledgers[:, features.MARGIN] = lead
        for play, movers in enumerate(deals.movers):
            deals.ledgers[:, features.STAKES] = np.where(movers, FOR_POINTS, stakes)
            first, second = (as_shipped(model, deals) for model in models)
            policy = np.where(movers[:, None], second, first)
            learning.sample(policy, deals.legal[play], np.zeros(BATCH), rng.random(BATCH), cards)
            deals.play(cards)
        points.append(deals.points(solver, np.full(BATCH, DEAL_POINTS / 2)))
    return np.concatenate(points)[:count]


def duel(first: Weights, second: Weights, pairs: int, seed: int) -> Estimate:
    """The first's edge in points a deal."""
    edges = _points((first, second), pairs, seed) - _points((second, first), pairs, seed)
    return mean(edges)


def points_against_itself(weights: Weights, stakes: int, lead: int, count: int, seed: int) -> Array:
    """Its points when playing for these stakes, against itself playing for points."""
    return _points((weights, weights), count, seed, stakes, lead)
