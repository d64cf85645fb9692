"""Networks for four against each other, or against Normal, on duplicate deals in batches."""

from collections.abc import Callable, Sequence

import numpy as np

from tressette_core.ai.four.ledger import ALL_PLAYS
from tressette_core.rules import Rules
from tressette_core.variants import VARIANTS
from tressette_tools.intervals import Estimate, mean
from tressette_tools.training.compiled import Array
from tressette_tools.training.four import strangers
from tressette_tools.training.four.choices import Chooser, count_legal
from tressette_tools.training.four.deals import Deals
from tressette_tools.training.luck import shuffled
from tressette_tools.training.model import Weights

BATCH = 250

#: Chooses the moves of the listed deals.
Player = Callable[[Deals, Array, np.random.Generator], None]


def network(weights: Weights, mannerly: bool = True) -> Player:
    chooser = Chooser(weights, BATCH)
    return lambda deals, asked, _: chooser.make_best(deals, asked, mannerly)


def normal(deals: Deals, asked: Array, rng: np.random.Generator) -> None:
    kinds = np.full(BATCH, strangers.LEARNER)
    kinds[asked] = strangers.NORMAL
    strangers.play_by_rules(deals.ledgers, deals.hands, kinds, rng.random((BATCH, 3)), deals.moves)


def _edges(game: str, seats: Sequence[Player], turned: int, decks: int, seed: int) -> Array:
    """The edge of `seats[0]` in each of the seed's deals, with all moved `turned` seats on."""
    # No training step has these generators, so the deals are new to every network.
    shuffler, rng = np.random.default_rng([seed, 0, 1]), np.random.default_rng([seed, 0, 2])
    places = np.tile((np.arange(4) - turned) % 4, (BATCH, 1))
    counts, points = np.zeros(BATCH, np.int64), []
    for _ in range(0, decks, BATCH):
        deals = Deals(shuffled(BATCH, shuffler), np.arange(BATCH) % 4, [Rules(game=game)] * BATCH)
        for _ in range(ALL_PLAYS):
            count_legal(deals.ledgers, deals.hands, counts, deals.moves)
            movers = deals.of_movers(places)
            for place, player in enumerate(seats):
                player(deals, np.flatnonzero((movers == place) & (counts > 1)), rng)
            deals.play()
        points.append(deals.points())
    scored = np.concatenate(points)[:decks]
    lead = scored[:, turned] - scored.mean(axis=1)
    return np.asarray(2 * lead if VARIANTS[game].has_partners else -4 / 3 * lead)


def duel(game: str, seats: Sequence[Player], decks: int, seed: int) -> Estimate:
    """The first player's edge as the arena counts it."""
    turns = VARIANTS[game].sides
    return mean(np.mean([_edges(game, seats, turned, decks, seed) for turned in turns], axis=0))
