"""Streak and Best, from runs of wins that may have been made on several devices.

A streak match names its run, and its level says how many wins came before it. So a run's results
order themselves, whatever any clock said.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.ai.levels import streak_of
from tressette_web.model.summary import Summary


class Run(NamedTuple):
    wins: int
    id: str  # of its first match


class Streak(NamedTuple):
    #: Longest first. Only a restore leaves more than one, and the next result settles it.
    live: tuple[Run, ...] = ()
    best: int = 0

    @property
    def run(self) -> Run:
        return self.live[0] if self.live else Run(0, "")

    @property
    def current(self) -> int:
        return self.run.wins

    def after(self, result: Summary) -> "Streak":
        """Once a match has left the table here."""
        if not _is_result(result):
            return self
        if result.result != "won":
            return Streak((), self.best)
        run = Run(_wins_before(result) + 1, result.run)
        return Streak((run,), max(self.best, run.wins))

    def merged(self, other: "Streak", history: Iterable[Summary]) -> "Streak":
        """With another device's, given the history of both."""
        results = [each for each in history if _is_result(each)]
        runs = (_as_it_stands(run, results) for run in (*self.live, *other.live))
        # Sorted, so that of two lengths of one run the greater is kept.
        live = {run.id: run for run in sorted(filter(None, runs))}
        best = max(self.best, other.best, _longest(results))
        return Streak(tuple(sorted(live.values(), reverse=True)), best)


def recounted(history: Iterable[Summary]) -> Streak:
    """From one device's history alone: the run of its last result is the one that it is on."""
    results = sorted(filter(_is_result, history), key=lambda each: each.order)
    last = Streak().after(results[-1]) if results else Streak()
    return last.merged(Streak(), results)


def continued(streak: Streak, current: int, best: int, history: Iterable[Summary]) -> Streak:
    """No lower than the figures that the player was shown before runs had names."""
    if current > streak.current:
        playing = (
            each.run
            for each in history
            if each.result == "unfinished" and _wins_before(each) == current
        )
        streak = streak._replace(live=(Run(current, next(playing, f"run-of-{current}")),))
    return streak._replace(best=max(streak.best, best, current))


def with_runs(history: Iterable[Summary]) -> list[Summary]:
    """One device's streak matches, in order, with a run for those saved before runs had names."""
    named = []
    waiting: dict[int, list[str]] = {}  # the runs that stand at each length
    for each in sorted(history, key=lambda each: (each.result == "unfinished", each.order)):
        if each.mode.is_ranked:
            wins = _wins_before(each)
            run = each.run or (waiting.get(wins) or [each.id])[-1]
            if each.result != "unfinished" and run in waiting.get(wins, ()):
                waiting[wins].remove(run)
            if each.result == "won":
                waiting.setdefault(wins + 1, []).append(run)
            named.append(each._replace(run=run))
    return named


def _as_it_stands(run: Run, results: list[Summary]) -> Run | None:
    """The furthest result of a run stands, and of two equally far, the loss."""
    later = [each for each in results if each.run == run.id and _wins_before(each) >= run.wins - 1]
    if not later:
        return run
    last = max(later, key=lambda each: (_wins_before(each), each.result != "won"))
    return Run(_wins_before(last) + 1, run.id) if last.result == "won" else None


def _longest(results: list[Summary]) -> int:
    return max((_wins_before(each) + 1 for each in results if each.result == "won"), default=0)


def _is_result(summary: Summary) -> bool:
    return summary.mode.is_ranked and summary.result != "unfinished"


def _wins_before(summary: Summary) -> int:
    return streak_of(summary.level) or 0
