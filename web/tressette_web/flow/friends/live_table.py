"""This device's part in a live table: its line, its saving and, for the host, the computer."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

from tressette_core.rules import Rules
from tressette_core.table.dealer import ComputersTurn
from tressette_web.flow.backstage import storage, table_task
from tressette_web.flow.friends.live_seat import LiveSeat, is_attended, seconds_before_reply
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import history, placing
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.live import showing
from tressette_web.live.dealer import Dealer
from tressette_web.live.guest import Guest, Stay
from tressette_web.live.letters import Answer, Report, Standing
from tressette_web.live.line import Line, Party, Relay, restarted
from tressette_web.live.post import Post, code_of
from tressette_web.live.table import new_table
from tressette_web.model.friends.lobby import Lobby, Trouble
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.vault import StorageError
from tressette_web.saving.wrapping import wrapped

#: A device is at one live table at most. No backup holds it: it has the keys, and the host's deck.
KEY = "live/table"
TICK_SECONDS = 0.5
#: For how long a host may keep silent before the player is told.
ANSWER_SECONDS = 4.0
GOODBYE_SECONDS = 3.0

_connected: WeakKeyDictionary[Session, "LiveTable"] = WeakKeyDictionary()


async def current(session: Session) -> "LiveTable | None":
    """The table that this device is at or has last left, connected or not."""
    if table := _connected.get(session):
        return table
    host = session.host
    try:
        text = (await history.read(session, KEY)).get(KEY)
    except StorageError:
        return None
    party = text and storage(session).vault.parse(
        KEY, text, lambda value: restarted(host.wire().cipher, host.clock, host.chance, value)
    )
    return _connected.get(session) or (LiveTable(session, party) if party else None)


async def as_host(session: Session, rules: Rules, level: str) -> "LiveTable":
    host, cipher = session.host, session.host.wire().cipher
    keys = await cipher.new_keys()
    table = new_table(keys.public, tidy_name(session.state.settings.name), rules, level)
    post = Post(cipher, host.clock, code_of(keys.public), keys)
    return LiveTable(session, Dealer(post, table, host.chance))


async def as_guest(session: Session, code: str) -> "LiveTable":
    cipher = session.host.wire().cipher
    post = Post(cipher, session.host.clock, code, await cipher.new_keys())
    return LiveTable(session, Guest(post, Stay(Answer(tidy_name(session.state.settings.name)))))


async def reopened(session: Session) -> "LiveTable | None":
    """For a launch: go back to the live table if that is where the player was."""
    if stale := _connected.get(session):
        stale.disconnect()  # another tab has had the game since
    was_seated = is_attended(session)
    session.choose(session.state.settings._replace(in_lobby=False))
    table = await current(session) if session.host.has_relay else None
    if table and table.is_open and table.lobby.is_dealt and was_seated:
        table.attend()
    else:
        tables.open_last_table(session)
    return table if table and table.is_open else None


def _note_lobby(session: Session, in_lobby: bool) -> None:
    session.choose(session.state.settings._replace(in_lobby=in_lobby))
    session.save()


class LiveTable:
    def __init__(self, session: Session, party: Party) -> None:
        self._session, self._party = session, party
        self._line = Line(party, session.host.clock, self._save)
        self._seat = LiveSeat(session, party, self._changed, self.leave)
        self._relay: Relay | None = None
        self._wake = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._kept: object = None
        self._filed = self._deals_held()
        self._lobby_shown: Lobby | None = None
        #: Whether the relay was up when last looked at, and since when.
        self._is_up, self._since = False, session.host.clock()
        self._left_at: float | None = None

    @property
    def is_open(self) -> bool:
        party = self._party
        if isinstance(party, Dealer):
            return not party.state.is_closed
        return not party.state.answer.is_leaving

    @property
    def is_at_stake(self) -> bool:
        """Would leaving it spoil something for others?"""
        report = self._party.report
        if not self.is_open or not report:
            return False
        if report.progress:
            return report.progress.finished.winner is None
        return self.lobby.is_host and bool(self.lobby.friends)

    @property
    def lobby(self) -> Lobby:
        party, report = self._party, self._party.report
        lobby = Lobby(isinstance(party, Dealer), party.post.code, trouble=self._trouble(report))
        if not report or not report.people:
            return lobby
        places = showing.places_of(report, self._seat.names(report))
        is_dealt = report.progress is not None
        return lobby._replace(
            rules=report.rules, level=report.level, places=places, is_dealt=is_dealt
        )

    # What the player asks for

    def attend(self) -> None:
        """Connect, and if the cards are dealt, sit down."""
        if isinstance(self._party, Guest) and not self.is_open:
            self._party.come_back()
            self._left_at = None
        self._connect()
        if self.lobby.is_dealt:
            self._seat.sit_down()

    def wait_in(self, lobby: Panel) -> None:
        """The table beneath stands still, and a reload comes back here, until the panel closes."""
        session = self._session

        def closed(_: object) -> None:
            if all(each.name != lobby.name for each in session.panels):
                _note_lobby(session, False)
                tables.play_on_if_held(session)

        async def stay() -> None:
            await asyncio.Event().wait()

        table_task(session).stop()
        session.panels.open(lobby)
        _note_lobby(session, True)
        session.work.for_panel(stay()).add_done_callback(closed)

    def leave(self) -> None:
        self._party.leave()
        self._connect()  # to say goodbye
        self._changed()

    def rename(self, name: str) -> None:
        self._party.rename(tidy_name(name))
        self._changed()

    def choose(self, rules: Rules, level: str) -> None:
        self._as_host(lambda dealer: dealer.choose(rules, level))

    def move(self, seat: int, to: int) -> None:
        self._as_host(lambda dealer: dealer.move(seat, to))

    def remove(self, seat: int) -> None:
        self._as_host(lambda dealer: dealer.remove(seat))

    def start(self) -> None:
        self._as_host(Dealer.start)

    def _as_host(self, change: Callable[[Dealer], None]) -> None:
        if isinstance(self._party, Dealer):
            change(self._party)
            self._changed()

    # The line

    def disconnect(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._relay:
            self._relay.close()
        self._relay, self._tasks = None, []
        if self._is_current:
            del _connected[self._session]
            self._session.host.wire().keep_awake(False)

    @property
    def _is_current(self) -> bool:
        """A table that was left for another still says goodbye, but saves and shows nothing."""
        return _connected.get(self._session) is self

    def _connect(self) -> None:
        if self._relay:
            return
        session = self._session
        _connected[session] = self
        self._is_up, self._since = False, session.host.clock()
        topics = self._party.post.topics_heard
        self._relay = session.host.wire().connect(topics, self._received, self._reconnected)
        self._tasks = [session.work.spawn(self._run(self._relay)), session.work.spawn(self._tick())]
        if isinstance(self._party, Dealer):
            self._tasks.append(session.work.spawn(self._play_computer(self._party)))

    def _received(self, topic: str, data: bytes) -> None:
        self._line.receive(topic, data)
        self._wake.set()

    def _reconnected(self) -> None:
        self._line.reconnected()
        self._wake.set()

    async def _tick(self) -> None:
        while True:
            await self._session.host.sleep(TICK_SECONDS)
            self._wake.set()

    async def _run(self, relay: Relay) -> None:
        session = self._session
        while not session.state.is_elsewhere:
            self._wake.clear()
            await self._line.listen()
            if relay.is_up != self._is_up:
                self._is_up, self._since = relay.is_up, session.host.clock()
            self._take_stock()
            await self._line.speak(relay)
            if not self.is_open:
                self._left_at = self._left_at or session.host.clock()
                has_waited = session.host.clock() - self._left_at >= GOODBYE_SECONDS
                if has_waited or (self._party.is_understood and relay.is_up):
                    self._line.hang_up(relay)
                    break
            elif self._seat.has_wandered:
                break  # to the others, whoever is at another table is away
            await self._wake.wait()
        self.disconnect()

    async def _save(self) -> None:
        self._keep()
        await self._session.save()
        if self._session.state.is_elsewhere and self._relay:
            self._relay.close()  # what could not be saved must not be told

    def _changed(self) -> None:
        self._take_stock()
        self._wake.set()

    def _take_stock(self) -> None:
        session = self._session
        if not self._is_current or session.state.is_elsewhere:
            return
        self._keep()
        lobby = self.lobby
        was_dealt = self._lobby_shown.is_dealt if self._lobby_shown else lobby.is_dealt
        if lobby.is_dealt and not was_dealt:
            self._seat.sit_down()
        self._seat.refresh(self.is_open, lobby.trouble)
        if lobby != self._lobby_shown:
            self._lobby_shown = lobby
            session.show()
        is_watched = is_attended(session) or session.state.settings.in_lobby
        session.host.wire().keep_awake(self.is_open and is_watched)

    def _keep(self) -> None:
        """Each finished deal goes into the history at once, as the host may never be seen again."""
        session, party = self._session, self._party
        if party.state == self._kept or not self._is_current:
            return
        self._kept = party.state
        is_gone = isinstance(party, Dealer) and not self.is_open
        storage(session).stage({KEY: None if is_gone else wrapped(party.to_json())})
        if (report := party.report) and self._filed != self._deals_held():
            self._filed = self._deals_held()
            key, names = party.post.keys.public, self._seat.names(report)
            if game := showing.game_of(key, report, names, session.host.now()):
                placing.retire(session, game)

    def _deals_held(self) -> tuple[int, int]:
        progress = self._party.report and self._party.report.progress
        return (progress.serial, len(progress.salts)) if progress else (0, 0)

    def _trouble(self, report: Report | None) -> Trouble | None:
        if report and report.standing is not Standing.SEATED:
            return Trouble(report.standing.value)
        if self._line.meets_other_version:
            return Trouble.OTHER_VERSION
        if self._relay and self._relay.trouble:
            return self._relay.trouble
        has_waited = self._is_up and self._session.host.clock() - self._since >= ANSWER_SECONDS
        return Trouble.UNANSWERED if has_waited and not report else None

    # The computer's seats, which are played whatever the host's own screen shows

    async def _play_computer(self, dealer: Dealer) -> None:
        while True:
            await self._seat.has_changed.wait()
            self._seat.has_changed.clear()
            if turn := dealer.computers_turn:
                await self._reply(dealer, turn)

    async def _reply(self, dealer: Dealer, turn: ComputersTurn) -> None:
        session = self._session
        wait = seconds_before_reply(session.state.tables[LIVE_TABLE], session.state.settings)
        due = session.host.clock() + wait
        act = await turns.think(session, turn, dealer.level_at(turn.view.seat))
        await session.host.sleep(max(due - session.host.clock(), 0))
        dealer.play_computer(turn, act)
        self._changed()
