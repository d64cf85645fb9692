"""The bot protocol: one seat's View as a line of JSON, and the card that answers it."""

import io
import json
from collections.abc import Iterator
from typing import Any

from tressette_core.ai.sampling import HiddenHands
from tressette_core.cards import Card, Cards, format_card, format_cards, parse_card, parse_cards
from tressette_core.errors import InputError, quoted
from tressette_core.position import Position
from tressette_core.rules import (
    HAND_SIZE,
    SEATS,
    STOCK_SIZE,
    TRICKS,
    Declaration,
    Rules,
    Score,
    declarations,
    match_winner,
)
from tressette_core.table.reading import MEGABYTE, expect, field, one_of, read_json, within
from tressette_core.table.record import rules_from_json, rules_to_json
from tressette_core.view import View

MAX_SCORE = 10_000


def write_request(view: View) -> str:
    return json.dumps(
        {
            "rules": rules_to_json(view.rules),
            "seat": view.seat,
            "leader": view.leader,
            "score": view.score,
            "dealt": format_cards(view.dealt),
            "declared": [[format_cards(each.cards) for each in made] for made in view.declared],
            "plays": format_cards(view.plays),
            "draws": format_cards(view.draws),
        }
    )


def read_reply(line: bytes | str) -> Card:
    fields = expect(read_json(line), dict, "the reply")
    if "card" not in fields and "error" in fields:
        error = fields["error"]
        raise InputError(f"error {error[:200]!r}" if isinstance(error, str) else quoted(error))
    return parse_card(field(fields, "card", str))


def request_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line that is not blank, as it arrives. One that is too long is cut just past 1 MB."""
    start = stream.peek(4)[:4]
    wide = [name for name in ("utf-16-le", "utf-16-be") if _opens_json(start, name)]
    text = io.TextIOWrapper(stream, wide[0] if wide else "utf-8", errors="replace")
    while line := text.readline(MEGABYTE + 1):
        rest = line
        while len(rest) > MEGABYTE and not rest.endswith("\n"):
            rest = text.readline(MEGABYTE + 1)
        if line.lstrip("\ufeff").strip():
            yield line


def _opens_json(start: bytes, encoding: str) -> bool:
    return start.decode(encoding, "ignore").lstrip("\ufeff").startswith(tuple("{ \t\r\n"))


def read_request(line: bytes | str) -> View:
    """The View of the seat to play in some real deal, or an `InputError` that says why not."""
    if len(line) > MEGABYTE:
        raise InputError("the request is over 1 MB")
    fields = expect(read_json(line), dict, "the request")
    rules = within("rules", None, rules_from_json, fields.get("rules", {}))
    seat = one_of(field(fields, "seat", int), SEATS, "seat")
    leader = one_of(field(fields, "leader", int), SEATS, "leader")
    score = _read_score(field(fields, "score", list, [0, 0]), rules)
    dealt = within("dealt", None, parse_cards, field(fields, "dealt", str))
    if len(dealt) != HAND_SIZE:
        raise InputError(f"dealt must be {HAND_SIZE} cards, not {len(dealt)}")
    plays = within("plays", None, parse_cards, field(fields, "plays", str, ""))
    draws = within("draws", None, parse_cards, field(fields, "draws", str, ""))
    due = min(STOCK_SIZE, len(plays) - len(plays) % len(SEATS))
    if len(draws) != due:
        raise InputError(f"{len(plays)} plays make {due} draws, not {len(draws)}")
    listed = field(fields, "declared", list, None if rules.accusi else [[], []])
    if len(listed) != len(SEATS):
        raise InputError("declared must hold one list for each of the two seats")
    declared = tuple(
        within("declared by seat", each, _read_declared, listed[each], rules) for each in SEATS
    )
    view = View(rules, seat, leader, score, dealt, declared, plays, draws)
    _check_draws(view)
    _check_plays(view)
    _check_hands(view)
    if len(view.tricks) == TRICKS:
        raise InputError("the deal is over")
    if view.turn != seat:
        raise InputError(f"it is seat {view.turn}'s turn, not seat {seat}'s")
    return view


def _read_score(values: list[Any], rules: Rules) -> Score:
    score = tuple(expect(value, int, "a score") for value in values)
    if len(score) != len(SEATS) or not all(0 <= points <= MAX_SCORE for points in score):
        raise InputError(f"score must be two whole numbers from 0 to {MAX_SCORE}")
    if match_winner(score, rules.target) is not None:
        raise InputError(f"the match to {rules.target} ended at the score {list(score)}")
    return score


def _read_declared(value: object, rules: Rules) -> tuple[Declaration, ...]:
    texts = [expect(text, str, "a combination") for text in expect(value, list, "accusi")]
    if texts and not rules.accusi:
        raise InputError("nothing is declared when accusi are off")
    listed = [parse_cards(text) for text in texts]
    made = declarations({card for cards in listed for card in cards}, rules)
    unlisted = {frozenset(each.cards): each for each in made}
    for cards in listed:
        if unlisted.pop(frozenset(cards), None) is None:
            names = quoted(format_cards(cards))
            raise InputError(f"{names} is repeated, or not a whole napoletana or buongioco")
    if unlisted:
        raise InputError(f"these cards also make {_named(tuple(unlisted.values()))}")
    return made


def _check_draws(view: View) -> None:
    theirs = _declared_cards(view)
    for card in view.dealt:
        if card in theirs:
            name = format_card(card)
            raise InputError(f"{name} is dealt to seat {view.seat} and declared by the other")
    for number, card in enumerate(view.draws, 1):
        if card in view.dealt or card in theirs:
            raise InputError(f"{format_card(card)} was dealt").at("draw", number)


def _check_plays(view: View) -> None:
    """Replay, giving the opponent just the cards that it is known to have been dealt."""
    theirs = _declared_cards(view).union(view.plays).difference(view.dealt, view.draws)
    hands = tuple(view.dealt if seat == view.seat else tuple(sorted(theirs)) for seat in SEATS)
    position = Position(hands, view.draws, view.leader)
    for number, card in enumerate(view.plays, 1):
        position = within("play", number, position.play, card)


def _check_hands(view: View) -> None:
    opponent = view.opponent
    if len(view.opponent_dealt) > HAND_SIZE:
        raise InputError(f"seat {opponent} has shown more than {HAND_SIZE} dealt cards")
    dealt: dict[int, Cards] = {view.seat: view.dealt, opponent: view.opponent_dealt}
    for seat, cards in dealt.items():
        due = declarations(cards, view.rules)
        if due != view.declared[seat]:
            found = _named(view.declared[seat])
            raise InputError(f"seat {seat} declared {found}, but its cards make {_named(due)}")
    if not HiddenHands(view).exist():
        raise InputError(f"no hand of seat {opponent} fits its accusi and the suits it failed in")


def _declared_cards(view: View) -> set[Card]:
    return {card for each in view.declared[view.opponent] for card in each.cards}


def _named(made: tuple[Declaration, ...]) -> str:
    return " and ".join(format_cards(each.cards) for each in made) or "nothing"
