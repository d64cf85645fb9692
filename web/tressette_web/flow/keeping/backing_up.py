"""Gathering all that the player keeps, for a backup."""

from collections.abc import Generator
from typing import NamedTuple

from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.keeping import history, knowledge
from tressette_web.flow.session import Session
from tressette_web.model.learning.knowledge import Learning
from tressette_web.model.modes import FREE
from tressette_web.model.settings import Settings
from tressette_web.saving import entries
from tressette_web.saving.backups.backup_format import match_line, write_backup
from tressette_web.saving.learning_format import learning_to_json
from tressette_web.saving.set_format import PREFIX as SETS
from tressette_web.saving.vault import ASIDE, StorageError


class Gathered(NamedTuple):
    parts: list[str]  # none if a file would hold nothing
    finished: int  # matches
    in_progress: int
    lacks_a_deal: bool  # that of a streak match, which stays secret while it is played
    lacks_history: bool  # the store could not be read


async def gather(session: Session) -> Gathered:
    """When the store fails, this still saves what the page holds: that is when it is needed."""
    vault, host = storage(session).vault, session.host
    lacks_history = vault.closed_because not in ("", "denied")
    try:
        stored = await history.read(session, entries.MATCH)
        known = await knowledge.read(session)
        results = await history.read(session, SETS)
        evening = await history.read(session, entries.SLATE)
        aside = await history.read(session, ASIDE)
    except StorageError:
        prefixes = entries.MATCH, SETS, entries.SLATE, ASIDE
        stored, results, evening, aside = (vault.with_unwritten(prefix, {}) for prefix in prefixes)
        known, lacks_history = session.state.learning or Learning(), True
    state = session.state
    aside = {key: text for key, text in aside.items() if not key.startswith(ASIDE + entries.LIVE)}
    lines: dict[str, str] = {}
    sets: list[object] = []
    slate: dict[str, object] = {}
    for key, text in evening.items():
        slate = vault.parse(key, text, entries.match_fields) or {}

    def unwrap() -> Generator[None, None, None]:
        for key, text in stored.items():
            line = vault.parse(key, text, match_line)
            if line is None:
                aside[key] = text
            elif line:
                lines[key] = line
            yield
        for key, text in results.items():
            if fields := vault.parse(key, text, entries.match_fields):
                sets.append(fields)
            else:
                aside[key] = text
            yield

    await session.work.sliced(unwrap())
    learnt = await session.work.sliced(learning_to_json(known))
    games, today = owner(session).games.values(), host.date(host.now())
    parts = await session.work.sliced(
        write_backup(
            today, state.settings, games, state.streak, learnt, sets, slate, aside, lines.values()
        )
    )
    shelved = sum(entries.match_key(each.id) in lines for each in state.shelf)
    playing = [game for game in games if game.ended is None and game.is_touched]
    is_cut = any(game.exportable() is not game for game in playing)
    is_blind = lacks_history or bool(vault.closed_because)
    holds_play = any(
        game.exportable() and (game.is_touched or (game.linked and not is_blind)) for game in games
    )
    has_chosen = state.settings.changed(table=FREE.table, home=FREE.table) != Settings()
    holds_more = lines or sets or slate or aside or known != Learning() or state.streak.best
    if not (holds_play or holds_more or (has_chosen and not is_blind)):
        return Gathered([], 0, 0, is_cut, is_blind)
    return Gathered(
        parts,
        finished=len(lines) - shelved,
        in_progress=shelved + sum(game.exportable() is not None for game in playing),
        lacks_a_deal=is_cut or any(each.mode.is_ranked for each in state.shelf),
        lacks_history=lacks_history,
    )
