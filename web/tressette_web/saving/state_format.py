"""Settings, summaries and the streak as JSON."""

from collections.abc import Callable
from typing import Any

from tressette_core.ai.levels import LEVELS, parse_level
from tressette_core.errors import InputError, one_of
from tressette_core.rules import TOP_RANKS
from tressette_core.table.reading import expect, field
from tressette_core.table.record import rules_from_json, rules_to_json
from tressette_core.variants import VARIANTS
from tressette_web.model.keeping.runs import Run, Streak
from tressette_web.model.keeping.summary import RESULTS, Summary
from tressette_web.model.modes import ROUNDS
from tressette_web.model.settings import CHOICES, Settings, Terms
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.game_format import (
    LARGEST,
    LAST_MOMENT,
    bounded,
    read_ideas,
    read_label,
    read_mode,
    read_name,
    require,
)

MOST_WINS = 10**8


def settings_to_json(settings: Settings) -> dict[str, Any]:
    terms = {
        game: {"rules": rules_to_json(rules), "level": level, "own": rules_to_json(own)}
        for game, (rules, level, own) in settings.terms.items()
    }
    return settings._asdict() | {"terms": terms}


def settings_from_json(
    value: object, on_unread: Callable[[InputError], object] = lambda _: None
) -> Settings:
    """One that cannot be read takes its default, and costs none of the others."""
    fields = expect(value, dict, "settings")
    chosen, terms = Settings()._asdict(), {}
    for name, default in Settings()._asdict().items():
        try:
            found = field(fields, name, type(default), default)
            chosen[name] = one_of(found, CHOICES[name], name) if name in CHOICES else found
        except InputError as error:
            on_unread(error)
    for each in chosen["terms"].values():
        try:
            found = _terms_from_json(each)
            terms[found.rules.game] = found
        except InputError as error:
            on_unread(error)
    return Settings(**chosen)._replace(terms=terms, name=tidy_name(chosen["name"]))


def _terms_from_json(value: object) -> Terms:
    fields = expect(value, dict, "terms")
    rules, own = (rules_from_json(field(fields, name, dict)) for name in ("rules", "own"))
    require(rules.game == own.game, "game", own.game)
    return Terms(rules, one_of(field(fields, "level", str), LEVELS, "level"), own)


def summary_to_json(summary: Summary) -> dict[str, Any]:
    return summary._asdict() | {"mode": summary.mode.name}


def summary_from_json(value: object) -> Summary:
    fields = expect(value, dict, "summary")
    mode = read_mode(fields)
    # Practice takes the game of its deal.
    variants = VARIANTS.values() if mode.is_practice else [mode.variant]
    score = _figures(fields, "score", *(len(each.sides) for each in variants))
    require(not mode.is_tournament or fields.get("level") in ROUNDS, "level", fields.get("level"))
    return Summary(
        id=field(fields, "id", str),
        mode=mode,
        level=parse_level(field(fields, "level", str)),
        time=bounded(fields, "time", LAST_MOMENT),
        order=bounded(fields, "order", LARGEST),
        run=field(fields, "run", str, ""),
        result=one_of(field(fields, "result", str), RESULTS, "result"),
        score=score,
        aided=field(fields, "aided", bool),
        linked=field(fields, "linked", bool),
        deals=field(fields, "deals", int),
        top_cards=_figures(fields, "top_cards", len(TOP_RANKS)),
        costs=_figures(fields, "costs"),
        label=read_label(fields, mode),
        edge=None if fields.get("edge") is None else field(fields, "edge", int),
        missed=list(read_ideas(fields.get("missed", []))),
        goal=None if fields.get("goal") is None else field(fields, "goal", int),
        rated=field(fields, "rated", int, fields["deals"]),
        trick=field(fields, "trick", int, 0),
    )


def _figures(fields: dict[str, Any], name: str, *counts: int) -> list[Any]:
    figures = field(fields, name, list)
    are_numbers = all(type(figure) in (int, float) for figure in figures)
    require(are_numbers and (not counts or len(figures) in counts), name, figures)
    return figures


def shelf_from_json(value: object) -> tuple[Summary, ...]:
    return tuple(map(summary_from_json, expect(value, list, "shelf")))


def order_from_json(value: object) -> int:
    return bounded({"order": value}, "order", LARGEST)


def streak_to_json(streak: Streak) -> dict[str, Any]:
    return {"live": [run._asdict() for run in streak.live], "best": streak.best}


def streak_from_json(value: object) -> Streak:
    fields = expect(value, dict, "streak")
    runs = (expect(run, dict, "run") for run in field(fields, "live", list))
    live = (Run(bounded(run, "wins", MOST_WINS), read_name(run.get("id"), "run")) for run in runs)
    return Streak(tuple(live), bounded(fields, "best", MOST_WINS))


def tally_of_version_1(value: object) -> tuple[int, int]:
    """Streak and Best, from before runs had names."""
    fields = expect(value, dict, "streak")
    return bounded(fields, "current", MOST_WINS), bounded(fields, "best", MOST_WINS)
