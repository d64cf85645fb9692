"""What a practice deal is played for. Each subject is stored as a label, which is its `str`."""

from collections.abc import Callable
from typing import NamedTuple

from tressette_core.table.match import Deal
from tressette_web.model.modes import DRILL, LESSON, PUZZLE, Mode
from tressette_web.model.table.turning import US


class Day(NamedTuple):
    date: str  # as 2027-01-31

    def __str__(self) -> str:
        return self.date


class PuzzleTry(NamedTuple):
    rating: int
    theme: str
    keeps_theme: bool = False  # the player asked for this theme, so the next one has it too
    is_repeat: bool = False  # a later try, which the rating ignores

    def __str__(self) -> str:
        flags = "-only" * self.keeps_theme + "-again" * self.is_repeat
        return f"{self.rating}-{self.theme.replace('_', '-')}{flags}"


class OwnMistake(NamedTuple):
    drill: str  # its id
    keeps_theme: bool = False  # the player asked for its idea, so what comes next has it too

    def __str__(self) -> str:
        return self.drill + "-only" * self.keeps_theme


class Bookmark(NamedTuple):
    """A point in the lessons."""

    lesson: str  # its key
    number: int = 1  # of the exercise
    is_asked: bool = False  # the exercise's introduction has been read

    def __str__(self) -> str:
        return f"{self.lesson.replace('_', '-')}-{self.number}{'-asked' * self.is_asked}"


class Unread(NamedTuple):
    """A label of another release, such as the grade of an early puzzle. It is kept as it came."""

    label: str

    def __str__(self) -> str:
        return self.label


Subject = Day | PuzzleTry | OwnMistake | Bookmark | Unread


class Aim(NamedTuple):
    goal: int | None  # the card points to match; None where there is nothing to compare with
    start: int = 0  # the plays that were already made when it was set up
    subject: Subject | None = None
    solution_from: int | None = None  # the plays that were made before the solution took over
    winner: int | None = None  # where a side may go out, the one that won the match with this deal

    @classmethod
    def against(cls, deal: Deal) -> "Aim":
        """To do better with the cards of seat 0 than was done in this deal.

        One that stopped short has no points to set against a whole one.
        """
        goal = deal.position.points[US] if deal.position.is_over else None
        return cls(goal, winner=deal.winner if deal.rules.out else None)

    @property
    def repeated(self) -> "Aim":
        """For another try at the same thing."""
        subject = self.subject
        if isinstance(subject, PuzzleTry):
            subject = subject._replace(is_repeat=True)
        return self._replace(subject=subject, solution_from=None)

    @property
    def day(self) -> str:
        """The date of a daily deal, and nothing for any other."""
        return self.subject.date if isinstance(self.subject, Day) else ""


class Practice(NamedTuple):
    """A deal to be set on a table, wound back to `aim.start`, with this person in seat 0.

    It keeps its score and its rules, unless its cards are open: a puzzle has neither.
    """

    mode: Mode
    deal: Deal
    level: str
    seed: int
    aim: Aim
    earlier: tuple[Deal, ...] = ()  # played out, where they are to give it its score


def subject_of(mode: Mode, label: str) -> Subject | None:
    """
    >>> subject_of(PUZZLE, "1340-last-trick-only")
    PuzzleTry(rating=1340, theme='last_trick', keeps_theme=True, is_repeat=False)
    >>> subject_of(PUZZLE, "2")
    Unread(label='2')
    >>> subject_of(LESSON, str(Bookmark("last_trick", 2, True)))
    Bookmark(lesson='last_trick', number=2, is_asked=True)
    """
    read = Day if mode.is_daily else _READERS.get(mode.name, Unread)
    return (read(label) or Unread(label)) if label else None


def _puzzle(label: str) -> PuzzleTry | None:
    rating, _, rest = label.removesuffix("-again").partition("-")
    theme = rest.removesuffix("-only").replace("-", "_")
    is_whole = rating.isdigit() and len(rating) < 5 and theme
    flags = rest.endswith("-only"), label.endswith("-again")
    return PuzzleTry(int(rating), theme, *flags) if is_whole else None


def _bookmark(label: str) -> Bookmark | None:
    name, _, number = label.removesuffix("-asked").rpartition("-")
    is_asked = label.endswith("-asked")
    return Bookmark(name.replace("-", "_"), int(number), is_asked) if number.isdigit() else None


_READERS: dict[str, Callable[[str], Subject | None]] = {
    PUZZLE.name: _puzzle,
    DRILL.name: lambda label: OwnMistake(label.removesuffix("-only"), label.endswith("-only")),
    LESSON.name: _bookmark,
}
