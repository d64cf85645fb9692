"""What a puzzle or a lesson keeps in `Aim.label`, which holds only letters, digits and hyphens."""

from typing import NamedTuple

from tressette_core.coach.exercise import Exercise, Lesson
from tressette_core.coach.ideas import IDEAS
from tressette_core.coach.lessons import LESSONS


class PuzzleLabel(NamedTuple):
    """
    >>> PuzzleLabel.read(str(PuzzleLabel(1340, "last_trick", True))), PuzzleLabel.read("2")
    (PuzzleLabel(rating=1340, theme='last_trick', keeps_theme=True), None)
    """

    rating: int
    theme: str
    keeps_theme: bool = False  # the player asked for this theme, so the next one has it too

    def __str__(self) -> str:
        return f"{self.rating}-{self.theme.replace('_', '-')}{'-only' * self.keeps_theme}"

    @classmethod
    def read(cls, label: str) -> "PuzzleLabel | None":
        """None for the unrated puzzles of an earlier release, whose label is a grade."""
        rating, _, rest = label.partition("-")
        theme = rest.removesuffix("-only").replace("-", "_")
        is_whole = rating.isdigit() and len(rating) < 5 and theme in IDEAS
        return cls(int(rating), theme, rest.endswith("-only")) if is_whole else None


class Place(NamedTuple):
    """A point in the lessons."""

    lesson: Lesson
    number: int = 1
    is_asked: bool = False  # the exercise's introduction has been read

    def __str__(self) -> str:
        return f"{self.lesson.key.replace('_', '-')}-{self.number}{'-asked' * self.is_asked}"

    @classmethod
    def read(cls, label: str) -> "Place | None":
        name, _, number = label.removesuffix("-asked").rpartition("-")
        for lesson in LESSONS:
            numbers = map(str, range(1, len(lesson.exercises) + 1))
            if lesson.key == name.replace("-", "_") and number in numbers:
                return cls(lesson, int(number), label.endswith("-asked"))
        return None

    @property
    def exercise(self) -> Exercise:
        return self.lesson.exercises[self.number - 1]

    @property
    def is_last(self) -> bool:
        return self.number == len(self.lesson.exercises)
