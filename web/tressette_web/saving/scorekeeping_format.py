"""The scorekeeper's evening as JSON."""

from typing import Any

from tressette_core.errors import one_of
from tressette_core.rules import DEAL_POINTS, TARGETS
from tressette_core.table.reading import expect, field
from tressette_core.variants import Variant
from tressette_web.model.scorekeeping import GAMES, MOST_ACCUSI, MOST_LINES, ChalkedDeal, Slate
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.game_format import LARGEST, bounded, require


def evening_to_json(evening: Slate) -> dict[str, Any]:
    return {
        "game": evening.variant.name,
        "names": evening.names,
        "target": evening.target,
        "wins": evening.wins,
        "lines": [line._asdict() for line in evening.lines],
        "draft": evening.draft._asdict(),
    }


def evening_from_json(value: object) -> Slate:
    fields = expect(value, dict, "slate")
    variant = GAMES[one_of(field(fields, "game", str), GAMES, "game")]
    lines = field(fields, "lines", list)
    require(len(lines) <= MOST_LINES, "lines", len(lines))
    evening = Slate(
        variant,
        tuple(tidy_name(expect(each, str, "names")) for each in _by_side(fields, "names", variant)),
        one_of(field(fields, "target", int), TARGETS, "target"),
        tuple(_figure(each, "wins", LARGEST) for each in _by_side(fields, "wins", variant)),
        tuple(_line(each, variant) for each in lines),
        _line(fields.get("draft"), variant),
    )
    require(all(line.is_whole for line in evening.lines), "lines", lines)
    return evening


def _line(value: object, variant: Variant) -> ChalkedDeal:
    fields = expect(value, dict, "line")
    given, accusi = (_by_side(fields, name, variant) for name in ("given", "accusi"))
    went_out = fields.get("went_out")
    line = ChalkedDeal(
        tuple(None if each is None else _figure(each, "given", DEAL_POINTS) for each in given),
        tuple(_figure(each, "accusi", MOST_ACCUSI) for each in accusi),
        None if went_out is None else _figure(went_out, "went_out", variant.sides[-1]),
    )
    require(line.left >= 0 and None in line.given, "given", given)
    return line


def _by_side(fields: dict[str, Any], name: str, variant: Variant) -> list[Any]:
    values = field(fields, name, list)
    require(len(values) == len(variant.sides), name, values)
    return values


def _figure(value: object, name: str, most: int) -> int:
    return bounded({name: value}, name, most)
