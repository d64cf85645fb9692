"""Reading the matches that have left the table."""

import asyncio
from collections.abc import Generator

from tressette_web.flow.session import Session
from tressette_web.model.game import Game
from tressette_web.model.summary import Summary, summarise
from tressette_web.saving import entries
from tressette_web.saving.game_format import game_from_json
from tressette_web.saving.state_format import summary_from_json
from tressette_web.saving.vault import LostError, SlowError, StorageError


async def read(session: Session, prefix: str) -> dict[str, str]:
    """The store's entries under `prefix`. Raises StorageError."""
    if session.state.storage_fault == SlowError.fault:
        raise SlowError  # it would wait behind the write that hangs
    try:
        return await asyncio.shield(session.vault.read(prefix))
    except LostError as error:
        session.report_storage(error.fault)
        raise


async def find(session: Session, game_id: str) -> Game | None:
    """The game with this id, from a table or else from the history."""
    for game in session.state.tables.values():
        if game.id == game_id:
            return game
    key = entries.match_key(game_id)
    try:
        text = (await read(session, key)).get(key)
    except StorageError:
        return None
    return None if text is None else session.vault.parse(key, text, game_from_json)


async def summaries(session: Session) -> list[Summary]:
    """Every match of the history, oldest first. Raises StorageError."""
    vault = session.vault
    stored = await read(session, entries.SUMMARY)
    found, damaged = [], []

    def parse() -> Generator[None, None, None]:
        for key, text in stored.items():
            if summary := vault.parse(key, text, summary_from_json):
                found.append(summary)
            else:
                damaged.append(key.removeprefix(entries.SUMMARY))
            yield

    await session.work(parse())
    for game_id in damaged:
        if game := await find(session, game_id):
            found.append(summarise(game))
            vault.stage(entries.for_history(game))
    return sorted(found, key=lambda summary: summary.order)
