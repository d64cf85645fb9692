"""`tressette bench --browser`: the page, beside one that only calls a stock `loadPyodide()`."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tqdm import tqdm

from tressette_core.variants import VARIANTS
from tressette_tools.bench import launch_probes as probes
from tressette_tools.site.assembly import assemble
from tressette_tools.site.runtime import BuildError, pyodide_dir
from tressette_tools.site.sources import read_folder, read_sources

try:
    from playwright.sync_api import BrowserType, Error, sync_playwright

    from tressette_tools.bench.history import long_history
    from tressette_tools.bench.launch_browser import (
        FIRST_VISIT,
        SLOWDOWN,
        Host,
        new_profile,
        renderer_megabytes,
        visit,
        wait_until_ready_offline,
    )
    from tressette_tools.bench.panels import panel_tasks
    from tressette_tools.bench.sets import many_sets
except ModuleNotFoundError as error:
    raise BuildError("the browser benchmark needs Playwright: install the `test` extra") from error

EARLY_MATCH = 3
TASK_TABLES = [("two", "hard"), *((game, "master") for game in VARIANTS)]
LAUNCH_BUDGETS = {"warm launch": "budget 0.28, aim 0.18", "cold launch": "budget 0.50, aim 0.30"}
Times = dict[tuple[str, int], list[float]]
"""Milliseconds, by what was timed and the slowdown."""


class Effort(NamedTuple):
    launch_slowdowns: tuple[int, ...]
    task_matches: int
    memory_matches: int


FULL = Effort((1, SLOWDOWN), task_matches=3, memory_matches=30)
QUICK = Effort((1,), task_matches=1, memory_matches=6)


def run(
    runs: int, quick: bool = False, parts: Sequence[str] = (), rival: Path | None = None
) -> int:
    """`rival` is the built site of another release, whose launches take turns with ours."""
    stock = read_folder(pyodide_dir(), "") | {"index.html": probes.BARE_PAGE}
    effort = QUICK if quick else FULL
    headlines: list[str] = []
    # The bare page gets the friendliest caching, and the game the least friendly.
    with (
        Host(assemble(read_sources()), "no-cache") as game,
        Host(stock, "max-age=86400") as bare,
        Host(read_folder(rival, ""), "no-cache") if rival else nullcontext() as other,
        sync_playwright() as playwright,
    ):
        try:
            for line in report(playwright.chromium, game, bare, other, runs, effort, parts):
                print(line, flush=True)
                headlines += [line] * ("(budget " in line)
        except Error as error:
            raise BuildError(f"Chromium: {error.message.splitlines()[0]}") from error
    print("\nIn short", *headlines, sep="\n")
    return 0


def report(
    chromium: BrowserType,
    game: Host,
    bare: Host,
    other: Host | None,
    runs: int,
    effort: Effort,
    parts: Sequence[str],
) -> Iterator[str]:
    measures = {
        "size": sizes(chromium, game),
        "launch": launches(chromium, game, bare, other, runs, effort.launch_slowdowns),
        "tasks": long_tasks(chromium, game, effort.task_matches),
        "panels": panel_tasks(chromium, effort.task_matches),
        "memory": memory(chromium, game, bare, effort.memory_matches),
        "history": long_history(chromium, game, runs),
        "sets": many_sets(chromium, game, runs),
    }
    for part in parts or measures:
        yield from measures[part]


def sizes(chromium: BrowserType, game: Host) -> Iterator[str]:
    yield f"whole site, gzipped: {game.size / 1e6:.2f} MB (budget 7.6, aim 7.0)"
    with new_profile(chromium) as profile, visit(profile, game.url + FIRST_VISIT) as page:
        paths = {"index.html", *page.evaluate(probes.ASKED_FOR_BEFORE_PLAYABLE)}
    needed = sum(game.sizes[game.files[path]] for path in paths)
    yield f"fetched before the first card, gzipped: {needed / 1e6:.2f} MB (budget 5.2, aim 4.6)"
    for cache_control in ("no-store", "no-cache"):
        game.cache_control = cache_control
        game.sent.clear()
        with new_profile(chromium) as profile, visit(profile, game.url + FIRST_VISIT) as page:
            wait_until_ready_offline(page)
        yield f"first visit, no ETags, {cache_control}: {sum(game.sent) / game.size:.3f}x the site"


def launches(
    chromium: BrowserType,
    game: Host,
    bare: Host,
    other: Host | None,
    runs: int,
    slowdowns: tuple[int, ...],
) -> Iterator[str]:
    ours: Times = defaultdict(list)
    theirs: Times = defaultdict(list)
    others: Times = defaultdict(list)
    # Taking turns, so that a change in the machine's load falls on both alike.
    for _ in tqdm(range(runs), desc="launches", leave=False, disable=None):
        for slowdown in slowdowns:
            _time_launches(chromium, game.url, slowdown, ours, is_game=True)
            _time_launches(chromium, bare.url, slowdown, theirs, is_game=False)
            if other:
                _time_launches(chromium, other.url, slowdown, others, is_game=True)
    yield f"\n{f'median of {runs}':<34}{'game':>9}{'bare':>10}{'ratio':>8}   each run's ratio"
    for (what, slowdown), times in sorted(ours.items()):
        baseline = theirs["cold launch" if what == "cold launch" else "warm launch", slowdown]
        ratios = [a / b for a, b in zip(times, baseline, strict=True)]
        yield (
            f"{f'{what}, {slowdown}x CPU':<34}{median(times):>6.0f} ms{median(baseline):>7.0f} ms"
            f"{median(times) / median(baseline):>7.2f}x   {min(ratios):.2f} to {max(ratios):.2f}"
        )
    yield ""
    for what, budget in LAUNCH_BUDGETS.items():
        ratio = median(ours[what, 1]) / median(theirs[what, 1])
        yield f"{what}, against a bare Pyodide: {ratio:.2f}x ({budget})"
        if other:
            ratio = median(ours[what, 1]) / median(others[what, 1])
            yield f"{what}, against the other site: {ratio:.2f}x (budget 1)"


def _time_launches(
    chromium: BrowserType, address: str, slowdown: int, times: Times, is_game: bool
) -> None:
    with new_profile(chromium) as profile:
        with visit(profile, address + FIRST_VISIT, slowdown) as page:
            times["cold launch", slowdown].append(page.evaluate("moments.playable"))
            if is_game:
                wait_until_ready_offline(page)
        # The browser writes its caches of compiled code on the second visit.
        with visit(profile, address):
            pass
        with visit(profile, address, slowdown) as page:
            times["warm launch", slowdown].append(page.evaluate("moments.playable"))
            if is_game:
                times["returning table", slowdown].append(page.evaluate("moments.table"))


def long_tasks(chromium: BrowserType, game: Host, count: int) -> Iterator[str]:
    every_task: list[float] = []
    for variant, level in TASK_TABLES:
        table = f"{variant} at {level}"
        rounds = tqdm(range(count), desc=table, leave=False, disable=None)
        matches = [_long_tasks_of_a_match(chromium, game, variant, level) for _ in rounds]
        longest = (
            f"{max(tasks):.0f} ms ({len(tasks)} over 50)" if tasks else "under 50 ms"
            for tasks in matches
        )
        yield f"longest task in each match, {table}, {SLOWDOWN}x CPU: {', '.join(longest)}"
        every_task += (task for tasks in matches for task in tasks)
    worst = probes.task_time(max(every_task, default=0))
    yield (
        f"longest task at {SLOWDOWN}x CPU, worst of {count} at each table: {worst}"
        " (budget 100, aim 50)"
    )


def _long_tasks_of_a_match(
    chromium: BrowserType, game: Host, variant: str, level: str
) -> list[float]:
    """A player's first match, in which all code runs for the first time."""
    address = f"{game.url}{FIRST_VISIT}&level={level}&game={variant}"
    with new_profile(chromium) as profile, visit(profile, address, SLOWDOWN) as page:
        if bool(page.locator("#seat-2").count()) != (variant != "two"):
            raise BuildError(f"the link {address} opened another game")
        wait_until_ready_offline(page)
        page.evaluate(probes.HURRY)
        page.evaluate(probes.WATCH_LONG_TASKS)
        page.evaluate(probes.PLAY_ONE_MATCH)
        return list(page.evaluate("longTasks"))


def memory(chromium: BrowserType, game: Host, bare: Host, last_match: int) -> Iterator[str]:
    with new_profile(chromium) as profile, visit(profile, bare.url) as page:
        baseline = renderer_megabytes(page)
    if baseline is None:
        yield "renderer memory: not measured, as this system has no `ps`"
        return
    yield f"renderer memory, bare page: {baseline:.0f} MB"
    address = f"{game.url}{FIRST_VISIT}&level=master"
    with new_profile(chromium) as profile, visit(profile, address) as page:
        wait_until_ready_offline(page)
        page.evaluate(probes.HURRY)
        for match in tqdm(range(1, last_match + 1), desc="matches", leave=False, disable=None):
            page.evaluate(probes.PLAY_ONE_MATCH)
            if match in (EARLY_MATCH, last_match) and (used := renderer_megabytes(page)):
                yield (
                    f"renderer memory after {match} matches at master: {used:.0f} MB,"
                    f" {used / baseline:.2f}x{' (budget 1.6, aim 1.3)' * (match == last_match)}"
                )
