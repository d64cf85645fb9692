"""python -m tressette_tools.strength_figures {ladder, calibration, match-play, rivals, shunned}"""

import argparse
from pathlib import Path

from tressette_core.rules import Rules
from tressette_core.variants import VARIANTS
from tressette_tools import options
from tressette_tools.strength_figures import (
    calibration,
    forecasts_for_four,
    ladder,
    match_play,
    rivals,
    shunned,
)

USUAL_GAMES = {
    "ladder": 600,
    "calibration": 1500,
    "match-play": 100_000,
    "rivals": 4000,
    "shunned": 40_000,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    figures = parser.add_subparsers(dest="figure", required=True)
    for name, usual in USUAL_GAMES.items():
        figure = figures.add_parser(name)
        figure.add_argument("--games", type=options.count, default=usual)
        figure.add_argument("--seed", type=int, default=0)
    figures.choices["ladder"].add_argument("plot", type=Path)
    figures.choices["calibration"].add_argument("--accusi", action="store_true")
    options.add_game(figures.choices["calibration"])
    figures.choices["rivals"].add_argument("game", choices=list(VARIANTS))
    figures.choices["rivals"].add_argument("weights", type=Path, nargs="+")
    figures.choices["shunned"].add_argument("game", choices=("pairs", "perdere"))
    args = parser.parse_args()
    if args.games < 2:
        parser.error("an interval needs at least two games")
    if args.figure == "ladder":
        steps = ladder.measure(args.games, args.seed)
        print(ladder.table(steps))
        args.plot.write_text(ladder.plot(steps), encoding="utf-8")
    elif args.figure == "calibration":
        report = calibration.report if args.game == "two" else forecasts_for_four.report
        print(report(Rules(accusi=args.accusi, game=args.game), args.games, args.seed))
    elif args.figure == "rivals":
        print(*rivals.report(args.game, args.weights, args.games, args.seed), sep="\n")
    elif args.figure == "shunned":
        print(shunned.report(args.game, args.games, args.seed))
    else:
        print(match_play.report(args.games, args.seed))


if __name__ == "__main__":
    main()
