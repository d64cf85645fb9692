"""Bringing what an earlier release stored up to the present version, as it is read.

A step takes JSON of one version to the next. It passes over what it does not understand, so that
the reader of the present version is the one to refuse it.
"""

from collections.abc import Callable
from typing import Any

VERSION = 4

Fields = dict[str, Any]


def _game_to_2(game: Fields) -> Fields:
    """Each kind of practice became a mode, and the history's order left the clock."""
    game = {"order": game.get("ended") or game.get("started")} | game
    practice = game.pop("practice", None)
    if isinstance(practice, dict):
        game["aim"] = {name: value for name, value in practice.items() if name != "kind"}
        if game.get("mode") == "practice":
            game["mode"] = practice.get("kind")
    return game


def _summary_to_2(summary: Fields) -> Fields:
    name = str(summary.get("id"))
    date = name.removeprefix("daily-") if name.startswith("daily-") else ""
    known = {"mode": summary.get("table"), "order": summary.get("time"), "label": date}
    return {"run": "", "edge": None, "missed": [], "goal": None, **summary, **known}


def _summary_to_4(summary: Fields) -> Fields:
    """Its figures became those of the unaided deals, and an aid had been the whole match's."""
    return summary | {"rated": 0, "edge": 0, "costs": []} if summary.get("aided") else summary


#: For each kind of value, its steps by the version that they start from. Version 3 only added
#: optional fields, which an earlier release would have dropped.
_STEPS: dict[str, dict[int, Callable[[Fields], Fields]]] = {
    "game": {1: _game_to_2},
    "summary": {1: _summary_to_2, 3: _summary_to_4},
}


def migrated(kind: str, version: int, value: object) -> object:
    for start in range(version, VERSION):
        step = _STEPS.get(kind, {}).get(start)
        if step and isinstance(value, dict):
            value = step(value)
    return value
