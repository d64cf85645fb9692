"""The browser's store, made safe: all-or-nothing writes, one tab at a time, nothing dropped."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar

from tressette_core.errors import InputError
from tressette_web.saving.migration import VERSION
from tressette_web.saving.wrapping import unwrapped, version_of

T = TypeVar("T")
STATE = "state/"
STAMP = "state/stamp"
ASIDE = "aside/"
#: So many entries are read at a time, so that a long history never blocks the page for long.
PAGE = 500


class StorageError(Exception):
    """The store is full, denied or broken."""

    fault = "full"


class SlowError(StorageError):
    """The store does not answer."""

    fault = "slow"


class LostError(StorageError):
    """The browser has lost the store, and will find it again only after a reload."""

    fault = "lost"


class StaleError(Exception):
    """Another tab has written since this one last looked."""


class Store(Protocol):
    async def read(self, prefix: str, after: str = "") -> dict[str, str]:
        """In order, the first `PAGE` entries past `after` whose keys start with `prefix`."""

    async def write(
        self, changes: Mapping[str, str | None], may_write: Callable[[str | None], bool]
    ) -> None:
        """In one transaction: raise StaleError unless `may_write(stamp)`, then set or delete."""


class Vault:
    """Changes wait in memory until a write takes them, so play goes on when the store fails."""

    def __init__(self, store: Store, tab: str) -> None:
        self._store = store
        self._tab = tab
        self._writes = 0
        self._stamp_seen: str | None = None
        self._pending: dict[str, str | None] = {}
        self._turn = asyncio.Lock()
        #: Why nothing is written at all: a `fault`, "denied" or "newer".
        self.closed_because = ""
        self.has_set_aside = False
        #: Goes up with every change to what a launch does not read, such as the history.
        self.revision = 0
        #: Goes up with all that is read or parsed, which tells a long job from one that hangs.
        self.headway = 0

    @property
    def has_work(self) -> bool:
        return bool(self._pending) and not self.closed_because

    def draft(self) -> "Vault":
        """A vault to read the store afresh with, while play goes on with this one."""
        return Vault(self._store, self._tab)

    async def open(self) -> dict[str, str]:
        """The tables and settings, which is all that a launch reads. None of a newer version."""
        entries = await self._read_stored(STATE)
        self._stamp_seen = entries.pop(STAMP, None)
        if any((version_of(text) or 0) > VERSION for text in entries.values()):
            self.close("newer")
            return {}
        return entries

    def close(self, because: str) -> None:
        """What could not be read must not be written over."""
        self.closed_because = because

    def adopt(self, draft: "Vault", keeps: Callable[[str], bool] | None = None) -> None:
        """Start again from what `draft` found, with the unwritten entries that it `keeps`."""
        kept = {key: text for key, text in self._pending.items() if keeps and keeps(key)}
        self._pending = draft._pending | kept
        self.revision += 1
        self._stamp_seen = draft._stamp_seen
        self.closed_because, self.has_set_aside = draft.closed_because, draft.has_set_aside

    async def read(self, prefix: str) -> dict[str, str]:
        async with self._turn:
            stored = {} if self.closed_because else await self._read_stored(prefix)
        return self.with_unwritten(prefix, stored)

    def with_unwritten(self, prefix: str, stored: dict[str, str]) -> dict[str, str]:
        waiting = {key: text for key, text in self._pending.items() if key.startswith(prefix)}
        return {key: text for key, text in (stored | waiting).items() if text is not None}

    async def _read_stored(self, prefix: str) -> dict[str, str]:
        found: dict[str, str] = {}
        while True:
            page = await self._store.read(prefix, next(reversed(found), ""))
            self.headway += 1
            found |= page
            if len(page) < PAGE:
                return found

    def parse(self, key: str, text: str, read: Callable[[object], T]) -> T | None:
        """An entry's value. One that cannot be read is set aside; a newer one is left alone."""
        self.headway += 1
        try:
            return read(unwrapped(key, text))
        except InputError as error:
            if error.cause != "newer_version":
                self._pending[f"{ASIDE}{key}/{self._tab}-{self._writes}"] = text
                self._pending[key] = None
                self.has_set_aside = True
            return None

    def stage(self, changes: Mapping[str, str | None]) -> None:
        self._pending.update(changes)
        self.revision += any(not key.startswith(STATE) for key in changes)

    async def flush(self) -> None:
        """Write what is staged. Any write claims the store, so that other tabs go stale."""
        async with self._turn:
            if self.has_work:
                await self._write({})

    async def commit(self, changes: Mapping[str, str | None]) -> None:
        """Write `changes` now, or raise and forget them."""
        async with self._turn:
            if self.closed_because:
                raise StorageError(self.closed_because)
            await self._write(changes)
            self.revision += 1
            # What was staged meanwhile knew nothing of these.
            for key in self._pending.keys() & changes.keys():
                del self._pending[key]

    async def _write(self, extra: Mapping[str, str | None]) -> None:
        self._writes += 1
        taken = dict(self._pending)
        stamp = f"{self._tab}:{self._writes}"
        await self._store.write({**taken, **extra, STAMP: stamp}, self._may_write)
        for key, text in taken.items():
            if self._pending.get(key) is text:
                self._pending.pop(key, None)

    def _may_write(self, stamp: str | None) -> bool:
        return stamp is None or stamp == self._stamp_seen or stamp.startswith(f"{self._tab}:")
