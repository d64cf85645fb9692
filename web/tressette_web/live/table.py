"""A live table as its host keeps it: who sits where, and the match with its decks."""

from random import Random
from typing import Any, NamedTuple

from tressette_core.ai.levels import check_level, parse_level
from tressette_core.errors import one_of
from tressette_core.rules import Rules
from tressette_core.table.dealer import Dealer, first_deal
from tressette_core.table.match import Match
from tressette_core.table.reading import expect, field
from tressette_core.table.record import match_from_json, match_to_json
from tressette_core.table.seal import seal
from tressette_core.variants import Variant, variant_of
from tressette_web.live.letters import Progress, thrown_from_json, thrown_to_json
from tressette_web.saving.game_format import LARGEST, bounded, read_name, require


class Sitter(NamedTuple):
    key: str
    seat: int
    name: str = ""
    is_replaced: bool = False


class Table(NamedTuple):
    rules: Rules
    level: str
    sitters: tuple[Sitter, ...]  # the host first
    removed: tuple[str, ...] = ()  # keys
    serial: int = 0
    dealer: Dealer | None = None  # None until the host starts a match
    is_closed: bool = False

    @property
    def variant(self) -> Variant:
        return variant_of(self.rules)

    @property
    def is_dealt(self) -> bool:
        return self.dealer is not None

    @property
    def played_by_people(self) -> frozenset[int]:
        return frozenset(each.seat for each in self.sitters if not each.is_replaced)

    def sitter(self, key: str) -> Sitter | None:
        return next((each for each in self.sitters if each.key == key), None)

    def at(self, seat: int) -> Sitter | None:
        return next((each for each in self.sitters if each.seat == seat), None)

    def with_sitter(self, sitter: Sitter) -> "Table":
        sitters = {each.key: each for each in (*self.sitters, sitter)}
        return self._replace(sitters=tuple(sitters.values()))

    def without(self, key: str) -> "Table":
        return self._replace(sitters=tuple(each for each in self.sitters if each.key != key))

    def progress(self, seat: int) -> Progress | None:
        """All that leaves the dealer's hands, for the host's own screen too."""
        if not (dealer := self.dealer):
            return None
        deal, salts = dealer.deal, dealer.salts
        if deal.is_over:
            return Progress(self.serial, dealer.match, salts)
        finished = Match(self.rules, dealer.match.deals[:-1])
        known = self.serial, finished, salts[:-1], deal.view(seat), seal(deal.deck, salts[-1])
        return Progress(*known, bool(dealer.asked), seat in dealer.asked, dealer.thrown)

    def settled(self, chance: Random) -> "Table":
        """With the dealer told who is there, and a new match once all are ready for one."""
        if self.is_closed or not self.dealer:
            return self
        dealer = self.dealer.among(self.played_by_people, chance)
        return self.dealt(chance) if dealer.are_all_ready else self._replace(dealer=dealer)

    def dealt(self, chance: Random) -> "Table":
        """With a new match."""
        dealer = Dealer.of(first_deal(self.rules, chance), self.played_by_people, chance)
        return self._replace(dealer=dealer, serial=self.serial + 1)

    def to_json(self) -> dict[str, Any]:
        dealer = self.dealer or Dealer(Match(self.rules), frozenset(), 0, ())
        is_over = self.is_dealt and dealer.deal.is_over
        return {
            "match": match_to_json(dealer.match),
            "level": self.level,
            "sitters": [each._asdict() for each in self.sitters],
            "removed": self.removed,
            "serial": self.serial,
            "seed": dealer.seed,
            "salts": dealer.salts,
            "agreed": sorted(dealer.ready if is_over else dealer.kept),
            "thrown": thrown_to_json(dealer.thrown),
            "is_closed": self.is_closed,
        }


def new_table(host_key: str, name: str, rules: Rules, level: str) -> Table:
    return Table(rules, level, (Sitter(host_key, 0, name),))


def table_from_json(value: object) -> Table:
    fields = expect(value, dict, "table")
    match = match_from_json(field(fields, "match", dict))

    def seat(value: object) -> int:
        return one_of(expect(value, int, "seat"), match.variant.seats, "seat")

    def sitter(each: dict[str, Any]) -> Sitter:
        key, name = field(each, "key", str), field(each, "name", str)
        return Sitter(key, seat(each.get("seat")), name, field(each, "is_replaced", bool))

    table = Table(
        match.rules,
        parse_level(field(fields, "level", str)),
        tuple(sitter(expect(each, dict, "sitter")) for each in field(fields, "sitters", list)),
        tuple(expect(key, str, "key") for key in field(fields, "removed", list)),
        bounded(fields, "serial", LARGEST),
        is_closed=field(fields, "is_closed", bool),
    )
    salts = tuple(read_name(salt, "salts") for salt in field(fields, "salts", list))
    check_level(table.level, match.rules.game)
    require(bool(table.sitters) and len(salts) == len(match.deals), "table", {})
    if not match.deals:
        return table
    dealer = Dealer(match, table.played_by_people, bounded(fields, "seed", LARGEST), salts)
    agreed = frozenset(map(seat, field(fields, "agreed", list)))
    dealer = dealer._replace(ready=agreed) if match.deal.is_over else dealer._replace(kept=agreed)
    thrown = thrown_from_json(field(fields, "thrown", list), match.rules)
    return table._replace(dealer=dealer._replace(thrown=thrown))
