"""A shipped network for four against others: earlier checkpoints, or another run."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from tressette_core.ai.four import master
from tressette_tools.intervals import Estimate
from tressette_tools.training import model
from tressette_tools.training.four import duel
from tressette_tools.training.four.learning import ACTOR_ENDS


def edge(game: str, rival: Path, seats: Collection[int], decks: int, seed: int) -> Estimate:
    """With the shipped network in `seats`, of which 0 is one, and the rival in the others."""
    ours, theirs = (
        duel.network(model.unpack(path.read_bytes(), ACTOR_ENDS))
        for path in (master.weights_of(game), rival)
    )
    return duel.duel(game, [ours if seat in seats else theirs for seat in range(4)], decks, seed)


def report(game: str, rivals: Sequence[Path], decks: int, seed: int) -> Iterator[str]:
    for rival in rivals:
        line = f"{rival}: alone {edge(game, rival, [0], decks, seed):+.2f}"
        if game == "pairs":
            line += f", as a pair {edge(game, rival, [0, 2], decks, seed):+.2f}"
        yield line
