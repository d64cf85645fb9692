"""What the host tells a seat, and what a guest answers. Each is a whole state, not an event."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar

from tressette_core.ai.levels import check_level, parse_level
from tressette_core.cards import SUITS, format_card, format_cards, parse_card, parse_cards
from tressette_core.errors import one_of
from tressette_core.rules import HAND_SIZE, Move, Rules, is_worth_under_a_point
from tressette_core.table.dealer import Act, Call, NameTrumps, Thrown
from tressette_core.table.match import Match
from tressette_core.table.reading import expect, field
from tressette_core.table.record import (
    MAX_DEALS,
    match_from_json,
    match_to_json,
    rules_from_json,
    rules_to_json,
    signal_from_json,
)
from tressette_core.table.request import view_from_json, view_to_json
from tressette_core.table.seal import seal
from tressette_core.variants import variant_of
from tressette_core.view import View
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.game_format import LARGEST, bounded, read_name, require

E = TypeVar("E", bound=StrEnum)
#: A guest who has missed more is sent them a few at a time.
MOST_DEALS_A_LETTER = 8


class Standing(StrEnum):
    SEATED = auto()
    FULL = auto()
    BEGUN = auto()
    REMOVED = auto()
    CLOSED = auto()


class PlacedAct(NamedTuple):
    """It holds at one position only, so a late or repeated one does nothing."""

    position: str
    act: Act


class Person(NamedTuple):
    name: str = ""
    is_host: bool = False
    is_away: bool = False
    is_replaced: bool = False  # the computer plays the seat until they are back
    is_ready: bool = False  # for the next deal


class Progress(NamedTuple):
    """A match as one seat knows it."""

    serial: int  # counts the table's matches
    finished: Match
    salts: tuple[str, ...]  # of those deals
    view: View | None = None  # of the deal in play, if there is one
    seal: str = ""  # likewise
    is_held: bool = False  # someone has yet to say whether the deal goes a monte
    is_asked: bool = False  # this seat has
    thrown: Thrown | None = None  # on the way to this deal

    @property
    def position(self) -> str:
        if self.view:
            return f"{self.seal}/{len(self.view.plays)}" + "/named" * (self.view.trumps is not None)
        return f"{seal(self.finished.deal.deck, self.salts[-1])}/over"


class Report(NamedTuple):
    standing: Standing
    rules: Rules = Rules()
    level: str = "normal"
    seat: int = 0
    people: tuple[Person | None, ...] = ()  # by seat; empty for whoever has none
    progress: Progress | None = None  # None until the first deal
    known_deals: int = 0  # of `progress.finished`: the reader has them, so they are not sent

    def to_json(self, most_deals: int = MOST_DEALS_A_LETTER) -> dict[str, Any]:
        if not self.people:
            return {"standing": self.standing}
        progress = self.progress and _progress_to_json(self.progress, self.known_deals, most_deals)
        return {
            "standing": self.standing,
            "rules": rules_to_json(self.rules),
            "level": self.level,
            "seat": self.seat,
            "people": [each and each._asdict() for each in self.people],
            "progress": progress,
        }


class Answer(NamedTuple):
    name: str = ""
    serial: int = 0
    known_deals: int = 0  # of that match
    act: PlacedAct | None = None
    is_leaving: bool = False

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"act": self.act and _act_to_json(self.act)}


def answer_from_json(fields: dict[str, Any]) -> Answer:
    return Answer(
        tidy_name(field(fields, "name", str)),
        bounded(fields, "serial", LARGEST),
        bounded(fields, "known_deals", MAX_DEALS),
        None if fields.get("act") is None else _act(field(fields, "act", dict)),
        field(fields, "is_leaving", bool),
    )


def report_from_json(fields: dict[str, Any], held: Progress | None = None) -> Report:
    """`held` supplies the deals that the report leaves out."""
    standing = _member(fields, "standing", Standing)
    if "people" not in fields:
        require(standing is not Standing.SEATED, "people", None)
        return Report(standing)
    rules = rules_from_json(field(fields, "rules", dict))
    level, seats = parse_level(field(fields, "level", str)), variant_of(rules).seats
    check_level(level, rules.game)
    seat, listed = one_of(field(fields, "seat", int), seats, "seat"), field(fields, "people", list)
    require(len(listed) == len(seats) and listed[seat] is not None, "people", listed)
    people = tuple(None if each is None else _person(each) for each in listed)
    require(sum(each.is_host for each in people if each) == 1, "people", listed)
    progress = None
    if fields.get("progress") is not None:
        progress = _progress(field(fields, "progress", dict), rules, seat, held)
    return Report(standing, rules, level, seat, people, progress)


def _member(fields: dict[str, Any], name: str, kind: type[E]) -> E:
    return kind(one_of(field(fields, name, str), [each.value for each in kind], name))


def _act_to_json(placed: PlacedAct) -> dict[str, Any]:
    fields: dict[str, Any] = {"position": placed.position}
    match placed.act:
        case Move(card, signal):
            return fields | {"deed": "play", "card": format_card(card), "signal": signal}
        case NameTrumps(suit):
            return fields | {"deed": "name_trumps", "suit": suit}
    return fields | {"deed": placed.act}


def _act(fields: dict[str, Any]) -> PlacedAct:
    act: Act
    match fields.get("deed"):
        case "play":
            card = parse_card(field(fields, "card", str))
            act = Move(card, signal_from_json(fields.get("signal")))
        case "name_trumps":
            act = NameTrumps(one_of(field(fields, "suit", int), SUITS, "suit"))
        case _:
            act = _member(fields, "deed", Call)
    return PlacedAct(field(fields, "position", str), act)


def _person(value: object) -> Person:
    fields = expect(value, dict, "person")
    flags = (field(fields, name, bool) for name in Person._fields[1:])
    return Person(tidy_name(field(fields, "name", str)), *flags)


def _progress_to_json(progress: Progress, first: int, most: int) -> dict[str, Any]:
    rules, deals = progress.finished
    sent = slice(first, first + most)
    fields = {
        "serial": progress.serial,
        "first": first,
        "record": match_to_json(Match(rules, deals[sent])),
        "salts": list(progress.salts[sent]),
    }
    if not progress.view or len(deals) > sent.stop:
        return fields
    return fields | {
        "view": view_to_json(progress.view),
        "seal": progress.seal,
        "is_held": progress.is_held,
        "is_asked": progress.is_asked,
        "thrown": thrown_to_json(progress.thrown),
    }


def _progress(fields: dict[str, Any], rules: Rules, seat: int, held: Progress | None) -> Progress:
    serial, first = bounded(fields, "serial", LARGEST), bounded(fields, "first", MAX_DEALS)
    if not held or held.serial != serial:
        held = Progress(serial, Match(rules), ())
    require(first <= len(held.salts), "first", first)
    record, finished = field(fields, "record", dict), Match(rules, held.finished.deals[:first])
    if deals := field(record, "deals", list):
        finished = match_from_json(record | {"deals": match_to_json(finished)["deals"] + deals})
        require(finished.rules == rules and finished.deal.is_over, "record", record)
    salts = held.salts[:first] + tuple(read_name(s, "salts") for s in field(fields, "salts", list))
    require(len(salts) == len(finished.deals), "salts", [])
    if "view" not in fields:
        require(bool(salts), "view", None)
        return Progress(serial, finished, salts)

    view = view_from_json(field(fields, "view", dict))
    require((view.rules, view.seat, view.score) == (rules, seat, finished.score), "view", {})
    if finished.deals:
        due = view.variant.next_seat(finished.deal.leader)
        require(finished.winner is None and view.leader == due, "leader", view.leader)
    return Progress(
        *(serial, finished, salts, view),
        read_name(field(fields, "seal", str), "seal"),
        field(fields, "is_held", bool),
        field(fields, "is_asked", bool) and view.may_throw_in,
        thrown_from_json(field(fields, "thrown", list), rules),
    )


def thrown_to_json(thrown: Thrown | None) -> list[dict[str, Any]]:
    return [{"seat": thrown.seat, "cards": format_cards(thrown.cards)}] if thrown else []


def thrown_from_json(values: list[Any], rules: Rules) -> Thrown | None:
    if not values:
        return None
    fields = expect(values[-1], dict, "thrown")
    cards = parse_cards(field(fields, "cards", str))
    is_poor = len(cards) == HAND_SIZE and is_worth_under_a_point(cards)
    require(rules.monte and is_poor, "thrown", fields)
    return Thrown(one_of(field(fields, "seat", int), variant_of(rules).seats, "seat"), cards)
