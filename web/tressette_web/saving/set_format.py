"""A set and a result of one, as the parts of a link. The store and backups keep the same parts."""

import json
from base64 import b32decode, b32encode
from collections.abc import Iterable, Mapping
from typing import Any

from tressette_core.cards import DECK
from tressette_core.errors import InputError, one_of, quoted
from tressette_core.table.reading import expect, field, within
from tressette_web.model.friends.standings import IndexEntry, SentSet, SetResult
from tressette_web.model.modes import SETS
from tressette_web.model.sets import LENGTHS, CardSet
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.entries import Changes
from tressette_web.saving.game_format import (
    LAST_MOMENT,
    bounded,
    compact,
    read_name,
    read_set,
    require,
)
from tressette_web.saving.link_spelling import (
    cut_short,
    framed,
    played_out,
    run_of,
    signal_letters,
    trumps_letter,
)
from tressette_web.saving.wrapping import wrapped

PREFIX = "sets/"
#: Every entry's points and name. It can be made again, so no backup holds it.
INDEX = "set-index"
Kept = SetResult | SentSet
_ROW = (str, str, int, str, str, str, int, int, bool)
SET_PARTS = ("game", "deals", "level")
RESULT_PARTS = ("set", "name", "trumps", "said", *SET_PARTS)
_DEAL_LETTERS = 2 * len(DECK)


def set_link(card_set: CardSet) -> str:
    seed, game, deals, level = card_set
    return framed(f"set={seed}&game={game}&deals={deals}&level={level}")


def result_link(result: SetResult) -> str:
    return framed("&".join(f"{name}={value}" for name, value in _parts(result).items()))


def _parts(result: SetResult) -> dict[str, str]:
    seed, game, deals, level = result.set
    played = result.match.deals
    parts = {
        "result": result.person,
        "set": seed,
        "game": game,
        "deals": str(deals),
        "level": level,
        # Messengers and the reader change a link's letter case and punctuation. This has neither.
        "name": b32encode(result.name.encode()).decode().rstrip("=").lower(),
        "trumps": "".join(map(trumps_letter, played)),
        "said": "".join(map(signal_letters, played)),
        "cards": "".join(run_of(deal.plays) for deal in played),
    }
    return {name: value for name, value in parts.items() if value}


def set_from_parts(parts: Mapping[str, str]) -> CardSet:
    if not parts.get("set"):
        raise cut_short()
    _, game, deals, level = CardSet("")
    length = one_of(parts.get("deals", str(deals)), tuple(map(str, LENGTHS)), "deals")
    return read_set(parts["set"], parts.get("game", game), int(length), parts.get("level", level))


def result_from_parts(parts: Mapping[str, str]) -> SetResult:
    card_set, cards = set_from_parts(parts), parts.get("cards", "")
    if len(cards) < _DEAL_LETTERS * card_set.deals:
        raise cut_short()
    require(len(cards) == _DEAL_LETTERS * card_set.deals, "cards", len(cards) // 2)
    match, said, tricks = card_set.dealt(), parts.get("said", ""), card_set.variant.tricks
    for index in range(card_set.deals):
        match = match.start_deal(card_set.deck(index)) if index else match
        plays, letters = cards[_DEAL_LETTERS * index :], said[tricks * index :]
        trumps = parts.get("trumps", "")[index : index + 1]
        arguments = match.deal, plays[:_DEAL_LETTERS], letters[:tricks], trumps
        match = match.with_deal(within("deal", index + 1, played_out, *arguments))
    person = read_name(parts.get("result"), "result")
    return SetResult(card_set, person, _name(parts.get("name", "")), match)


def _name(code: str) -> str:
    try:
        return tidy_name(b32decode(code + "=" * (-len(code) % 8), casefold=True).decode())
    except ValueError:
        raise InputError("a damaged name", "bad_value", name="name", text=quoted(code)) from None


def key_of(kept: Kept) -> str:
    return f"{PREFIX}{kept.set}/{kept.person if isinstance(kept, SetResult) else ''}"


def for_kept(kept: Kept) -> Changes:
    return {key_of(kept): wrapped(kept_to_json(kept))}


def kept_to_json(kept: Kept) -> dict[str, Any]:
    if isinstance(kept, SentSet):
        parts = dict(zip(("set", *SET_PARTS), map(str, kept.set), strict=True))
        return {"link": parts, "time": kept.time, "sent": True}
    checked = {"checked_by": kept.checked_by, "same_computer": kept.is_same_computer}
    return {"link": _parts(kept), "time": kept.time, "own": kept.is_own, **checked}


def kept_from_json(value: object) -> Kept:
    fields = expect(value, dict, "result")
    parts = {name: expect(each, str, name) for name, each in field(fields, "link", dict).items()}
    time = bounded(fields, "time", LAST_MOMENT)
    if field(fields, "sent", bool, False):
        return SentSet(set_from_parts(parts), time)
    return result_from_parts(parts)._replace(
        time=time,
        is_own=field(fields, "own", bool),
        checked_by=field(fields, "checked_by", str, ""),
        is_same_computer=field(fields, "same_computer", bool, True),
    )


def entry_of(kept: Kept) -> IndexEntry:
    if isinstance(kept, SentSet):
        return IndexEntry(kept.set, time=kept.time)
    return IndexEntry(kept.set, kept.person, kept.name, kept.points, kept.time, kept.is_own)


def for_index(entries: Iterable[IndexEntry]) -> Changes:
    return {INDEX: compact([(*each.set, *each[1:]) for each in entries])}


def index_from_text(text: str) -> list[IndexEntry] | None:
    """None unless it is whole."""
    games = {variant.name for variant in SETS}
    try:
        rows = json.loads(text)
        if all(tuple(map(type, row)) == _ROW and row[1] in games for row in rows):
            return [IndexEntry(CardSet._make(row[:4]), *row[4:]) for row in rows]
    except (ValueError, TypeError):
        pass
    return None
