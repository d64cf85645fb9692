"""The state from what is stored, with whatever is missing or from an earlier release made good."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.keeping import merging, runs
from tressette_web.model.keeping.merging import Holdings
from tressette_web.model.keeping.summary import Summary, match_of, summarise
from tressette_web.model.modes import STREAK
from tressette_web.model.settings import Settings
from tressette_web.model.table.game import Game
from tressette_web.saving import entries
from tressette_web.saving.game_format import game_from_json
from tressette_web.saving.state_format import (
    order_from_json,
    settings_from_json,
    shelf_from_json,
    streak_from_json,
    tally_of_version_1,
)
from tressette_web.saving.vault import Vault
from tressette_web.saving.wrapping import version_of

T = TypeVar("T")


class Stored(NamedTuple):
    settings: Settings = Settings()
    tables: Mapping[str, Game] = {}
    streak: runs.Streak = runs.Streak()
    shelf: tuple[Summary, ...] = ()
    last_order: int = 0
    owes_costs: bool = False  # a page was closed before it had reviewed a deal
    notice: str = ""  # a key of the catalogue, as the language is not yet settled


async def read_state(session: Session, vault: Vault) -> Stored:
    """Read through `vault`, and stage any repairs there. Raises StorageError."""
    stored = await vault.open()

    def entry(key: str, read: Callable[[object], T]) -> T | None:
        return vault.parse(key, stored[key], read) if key in stored else None

    settings = entry(entries.SETTINGS, settings_from_json) or Settings()
    tables = {}
    for key in stored:
        if key.startswith(entries.TABLE) and (game := entry(key, game_from_json)):
            tables[game.table] = game
            # A mode may have been given a table of its own.
            if (was_at := key.removeprefix(entries.TABLE)) != game.table:
                vault.stage({key: None} | entries.for_table(game))
                if settings.table == was_at:
                    settings = settings.changed(table=game.table)

    has_runs = version_of(stored.get(entries.STREAK, "")) != 1
    streak = entry(entries.STREAK, streak_from_json) if has_runs else None
    shelf, order = entry(entries.SHELF, shelf_from_json), entry(entries.ORDER, order_from_json)
    if streak is not None and shelf is not None and order is not None:
        owes_costs = any(key.startswith(entries.OWED) for key in stored)
        return Stored(settings, tables, streak, shelf, order, owes_costs)
    shown = None if has_runs else entry(entries.STREAK, tally_of_version_1)
    return await _recount(session, vault, Holdings(settings, tables), streak, shown or (0, 0))


async def _recount(
    session: Session,
    vault: Vault,
    found: Holdings,
    streak: runs.Streak | None,
    shown: tuple[int, int],
) -> Stored:
    """Work the tallies out from the history. `shown` is Streak and Best as version 1 kept them."""
    summaries = await history.summaries_in(session, vault, await vault.read(entries.SUMMARY))
    known = {each.id: each for each in summaries}
    seated = {game.id: summarise(game) for game in found.tables.values()}
    names = runs.missing_runs((known | seated).values())
    for game_id in names.keys() & known.keys():
        known[game_id] = known[game_id]._replace(run=names[game_id])
        if fields := await _stored(vault, game_id, entries.match_fields):
            vault.stage(entries.for_match(known[game_id], fields | {"run": names[game_id]}))
    tables = {name: g._replace(run=names.get(g.id, g.run)) for name, g in found.tables.items()}
    if streak is None:
        playing = summarise(tables[STREAK.table]) if STREAK.table in tables else None
        streak = runs.continued(runs.recounted(known.values(), playing), *shown)

    in_play = {match_of(e.id) for e in (*summaries, *seated.values()) if e.result == "unfinished"}
    names_in_play = (each.id for each in summaries if match_of(each.id) in in_play)
    copies = [await _stored(vault, name, game_from_json) for name in names_in_play]
    before = Holdings(found.settings, tables, streak=streak).with_history(filter(None, copies))
    # With nothing to merge, this still puts the right match on the streak table.
    after = merging.merged(before, Holdings(), known.values())
    shelf = tuple(map(summarise, after.shelved))
    order = max((each.order for each in summaries), default=0)
    vault.stage(entries.for_holdings(before, after))
    vault.stage(entries.for_tallies(after.streak, shelf, order))
    has_unseated = any(each.kind == "unseated" for each in merging.changes(before, after))
    notice = "shelf.other_run" if has_unseated else ""
    return Stored(after.settings, after.tables, after.streak, shelf, order, notice=notice)


async def _stored(vault: Vault, game_id: str, read: Callable[[object], T]) -> T | None:
    key = entries.match_key(game_id)
    text = (await vault.read(key)).get(key)
    return None if text is None else vault.parse(key, text, read)
