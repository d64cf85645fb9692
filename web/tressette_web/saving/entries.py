"""Which key of the store holds what. docs/formats.md describes them."""

from tressette_web.model.game import Game
from tressette_web.model.runs import Streak
from tressette_web.model.settings import Settings
from tressette_web.model.summary import Summary, summarise
from tressette_web.saving.game_format import game_to_json
from tressette_web.saving.state_format import streak_to_json, summary_to_json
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
    return {SETTINGS: wrapped(settings._asdict())}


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
    return {
        match_key(game.id): wrapped(game_to_json(game)),
        SUMMARY + game.id: wrapped(summary_to_json(summarise(game))),
    }


def out_of_history(game_id: str) -> Changes:
    return {match_key(game_id): None, SUMMARY + game_id: None}
