"""A match as one seat knows it: all of it that leaves the host's hands."""

from typing import Any, NamedTuple

from tressette_core.cards import format_cards, parse_cards
from tressette_core.errors import one_of
from tressette_core.rules import HAND_SIZE, Rules, is_worth_under_a_point
from tressette_core.table.dealer import Thrown
from tressette_core.table.match import Match
from tressette_core.table.reading import expect, field
from tressette_core.table.record import MAX_DEALS, match_from_json, match_to_json
from tressette_core.table.request import view_from_json, view_to_json
from tressette_core.table.seal import seal
from tressette_core.variants import variant_of
from tressette_core.view import View
from tressette_web.saving.game_format import LARGEST, bounded, read_name, require


class Progress(NamedTuple):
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


def progress_to_json(progress: Progress, first: int, most: int) -> dict[str, Any]:
    rules, deals = progress.finished
    sent = slice(first, first + most)
    fields = {
        "serial": progress.serial,
        "first": first,
        "record": {"deals": match_to_json(Match(rules, deals[sent]))["deals"]},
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


def progress_from_json(
    fields: dict[str, Any], rules: Rules, seat: int, held: Progress | None
) -> Progress:
    serial, first = bounded(fields, "serial", LARGEST), bounded(fields, "first", MAX_DEALS)
    if not held or held.serial != serial:
        held = Progress(serial, Match(rules), ())
    require(first <= len(held.salts), "first", first)
    record, finished = field(fields, "record", dict), Match(rules, held.finished.deals[:first])
    if deals := field(record, "deals", list):
        so_far = match_to_json(finished)
        finished = match_from_json(so_far | {"deals": so_far["deals"] + deals})
        require(finished.deal.is_over, "record", record)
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


def follows(new: Progress, old: Progress) -> bool:
    """Nothing that was told is taken back, and a deck matches the seal that was given for it."""
    if new.serial != old.serial:
        return new.serial > old.serial
    count = len(old.salts)
    if (new.finished.deals[:count], new.salts[:count]) != (old.finished.deals, old.salts):
        return False
    if not (seen := old.view):
        return True
    if len(new.salts) > count:
        deal = new.finished.deals[count]
        digest, view = seal(deal.deck, new.salts[count]), deal.view(seen.seat)
    elif new.view:
        digest, view = new.seal, new.view
    else:
        return False
    if digest != old.seal:
        return old.is_held  # only a monte changes the deck
    return _extends(view, seen)


def _extends(view: View, seen: View) -> bool:
    told = zip(
        (view.plays, view.draws, view.signals), (seen.plays, seen.draws, seen.signals), strict=True
    )
    is_same_deal = (view.leader, view.dealt) == (seen.leader, seen.dealt)
    keeps_accusi = not any(seen.declared) or view.declared == seen.declared
    keeps_trumps = seen.trumps in (None, view.trumps)
    keeps_plays = all(now[: len(was)] == was for now, was in told)
    return is_same_deal and keeps_accusi and keeps_trumps and keeps_plays
