"""`tressette replay`: check and score records."""

import argparse
import json
from collections.abc import Iterator

from tressette_core.cards import format_suit
from tressette_core.errors import InputError
from tressette_core.rules import Score
from tressette_core.table.match import Match
from tressette_core.table.record import replay_summary
from tressette_tools.cli import complain
from tressette_tools.record_files import load_record


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a match record")
    parser.add_argument("--json", action="store_true", help="print one JSON line a file")


def run(args: argparse.Namespace) -> int:
    status = 0
    for path in args.files:
        try:
            match = load_record(path)
        except InputError as error:
            status = complain(error)
            continue
        if args.json:
            print(json.dumps(replay_summary(match)))
        else:
            print(path, *_describe(match), sep="\n  ")
    return status


def _describe(match: Match) -> Iterator[str]:
    for number, deal in enumerate(match.deals, 1):
        result = (
            _dashed(deal.points) if deal.points else f"unfinished after {len(deal.plays)} plays"
        )
        trumps = "" if deal.trumps is None else f", trumps {format_suit(deal.trumps)}"
        kind = "accusi" if deal.rules.accusi else "marafona"
        accusi = f", {kind} {_dashed(deal.accusi)}" if any(deal.accusi) else ""
        yield f"deal {number}: {result}{trumps}{accusi}"
    variant = match.variant
    winners = [str(seat) for seat in variant.seats if variant.side_of(seat) == match.winner]
    wins = "seat {} wins" if len(winners) == 1 else "seats {} win"
    outcome = wins.format(" and ".join(winners)) if winners else "the match goes on"
    if match.deals and match.deal.went_out is not None:
        outcome += f", out at trick {len(match.deal.position.tricks)}"
    elif match.deals and match.deal.made_cappotto is not None:
        outcome += " by cappotto"
    yield f"score {_dashed(match.score)}: {outcome}"


def _dashed(score: Score) -> str:
    return "-".join(map(str, score))
