"""Streak and Best, from runs of wins that may have been made on several devices.

A streak match names its run, and its level says how many wins came before it. So a run's results
order themselves, whatever any clock said.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.ai.levels import streak_of
from tressette_web.model.keeping.summary import Summary, is_spare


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

    def awaits(self, match: Summary) -> bool:
        """Is this the match that would come next?"""
        is_next = _wins_before(match) == self.current and not is_spare(match.id)
        return is_next and (not self.live or match.run == self.run.id)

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
        live = {run.id: run for run in sorted(filter(None, runs))}.values()
        # Of two equally long, the one that is being played here goes on.
        ranked = sorted(live, key=lambda run: (-run.wins, run.id != self.run.id))
        best = max(self.best, other.best, _longest(results), *(run.wins for run in ranked))
        return Streak(tuple(ranked), best)

    def exportable(self) -> "Streak":
        """A run that had given way must not come back from this device's own backup."""
        return self._replace(live=self.live[:1])


def recounted(history: Iterable[Summary], playing: Summary | None = None) -> Streak:
    """From one device alone: it is on the run of its last result, or of the match it is playing."""
    results = list(filter(_is_result, history))
    last = Streak().after(max(results, key=lambda each: each.order)) if results else Streak()
    if playing and playing.result == "unfinished" and (wins := _wins_before(playing)):
        return Streak((Run(wins, playing.run),)).merged(last, results)
    return last.merged(Streak(), results)


def continued(streak: Streak, current: int, best: int) -> Streak:
    """No lower than the figures that the player was shown before runs had names."""
    if current > streak.current:
        streak = streak._replace(live=(Run(current, streak.run.id or f"run-of-{current}"),))
    return streak._replace(best=max(streak.best, best, current))


def missing_runs(history: Iterable[Summary]) -> dict[str, str]:
    """By id, the runs of one device's streak matches that were saved before runs had names."""
    ranked = [each for each in history if each.mode.is_ranked]
    if all(each.run for each in ranked):
        return {}
    names = {}
    waiting: dict[int, list[str]] = {}  # the runs that stand at each length
    last_won = ""
    for each in sorted(ranked, key=lambda each: (each.result == "unfinished", each.order)):
        wins = _wins_before(each)
        # Version 1 joined two devices' runs, so a match may be deeper than any run explains.
        run = each.run or (waiting.get(wins) or [(wins and last_won) or each.id])[-1]
        if each.result != "unfinished":
            last_won = run if each.result == "won" else ""
            if run in waiting.get(wins, ()):
                waiting[wins].remove(run)
        if each.result == "won":
            waiting.setdefault(wins + 1, []).append(run)
        if not each.run:
            names[each.id] = run
    return names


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
    return summary.mode.is_ranked and summary.result != "unfinished" and not is_spare(summary.id)


def _wins_before(summary: Summary) -> int:
    return streak_of(summary.level) or 0
