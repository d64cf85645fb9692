"""Which key of the store holds what. docs/formats.md describes them."""

from typing import Any

from tressette_core.table.reading import expect
from tressette_web.model.game import Game
from tressette_web.model.merging import Holdings
from tressette_web.model.runs import Streak
from tressette_web.model.settings import Settings
from tressette_web.model.summary import Summary, summarise
from tressette_web.saving.game_format import game_to_json
from tressette_web.saving.state_format import settings_to_json, streak_to_json, summary_to_json
from tressette_web.saving.wrapping import wrapped

SETTINGS = "state/settings"
STREAK = "state/streak"
SHELF = "state/shelf"
ORDER = "state/order"
TABLE = "state/table/"
MATCH = "match/"
SUMMARY = "summary/"
LEARNT = "learnt/"

Changes = dict[str, str | None]


def match_key(game_id: str) -> str:
    # Closed by a dot, so that no key is the prefix of another.
    return f"{MATCH}{game_id}."


def for_settings(settings: Settings) -> Changes:
    return {SETTINGS: wrapped(settings_to_json(settings))}


def for_tallies(streak: Streak, shelf: tuple[Summary, ...], last_order: int) -> Changes:
    """All that a launch needs to know of the history."""
    return {
        STREAK: wrapped(streak_to_json(streak)),
        SHELF: wrapped(list(map(summary_to_json, shelf))),
        ORDER: wrapped(last_order),
    }


def for_table(game: Game) -> Changes:
    return {TABLE + game.table: wrapped(game_to_json(game))}


def for_history(game: Game) -> Changes:
    return for_match(summarise(game), game_to_json(game))


def for_match(summary: Summary, game: dict[str, Any]) -> Changes:
    """As `for_history`, for a game that is JSON already and need not be replayed."""
    return {
        match_key(summary.id): wrapped(game),
        SUMMARY + summary.id: wrapped(summary_to_json(summary)),
    }


def match_fields(value: object) -> dict[str, Any]:
    return expect(value, dict, "match")


def for_holdings(before: Holdings, after: Holdings) -> Changes:
    """The tables, the shelved games and the settings, once a merge has moved them."""
    changes: Changes = dict.fromkeys(TABLE + table for table in before.tables)
    for game in before.shelved:
        changes |= out_of_history(game.id)
    for game in after.tables.values():
        changes |= for_table(game)
    for game in after.shelved:
        changes |= for_history(game)
    return changes | for_settings(after.settings)


def out_of_history(game_id: str) -> Changes:
    return {match_key(game_id): None, SUMMARY + game_id: None}
