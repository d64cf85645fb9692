"""`tressette train`: train one of Master's networks by self-play, or a game's odds."""

import argparse
import importlib.util
import os
from pathlib import Path

from tressette_core.errors import InputError
from tressette_core.variants import TWO, VARIANTS
from tressette_tools import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="DIR", help="holds the run; give it again to resume")
    add("--game", type=str.lower, choices=list(VARIANTS), help="the game to learn (two)")
    add("--deals", type=options.count, metavar="N", help="deals to learn from (as were shipped)")
    add("--seed", type=options.count, metavar="N", help="fixes the whole run (as shipped)")
    add("--from", dest="start", type=Path, metavar="WEIGHTS", help="begin from these weights")
    kind = parser.add_mutually_exclusive_group().add_argument
    kind("--tune", action="store_true", help="go on gently from the shipped weights, or --from")
    kind("--race", action="store_true", help="likewise, but learn the race of out and cappotto")
    kind("--odds", action="store_true", help="learn where the hidden cards are, for the coach")
    add("--against", type=Path, metavar="WEIGHTS", help="train a best response to these weights")


def run(args: argparse.Namespace) -> int:
    for package in ("numpy", "numba"):
        if importlib.util.find_spec(package) is None:
            advice = "pip install '.[train]' in the project's folder"
            raise InputError(f"training needs {package}: {advice} (Intel Macs have no numba)")
    # The matrices are small: more threads gain little, and would change the order of the sums.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from tressette_tools.training import session
    from tressette_tools.training.odds import trainer

    if args.odds:
        if args.start or args.against:
            raise InputError("--odds takes no weights: leave out --from and --against")
        trainer.train(args.folder, args.game or TWO.name, args.deals, args.seed)
        return 0
    plan = session.plan_for(args.folder, args.deals, args.seed, args.game, args.tune, args.race)
    session.train(args.folder, plan, args.against, args.start)
    return 0
