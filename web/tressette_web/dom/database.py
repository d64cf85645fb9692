"""The store, in IndexedDB: one table of text, written in whole transactions.

PyScript's own `storage` has no transactions, and reads all of a long history at every launch.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from tressette_web.dom.bridge import PREFIX, JsException
from tressette_web.saving.vault import STAMP, LostError, SlowError, StaleError, StorageError

T = TypeVar("T")
ENTRIES = "entries"
PATIENCE_SECONDS = 10
PAGE = 500


class Database:
    def __init__(self) -> None:
        self._connection: Any = None

    async def read(self, prefix: str) -> dict[str, str]:
        """In pages, so that a long history never blocks the page for long."""
        found: dict[str, str] = {}
        start = prefix

        async def read_page(connection: Any) -> dict[str, str]:
            transaction = connection.transaction(ENTRIES)
            entries = transaction.objectStore(ENTRIES)
            span = window.IDBKeyRange.bound(start, prefix + "\uffff", start in found)
            keys, values = entries.getAllKeys(span, PAGE), entries.getAll(span, PAGE)
            await _first_of(transaction, "complete", "abort")
            texts = (
                v if isinstance(v, str) else str(window.JSON.stringify(v)) for v in values.result
            )
            return dict(zip(keys.result, texts, strict=True))

        while True:
            page = await self._with_connection(read_page)
            found |= page
            if len(page) < PAGE:
                return found
            start = next(reversed(page))

    async def write(
        self, changes: Mapping[str, str | None], may_write: Callable[[str | None], bool]
    ) -> None:
        async def transact(connection: Any) -> None:
            options = to_js({"durability": "strict"})
            transaction = connection.transaction(ENTRIES, "readwrite", options)
            entries = transaction.objectStore(ENTRIES)
            stamp = entries.get(STAMP)
            refusals: list[Exception] = []

            # A callback, not an await: the transaction would close while Python's loop turned.
            def on_stamp(_: Any) -> None:
                try:
                    if not may_write(stamp.result if isinstance(stamp.result, str) else None):
                        raise StaleError
                    for key, text in changes.items():
                        _ = entries.delete(key) if text is None else entries.put(text, key)
                except (StaleError, JsException) as refusal:
                    refusals.append(refusal)
                    transaction.abort()

            try:
                await _first_of(transaction, "complete", "abort", (stamp, "success", on_stamp))
            except StorageError as error:
                raise (refusals or [error])[0] from None
            except asyncio.CancelledError:
                # Left alive, a transaction that hangs would hold up every later one.
                with suppress(JsException):
                    transaction.abort()
                raise

        await self._with_connection(transact, PATIENCE_SECONDS + len(changes) / 100)

    async def _with_connection(
        self, use: Callable[[Any], Awaitable[T]], patience: float = PATIENCE_SECONDS
    ) -> T:
        # Safari drops the connection of a page that was in the background: try a new one once.
        for _ in range(2):
            try:
                async with asyncio.timeout(patience):
                    self._connection = self._connection or await _connect()
                    return await use(self._connection)
            except (JsException, StorageError, AttributeError, TimeoutError) as error:
                failure = error
                if self._connection:
                    self._connection.close()
                self._connection = None
        if isinstance(failure, TimeoutError):
            raise SlowError
        # WebKit's word, from any call, for a connection that only a reload will bring back.
        raise (LostError if "UnknownError" in str(failure) else StorageError)(str(failure))


async def _connect() -> Any:
    request = window.indexedDB.open(PREFIX)

    def create(_: Any) -> None:
        request.result.createObjectStore(ENTRIES)

    await _first_of(request, "success", "error", (request, "upgradeneeded", create))
    connection = request.result
    # Never stand in the way of a newer version, or of the player clearing the site's data.
    connection.onversionchange = connection.close.bind(connection)
    return connection


async def _first_of(
    target: Any, success: str, failure: str, *also: tuple[Any, str, Callable[[Any], None]]
) -> None:
    """Wait for one of two events, with further listeners in place meanwhile."""
    outcome: asyncio.Future[str] = asyncio.get_running_loop().create_future()

    def settle(event: Any) -> None:
        if not outcome.done():
            outcome.set_result(event.type)

    wanted = ((target, success, settle), (target, failure, settle), *also)
    listeners = [(source, event, create_proxy(handler)) for source, event, handler in wanted]
    for source, event, proxy in listeners:
        source.addEventListener(event, proxy)
    try:
        if await outcome == failure:
            raise StorageError(
                f"{target.error.name}: {target.error.message}" if target.error else ""
            )
    finally:
        for source, event, proxy in listeners:
            source.removeEventListener(event, proxy)
            proxy.destroy()
