"""Each level against the one below it: the steps of a rating's scale."""

from collections.abc import Iterator
from itertools import pairwise

from tressette_core.ai.levels import LEVELS, RUNGS, STREAK, check_level
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_tools.arena import results
from tressette_tools.arena.duplicate import Contest, play_pairs


def report(game: str, count: int, seed: int) -> Iterator[str]:
    """Every step has its own decks, so that their errors are independent."""
    steps = list(pairwise(LEVELS))
    try:
        steps += pairwise([LEVELS[0], *(check_level(f"{STREAK}{n}", game) for n in range(RUNGS))])
    except InputError:
        yield "This game has no streak."
    for number, (lower, upper) in enumerate(steps):
        contest = Contest(upper, lower, Rules(game=game), seed=seed + number)
        yield f"{upper} over {lower}: {results.edge(list(play_pairs(contest, count, jobs=1))):+.2f}"
