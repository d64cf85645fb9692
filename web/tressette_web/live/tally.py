"""Matches played and won at a table, by person and by pair. People are known by their numbers."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tressette_core.table.reading import expect, field
from tressette_web.saving.game_format import LARGEST, bounded, require

#: It goes into every letter, so the rows that have lain longest give way.
MOST_ROWS = 32


class Row(NamedTuple):
    numbers: tuple[int, ...]  # of a person, or of a pair in rising order
    played: int = 0
    wins: int = 0


Tally = tuple[Row, ...]


def with_result(tally: Tally, side: Iterable[int], has_won: bool) -> Tally:
    """`side` is the people on one side of a finished match.

    >>> [tuple(row) for row in with_result((Row((2,), 1, 0),), [2, 1], True)]
    [((1,), 1, 1), ((2,), 2, 1), ((1, 2), 1, 1)]
    """
    rows, people = {row.numbers: row for row in tally}, tuple(sorted(side))
    for numbers in dict.fromkeys(filter(None, (*((each,) for each in people), people))):
        row = rows.pop(numbers, Row(numbers))
        rows[numbers] = Row(numbers, row.played + 1, row.wins + has_won)
    return tuple(rows.values())[-MOST_ROWS:]


def numbers_in(tally: Tally) -> set[int]:
    return {number for row in tally for number in row.numbers}


def tally_from_json(values: list[Any], known: Iterable[int]) -> Tally:
    """Each row is a list, as JSON writes a tuple."""

    def row(parts: list[Any]) -> Row:
        fields = dict(zip(Row._fields, parts, strict=False))
        numbers = tuple(expect(each, int, "number") for each in field(fields, "numbers", list))
        require(0 < len(numbers) <= 2, "numbers", numbers)
        played = bounded(fields, "played", LARGEST)
        return Row(numbers, played, bounded(fields, "wins", played))

    require(len(values) <= MOST_ROWS, "tally", len(values))
    tally = tuple(row(expect(each, list, "tally")) for each in values)
    require(numbers_in(tally) <= set(known), "tally", [])
    return tally
