"""What a game's `shunned_cost` should be for the shipped weights.

Four Masters play each deck twice. The second time, one of them plays one other card.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tressette_core.ai.four.features import ADVANTAGE, POLICY
from tressette_core.ai.four.ledger import ALL_PLAYS
from tressette_core.ai.four.players import ForFour
from tressette_core.ai.games import players_of
from tressette_core.rules import Rules
from tressette_core.variants import VARIANTS
from tressette_tools.intervals import ratio
from tressette_tools.training.compiled import Array
from tressette_tools.training.four import choices as c
from tressette_tools.training.four.deals import A_WORD, Deals
from tressette_tools.training.four.duel import BATCH
from tressette_tools.training.luck import shuffled
from tressette_tools.training.weights import read_weights, shipped_path


class Detour(NamedTuple):
    seat: int
    valued: float  # the cost by the network's values alone
    shunned: float  # how far the card's logit is below that of Master's own


def samples(game: str, decks: int, seed: int) -> Iterator[tuple[Detour, int]]:
    """Each other card, with the points that it really cost."""
    chooser = c.Chooser(read_weights(shipped_path(game), game), BATCH)
    rng, sign = np.random.default_rng([seed, 0, 1]), -1 if VARIANTS[game].lowest_wins else 1
    for _ in range(0, decks, BATCH):
        dealt = shuffled(BATCH, rng)
        usual, _ = _played(game, chooser, dealt, np.full(BATCH, ALL_PLAYS), rng)
        other, detours = _played(game, chooser, dealt, rng.integers(ALL_PLAYS - 4, size=BATCH), rng)
        for deal, detour in detours.items():
            yield detour, sign * int(usual[deal, detour.seat] - other[deal, detour.seat])


def _played(
    game: str, chooser: c.Chooser, decks: Array, due: Array, rng: np.random.Generator
) -> tuple[Array, dict[int, Detour]]:
    """Each deal takes its detour at the first choice from the play that it is `due`."""
    deals = Deals(decks, np.arange(BATCH) % 4, [Rules(game=game)] * BATCH)
    counts, detours = np.zeros(BATCH, np.int64), dict[int, Detour]()
    for play in range(ALL_PLAYS):
        c.count_legal(deals.ledgers, deals.hands, counts, deals.moves)
        asked = np.flatnonzero(counts > 1)
        chooser.make_best(deals, asked)
        for row in np.flatnonzero(due[asked] <= play):
            deal, position = asked[row], chooser.positions[0, row]
            moves, outputs = chooser.moves[0, row], chooser.model.outputs[0, row]
            best, moves = moves[position[c.TAKEN]], moves[: position[c.MOVE_COUNT]]
            named = moves[:, c.MOVE]
            other = rng.choice(moves[(named < A_WORD) & (named != best[c.MOVE] % A_WORD)])
            valued, shunned = (
                c.of_card(outputs, first, best) - c.of_card(outputs, first, other)
                for first in (ADVANTAGE, POLICY)
            )
            detours[deal] = Detour(position[c.MOVER], valued, max(shunned, 0))
            deals.moves[deal], due[deal] = other[c.MOVE], ALL_PLAYS
        deals.play()
    return deals.points(), detours


def report(game: str, count: int, seed: int) -> Iterator[str]:
    players = players_of(game)
    if not isinstance(players, ForFour):
        raise SystemExit("only the games of four charge for a shunned card: give --game")
    found = list(samples(game, count, seed))
    rate = ratio([(cost - detour.valued, detour.shunned) for detour, cost in found])
    yield (
        f"The rate that makes the mean of {len(found):,} costs come true: {rate:.4f}"
        f" (in use: {players.master.shunned_cost})"
    )
