"""The four grades, each with a mark and a colour of its own."""

from collections.abc import Sequence

from tressette_core.coach.grades import BEST, FAIR, GRADES, INACCURATE
from tressette_web.model.learning.study import to_halves
from tressette_web.screens.markup import Node, h
from tressette_web.words import reasons
from tressette_web.words.catalogue import Words
from tressette_web.words.figures import halves


def mark(grade: str, cost: float, lowest_wins: bool = False) -> str:
    """An estimated cost, as roughly as it is known.

    >>> [mark(grade, cost) for grade, cost in zip(GRADES, (0, 0.15, 0.3, 1.4), strict=True)]
    ['✓', '≈', '−¼', '−1½']
    """
    if grade in (BEST, FAIR):
        return "✓" if grade == BEST else "≈"
    figure = "¼" if grade == INACCURATE else halves(max(to_halves(cost), 0.5))
    return ("+" if lowest_wins else "−") + figure


def in_words(grade: str, cost: float, words: Words) -> str:
    """What `mark` says."""
    name = words(f"grade.{grade}")
    if grade in (BEST, FAIR):
        return name
    toll = words("toll.quarter") if grade == INACCURATE else reasons.toll(cost, words)
    return words("review.graded", grade=name, cost=toll)


def key(words: Words, lowest_wins: bool = False) -> Node:
    def entry(grade: str) -> Node:
        return h(
            "span", h(f"b.grade.{grade}", mark(grade, 1, lowest_wins)), " ", words(f"grade.{grade}")
        )

    return h("p.legend.grades", map(entry, GRADES))


def tally(grades: Sequence[str | None], words: Words) -> Node:
    """How many choices got each grade."""
    given = (grade for grade in GRADES if grade in grades)
    counts = (
        h(f"li.grade.{each}", words(f"graded.{each}", n=grades.count(each))) for each in given
    )
    return h("ul.grades", counts)
