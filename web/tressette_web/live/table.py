"""A live table as its host keeps it: who sits where, and the match with its decks."""

from random import Random
from typing import Any, NamedTuple

from tressette_core.ai.levels import check_level, parse_level
from tressette_core.claim import can_claim
from tressette_core.house_rules import first_leader
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal, Match
from tressette_core.table.reading import expect, field, one_of
from tressette_core.table.record import match_from_json, match_to_json
from tressette_core.table.seal import seal
from tressette_core.table.shuffle import shuffled_deck
from tressette_web.live.letters import (
    MOST_THROWN,
    Act,
    Deed,
    Progress,
    Thrown,
    thrown_from_json,
    thrown_to_json,
)
from tressette_web.saving.game_format import LARGEST, bounded, read_name, require


class Sitter(NamedTuple):
    key: str
    seat: int
    name: str = ""
    is_replaced: bool = False


class Table(NamedTuple):
    match: Match  # with no deals until the host starts it
    level: str
    sitters: tuple[Sitter, ...]  # the host first
    removed: tuple[str, ...] = ()  # keys
    serial: int = 0
    seed: int = 0  # the computer's own randomness
    salts: tuple[str, ...] = ()
    #: The seats that keep a poor hand, before the first card, or are ready, after the last.
    agreed: frozenset[int] = frozenset()
    thrown: tuple[Thrown, ...] = ()
    is_closed: bool = False

    @property
    def is_dealt(self) -> bool:
        return bool(self.match.deals)

    @property
    def played_by_people(self) -> frozenset[int]:
        return frozenset(each.seat for each in self.sitters if not each.is_replaced)

    @property
    def asked(self) -> frozenset[int]:
        """Those who have yet to say whether they throw their hand in."""
        return frozenset(self.match.deal.may_throw_in) - self.agreed

    def sitter(self, key: str) -> Sitter | None:
        return next((each for each in self.sitters if each.key == key), None)

    def at(self, seat: int) -> Sitter | None:
        return next((each for each in self.sitters if each.seat == seat), None)

    def with_sitter(self, sitter: Sitter) -> "Table":
        sitters = {each.key: each for each in (*self.sitters, sitter)}
        return self._replace(sitters=tuple(sitters.values()))

    def without(self, key: str) -> "Table":
        return self._replace(sitters=tuple(each for each in self.sitters if each.key != key))

    def progress(self, seat: int) -> Progress:
        """All that leaves the dealer's hands, for the host's own screen too."""
        rules, deals = self.match
        deal = self.match.deal
        if deal.is_over:
            return Progress(self.serial, self.match, self.salts)
        known = Progress(self.serial, Match(rules, deals[:-1]), self.salts[:-1], deal.view(seat))
        return known._replace(
            seal=seal(deal.deck, self.salts[-1]),
            is_held=bool(self.asked),
            is_asked=seat in self.asked,
            thrown=self.thrown,
        )

    def after(self, seat: int, act: Act, chance: Random) -> "Table":
        """The same table, unless the act is this seat's to make now and the rules allow it."""
        if self.is_closed or not self.is_dealt:
            return self
        progress, deal = self.progress(seat), self.match.deal
        view = progress.view
        if act.position != progress.position:
            return self
        if not view:
            return self._agreeing(seat) if act.deed is Deed.READY else self
        if progress.is_asked and act.deed is Deed.KEEP:
            return self._agreeing(seat)
        if progress.is_asked and act.deed is Deed.THROW_IN:
            return self._thrown_in(seat, chance)
        if progress.is_held:
            return self
        if act.deed is Deed.CLAIM and can_claim(view):
            return self._with_deal(_claimed(deal, seat))
        if act.move and act.move.card in view.legal:
            is_allowed = act.move.signal in ("", *view.signals_for(act.move.card))
            return self.play(act.move) if is_allowed else self
        return self

    def play(self, move: Move) -> "Table":
        return self._with_deal(self.match.deal.play(*move))

    def settled(self, chance: Random) -> "Table":
        """With all that waits for nobody done: the next deal, and the computer's *monte*."""
        table, people = self, self.played_by_people
        if table.is_closed or not table.is_dealt:
            return table
        if table.match.deal.is_over and people <= table.agreed:
            table = table.dealt(chance)
        while throwers := table.asked - people:
            table = table._thrown_in(min(throwers), chance)
        return table

    def dealt(self, chance: Random) -> "Table":
        """With the next deal, or the first of a new match."""
        match, deck, salt = self.match, shuffled_deck(chance), _salt(chance)
        table = self._replace(agreed=frozenset(), thrown=())
        if match.deals and match.winner is None:
            return table._replace(match=match.start_deal(deck), salts=(*self.salts, salt))
        leader = first_leader(match.rules, deck, chance.choice(match.variant.seats))
        return table._replace(
            match=Match(match.rules).start_deal(deck, leader),
            serial=self.serial + 1,
            seed=chance.getrandbits(48),
            salts=(salt,),
        )

    def _agreeing(self, seat: int) -> "Table":
        return self._replace(agreed=self.agreed | {seat})

    def _with_deal(self, deal: Deal) -> "Table":
        return self._replace(match=self.match.with_deal(deal), agreed=frozenset())

    def _thrown_in(self, seat: int, chance: Random) -> "Table":
        shown = Thrown(seat, tuple(sorted(self.match.deal.dealt(seat))))
        return self._replace(
            match=self.match.thrown_in(seat, shuffled_deck(chance)),
            salts=(*self.salts[:-1], _salt(chance)),
            agreed=frozenset(),
            thrown=(*self.thrown, shown)[-MOST_THROWN:],
        )

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {
            "match": match_to_json(self.match),
            "sitters": [each._asdict() for each in self.sitters],
            "agreed": sorted(self.agreed),
            "thrown": thrown_to_json(self.thrown),
        }


def new_table(host_key: str, name: str, rules: Rules, level: str) -> Table:
    return Table(Match(rules), level, (Sitter(host_key, 0, name),))


def table_from_json(value: object) -> Table:
    fields = expect(value, dict, "table")
    match = match_from_json(field(fields, "match", dict))

    def seat(value: object) -> int:
        return one_of(expect(value, int, "seat"), match.variant.seats, "seat")

    def sitter(each: dict[str, Any]) -> Sitter:
        key, name = field(each, "key", str), field(each, "name", str)
        return Sitter(key, seat(each.get("seat")), name, field(each, "is_replaced", bool))

    table = Table(
        match,
        parse_level(field(fields, "level", str)),
        tuple(sitter(expect(each, dict, "sitter")) for each in field(fields, "sitters", list)),
        tuple(expect(key, str, "key") for key in field(fields, "removed", list)),
        bounded(fields, "serial", LARGEST),
        bounded(fields, "seed", LARGEST),
        tuple(read_name(salt, "salts") for salt in field(fields, "salts", list)),
        frozenset(map(seat, field(fields, "agreed", list))),
        thrown_from_json(field(fields, "thrown", list), match.rules),
        field(fields, "is_closed", bool),
    )
    check_level(table.level, match.rules.game)
    require(bool(table.sitters) and len(table.salts) == len(match.deals), "table", {})
    return table


def _claimed(deal: Deal, seat: int) -> Deal:
    while not deal.is_over:
        deal = deal.play((max if deal.position.turn == seat else min)(deal.position.legal))
    return deal


def _salt(chance: Random) -> str:
    return f"{chance.getrandbits(128):032x}"
