"""Which key of the store holds what. docs/formats.md describes them."""

from typing import Any

from tressette_core.table.reading import expect
from tressette_web.model.keeping.merging import Holdings
from tressette_web.model.keeping.runs import Streak
from tressette_web.model.keeping.summary import Summary, summarise
from tressette_web.model.settings import Settings
from tressette_web.model.table.game import Game
from tressette_web.saving.game_format import game_to_json
from tressette_web.saving.link_spelling import run_of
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
OWED = "state/owed/"
TOTALS = "totals"
RECENT = "recent/"
DONE = "done/"
#: These hold a table's keys, and its host's decks. None may leave the device.
LIVE = "live/"
SLATE = "slate"
ASKED = "asked"
#: The hand that was being asked about when a link brought another.
DISPLACED = "displaced"

Changes = dict[str, str | None]


def match_key(game_id: str) -> str:
    # Closed by a dot, so that no key is the prefix of another.
    return f"{MATCH}{game_id}."


def is_fact(key: str) -> bool:
    """Is it an entry that stands alone, and so needs no merging with another tab's?"""
    return key.startswith(OWED) or not key.startswith(
        ("state/", MATCH, SUMMARY, RECENT, TOTALS, LIVE)
    )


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


def for_owed(game: Game) -> Changes:
    """A note that its last deal is still to be reviewed, if it is."""
    index = len(game.match.deals) - 1
    is_known = len(game.costs) > index and game.costs[index] is not None
    if game.mode.after_deal != "measure" or not game.deal.is_over or is_known:
        return {}
    return {f"{OWED}{game.id}/{index}": wrapped(True)}


def owed_deal(key: str) -> tuple[str, int]:
    game_id, _, index = key.removeprefix(OWED).partition("/")
    return game_id, int(index)


def for_done(game: Game) -> Changes:
    """All that stays of practice that is played out, so that no restore opens it again."""
    return {DONE + game.id: wrapped(run_of(game.deal.plays))}


def for_history(game: Game) -> Changes:
    summary = summarise(game)
    return for_match(summary, game_to_json(game)) | for_recent(summary)


def for_recent(summary: Summary) -> Changes:
    """A match stays here until the totals take it in."""
    return {RECENT + summary.id: wrapped(summary_to_json(summary))}


def for_match(summary: Summary, game: dict[str, Any]) -> Changes:
    """As `for_history`, for a game that is JSON already. The totals do not hear of it."""
    return {
        match_key(summary.id): wrapped(game),
        SUMMARY + summary.id: wrapped(summary_to_json(summary)),
    }


def match_fields(value: object) -> dict[str, Any]:
    return expect(value, dict, "match")


def for_holdings(before: Holdings, after: Holdings) -> Changes:
    """All that a merge has moved, but for the tallies."""
    changes: Changes = dict.fromkeys(TABLE + table for table in before.tables)
    for game in after.tables.values():
        changes |= for_table(game)
    return changes | for_merged_history(before, after) | for_settings(after.settings)


def for_merged_history(before: Holdings, after: Holdings) -> Changes:
    """The totals go if it changes, as a match that they hold may have given way."""
    was, now = ({g.id: g for g in (*each.shelved, *each.ended)} for each in (before, after))
    changes: Changes = {}
    for name in was.keys() - now.keys():
        changes |= out_of_history(name)
    for name, game in now.items():
        if was.get(name) != game:
            changes |= for_match(summarise(game), game_to_json(game))
    return changes and changes | {TOTALS: None}


def out_of_history(game_id: str) -> Changes:
    return dict.fromkeys((match_key(game_id), SUMMARY + game_id, RECENT + game_id))
