"""python -m tressette_tools.figures REPORT COUNT [--game GAME] [--seed N]"""

import argparse
from importlib import import_module
from pathlib import Path

from tressette_tools import options

#: Each is a module with `report(game, count, seed)`, imported when asked for: some need NumPy.
REPORTS = {
    "ladder": "each level's edge over the one below, from COUNT duplicate pairs",
    "grades": "whom the grades blame and what each truly loses, from COUNT deals a level",
    "costs": "the calibration and the threshold of an estimated cost, from COUNT plays",
    "ideas": "how many mistakes have an idea, and what each maxim is worth, from COUNT deals",
    "chance": "whether the chance of the match comes true, and its constants, from COUNT matches",
    "odds": "whether the odds of the hidden cards come true, from COUNT deals at each table",
    "shunned": "Master's charge for a card that it shuns, from COUNT decks of a game of four",
    "trumps": "what Master's choice of trumps gains over the longest suit, from COUNT decks",
    "rivals": "the shipped network's edge over other weights, from COUNT decks",
}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the computer and the coach.")
    reports = parser.add_subparsers(dest="report", required=True)
    for name, about in REPORTS.items():
        report = reports.add_parser(name, help=about, description=about)
        report.add_argument("count", metavar="COUNT", type=options.count)
        report.add_argument("--seed", type=int, default=1)
        options.add_game(report)
    reports.choices["rivals"].add_argument("rivals", metavar="WEIGHTS", type=Path, nargs="+")
    reports.choices["odds"].add_argument("strangers", metavar="COMMAND", nargs="*")
    args = vars(parser.parse_args())
    if args["count"] < 2:
        parser.error("an interval needs a count of at least 2")
    for line in import_module(f"{__package__}.{args.pop('report')}").report(**args):
        print(line, flush=True)


if __name__ == "__main__":
    main()
