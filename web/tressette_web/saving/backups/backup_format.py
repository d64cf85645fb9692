"""A backup as text: a first line with the tables and settings, then a line for each match."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.errors import InputError
from tressette_core.table.reading import MEGABYTE, check_format, expect, field, read_json, within
from tressette_web.model.keeping.runs import Streak
from tressette_web.model.settings import Settings
from tressette_web.model.table.game import Game
from tressette_web.saving.game_format import (
    LARGEST,
    bounded,
    compact,
    game_from_json,
    game_to_json,
    read_date,
    require,
)
from tressette_web.saving.migration import VERSION, migrated
from tressette_web.saving.state_format import (
    settings_from_json,
    settings_to_json,
    streak_from_json,
    streak_to_json,
)

FORMAT = "tressette-backup"
MAX_MEGABYTES = 20
_OPENING, _CLOSING = ',"matches":[\n', "\n]}\n"
_BATCH = 200
_HEADING_ROOM = 200  # for the format, the date and the numbers of the part


class MatchLine(str):
    """A match that is still text, and so costs the garbage collector nothing."""

    __slots__ = ()


class Backup(NamedTuple):
    version: int
    made: str  # a date; none in version 1
    part: int
    parts: int
    settings: Settings
    tables: list[Any]  # still JSON
    streak: Streak | None  # None where it must be counted from the matches
    learning: object  # likewise
    sets: list[Any]  # likewise: the results of sets
    slate: dict[str, Any]  # likewise: the scorekeeper's evening, if any
    matches: list[Any]  # or lines: ten thousand replayed games would not fit a phone's memory


def write_backup(
    made: str,
    settings: Settings,
    tables: Iterable[Game],
    streak: Streak,
    learning: object,
    sets: list[Any],
    slate: object,
    aside: Mapping[str, str],
    matches: Iterable[str],
) -> Thinking[list[str]]:
    """The text of each part. Each is a backup in its own right; most histories need only one."""
    first = {
        "settings": settings_to_json(settings),
        "tables": [game_to_json(game) for game in map(Game.exportable, tables) if game],
        "streak": streak_to_json(streak.exportable()),
        "learning": learning,
        "sets": sets,
        "slate": slate,
        "set_aside": dict(aside),
    }
    limit = MAX_MEGABYTES * MEGABYTE - _HEADING_ROOM
    room = limit - len(compact(first))
    parts: list[list[str]] = [[]]
    for match in matches:
        size = len(match) + len(",\r\n")  # as a Windows editor would save it
        if size > room:
            parts.append([])
            room = limit
        parts[-1].append(match)
        room -= size
        yield
    texts = []
    for number, lines in enumerate(parts, 1):
        head = {"format": FORMAT, "version": VERSION, "made": made}
        head |= {"part": number, "parts": len(parts)} | (first if number == 1 else {})
        texts.append("".join((compact(head)[:-1], _OPENING, ",\n".join(lines), _CLOSING)))
        yield
    return texts


def match_line(value: object) -> str:
    """A stored match as it goes into a backup, or nothing if none of it may leave the device."""
    fields = expect(value, dict, "match")
    if "ended" in fields:
        return compact(fields)  # it was checked when it was stored
    game = game_from_json(fields).exportable()
    return compact(game_to_json(game)) if game else ""


def parse(text: str) -> Thinking[object]:
    """The JSON of a file. Laid out as we write it, its matches stay lines until they are wanted."""
    newline = "\r\n" if text.endswith("\r\n") else "\n"
    opening, closing = (each.replace("\n", newline) for each in (_OPENING, _CLOSING))
    start, end = text.find(opening), len(text) - len(closing)
    if start < 0 or not text.endswith(closing):
        return read_json(text, MAX_MEGABYTES)
    try:
        fields = expect(read_json(text[:start] + "}", MAX_MEGABYTES), dict, "backup")
    except InputError:
        return read_json(text, MAX_MEGABYTES)  # which names the right line
    start, lines, is_regular = start + len(opening), [], "matches" not in fields
    while start < end:
        stop = text.find(newline, start)
        if line := text[start:stop].rstrip(", "):
            lines.append(MatchLine(line))
            is_regular &= line[0] == "{" and line[-1] == "}" and line.count('"record"') == 1
        start = stop + len(newline)
        if len(lines) % _BATCH == 0:
            yield
    if not is_regular:
        # Either an editor has moved the line breaks, or a line is spoiled and must go alone.
        with suppress(InputError):
            return read_json(text, MAX_MEGABYTES)
    return fields | {"matches": lines}


def backup_from_json(
    fields: Mapping[str, Any], on_unread: Callable[[InputError], object]
) -> Backup:
    check_format(fields, FORMAT, VERSION)
    version = field(fields, "version", int)
    numbers = {"part": 1, "parts": 1} | dict(fields)
    part, parts = (bounded(numbers, name, LARGEST) for name in ("part", "parts"))
    require(0 < part <= parts, "part", part)
    # Only a first part has the settings, and says which run its device is on.
    streak = None if "settings" in fields else Streak()
    if "streak" in fields:
        streak = within("streak", None, streak_from_json, fields["streak"])
    return Backup(
        version,
        read_date(dict(fields), "made") if "made" in fields else "",
        part,
        parts,
        within("settings", None, settings_from_json, fields.get("settings", {}), on_unread),
        field(fields, "tables", list, []),
        streak,
        fields.get("learning", {}),
        field(fields, "sets", list, []),
        field(fields, "slate", dict, {}),
        field(fields, "matches", list),
    )


def game_fields(value: object, version: int) -> dict[str, Any]:
    """One of a backup's `tables` or `matches`, as the present version has it."""
    fields = read_json(value) if isinstance(value, MatchLine) else value
    return expect(migrated("game", version, fields), dict, "match")
