"""Saving before showing, and playing on when the store will not have it."""

import asyncio
from collections.abc import Callable

from tressette_web.flow.host import Host
from tressette_web.flow.jobs.tasks import Work
from tressette_web.saving.entries import Changes
from tressette_web.saving.vault import SlowError, StaleError, StorageError, Vault

PATIENCE_SECONDS = 2.5
RETRY_SECONDS = 5


class Saver:
    def __init__(
        self,
        host: Host,
        work: Work,
        vault: Vault,
        on_fault: Callable[[str], None],
        on_stale: Callable[[], None],
        on_end: Callable[[], None],
    ) -> None:
        """`on_fault` hears how each write went: "" for well. `on_end` hears when to show."""
        self._host, self._work, self._vault = host, work, vault
        self._on_fault, self._on_stale, self._on_end = on_fault, on_stale, on_end
        self._writing: asyncio.Task[None] | None = None
        self._retrying: asyncio.Task[None] | None = None
        self._waiting = 0
        self._is_dirty = False
        self._is_slow = False
        self._is_stopped = False

    @property
    def is_busy(self) -> bool:
        """Is there a play that must not be shown yet?"""
        return self._is_dirty or bool(self._waiting)

    def when_stale(self, on_stale: Callable[[], None]) -> None:
        self._on_stale = on_stale

    def stop(self) -> None:
        """Another tab has the game, or the page is about to go."""
        self._is_stopped = True

    def resume(self) -> None:
        self._is_stopped = False

    def stage(self, changes: Changes) -> None:
        self._vault.stage(changes)
        self._is_dirty = True

    def save(self) -> "asyncio.Future[None]":
        """Write what is staged, then show it. The write goes on if whoever waits is cancelled."""
        self._is_dirty = False
        self._waiting += 1
        return asyncio.shield(self._work.spawn(self._save()))

    async def _save(self) -> None:
        try:
            if self._vault.has_work and not self._is_stopped:
                if not self._writing or self._writing.done():
                    self._writing = self._work.spawn(self._write())
                if not self._is_slow and not await self._work.ends_within(
                    PATIENCE_SECONDS, self._writing
                ):
                    self._is_slow = True
                    self._on_fault(SlowError.fault)
        finally:
            self._waiting -= 1
        self._on_end()

    async def _write(self) -> None:
        try:
            while self._vault.has_work and not self._is_stopped:
                await self._vault.flush()
        except StaleError:
            self._on_stale()
        except StorageError as error:
            self._is_slow = isinstance(error, SlowError)
            self._on_fault(error.fault)
            if not self._retrying or self._retrying.done():
                self._retrying = self._work.spawn(self._retry())
        else:
            self._is_slow = False
            self._on_fault("")

    async def _retry(self) -> None:
        await self._host.sleep(RETRY_SECONDS)
        self.save()
