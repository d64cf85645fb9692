"""Kinds of command-line value that several commands take."""

import argparse

from tressette_core.errors import quoted
from tressette_core.variants import TWO, VARIANTS

_DAY = 24 * 60 * 60


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game", type=str.lower, choices=VARIANTS, default=TWO.name, help=f"the game ({TWO.name})"
    )


def count(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) <= 9 and int(digits) > 0):
        raise argparse.ArgumentTypeError(
            f"{quoted(text)} is not a whole number from 1 to 999999999"
        )
    return int(digits)


def seconds(text: str) -> float:
    try:
        if 0 < float(text) <= _DAY:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{quoted(text)} is not a time above 0 and up to {_DAY} s")
