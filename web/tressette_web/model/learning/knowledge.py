"""What the teacher knows of the player: lessons done, puzzles tried, and mistakes to drill.

All of it only grows, and each fact has a name, so merging is a union: it can be done in any order
and any number of times.
"""

from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from tressette_core.cards import Card
from tressette_core.coach.puzzles.drills import due
from tressette_core.coach.rating import Rating, rate_solver
from tressette_core.table.match import Deal
from tressette_core.variants import TWO

#: A rating forgets: earlier puzzles than these would not move it by a point.
RATED_ATTEMPTS = 400
#: No drill is added to so many that are not yet learnt: a heap would only put the player off.
MOST_WAITING = 30


class Attempt(NamedTuple):
    """The first try at a rated puzzle."""

    order: int  # one more than any that its device knew of: no clock has a say
    id: str  # of the puzzle's game
    solved: bool  # without help
    rating: int  # the puzzle's
    theme: str
    game: str = TWO.name

    def merged(self, other: "Attempt") -> "Attempt":
        """A puzzle that went to another device in a backup may be tried twice. A failure stands."""
        return min(self, other, key=lambda each: (each.solved, each))


class Drill(NamedTuple):
    """A mistake of the player's own, as a puzzle. Days are those of `date.toordinal`."""

    deal: Deal  # up to the mistake
    goal: int
    solution: Card
    idea: str
    made: int
    tries: frozenset[tuple[int, bool]] = frozenset()  # each a day, and whether it was solved

    @property
    def id(self) -> str:
        """The same on any device that reviews the same position."""
        deal = self.deal
        return sha256(bytes((deal.leader, *deal.deck, *deal.plays))).hexdigest()[:32]

    @property
    def is_learnt(self) -> bool:
        return due(self.made, self.tries) is None

    def is_due(self, today: int) -> bool:
        """Days beyond tomorrow came from a wrong clock, and must not put it off for years."""
        made = self.made if self.made <= today + 1 else 0
        day = due(made, (each for each in self.tries if each[0] <= today + 1))
        return day is not None and day <= today and not self.is_learnt

    def merged(self, other: "Drill") -> "Drill":
        first = min(self, other, key=lambda d: (d.made, d.goal, d.solution, d.idea, d.deal.rules))
        return first._replace(tries=self.tries | other.tries)


class Learning(NamedTuple):
    lessons: frozenset[str] = frozenset()  # the keys of those done
    attempts: Mapping[str, Attempt] = {}  # by id
    drills: Mapping[str, Drill] = {}  # by id
    steps: frozenset[str] = frozenset()  # the exercises done, so that a lesson goes on from there

    def merged(self, other: "Learning") -> "Learning":
        attempts, drills = dict(self.attempts), dict(self.drills)
        for name, attempt in other.attempts.items():
            attempts[name] = attempt.merged(attempts.get(name, attempt))
        for name, drill in other.drills.items():
            drills[name] = drill.merged(drills.get(name, drill))
        return Learning(self.lessons | other.lessons, attempts, drills, self.steps | other.steps)

    def beyond(self, other: "Learning") -> "Learning":
        """The facts that `other` lacks, or has otherwise."""
        return Learning(
            self.lessons - other.lessons,
            {name: a for name, a in self.attempts.items() if other.attempts.get(name) != a},
            {name: d for name, d in self.drills.items() if other.drills.get(name) != d},
            self.steps - other.steps,
        )

    def next_step(self, lesson: str, steps: int) -> int:
        """Where a lesson of so many steps goes on. One that is done starts again."""
        numbers = () if lesson in self.lessons else range(1, steps + 1)
        return next((n for n in numbers if step_name(lesson, n) not in self.steps), 1)

    @property
    def next_order(self) -> int:
        return max((each.order for each in self.attempts.values()), default=0) + 1

    @property
    def rating(self) -> Rating:
        return self.rating_in(TWO.name)

    def attempts_in(self, game: str) -> list[Attempt]:
        """Oldest first."""
        return sorted(each for each in self.attempts.values() if each.game == game)

    def rating_in(self, game: str) -> Rating:
        """Each game's puzzles have a rating of their own."""
        return _rated(self.attempts_in(game))

    def ratings_around(self, attempt: Attempt) -> tuple[Rating, Rating]:
        """Just before it, and just after."""
        earlier = [each for each in self.attempts_in(attempt.game) if each < attempt]
        return _rated(earlier), _rated([*earlier, attempt])

    @property
    def has_room_for_a_drill(self) -> bool:
        return sum(not each.is_learnt for each in self.drills.values()) < MOST_WAITING

    def due_drills(self, today: int) -> list[Drill]:
        """Oldest first."""
        waiting = (each for each in self.drills.values() if each.is_due(today))
        return sorted(waiting, key=lambda each: (each.made, each.id))


def step_name(lesson: str, number: int) -> str:
    return f"{lesson}_{number}"


def _rated(attempts: list[Attempt]) -> Rating:
    return rate_solver((each.rating, each.solved) for each in attempts[-RATED_ATTEMPTS:])
