"""Every live table that this device hosts or has a seat at. It is at one of them at most."""

import asyncio
from collections.abc import Callable, Generator
from functools import partial
from weakref import WeakKeyDictionary

from tressette_core.rules import Rules
from tressette_web.flow.backstage import owner, storage, table_task
from tressette_web.flow.friends.live_entry import LiveEntry
from tressette_web.flow.friends.live_table import LOBBY, LiveTable
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.live.guest_party import Exchange, GuestParty
from tressette_web.live.host_party import HostParty
from tressette_web.live.hosted_table import new_table
from tressette_web.live.post import Post, code_of
from tressette_web.saving import entries
from tressette_web.saving.vault import SlowError, StorageError

#: After so long a launch connects by itself only to a table that this device hosts and left open.
EVENING_MILLISECONDS = 12 * 3600 * 1000
_DENIED = "denied"

_of_session: WeakKeyDictionary[Session, "LiveTables"] = WeakKeyDictionary()


def of(session: Session) -> "LiveTables":
    if session not in _of_session:
        _of_session[session] = LiveTables(session)
    return _of_session[session]


class LiveTables:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._known: dict[str, LiveTable] = {}  # by the key of its entry
        self._looked_at: object = None
        #: What the player asked for while the store could not be read.
        self.put_off: Callable[[], None] | None = None
        owner(session).watch(self._notice)

    @property
    def current(self) -> LiveTable | None:
        return next((each for each in self._known.values() if each.is_current), None)

    @property
    def listed(self) -> list[LiveTable]:
        """Those that have been read, the latest first."""
        seats = (self.find(each.code) for each in self._latest_first if each.is_listed)
        return list(dict.fromkeys(filter(None, seats)))

    def find(self, code: str) -> LiveTable | None:
        """There are two only if one was joined while the store could not be read."""
        found = [
            each for each in self._latest_first if each.code == code and not each.entry.is_gone
        ]
        return max(found, key=lambda each: (each.is_hosted, each.is_listed), default=None)

    async def read(self) -> None:
        """Raises StorageError, unless the browser denies the store outright."""
        session = self._session
        vault = storage(session).vault
        if vault.closed_because not in ("", _DENIED):
            raise SlowError
        stored = await history.read(session, entries.LIVE)

        def parse() -> Generator[None, None, None]:
            for key, text in stored.items():
                if key in self._known:
                    continue
                if entry := vault.parse(key, text, partial(LiveEntry.read, session, key)):
                    self._add(entry)
                else:
                    session.speech.notify(session.words("live.unreadable"))
                    session.save()
                yield

        await session.work.sliced(parse())

    async def new_hosted(self, rules: Rules, level: str) -> LiveTable:
        host, cipher = self._session.host, self._session.host.wire().cipher
        keys = await cipher.new_keys()
        post = Post(cipher, host.clock, code_of(keys.public), keys)
        table = new_table(keys.public, rules, level)
        return self._add(LiveEntry(self._session, HostParty(post, table, host.chance, host.clock)))

    async def new_joined(self, code: str) -> LiveTable:
        host, cipher = self._session.host, self._session.host.wire().cipher
        post = Post(cipher, host.clock, code, await cipher.new_keys())
        return self._add(LiveEntry(self._session, GuestParty(post, Exchange(), host.clock)))

    async def reread(self) -> LiveTable | None:
        """The store may have changed under this page. Gives the table to go back to, if any."""
        unsaved = self.current if self.current and not self.current.entry.is_stored else None
        for each in self._known.values():
            if each is not unsaved:
                each.disconnect()
        self._known = {unsaved.entry.key: unsaved} if unsaved else {}
        latest = await self._read_latest()
        if unsaved and latest is unsaved:
            unsaved.entry.keep(again=True)
            return self.find(unsaved.code)
        return latest if latest and latest.lobby.is_open else None

    async def listen(self) -> None:
        """After a launch that opened another table: keep the evening going, and any goodbye."""
        latest, now = await self._read_latest(), self._session.host.now()
        for each in self._known.values():
            is_tonight = now - each.entry.attended < EVENING_MILLISECONDS
            is_open = each is latest and each.lobby.is_open and not self.current
            if (is_open and (is_tonight or each.is_hosted)) or (
                each.entry.owes_goodbye and is_tonight
            ):
                each.listen()
        self._note_if_idle()

    def wait_in(self, lobby: Panel) -> None:
        """The table beneath stands still, and a reload comes back here, until the panel closes."""
        session = self._session

        def closed(_: object) -> None:
            if all(each.name != LOBBY for each in session.panels):
                self.put_off = None
                self._note_lobby(False)
                tables.play_on_if_held(session)

        async def stay() -> None:
            await asyncio.Event().wait()

        table_task(session).stop()
        session.panels.set(lobby)
        self._note_lobby(True)
        session.work.for_panel(stay()).add_done_callback(closed)

    def _note_lobby(self, in_lobby: bool) -> None:
        self._session.choose(self._session.state.settings._replace(in_lobby=in_lobby))
        self._session.save()

    @property
    def _latest_first(self) -> list[LiveTable]:
        return sorted(self._known.values(), key=lambda each: each.entry.attended, reverse=True)

    async def _read_latest(self) -> LiveTable | None:
        try:
            await self.read()
        except StorageError:
            return None
        return next(iter(self._latest_first), None)

    def _add(self, entry: LiveEntry) -> LiveTable:
        table = self._known[entry.key] = LiveTable(self._session, entry, self._note_if_idle)
        return table

    def _note_if_idle(self) -> None:
        """So that the next launch loads nothing of this."""
        session = self._session
        is_due = any(each.is_connected for each in self._known.values())
        session.choose(session.state.settings._replace(at_live_table=is_due))
        session.save()

    def _notice(self) -> None:
        """The player has turned to something else, or given another name."""
        state, panels = self._session.state, owner(self._session).panels
        if state.is_elsewhere and self._known:
            stale, self._known = self._known, {}
            for each in stale.values():
                each.disconnect()
        if (state.settings, panels) != self._looked_at:
            self._looked_at = state.settings, panels
            if self.current:
                self.current.wake()
