"""What people made of a set. Every figure comes from replaying their cards."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.table.match import Deal, Match
from tressette_web.model.sets import CardSet
from tressette_web.model.table.turning import US


class SetResult(NamedTuple):
    set: CardSet
    person: str  # a random id: names need not differ
    name: str
    match: Match
    time: int = 0  # when it came to this device
    is_own: bool = False
    checked_by: str = ""  # the release that last compared the computer's cards with its own
    is_same_computer: bool = True

    @property
    def by_deal(self) -> list[int]:
        return [deal.position.points[US] for deal in self.match.deals]

    @property
    def points(self) -> int:
        return self.match.score[US]


class Rivalry(NamedTuple):
    """This player's record against one person, over the sets that both have played."""

    person: str
    name: str
    won: int
    drawn: int
    lost: int


class Standings(NamedTuple):
    """Of a set that this player has finished."""

    results: tuple[SetResult, ...]  # the best first
    rivalries: tuple[Rivalry, ...]
    link: str  # that sends this player's own

    @property
    def own(self) -> SetResult:
        return next(each for each in self.results if each.is_own)


class Listed(NamedTuple):
    """A set in the list of earlier ones. Until it is played, it tells of nobody's points."""

    set: CardSet
    time: int
    friends: tuple[str, ...]  # the names of those who have sent a result
    points: int | None = None
    place: int | None = None


def by_set(results: Iterable[SetResult]) -> dict[CardSet, list[SetResult]]:
    """The best first. Of this player's own tries, made on several devices, the first counts."""
    grouped: dict[CardSet, list[SetResult]] = {}
    for each in sorted(results, key=lambda each: (each.time, each.person)):
        others = grouped.setdefault(each.set, [])
        if not (each.is_own and any(other.is_own for other in others)):
            others.append(each)
    return {name: sorted(held, key=lambda each: -each.points) for name, held in grouped.items()}


def place_of(result: SetResult, results: Iterable[SetResult]) -> int:
    """From 1. Equal points share a place."""
    return 1 + sum(each.points > result.points for each in results)


def listed(results: Iterable[SetResult]) -> list[Listed]:
    """The latest first."""
    found = []
    for card_set, held in by_set(results).items():
        friends = tuple(each.name for each in held if not each.is_own)
        entry = Listed(card_set, max(each.time for each in held), friends)
        if own := next((each for each in held if each.is_own), None):
            entry = entry._replace(points=own.points, place=place_of(own, held))
        found.append(entry)
    return sorted(found, key=lambda each: -each.time)


def rivalries(results: Iterable[SetResult]) -> tuple[Rivalry, ...]:
    """Each under the name that its person last used."""
    margins: dict[str, Counter[int]] = {}
    met = []
    for held in by_set(results).values():
        for own in (each for each in held if each.is_own):
            for other in (each for each in held if not each.is_own):
                way = (own.points > other.points) - (own.points < other.points)
                margins.setdefault(other.person, Counter())[way] += 1
                met.append(other)
    names = {each.person: each.name for each in sorted(met, key=lambda each: each.time)}
    return tuple(
        Rivalry(person, names[person], ways[1], ways[0], ways[-1])
        for person, ways in margins.items()
    )


def first_difference(one: Deal, other: Deal) -> int | None:
    """Where among their plays two tries at a deal parted."""
    pairs = enumerate(zip(one.moves, other.moves, strict=True))
    return next((index for index, (ours, theirs) in pairs if ours != theirs), None)
