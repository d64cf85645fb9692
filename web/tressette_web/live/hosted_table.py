"""A live table as its host keeps it, from evening to evening: its people, match and tally."""

from enum import StrEnum, auto
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tressette_core.rules import Rules
from tressette_core.table.dealer import Dealer, first_deal
from tressette_core.table.match import Match
from tressette_core.table.seal import seal
from tressette_core.variants import Variant, variant_of
from tressette_web.live.progress import Progress
from tressette_web.live.tally import Tally, numbers_in, with_result

MOST_FORMER = 8


class Stage(StrEnum):
    GATHERING = auto()
    PLAYING = auto()
    ENDED = auto()  # for the evening
    DELETED = auto()


class Member(NamedTuple):
    key: str
    seat: int
    number: int  # in the tally; the host's is 1
    first_key: str
    name: str = ""
    face: str = ""
    is_replaced: bool = False
    has_left: bool = False
    is_elsewhere: bool = False
    #: The match that their device last said it had, and how many of its finished deals.
    serial: int = 0
    known_deals: int = 0

    def is_namesake(self, name: str) -> bool:
        return bool(name) and name.casefold() == self.name.casefold()


class HostedTable(NamedTuple):
    rules: Rules
    level: str
    members: tuple[Member, ...]  # the host first
    stage: Stage = Stage.GATHERING
    serial: int = 0  # counts the matches
    dealer: Dealer | None = None  # None between matches
    removed: tuple[str, ...] = ()  # keys, which are given a seat only by the host
    tally: Tally = ()
    counted: int = 0  # the serial of the last match in the tally
    former: tuple[Member, ...] = ()  # those in the tally who have no seat
    #: The table as it was in matches whose last deals some guest has yet to be sent.
    earlier: tuple["HostedTable", ...] = ()

    @property
    def variant(self) -> Variant:
        return variant_of(self.rules)

    @property
    def host(self) -> Member:
        return self.members[0]

    @property
    def guests(self) -> tuple[Member, ...]:
        return self.members[1:]

    @property
    def played_by_people(self) -> frozenset[int]:
        return frozenset(each.seat for each in self.members if not each.is_replaced)

    @property
    def free_seats(self) -> list[int]:
        """The host's partner's comes first."""
        variant = self.variant
        return [seat for seat in sorted(variant.seats, key=variant.side_of) if not self.at(seat)]

    def member(self, key: str) -> Member | None:
        return next((each for each in self.members if each.key == key), None)

    def at(self, seat: int) -> Member | None:
        return next((each for each in self.members if each.seat == seat), None)

    # People

    def with_member(self, member: Member) -> "HostedTable":
        members = {each.key: each for each in (*self.members, member)}
        former = tuple(each for each in self.former if each.number != member.number)
        return self._replace(members=tuple(members.values()), former=former)

    def with_newcomer(self, key: str, seat: int) -> "HostedTable":
        """Whoever has played here before keeps their line in the tally."""
        number = 1 + max(each.number for each in (*self.members, *self.former))
        was = next((each for each in self.former if each.key == key), Member(key, 0, number, key))
        return self.with_member(Member(key, seat, was.number, was.first_key))

    def without(self, member: Member) -> "HostedTable":
        members = tuple(each for each in self.members if each.key != member.key)
        former = (*self.former, *[member] * (member.number in numbers_in(self.tally)))[
            -MOST_FORMER:
        ]
        known = {each.number for each in (*members, *former)}
        tally = tuple(row for row in self.tally if known.issuperset(row.numbers))
        return self._replace(members=members, former=former, tally=tally)

    def reseated(self, seats: list[int]) -> "HostedTable":
        """The guests take the first of these, in the order in which they came."""
        guests = (each._replace(seat=seat) for each, seat in zip(self.guests, seats, strict=False))
        return self._replace(members=(self.host, *guests))

    # Matches

    def progress(self, seat: int) -> Progress | None:
        """All that leaves the dealer's hands, for the host's own screen too."""
        return _progress(self.dealer, self.serial, seat) if self.dealer else None

    def missed_by(self, guest: Member) -> "HostedTable | None":
        for table in self.earlier:
            progress = (
                table.serial == guest.serial and table.member(guest.key) and table.progress(0)
            )
            if progress and len(progress.salts) > guest.known_deals:
                return table
        return None

    def settled(self, chance: Random) -> "HostedTable":
        """With the dealer told who is there, and a new match once all are ready for one."""
        missed = {each.serial: each for each in map(self.missed_by, self.guests) if each}
        table = self._replace(earlier=tuple(missed.values()))
        if self.stage is not Stage.PLAYING or not self.dealer:
            return table
        dealer = self.dealer.among(self.played_by_people, chance)
        table = table._replace(dealer=dealer)._with_its_result()
        if not dealer.are_all_ready:
            return table
        return table.gathered().dealt(chance) if len(dealer.people) > 1 else table.gathered()

    def dealt(self, chance: Random) -> "HostedTable":
        """With a new match."""
        dealer = Dealer.of(first_deal(self.rules, chance), self.played_by_people, chance)
        table = self._with_namesakes_known()
        return table._replace(stage=Stage.PLAYING, serial=self.serial + 1, dealer=dealer)

    def gathered(self) -> "HostedTable":
        """With its match put away."""
        was = HostedTable(
            self.rules, self.level, self.members, self.stage, self.serial, self.dealer
        )
        return self._replace(stage=Stage.GATHERING, dealer=None, earlier=(*self.earlier, was))

    def reopened(self) -> "HostedTable":
        """Nobody has come yet. A match that was begun and not finished can be played on."""
        guests = (each._replace(has_left=True, is_replaced=True) for each in self.guests)
        table = self._replace(stage=Stage.GATHERING, members=(self.host, *guests))
        match = self.dealer and self.dealer.match
        is_adjourned = match and match.winner is None and match.deals[0].plays
        return table if is_adjourned else table.gathered()

    def _with_its_result(self) -> "HostedTable":
        """It counts for those who played it to the end."""
        winner = self.dealer.match.winner if self.dealer else None
        if winner is None or self.counted == self.serial:
            return self
        table, variant = self._with_namesakes_known(), self.variant
        tally, people = table.tally, [each for each in table.members if not each.is_replaced]
        for side in variant.sides:
            numbers = (each.number for each in people if variant.side_of(each.seat) == side)
            tally = with_result(tally, numbers, side == winner)
        return table._replace(tally=tally, counted=self.serial)

    def _with_namesakes_known(self) -> "HostedTable":
        """A newcomer with the name of someone who has gone is that person, on another device."""
        table = self
        for guest in self.guests:
            was = next((each for each in table.former if each.is_namesake(guest.name)), None)
            if was and guest.number not in numbers_in(table.tally):
                table = table.with_member(guest._replace(number=was.number))
        return table


@lru_cache(8)  # every beat asks again, for each seat
def _progress(dealer: Dealer, serial: int, seat: int) -> Progress:
    deal, salts = dealer.deal, dealer.salts
    if deal.is_over:
        return Progress(serial, dealer.match, salts)
    finished = Match(deal.rules, dealer.match.deals[:-1])
    known = serial, finished, salts[:-1], deal.view(seat), seal(deal.deck, salts[-1])
    return Progress(*known, bool(dealer.asked), seat in dealer.asked, dealer.thrown)


def new_table(host_key: str, rules: Rules, level: str) -> HostedTable:
    return HostedTable(rules, level, (Member(host_key, 0, 1, host_key),))
