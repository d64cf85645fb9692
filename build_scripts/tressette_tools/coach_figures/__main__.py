import argparse
import sys
from functools import partial
from random import Random

from tressette_core.errors import InputError
from tressette_tools.cli import complain
from tressette_tools.coach_figures import grades, honesty, noise, reasons, speed


def main() -> int:
    parser = argparse.ArgumentParser(description="Measure the coach; prints Markdown tables.")
    parser.add_argument("report", choices=("honesty", "noise", "reasons", "grades", "speed"))
    parser.add_argument("count", type=int, help="pairs a pairing, plays, puzzles or deals")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--baseline", default="hard", help="for speed: a level or a bot command")
    args = parser.parse_args()
    if args.count < 2:
        parser.error("an interval needs a count of at least 2")
    reports = {
        "honesty": partial(honesty.report),
        "noise": partial(noise.report),
        "reasons": partial(reasons.report),
        "grades": partial(grades.report),
        "speed": partial(speed.report, baseline=args.baseline),
    }
    try:
        for line in reports[args.report](args.count, Random(args.seed)):
            print(line, flush=True)
    except (InputError, OSError) as error:
        return complain(error)
    return 0


if __name__ == "__main__":
    sys.exit(main())
