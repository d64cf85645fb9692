"""Many summaries at once, checked a column at a time, which is what makes a long history quick.

It takes only entries as a release writes them. Whatever it declines goes to `summary_from_json`,
which alone decides what is damaged.
"""

import json
from collections.abc import Iterable, Sequence
from itertools import chain
from operator import itemgetter
from types import NoneType
from typing import Any

from tressette_core.ai.levels import parse_level
from tressette_core.rules import TOP_RANKS
from tressette_core.table.reading import MAX_DEPTH
from tressette_web.model.modes import MODES
from tressette_web.model.summary import RESULTS, Summary
from tressette_web.saving.game_format import LARGEST, LAST_MOMENT, read_ideas, read_label
from tressette_web.saving.migration import VERSION, migrated
from tressette_web.saving.wrapping import FORMAT

_TYPES = {
    **dict.fromkeys(("id", "mode", "level", "run", "result", "label"), (str,)),
    **dict.fromkeys(("time", "order", "deals"), (int,)),
    **dict.fromkeys(("edge", "goal"), (int, NoneType)),
    **dict.fromkeys(("aided", "linked"), (bool,)),
    **dict.fromkeys(("score", "top_cards", "costs", "missed"), (list,)),
}
_HEADS = {(FORMAT, version) for version in range(1, VERSION + 1)}


def read_batch(texts: Sequence[str]) -> list[Summary] | None:
    """None unless every one is plainly well-formed."""
    if any(text.count("[") + text.count("{") > MAX_DEPTH for text in texts):
        return None
    try:
        entries = json.loads(f"[{','.join(texts)}]")
        if (
            len(entries) != len(texts)
            or set(map(itemgetter("format", "version"), entries)) - _HEADS
        ):
            return None
        values: list[Any] = [
            migrated("summary", each["version"], each["value"]) for each in entries
        ]
        rows = map(itemgetter(*Summary._fields), values)
        columns: dict[str, Any] = dict(zip(Summary._fields, zip(*rows, strict=True), strict=True))
        if not _are_well_formed(columns):
            return None
    except (ValueError, LookupError, TypeError):
        return None
    columns["mode"] = map(MODES.get, columns["mode"])
    return list(map(Summary._make, zip(*columns.values(), strict=True)))


def _are_well_formed(columns: dict[str, Any]) -> bool:
    """May raise instead of answering no."""
    if not all(_are(columns[name], *types) for name, types in _TYPES.items()):
        return False
    read_ideas(list(set(chain(*columns["missed"]))))
    for name, label in set(zip(columns["mode"], columns["label"], strict=True)):
        read_label({"label": label}, MODES[name])
    sides = set(zip(columns["mode"], map(len, columns["score"]), strict=True))
    return (
        all(count == len(MODES[name].variant.sides) for name, count in sides)
        and all(parse_level(level) == level for level in set(columns["level"]))
        and set(columns["result"]).issubset(RESULTS)
        and 0 <= min(columns["time"]) <= max(columns["time"]) <= LAST_MOMENT
        and 0 <= min(columns["order"]) <= max(columns["order"]) <= LARGEST
        and set(map(len, columns["top_cards"])) == {len(TOP_RANKS)}
        and _are(chain(*columns["score"], *columns["top_cards"], *columns["costs"]), int, float)
    )


def _are(values: Iterable[object], *types: type) -> bool:
    return set(map(type, values)).issubset(types)
