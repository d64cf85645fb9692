"""Reading the matches that have left the table."""

import asyncio
from collections.abc import Callable, Generator
from operator import attrgetter
from typing import TypeVar

from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.jobs.saver import PATIENCE_SECONDS
from tressette_web.flow.session import Session
from tressette_web.model.keeping.summary import Summary, summarise
from tressette_web.model.table.game import Game
from tressette_web.model.table.sitting import Sitting
from tressette_web.saving import entries
from tressette_web.saving.game_format import game_from_json
from tressette_web.saving.state_format import summary_from_json
from tressette_web.saving.vault import LostError, SlowError, StorageError, Vault

T = TypeVar("T")
_LOOK_SECONDS = 0.25


async def is_answered(session: Session, vault: Vault, reading: "asyncio.Future[T]") -> bool:
    """Wait for `reading` for as long as the store keeps answering. It goes on either way."""
    headway, silence = vault.headway, 0.0
    while not await session.work.ends_within(_LOOK_SECONDS, reading):
        silence = silence + _LOOK_SECONDS if vault.headway == headway else 0
        headway = vault.headway
        if silence >= PATIENCE_SECONDS:
            return False
    return True


async def read(session: Session, prefix: str) -> dict[str, str]:
    """The store's entries under `prefix`. Raises StorageError, soon if the store hangs."""
    vault = storage(session).vault
    if session.state.storage_fault == SlowError.fault and not vault.closed_because:
        raise SlowError  # it would wait behind the write that hangs
    reading = asyncio.ensure_future(vault.read(prefix))
    try:
        if not await is_answered(session, vault, reading):
            raise SlowError
        return reading.result()
    except LostError as error:
        storage(session).report(error.fault)
        raise
    finally:
        reading.cancel()


async def read_alone(session: Session, key: str, parse: Callable[[object], T]) -> T | None:
    """Raises StorageError if there may be one that cannot be reached, and must not be replaced."""
    vault = storage(session).vault
    if vault.closed_because not in ("", "denied"):
        raise StorageError
    text = (await read(session, key)).get(key)
    value = vault.parse(key, text, parse) if text else None
    if text and not value:
        session.speech.notify(session.words("storage.set_aside"))
    return value


async def find(session: Session, game_id: str) -> Game | None:
    """The game with this id, or None if it is unknown or out of reach."""
    try:
        return await look_up(session, game_id)
    except StorageError:
        return None


async def sitting(session: Session, game_id: str) -> Sitting | None:
    """As `find`, for those who may not see a hidden card."""
    game = await find(session, game_id)
    return game and game.sitting


def seated(session: Session) -> list[Summary]:
    """The games in progress on the tables."""
    games = owner(session).games.values()
    return [summarise(game) for game in games if game.ended is None and game.is_touched]


async def look_up(session: Session, game_id: str) -> Game | None:
    """From a table or else from the history. Raises StorageError if it cannot tell."""
    for game in owner(session).games.values():
        if game.id == game_id:
            return game
    key = entries.match_key(game_id)
    try:
        stored = await read(session, key)
    except StorageError:
        if not (stored := storage(session).vault.with_unwritten(key, {})):
            raise
    return storage(session).vault.parse(key, stored[key], game_from_json) if key in stored else None


async def summary(session: Session, game_id: str) -> Summary | None:
    """Of one match of the history. Raises StorageError."""
    key = entries.SUMMARY + game_id
    text = (await read(session, key)).get(key)
    return None if text is None else storage(session).vault.parse(key, text, summary_from_json)


async def summaries(
    session: Session, on_progress: Callable[[float], None] | None = None
) -> list[Summary]:
    """Every match of the history, oldest first. Raises StorageError."""
    stored = await read(session, entries.SUMMARY)
    return await summaries_in(session, storage(session).vault, stored, on_progress)


async def summaries_in(
    session: Session,
    vault: Vault,
    stored: dict[str, str],
    on_progress: Callable[[float], None] | None = None,
) -> list[Summary]:
    """Oldest first. One that is damaged is made again from its match."""
    found, damaged = [], []

    def parse() -> Generator[float, None, None]:
        for number, (key, text) in enumerate(stored.items()):
            if each := vault.parse(key, text, summary_from_json):
                found.append(each)
            else:
                damaged.append(entries.match_key(key.partition("/")[2]))
            yield number / len(stored)

    await session.work.sliced(parse(), on_progress)
    for key in damaged:
        text = (await vault.read(key)).get(key)
        if game := text and vault.parse(key, text, game_from_json):
            found.append(summarise(game))
            vault.stage(entries.for_history(game))
    return sorted(found, key=attrgetter("order", "id"))


def revision(session: Session) -> int:
    """Changes whenever the history does."""
    return storage(session).vault.revision
