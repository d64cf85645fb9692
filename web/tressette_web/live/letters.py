"""What the host tells a seat, and what a guest answers. Each is a whole state, not an event."""

from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeVar

from tressette_core.ai.levels import check_level, parse_level
from tressette_core.cards import SUITS, format_card, parse_card
from tressette_core.errors import one_of
from tressette_core.rules import Move, Rules
from tressette_core.table.dealer import Act, Call, NameTrumps
from tressette_core.table.reading import expect, field
from tressette_core.table.record import MAX_DEALS, rules_from_json, rules_to_json, signal_from_json
from tressette_core.variants import variant_of
from tressette_web.live.progress import Progress, progress_from_json, progress_to_json
from tressette_web.live.tally import Tally, tally_from_json
from tressette_web.model.friends.evening import PHRASES, YOUR_TURN, Presence
from tressette_web.model.table.faces import FACES
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.game_format import LARGEST, bounded, require

E = TypeVar("E", bound=StrEnum)
#: A guest who has missed more is sent them a few at a time.
MOST_DEALS_A_LETTER = 8
#: For how long a phrase stays in its speaker's letters.
PHRASE_SECONDS = 6.0


class Admission(StrEnum):
    SEATED = auto()
    # With these three the reader is knocking, and the host may give them a seat.
    FULL = auto()
    BEGUN = auto()
    ASKED = auto()  # again, having been removed
    REMOVED = auto()
    ENDED = auto()  # the evening
    DELETED = auto()  # the table


KNOCKING = (Admission.FULL, Admission.BEGUN, Admission.ASKED)
OVER = (Admission.ENDED, Admission.DELETED)


class PlacedAct(NamedTuple):
    """It holds at one position only, so a late or repeated one does nothing."""

    position: str
    act: Act


class Saying(NamedTuple):
    """A phrase lasts a few seconds, and no longer than the position at which it was said."""

    phrase: str = ""
    position: str = ""
    moment: float = 0.0

    def at(self, progress: Progress | None, now: float) -> str:
        is_recent = self.phrase and now - self.moment < PHRASE_SECONDS
        return self.phrase if is_recent and progress and progress.position == self.position else ""


def may_say(phrase: str, progress: Progress | None, seat: int) -> bool:
    """During a deal nothing may be said that could tell of a card."""
    if not progress:
        return False
    if view := progress.view:
        return phrase == YOUR_TURN and view.turn != seat and not progress.is_held
    return phrase in PHRASES


class Person(NamedTuple):
    number: int  # theirs for as long as the table lasts
    name: str = ""
    face: str = ""
    presence: Presence = Presence.LEFT
    is_replaced: bool = False  # the computer plays the seat until they are back
    is_ready: bool = False  # for the next deal
    phrase: str = ""

    @property
    def is_host(self) -> bool:
        return self.number == 1


class Report(NamedTuple):
    admission: Admission
    knock: int = 0  # the one that it answers
    rules: Rules = Rules()
    level: str = "normal"
    seat: int = 0
    people: tuple[Person | None, ...] = ()  # by seat; empty for whoever has none
    progress: Progress | None = None  # None while there is no match
    known_deals: int = 0  # of `progress.finished`: the reader has them, so they are not sent
    is_playing: bool = False  # else the people are gathering, or have gone home
    is_unsaved: bool = False  # the host's store takes no more, so the table stands still
    first_key: str = ""  # by which this person first sat down, whatever their browser now
    tally: Tally = ()
    former: tuple[Person, ...] = ()  # those in the tally who have no seat

    def to_json(self, most_deals: int = MOST_DEALS_A_LETTER) -> dict[str, Any]:
        if not self.people:
            return {"admission": self.admission, "knock": self.knock}
        fields = self._asdict()
        known = fields.pop("known_deals")
        return fields | {
            "rules": rules_to_json(self.rules),
            "people": [each and each._asdict() for each in self.people],
            "progress": self.progress and progress_to_json(self.progress, known, most_deals),
            "former": [each._asdict() for each in self.former],
        }


class Answer(NamedTuple):
    name: str = ""
    face: str = ""
    serial: int = 0
    known_deals: int = 0  # of that match
    act: PlacedAct | None = None
    phrase: str = ""
    knock: int = 0  # how often this guest has asked again since being removed
    is_elsewhere: bool = False
    is_leaving: bool = False
    knows_it_is_over: bool = False

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"act": self.act and _act_to_json(self.act)}


def answer_from_json(fields: dict[str, Any]) -> Answer:
    return Answer(
        *name_and_face(fields),
        bounded(fields, "serial", LARGEST),
        bounded(fields, "known_deals", MAX_DEALS),
        None if fields.get("act") is None else _act(field(fields, "act", dict)),
        _phrase(fields),
        bounded(fields, "knock", LARGEST),
        *(field(fields, name, bool) for name in ("is_elsewhere", "is_leaving", "knows_it_is_over")),
    )


def report_from_json(fields: dict[str, Any], held: Progress | None = None) -> Report:
    """`held` supplies the deals that the report leaves out."""
    admission, knock = member_of(fields, "admission", Admission), bounded(fields, "knock", LARGEST)
    if "people" not in fields:
        require(admission is not Admission.SEATED, "people", None)
        return Report(admission, knock)
    rules = rules_from_json(field(fields, "rules", dict))
    level, seats = parse_level(field(fields, "level", str)), variant_of(rules).seats
    check_level(level, rules.game)
    seat, listed = one_of(field(fields, "seat", int), seats, "seat"), field(fields, "people", list)
    require(len(listed) == len(seats) and listed[seat] is not None, "people", listed)
    people = tuple(None if each is None else _person(each) for each in listed)
    require(sum(each.is_host for each in people if each) == 1, "people", listed)
    progress, is_playing = None, field(fields, "is_playing", bool)
    if is_playing or fields.get("progress") is not None:
        progress = progress_from_json(field(fields, "progress", dict), rules, seat, held)
    former = tuple(map(_person, field(fields, "former", list)))
    numbers = (each.number for each in (*people, *former) if each)
    return Report(
        *(admission, knock, rules, level, seat, people, progress),
        is_playing=is_playing,
        is_unsaved=field(fields, "is_unsaved", bool),
        first_key=field(fields, "first_key", str),
        tally=tally_from_json(field(fields, "tally", list), numbers),
        former=former,
    )


def name_and_face(fields: dict[str, Any]) -> tuple[str, str]:
    """A face that only a later release has is left out."""
    face = field(fields, "face", str)
    return tidy_name(field(fields, "name", str)), face if face in FACES else ""


def member_of(fields: dict[str, Any], name: str, kind: type[E]) -> E:
    return kind(one_of(field(fields, name, str), [each.value for each in kind], name))


def _phrase(fields: dict[str, Any]) -> str:
    phrase = field(fields, "phrase", str)
    return phrase if phrase in (*PHRASES, YOUR_TURN) else ""


def _act_to_json(placed: PlacedAct) -> dict[str, Any]:
    fields: dict[str, Any] = {"position": placed.position}
    match placed.act:
        case Move(card, signal):
            return fields | {"kind": "play", "card": format_card(card), "signal": signal}
        case NameTrumps(suit):
            return fields | {"kind": "name_trumps", "suit": suit}
    return fields | {"kind": placed.act}


def _act(fields: dict[str, Any]) -> PlacedAct:
    act: Act
    match fields.get("kind"):
        case "play":
            card = parse_card(field(fields, "card", str))
            act = Move(card, signal_from_json(fields.get("signal")))
        case "name_trumps":
            act = NameTrumps(one_of(field(fields, "suit", int), SUITS, "suit"))
        case _:
            act = member_of(fields, "kind", Call)
    return PlacedAct(field(fields, "position", str), act)


def _person(value: object) -> Person:
    fields = expect(value, dict, "person")
    return Person(
        bounded(fields, "number", LARGEST),
        *name_and_face(fields),
        member_of(fields, "presence", Presence),
        field(fields, "is_replaced", bool),
        field(fields, "is_ready", bool),
        _phrase(fields),
    )
