import argparse
import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from tressette_core.errors import InputError
from tressette_core.variants import VARIANTS
from tressette_tools.cli import complain
from tressette_tools.coach_figures import (
    chance,
    four,
    honesty,
    ideas,
    noise,
    ratings,
    reasons,
    speed,
)

Report = Callable[[int, Random], Iterator[str]]


def reports(game: str, baseline: str) -> dict[str, Report]:
    return {
        "ideas": ideas.report,
        "reasons": reasons.report,
        "chance": partial(chance.report, game=game),
        "honesty": honesty.report,
        "noise": noise.report if game == "two" else partial(four.report, game=game),
        "puzzles": ratings.of_puzzles,
        "players": ratings.of_players,
        "speed": partial(speed.report, baseline=baseline),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the coach; prints Markdown tables.")
    parser.add_argument("report", choices=reports("two", ""))
    parser.add_argument("count", type=int, help="deals, matches, pairs, plays or puzzles")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--game", choices=VARIANTS, default="two", help="for chance and noise")
    parser.add_argument("--baseline", default="hard", help="for speed: a level or a bot command")
    args = parser.parse_args()
    if args.count < 2:
        parser.error("an interval needs a count of at least 2")
    try:
        for line in reports(args.game, args.baseline)[args.report](args.count, Random(args.seed)):
            print(line, flush=True)
    except (InputError, OSError) as error:
        return complain(error)
    return 0


if __name__ == "__main__":
    sys.exit(main())
