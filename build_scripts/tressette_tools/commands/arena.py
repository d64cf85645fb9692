"""`tressette arena`: measure one player against another on duplicate deals."""

import argparse
import contextlib
import json
import os
import sys

from tqdm import tqdm

from tressette_core.ai.levels import LEVEL_NAMES
from tressette_core.errors import InputError, quoted
from tressette_core.rules import HOUSE_RULES
from tressette_core.table.record import rules_from_json
from tressette_core.variants import variant_of
from tressette_tools import options
from tressette_tools.arena import results
from tressette_tools.arena.duplicate import Contest, play_pairs
from tressette_tools.arena.manners import WITH_TRUMPS
from tressette_tools.arena.players import DEFAULT_TIMEOUT, BotError, parse_player
from tressette_tools.arena.processes import stopping_as_on_interrupt
from tressette_tools.arena.results import Pair
from tressette_tools.intervals import Estimate

_RULES = ", ".join(HOUSE_RULES).replace("first", "first=four")
_SWITCHES = {"": True, "1": True, "true": True, "0": False, "false": False}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("a", metavar="A", help=f"{LEVEL_NAMES}, or a bot's command in quotes")
    add("b", metavar="B", help="its opponent, likewise")
    options.add_game(parser)
    add("--partner", metavar="P", help="A's partner, in a game with partners (another A)")
    add("--pairs", type=options.count, default=200, metavar="N", help="pairs to play (200)")
    add("--matches", action="store_true", help="play whole matches to 21, not single deals")
    add("--accusi", action="store_true", help="play with accusi")
    add(
        "--rule",
        type=_rule,
        action="append",
        default=[],
        help=f"a house rule, one of {_RULES}; may be repeated",
    )
    add(
        "--from",
        dest="start",
        type=options.count,
        default=0,
        metavar="N",
        help="start with N points a side",
    )
    add("--untold", action="store_true", help="B is not told of the rules out and cappotto")
    add("--seed", type=int, default=0, metavar="N", help="fixes the decks and our levels' luck (0)")
    add("--json", action="store_true", help="print the result as one JSON line")
    add("--jobs", type=options.count, metavar="N", help="processes to use (one a core)")
    add(
        "--timeout",
        type=options.seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help=f"how long an outside bot may take over a reply ({DEFAULT_TIMEOUT:g})",
    )


def _rule(text: str) -> tuple[str, object]:
    """A rule as a link gives it, or by its name alone."""
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if name in ("first", "four") and (name == "first" or not value):
        return "first", value or "four"
    if name not in HOUSE_RULES or value not in _SWITCHES:
        raise argparse.ArgumentTypeError(f"unknown rule {quoted(text)}: use one of {_RULES}")
    return name, _SWITCHES[value]


def run(args: argparse.Namespace) -> int:
    rules = rules_from_json({"game": args.game, "accusi": args.accusi, **dict(args.rule)})
    if args.start >= rules.target:
        raise InputError(f"--from must be below the target of {rules.target}")
    score = (args.start,) * len(variant_of(rules).sides)
    if args.partner is not None and not variant_of(rules).has_partners:
        raise InputError("--partner goes with --game pairs or marafone")
    for player in (args.a, args.b, args.partner):
        if player is not None:
            parse_player(player, rules.game)
    contest = Contest(
        args.a,
        args.b,
        rules,
        args.matches,
        args.seed,
        args.timeout,
        args.partner,
        score,
        args.untold,
    )
    pairs: list[Pair] = []
    stopped: dict[str, str] = {}
    try:
        with stopping_as_on_interrupt():
            _collect(contest, args.pairs, args.jobs or _cores(), pairs)
    except BotError as error:
        stopped = {"error": str(error), "request": error.request}
        raise
    except (KeyboardInterrupt, OSError) as error:
        stopped = {"error": str(error) or "interrupted"}
        raise
    finally:
        if args.json:
            print(json.dumps(_figures(contest, pairs) | stopped), flush=True)
        else:
            print(_describe(contest, pairs, args.pairs, stopped.get("request")), flush=True)
    return 0


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _collect(contest: Contest, count: int, jobs: int, pairs: list[Pair]) -> None:
    interval = 0.2 if sys.stderr.isatty() else 10
    lead, deals = 0.0, 0
    with (
        tqdm(total=count, unit="pair", delay=1, mininterval=interval, leave=False) as progress,
        contextlib.closing(play_pairs(contest, count, jobs)) as played,
    ):
        for pair in played:
            pairs.append(pair)
            lead, deals = lead + pair.lead, deals + pair.deals
            progress.set_postfix_str(f"edge {lead / deals:+.2f}", refresh=False)
            progress.update()


def _figures(contest: Contest, pairs: list[Pair]) -> dict[str, object]:
    figures = dict(zip(("edge", "margin"), results.edge(pairs), strict=True))
    if contest.matches:
        figures |= zip(("match_rate", "match_margin"), results.match_rate(pairs), strict=True)
    rounded = {name: value and round(value, 4) for name, value in figures.items()}
    variant = variant_of(contest.rules)
    counted = {"manners": results.manners(pairs, variant)} if variant.has_partners else {}
    return {"pairs": len(pairs), **rounded, **counted}


def _describe(contest: Contest, pairs: list[Pair], planned: int, request: str | None) -> str:
    played = str(planned) if len(pairs) == planned else f"stopped after {len(pairs)} of {planned}"
    games = "matches" if contest.matches else "deals"
    noun = "set" if len(variant_of(contest.rules).sides) > 2 else "pair"
    lines = [f"{_seating(contest)}: {played} {noun}{'s' * (planned > 1)} of {games}"]
    if pairs:
        lines.append(f"edge, points a deal: {_interval(results.edge(pairs), '+.2f')}")
    if pairs and contest.matches:
        lines.append(f"matches won: {_interval(results.match_rate(pairs), '.1%')}")
    if pairs and variant_of(contest.rules).has_partners:
        lines.append(f"manners of {contest.a}, in the first seven tricks:")
        for manner, (kept, arose) in results.manners(pairs, variant_of(contest.rules)).items():
            share = f"{kept / arose:.1%}" if arose else "—"
            lines.append(f"  {WITH_TRUMPS[manner]:<32}{share:>6}  ({kept} of {arose})")
    if request:
        lines.append(f"the request at fault: {request}")
    return "\n".join(lines)


def _seating(contest: Contest) -> str:
    a, b, variant = contest.a, contest.b, variant_of(contest.rules)
    if variant.has_partners:
        return f"{a} and {contest.partner or a} against two of {b}"
    others = f"three of {b}" if len(variant.sides) > 2 else b
    return f"{a} against {others}" + ", a perdere" * variant.lowest_wins


def _interval(estimate: Estimate, style: str) -> str:
    return f"{estimate:{style}}" + ("" if estimate.margin is None else " (95% interval)")
