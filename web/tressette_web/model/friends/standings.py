"""What people made of a set. Every figure comes from replaying their cards."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple, TypeVar

from tressette_core.table.match import Deal, Match
from tressette_web.model.sets import CardSet
from tressette_web.model.table.turning import US

_time = attrgetter("time")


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
        """Card points alone."""
        return sum(self.by_deal)


class IndexEntry(NamedTuple):
    """A result without its cards or, with no person, an invitation."""

    set: CardSet
    person: str = ""
    name: str = ""
    points: int = 0
    time: int = 0
    is_own: bool = False


class SentSet(NamedTuple):
    """A set whose link this player has sent."""

    set: CardSet
    time: int


Scored = TypeVar("Scored", SetResult, IndexEntry)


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


def by_set(results: Iterable[Scored]) -> dict[CardSet, list[Scored]]:
    """The best first. Of this player's own tries, made on several devices, the first counts."""
    grouped: dict[CardSet, list[Scored]] = {}
    for each in sorted(results, key=lambda each: (each.time, each.person)):
        others = grouped.setdefault(each.set, [])
        if not (each.is_own and any(other.is_own for other in others)):
            others.append(each)
    return {name: sorted(held, key=lambda each: -each.points) for name, held in grouped.items()}


def names_of(entries: Iterable[IndexEntry]) -> dict[str, str]:
    """The name that each person last gave, if they ever gave one."""
    return {each.person: each.name for each in sorted(entries, key=_time) if each.name}


def listed(entries: Sequence[IndexEntry], most: int) -> tuple[list[Listed], int]:
    """The latest sets, the latest first, and how many there are in all."""
    times = {each.set: each.time for each in sorted(entries, key=_time)}
    latest = sorted(times, key=times.__getitem__, reverse=True)[:most]
    wanted, names = set(latest), names_of(entries)
    results = by_set(each for each in entries if each.person and each.set in wanted)

    def line(card_set: CardSet) -> Listed:
        held = results.get(card_set, [])
        friends = tuple(each.name or names.get(each.person, "") for each in held if not each.is_own)
        if not (own := next((each for each in held if each.is_own), None)):
            return Listed(card_set, times[card_set], friends)
        place = 1 + sum(each.points > own.points for each in held)  # equal points share one
        return Listed(card_set, times[card_set], friends, own.points, place)

    return list(map(line, latest)), len(times)


def rivalries(entries: Sequence[IndexEntry]) -> tuple[Rivalry, ...]:
    in_order, names = sorted(entries, key=_time), names_of(entries)
    first_tries = {each.set: each.points for each in reversed(in_order) if each.is_own}
    ways: dict[str, list[int]] = {}
    for card_set, person, _, points, _, is_own in in_order:
        if person and not is_own and (own := first_tries.get(card_set)) is not None:
            ways.setdefault(person, [0, 0, 0])[(own <= points) + (own < points)] += 1
    return tuple(Rivalry(person, names.get(person, ""), *each) for person, each in ways.items())


def first_difference(one: Deal, other: Deal) -> int | None:
    """Where among their plays two tries at a deal parted."""
    pairs = enumerate(zip(one.moves, other.moves, strict=True))
    return next((index for index, (ours, theirs) in pairs if ours != theirs), None)
