"""`tressette bench`: the speed of the computer's moves, or of the page's launch."""

import argparse
from contextlib import ExitStack, closing
from pathlib import Path

from tressette_core.errors import InputError
from tressette_core.variants import TWO
from tressette_tools import options
from tressette_tools.arena.players import open_player, parse_player
from tressette_tools.bench import moves, timing
from tressette_tools.bench.wasm import Pyodide
from tressette_tools.cli import complain
from tressette_tools.site.runtime import BuildError

DEFAULT_POSITIONS = 200
DEFAULT_RUNS = 5
PARTS = ("size", "launch", "tasks", "panels", "memory", "history", "sets")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    options.add_game(parser)
    add("--baseline", metavar="BOT", help="compare with this level, or a bot's command in quotes")
    add(
        "--positions",
        type=options.count,
        metavar="N",
        help=f"positions to time for each figure ({DEFAULT_POSITIONS})",
    )
    add("--browser", action="store_true", help="measure the page in a browser instead")
    add("--runs", type=options.count, metavar="N", help=f"launches a figure ({DEFAULT_RUNS})")
    add("--live", action="store_true", help="with --browser: a live table, through Mosquitto")
    add("--only", choices=PARTS, action="append", default=[], help="with --browser: just that part")
    add("--against", type=Path, metavar="DIR", help="with --browser: launch that built site too")
    add("--quick", action="store_true", help="with --browser: fewer matches, no slowed launches")


def run(args: argparse.Namespace) -> int:
    if args.browser:
        if args.baseline is not None or args.positions or args.game != TWO.name:
            raise InputError("--baseline, --positions and --game do not go with --browser")
        if args.against and not (args.against / "index.html").is_file():
            raise InputError(f"{args.against} is not a built site: it has no index.html")
        from tressette_tools.bench import launch, live

        if args.live:
            return live.run(args.runs or DEFAULT_RUNS)
        return launch.run(args.runs or DEFAULT_RUNS, args.quick, args.only, args.against)
    if args.runs or args.quick or args.live or args.only or args.against:
        raise InputError("--against, --live, --only, --runs and --quick go with --browser")
    return _time_moves(args.baseline, args.positions or DEFAULT_POSITIONS, args.game)


def _time_moves(bot: str | None, count: int, game: str) -> int:
    status = 0
    runners: dict[str, moves.Runner] = {"native": timing.time_move}
    with ExitStack() as stack:
        baseline: moves.Baseline = moves.plain_playouts
        if bot is not None:
            parse_player(bot, game)
            baseline = stack.enter_context(closing(open_player(bot, "the baseline"))).choose
        try:
            pyodide = Pyodide(timing.__name__, timing.time_move.__name__)
            runners["Pyodide"] = stack.enter_context(closing(pyodide)).call
        except BuildError as error:
            status = complain(error)  # the native figures are still worth having
        measured = moves.measure(count, baseline, runners, game)
    print(f"positions: {count}; baseline: {bot or moves.PLAIN_PLAYOUTS}\n")
    print(*moves.report(measured), sep="\n")
    return status
