"""The bot protocol: one seat's View as a line of JSON, and the move that answers it."""

import io
import json
from collections.abc import Iterator
from typing import Any

from tressette_core.cards import Suit, format_card, parse_card, parse_suit
from tressette_core.errors import InputError, quoted
from tressette_core.rules import Move
from tressette_core.table.reading import MEGABYTE, as_text, expect, field, read_json
from tressette_core.table.record import signal_from_json
from tressette_core.table.request import lists_signals, view_from_json, view_to_json
from tressette_core.variants import TWO, Variant
from tressette_core.view import View


def write_request(view: View) -> str:
    return json.dumps(view_to_json(view))


def reply_to_json(move: Move) -> dict[str, str]:
    return {"card": format_card(move.card), **({"signal": move.signal} if move.signal else {})}


def read_reply(line: bytes | str, variant: Variant = TWO) -> Move:
    fields = _reply_with("card", line)
    card = parse_card(field(fields, "card", str))
    return Move(card, signal_from_json(fields.get("signal")) if lists_signals(variant) else "")


def read_trumps_reply(line: bytes | str) -> Suit:
    return parse_suit(field(_reply_with("trumps", line), "trumps", str))


def _reply_with(key: str, line: bytes | str) -> dict[str, Any]:
    fields = expect(read_json(line), dict, "the reply")
    if key not in fields and "error" in fields:
        error = fields["error"]
        raise InputError(f"error {error[:200]!r}" if isinstance(error, str) else quoted(error))
    return fields


def request_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Each line that is not blank, as it arrives. One that is too long is cut just past 1 MB."""
    text = as_text(stream)
    while line := text.readline(MEGABYTE + 1):
        rest = line
        while len(rest) > MEGABYTE and not rest.endswith("\n"):
            rest = text.readline(MEGABYTE + 1)
        if line.lstrip("\ufeff").strip():
            yield line


def read_request(line: bytes | str) -> View:
    """The View of the seat to act in some real deal, or an `InputError` that says why not."""
    if len(line) > MEGABYTE:
        raise InputError("the request is over 1 MB")
    view = view_from_json(expect(read_json(line), dict, "the request"))
    if not view.must_name_trumps:
        view.check_turn()
    return view
