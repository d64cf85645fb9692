"""`tressette bot`: answer requests on standard input, a line each."""

import argparse
import io
import json
import sys
from random import Random
from typing import cast

from tressette_core.ai.levels import LEVEL_NAMES, check_level, move, name_trumps, parse_level
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_suit
from tressette_core.errors import InputError
from tressette_tools.explanation import explanation
from tressette_tools.protocol import read_request, reply_to_json, request_lines, write_request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", required=True, help=LEVEL_NAMES)
    parser.add_argument("--seed", type=int, metavar="N", help="answer alike on every run")
    about = "add the coach's values and grades, and the odds of the hidden cards"
    parser.add_argument("--explain", action="store_true", help=about)


def run(args: argparse.Namespace) -> int:
    level = parse_level(args.level)
    for line in request_lines(cast(io.BufferedReader, sys.stdin.buffer)):
        print(json.dumps(answer(line, level, args.seed, args.explain)), flush=True)
    return 0


def answer(line: str, level: str, seed: int | None, explains: bool = False) -> dict[str, object]:
    try:
        view = read_request(line)
        check_level(level, view.rules.game)
    except InputError as error:
        return {"error": str(error)}
    # Seeding by the request keeps a reply independent of the lines before it.
    rng = Random() if seed is None else Random(f"{seed} {write_request(view)}")
    if view.must_name_trumps:
        reply = {"trumps": format_suit(finish(name_trumps(level, view, rng)))}
    else:
        reply = reply_to_json(finish(move(level, view, rng)))
    return {**reply, **(explanation(view) if explains else {})}
