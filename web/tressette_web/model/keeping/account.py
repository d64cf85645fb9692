"""What a restore changes, as the player is told it."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from tressette_web.model.keeping.runs import Streak
from tressette_web.model.keeping.summary import Summary
from tressette_web.model.modes import Mode
from tressette_web.model.settings import Settings

if TYPE_CHECKING:  # it brings the coach, which a launch does without
    from tressette_web.model.learning.knowledge import Learning


class Change(NamedTuple):
    """What a merge does to a game in progress."""

    kind: Literal["seated", "shelved", "unseated", "knocked_out", "advanced", "ended"]
    game: Summary


class Counts(NamedTuple):
    added: int = 0  # matches that are over, and new here
    replaced: int = 0  # here with another ending
    forked: int = 0  # played two ways, and now kept twice
    sets: int = 0  # new results of sets
    slate: int = 0  # 1 if the scorekeeper takes the evening of the backup

    def plus(self, other: "Counts") -> "Counts":
        return Counts(*map(sum, zip(self, other, strict=True)))


class Damaged(NamedTuple):
    """A match of a backup that cannot be read, by as much as can be."""

    mode: Mode | None = None
    day: str = ""
    deal: int | None = None  # the one at fault


class Account(NamedTuple):
    made: str  # the backup's date; none in version 1
    part: int
    parts: int
    streaks: tuple[Streak, Streak]  # before and after
    settings: tuple[Settings, Settings]  # likewise
    counts: Counts
    changes: list[Change]
    learnt: "Learning"
    damaged: list[Damaged]
    unread: int  # settings and things learnt
