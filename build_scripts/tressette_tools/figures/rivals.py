"""A shipped network against others: earlier checkpoints, or another run."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from tressette_core.variants import VARIANTS
from tressette_tools.intervals import Estimate
from tressette_tools.training.four import duel
from tressette_tools.training.two import duel as for_two
from tressette_tools.training.weights import read_weights, shipped_path


def edge(game: str, rival: Path, seats: Collection[int], decks: int, seed: int) -> Estimate:
    """With the shipped network in `seats`, of which 0 is one, and the rival in the others."""
    ours, theirs = (read_weights(path, game) for path in (shipped_path(game), rival))
    if VARIANTS[game].has_stock:
        return for_two.duel(ours, theirs, decks, seed)
    players = [duel.network(ours if seat in seats else theirs) for seat in range(4)]
    return duel.duel(game, players, decks, seed)


def report(game: str, count: int, seed: int, rivals: Sequence[Path]) -> Iterator[str]:
    for rival in rivals:
        line = f"{rival}: alone {edge(game, rival, [0], count, seed):+.3f}"
        if VARIANTS[game].has_partners:
            line += f", as a pair {edge(game, rival, [0, 2], count, seed):+.3f}"
        yield line
