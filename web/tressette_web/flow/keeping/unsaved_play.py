"""Laying what a page has played, and could not save, over what the store turns out to hold."""

from tressette_core.ai.thinking import finish
from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.keeping.stored_state import Stored
from tressette_web.flow.session import Session
from tressette_web.model.keeping import merging
from tressette_web.model.keeping.merging import Holdings
from tressette_web.model.keeping.summary import match_of, summarise
from tressette_web.saving import entries
from tressette_web.saving.backups.archive import Archive
from tressette_web.saving.game_format import game_from_json


def joined(session: Session, found: Stored, archive: Archive) -> tuple[Stored, entries.Changes]:
    """As in a restore. Gives the state to go on from, and what to write."""
    meanwhile, game = session.state, owner(session).games.get(session.state.settings.table)
    # What was only dealt gives way to what is stored, unless the player asked for it.
    is_wanted = not game or game.is_touched or game.linked or game.mode.is_practice
    here = _unsaved(session, game.table if game and is_wanted else "")
    ids = [game.id for game in (*here.games, *found.tables.values())] + [s.id for s in found.shelf]
    copies = (copy for name in sorted(set(map(match_of, ids))) for copy in archive.copies(name))
    there = Holdings(found.settings, found.tables, streak=found.streak).with_history(copies)
    results = finish(archive.results(here.runs | there.runs))
    after = merging.merged(here, there, results, in_use=game.id if game else "")
    place = meanwhile.settings if is_wanted or (game and game.mode.is_ranked) else found.settings
    after = after._replace(settings=after.settings.changed(table=place.table, home=place.home))
    shelf, order = tuple(map(summarise, after.shelved)), max(found.last_order, meanwhile.last_order)
    notice = "shelf.swapped" if len(shelf) > len(found.shelf) else found.notice
    changes = entries.for_holdings(there, after) | entries.for_tallies(after.streak, shelf, order)
    return Stored(after.settings, after.tables, after.streak, shelf, order, True, notice), changes


def _unsaved(session: Session, wanted_table: str) -> Holdings:
    vault, state = storage(session).vault, session.state
    changed = vault.with_unwritten(entries.TABLE, {})
    tables = {
        table: game
        for table, game in owner(session).games.items()
        if entries.TABLE + table in changed and (game.is_touched or table == wanted_table)
    }
    off_tables = vault.with_unwritten(entries.MATCH, {}).items()
    games = filter(None, [vault.parse(key, text, game_from_json) for key, text in off_tables])
    return Holdings(state.settings, tables, streak=state.streak).with_history(games)
