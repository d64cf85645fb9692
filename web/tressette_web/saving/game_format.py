"""A game as JSON, the same in the browser's store and in a backup."""

import json
from datetime import date
from typing import Any

from tressette_core.ai.levels import LEVELS, check_level, parse_level, streak_of
from tressette_core.errors import InputError, quoted
from tressette_core.rules import DEAL_POINTS, Rules
from tressette_core.table.reading import expect, field, one_of, within
from tressette_core.table.record import match_from_json, match_to_json
from tressette_web.model.modes import MODES, ROUNDS, SETS, Mode
from tressette_web.model.sets import LENGTHS, SEED_LENGTHS, CardSet
from tressette_web.model.table.aims import Aim, subject_of
from tressette_web.model.table.cast import CHARACTERS
from tressette_web.model.table.game import Game
from tressette_web.model.table.players import tidy_name

LAST_MOMENT = 253_402_000_000_000  # the end of the year 9999
LARGEST = 2**53
_NAME_LETTERS = frozenset("0123456789abcdefghijklmnopqrstuvwxyz-")


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def game_to_json(game: Game) -> dict[str, Any]:
    fields = game._asdict()
    record = match_to_json(fields.pop("match"))
    for deal in record["deals"]:
        deal.update(deck=deal["deck"].replace(" ", ""), plays=deal["plays"].replace(" ", ""))
    aim = game.aim and _aim_to_json(game.aim)
    fields.update(record=record, mode=game.mode.name, aim=aim, run=game.run or None)
    fields.update(missed=list(map(list, game.missed)) or None, aided=bool(game.aided))
    if 0 < len(game.aided) < len(game.match.deals):
        fields.update(aided_deals=list(game.aided))
    fields.update(earlier_levels=list(game.earlier_levels) or None, seat=game.seat or None)
    fields.update(friends={str(seat): name for seat, name in game.friends.items()} or None)
    fields.update(rivals=list(game.rivals) or None)
    fields.update(set=game.set and game.set._asdict(), kept=game.kept or None)
    return {name: value for name, value in fields.items() if value is not None}


def _aim_to_json(aim: Aim) -> dict[str, Any]:
    fields = {"goal": aim.goal, "start": aim.start, "label": str(aim.subject or "")}
    rare = {"solution_from": aim.solution_from, "winner": aim.winner}
    return fields | {name: value for name, value in rare.items() if value is not None}


def game_from_json(value: object) -> Game:
    fields = {k: v for k, v in expect(value, dict, "match").items() if v is not None}
    mode = read_mode(fields)
    game = Game(
        id=read_name(field(fields, "id", str), "id"),
        mode=mode,
        match=match_from_json(field(fields, "record", dict)),
        level=parse_level(field(fields, "level", str)),
        seed=bounded(fields, "seed", LARGEST),
        salts=tuple(read_name(salt, "salts") for salt in field(fields, "salts", list)),
        started=bounded(fields, "started", LAST_MOMENT),
        ended=bounded(fields, "ended", LAST_MOMENT) if "ended" in fields else None,
        lowest_level=(
            parse_level(field(fields, "lowest_level", str)) if "lowest_level" in fields else None
        ),
        aided=_aided(fields),
        linked=field(fields, "linked", bool, False),
        costs=tuple(map(_cost, field(fields, "costs", list, []))),
        aim=within("practice", None, _aim, fields["aim"], mode) if "aim" in fields else None,
        order=bounded(fields, "order", LARGEST),
        run=read_name(fields["run"], "run") if "run" in fields else "",
        missed=tuple(map(read_ideas, field(fields, "missed", list, []))),
        earlier_levels=tuple(
            parse_level(expect(each, str, "level"))
            for each in field(fields, "earlier_levels", list, [])
        ),
        seat=field(fields, "seat", int, 0),
        friends=_friends(field(fields, "friends", dict, {})),
        set=_set(field(fields, "set", dict)) if "set" in fields else None,
        kept=field(fields, "kept", bool, False),
        rivals=tuple(
            one_of(each, CHARACTERS, "rivals") for each in field(fields, "rivals", list, [])
        ),
    )
    _check_whole(game)
    return game


def _check_whole(game: Game) -> None:
    """Fields that are each well-formed must also fit together."""
    deals, mode, rules = len(game.match.deals), game.mode, game.match.rules
    require(deals > 0, "deals", [])
    require(len(game.salts) == deals, "salts", [])
    require(len(game.costs) <= deals, "costs", [])
    require(set(game.aided) <= set(range(deals)), "aided", list(game.aided))
    require(len(game.missed) <= len(game.costs), "missed", [])
    require(mode.is_practice == bool(game.aim), "mode", mode.name)
    is_of_any_game = mode.is_practice and not mode.is_daily
    require(is_of_any_game or mode.variant == game.variant, "mode", mode.name)
    require(game.ended is not None or not game.is_played_out, "ended", None)
    require(len(game.earlier_levels) <= deals, "level", [])
    for level in (game.level, *game.earlier_levels):
        check_level(level, rules.game)
    people = [game.seat, *game.friends]
    require(len(set(people) & set(game.variant.seats)) == len(people), "seat", game.seat)
    require(mode.is_live or not game.friends, "mode", mode.name)
    require(mode.is_set == bool(game.set), "mode", mode.name)
    if game.set:
        require(deals <= game.set.deals and rules == game.set.dealt().rules, "set", {})
    if game.aim:
        require(deals == 1 or not mode.is_kept, "practice", {})
        require(game.aim.start <= len(game.deal.plays), "practice", {})
    require(len(game.rivals) == mode.is_tournament * len(game.variant.seats) // 2, "rivals", [])
    if mode.is_tournament:
        require(
            game.level in ROUNDS and game.lowest_level in (None, game.level), "level", game.level
        )
        require(not game.seat and len(set(game.rivals)) == len(game.rivals), "rivals", [])
        require(game.run.startswith(mode.name) and game.id.startswith(game.run), "run", game.run)
    if mode.is_ranked:
        require(streak_of(game.level) is not None, "level", game.level)
        require(rules == Rules(), "rules", {})


def _aided(fields: dict[str, Any]) -> tuple[int, ...]:
    """Every deal so far, unless it says which."""
    every = range(len(field(fields, "salts", list)) * field(fields, "aided", bool, False))
    return tuple(
        expect(each, int, "aided") for each in field(fields, "aided_deals", list, [*every])
    )


def _aim(value: object, mode: Mode) -> Aim:
    fields = expect(value, dict, "practice")
    goal = None if fields.get("goal") is None else bounded(fields, "goal", DEAL_POINTS)
    shown = bounded(fields, "solution_from", 39) if "solution_from" in fields else None
    subject = subject_of(mode, read_label(fields, mode))
    winner = bounded(fields, "winner", 1) if "winner" in fields else None
    return Aim(goal, bounded(fields, "start", 39), subject, shown, winner)


def _set(fields: dict[str, Any]) -> CardSet:
    seed, game, level = (field(fields, name, str) for name in ("seed", "game", "level"))
    return read_set(seed, game, field(fields, "deals", int), level)


def read_set(seed: str, game: str, deals: int, level: str) -> CardSet:
    require(len(seed) in SEED_LENGTHS and seed.isascii() and seed.isalnum(), "set", seed)
    game = one_of(game, [variant.name for variant in SETS], "game")
    return CardSet(seed, game, one_of(deals, LENGTHS, "deals"), one_of(level, LEVELS, "level"))


def _friends(fields: dict[str, Any]) -> dict[int, str]:
    seats = (int(one_of(seat, tuple("0123"), "seat")) for seat in fields)
    names = (tidy_name(expect(name, str, "name")) for name in fields.values())
    return dict(zip(seats, names, strict=True))


def read_label(fields: dict[str, Any], mode: Mode) -> str:
    if mode.is_daily:
        return read_date(fields, "label")
    label = field(fields, "label", str, "")
    return label and read_name(label, "label")


def read_date(fields: dict[str, Any], name: str) -> str:
    text = field(fields, name, str)
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise InputError("no such date", "bad_value", name=name, text=quoted(text)) from None


def read_mode(fields: dict[str, Any]) -> Mode:
    return MODES[one_of(field(fields, "mode", str), MODES, "mode")]


def require(condition: bool, name: str, value: object) -> None:
    if not condition:
        raise InputError(f"impossible {name}", "bad_value", name=name, text=quoted(value))


def bounded(fields: dict[str, Any], name: str, most: int) -> int:
    value = field(fields, name, int)
    require(0 <= value <= most, name, value)
    return value


def read_name(value: object, name: str) -> str:
    text = expect(value, str, name)
    require(0 < len(text) <= 64 and _NAME_LETTERS.issuperset(text), name, text)
    return text


def read_key(value: object, name: str) -> str:
    """The name of a lesson or an idea, which may be one that a later release added."""
    text = expect(value, str, name)
    require(len(text) <= 64 and text.isascii() and text.isidentifier(), name, text)
    return text


def read_ideas(value: object) -> tuple[str, ...]:
    return tuple(read_key(idea, "missed") for idea in expect(value, list, "missed"))


def _cost(value: Any) -> float | None:
    require(value is None or (type(value) in (int, float) and abs(value) < 1000), "costs", value)
    return None if value is None else float(value)
