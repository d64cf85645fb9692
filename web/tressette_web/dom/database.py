"""The store, in IndexedDB: one table of text, written in whole transactions.

PyScript's own `storage` has no transactions, and reads all of a long history at every launch.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from tressette_web.dom.bridge import PREFIX, JsException
from tressette_web.saving.vault import PAGE, STAMP, LostError, SlowError, StaleError, StorageError

T = TypeVar("T")
ENTRIES = "entries"
#: For one connection. Play goes on much sooner: see `flow.saver`.
PATIENCE_SECONDS = 10
WRITES_AT_A_TIME = 100


class Database:
    def __init__(self) -> None:
        self._connecting: asyncio.Task[Any] | None = None

    async def read(self, prefix: str, after: str = "") -> dict[str, str]:
        async def read_page(connection: Any) -> dict[str, str]:
            transaction = connection.transaction(ENTRIES)
            entries = transaction.objectStore(ENTRIES)
            span = window.IDBKeyRange.bound(after or prefix, prefix + "\uffff", bool(after))
            keys, values = entries.getAllKeys(span, PAGE), entries.getAll(span, PAGE)
            await _first_of(transaction, "complete", "abort")
            found = values.result.to_py(depth=1)
            texts = (v if isinstance(v, str) else str(window.JSON.stringify(v)) for v in found)
            return dict(zip(keys.result.to_py(), texts, strict=True))

        return await self._with_connection(read_page)

    async def write(
        self, changes: Mapping[str, str | None], may_write: Callable[[str | None], bool]
    ) -> None:
        async def transact(connection: Any) -> None:
            options = to_js({"durability": "strict"})
            transaction = connection.transaction(ENTRIES, "readwrite", options)
            entries = transaction.objectStore(ENTRIES)
            stamp = entries.get(STAMP)
            left = iter(changes.items())
            refusals: list[Exception] = []
            awaited = [stamp]

            # A callback, not an await: the transaction would close while Python's loop turned.
            def write_some(_: Any) -> None:
                try:
                    if awaited.pop() is stamp and not may_write(_text_or_none(stamp.result)):
                        raise StaleError
                    requests = [
                        entries.delete(key) if text is None else entries.put(text, key)
                        for key, text in islice(left, WRITES_AT_A_TIME)
                    ]
                    if len(requests) == WRITES_AT_A_TIME:
                        awaited.append(requests[-1])
                        requests[-1].onsuccess = on_success
                except Exception as refusal:
                    refusals.append(refusal)
                    with suppress(JsException):
                        transaction.abort()

            stamp.onsuccess = on_success = create_proxy(write_some)
            try:
                await _first_of(transaction, "complete", "abort")
            except StorageError as error:
                raise (refusals or [error])[0] from None
            except asyncio.CancelledError:
                # Left alive, a transaction that hangs would hold up every later one.
                with suppress(JsException):
                    transaction.abort()
                raise
            finally:
                for request in awaited:
                    request.onsuccess = None
                on_success.destroy()

        await self._with_connection(transact, PATIENCE_SECONDS + len(changes) / 100)

    async def _with_connection(
        self, use: Callable[[Any], Awaitable[T]], patience: float = PATIENCE_SECONDS
    ) -> T:
        failures: list[Exception] = []
        # Safari drops the connection of a page that was in the background: try a new one once.
        for _ in range(2):
            connecting = self._connecting = self._connecting or asyncio.ensure_future(_connect())
            try:
                async with asyncio.timeout(patience):
                    # Never cancelled: a first opening that nobody heard would leave no table.
                    return await use(await asyncio.shield(connecting))
            except (JsException, StorageError, AttributeError, TimeoutError) as error:
                failures.append(error)
                connecting.add_done_callback(_disconnect)
                self._connecting = None
        if isinstance(failures[-1], TimeoutError):
            raise SlowError
        # WebKit's word, from any call, for a connection that only a reload will bring back.
        is_lost = any("UnknownError" in str(each) for each in failures)
        raise (LostError if is_lost else StorageError)(str(failures[-1]))


def _text_or_none(value: object) -> str | None:
    return value if isinstance(value, str) else None


def _disconnect(connecting: "asyncio.Task[Any]") -> None:
    if not connecting.exception():
        connecting.result().close()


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
