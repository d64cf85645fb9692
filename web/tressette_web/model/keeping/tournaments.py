"""Tournaments, from their matches. Nothing else is stored of one, so they merge as matches do.

A match names its tournament in `run`, and its level says which round it is.
"""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_web.model.keeping.summary import Summary, is_spare
from tressette_web.model.modes import ROUNDS


class Tournament(NamedTuple):
    id: str
    matches: tuple[Summary, ...] = ()

    @property
    def lost_in(self) -> int | None:
        """The round, from 0. A loss on any device stands, whatever was played on another."""
        lost = (each for each in self.matches if each.result in ("lost", "abandoned"))
        return min(map(round_of, lost), default=None)

    @property
    def wins(self) -> int:
        reached = (round_of(each) + (each.result == "won") for each in self.matches)
        return max(reached, default=0) if self.lost_in is None else self.lost_in

    @property
    def is_over(self) -> bool:
        return self.lost_in is not None or self.wins == len(ROUNDS)

    @property
    def next_match(self) -> str:
        """Its id, which any device would give it."""
        return f"{self.id}-{self.wins + 1}"


def tournaments_of(history: Iterable[Summary]) -> dict[str, Tournament]:
    """By id, in the order of `history`."""
    matches: dict[str, list[Summary]] = {}
    for each in history:
        if each.mode.is_tournament and not is_spare(each.id):
            matches.setdefault(each.run, []).append(each)
    return {name: Tournament(name, tuple(found)) for name, found in matches.items()}


def round_of(match: Summary) -> int:
    return ROUNDS.index(match.level)


def wins_a_cup(match: Summary) -> bool:
    """Even a copy that does not count: a cup is never taken back."""
    return match.mode.is_tournament and (match.level, match.result) == (ROUNDS[-1], "won")
