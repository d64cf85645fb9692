"""This device's part in one live table: its line, its saving and, for the host, the computer."""

import asyncio
from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple, Protocol

from tressette_core.rules import Rules
from tressette_core.table.dealer import ComputersTurn
from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.friends import live_waiting
from tressette_web.flow.friends.live_seat import LiveSeat, is_in_friends_panel, seconds_before_reply
from tressette_web.flow.keeping import placing
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.live import showing
from tressette_web.live.guest_party import GuestParty
from tressette_web.live.host_party import HostParty
from tressette_web.live.letters import KNOCKING, Admission, Report
from tressette_web.live.line import Line, Party, Relay
from tressette_web.live.party_format import party_to_json
from tressette_web.live.post import AWAY_SECONDS
from tressette_web.model.friends.lobby import Knock, Lobby, Trouble
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.state import Waiting
from tressette_web.model.table.cast import Who
from tressette_web.saving import entries
from tressette_web.saving.wrapping import wrapped

TICK_SECONDS = 0.5
#: For how long a host may keep silent before the player is told.
ANSWER_SECONDS = 4.0
GOODBYE_SECONDS = 3.0
LOBBY = "lobby"


class HostsPowers(Protocol):
    """What a feature may ask of the host's part, which also holds the decks."""

    def choose(self, rules: Rules, level: str) -> None: ...
    def move(self, seat: int, to: int) -> None: ...
    def draw_lots(self) -> None: ...
    def remove(self, seat: int) -> None: ...
    def give_seat(self, key: str, seat: int) -> None: ...
    def decline(self, key: str) -> None: ...
    def start(self) -> None: ...
    def replace(self, seat: int) -> None: ...
    def gather(self) -> None: ...


class Label(NamedTuple):
    """Of a table's entry in the store."""

    key: str
    attended: int = 0  # when this person last looked at it
    owes_goodbye: bool = False  # they have left, and the others have yet to be told


class LiveTable:
    def __init__(
        self, session: Session, party: Party, on_hang_up: Callable[[], None], label: Label | None
    ) -> None:
        """With no `label` it is new. Its entry is named after its keys, so it replaces no other."""
        self._session, self._party, self._on_hang_up = session, party, on_hang_up
        name = sha256(party.post.keys.public.encode()).hexdigest()[:32]
        self.label, self.is_stored = label or Label(entries.LIVE + name), label is not None
        self.code, self.is_hosted = party.post.code, isinstance(party, HostParty)
        #: One table at a time has the screen. Another may still be saying goodbye.
        self.is_current = False
        self._line = Line(party, session.host.clock, self._save, self.is_stored)
        actions: dict[str, Callable[[str], object]] = {
            "stand-up": lambda _: self.ask_to_leave(),
            "replace": lambda seat: self.as_host(lambda host: host.replace(int(seat))),
            "gather": lambda _: self.as_host(lambda host: host.gather()),
            "give-way": lambda _: self.give_way(),
        }
        self._seat = LiveSeat(session, party, self._changed, actions)
        self._relay: Relay | None = None
        self._wake = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._kept: object = None
        self._is_staged = self._is_forgotten = False
        self._filed = _deals_in(party.report)
        self._lobby_shown: Lobby | None = None
        #: Whether the relay was up when last looked at, and since when.
        self._is_up, self._since = False, session.host.clock()

    @property
    def is_connected(self) -> bool:
        return self._relay is not None

    @property
    def is_listed(self) -> bool:
        """Has this person a seat at it?"""
        report = self._party.report
        return bool(report and report.people) and not self.is_gone

    @property
    def lobby(self) -> Lobby:
        return self._lobby(self._party.report)

    # What the player asks for

    def attend(self) -> None:
        """The caller then opens its lobby, or sits down."""
        self._party.come_back()
        self.label = self.label._replace(attended=self._session.host.now(), owes_goodbye=False)
        self.listen()

    def listen(self) -> None:
        """Connect, whatever is on screen."""
        self.is_current |= self._party.is_open
        self._connect()

    def sit_down(self) -> None:
        self._seat.sit_down()
        self._changed()

    def stand_up(self) -> None:
        self._seat.stand_up()

    def ask_to_leave(self, then: Callable[[], object] = lambda: None) -> None:
        """It asks only where leaving would spoil something for others."""
        session, lobby, report = self._session, self.lobby, self._party.report
        progress = report.progress if report and report.is_playing else None
        is_in_match = bool(progress and progress.finished.winner is None)

        def leave() -> None:
            session.panels.clear()
            self.leave()
            then()

        if lobby.is_open and (is_in_match or (lobby.is_host and lobby.company and not progress)):
            name = "end-evening" if lobby.is_host else "leave-table"
            text = session.words(f"{name}.question")
            kept = [session.words("end-evening.match")] * (lobby.is_host and is_in_match)
            tables.ask(session, name, " ".join([text, *kept]), leave)
        else:
            leave()

    def leave(self) -> None:
        """For the host, this ends the evening."""
        if self._party.is_open:
            self._party.leave()
            self._say_goodbye()

    def delete(self) -> None:
        """For everyone if this is the host, and else from this device."""
        if isinstance(self._party, HostParty):
            self._party.delete()
        else:
            self._party.leave()
            self._is_forgotten = True
        self._say_goodbye()

    def as_host(self, change: Callable[[HostsPowers], None]) -> None:
        if isinstance(self._party, HostParty):
            change(self._party)
            self._changed()

    def give_way(self) -> None:
        if isinstance(self._party, GuestParty):
            self._party.give_way()
            self._changed()

    # The line

    def wake(self) -> None:
        self._wake.set()

    def save_again(self) -> None:
        self._kept = None
        self.wake()

    def disconnect(self) -> None:
        for task in self._tasks:
            task.cancel()
        if self._relay:
            self._relay.close()
        self._relay, self._tasks = None, []
        self._give_up_the_screen()

    def _give_up_the_screen(self) -> None:
        if self.is_current:
            self.is_current, self._lobby_shown = False, None
            self._remind(None)
            self._session.host.wire().keep_awake(False)

    def _say_goodbye(self) -> None:
        if self.is_current:
            self._seat.stand_up()
        self._give_up_the_screen()
        self.label, self._since = self.label._replace(owes_goodbye=True), self._session.host.clock()
        self._connect()
        self._changed()

    def _connect(self) -> None:
        if self._relay:
            return
        session, party = self._session, self._party
        self._is_up, self._since = False, session.host.clock()
        party.post.listen_anew()
        self._relay = session.host.wire().connect(
            party.post.topics_heard, self._received, self._reconnected
        )
        self._tasks = [session.work.spawn(self._run(self._relay)), session.work.spawn(self._tick())]
        if isinstance(party, HostParty):
            self._tasks.append(session.work.spawn(self._play_computer(party)))
        if not session.state.settings.at_live_table:
            session.choose(session.state.settings._replace(at_live_table=True))
            session.save()

    def _received(self, topic: str, data: bytes) -> None:
        self._line.receive(topic, data)
        self.wake()

    def _reconnected(self) -> None:
        self._line.reconnected()
        self.wake()

    async def _tick(self) -> None:
        while True:
            await self._session.host.sleep(TICK_SECONDS)
            self.wake()

    async def _run(self, relay: Relay) -> None:
        session = self._session
        while not session.state.is_elsewhere:
            self._wake.clear()
            await self._line.listen()
            if relay.is_up != self._is_up:
                self._is_up, self._since = relay.is_up, session.host.clock()
            self._take_stock()
            await self._line.speak(relay)
            if self._has_said_goodbye:
                self._line.hang_up(relay)
                self.label = self.label._replace(owes_goodbye=False)
                self._keep()
                self.disconnect()
                self._on_hang_up()
                return
            await self._wake.wait()
        self.disconnect()

    @property
    def _has_said_goodbye(self) -> bool:
        """It waits for the relay, for as long as there is someone to tell."""
        party = self._party
        if party.is_open or not party.readers:
            return not party.is_open
        waited = self._session.host.clock() - self._since
        is_told = self._is_up and not (self.is_hosted and self._line.is_unsaved)
        return (
            is_told
            and self._line.has_told_all
            and (party.is_understood or waited >= GOODBYE_SECONDS)
        )

    # Saving

    @property
    def is_gone(self) -> bool:
        report = self._party.report
        return self._is_forgotten or bool(report and report.admission is Admission.DELETED)

    async def _save(self) -> bool:
        session, key = self._session, self.label.key
        self._keep()
        if self._is_staged:
            self._is_staged = False
            await session.save()
        is_saved = key not in storage(session).vault.with_unwritten(key, {})
        self.is_stored |= is_saved
        return is_saved and not session.state.is_elsewhere

    def _keep(self) -> None:
        """Each finished deal goes into the history at once, as the host may never be seen again."""
        session, party = self._session, self._party
        if (
            party.state,
            self.label,
            self._is_forgotten,
        ) == self._kept or session.state.is_elsewhere:
            return
        if self._is_watched:
            self.label = self.label._replace(attended=session.host.now())
        self._kept, self._is_staged = (party.state, self.label, self._is_forgotten), True
        report, (key, attended, owes_goodbye) = party.report, self.label
        # Whoever was removed keeps their key, or they would be seated again as a stranger.
        has_no_seat = not report or report.admission in (Admission.FULL, Admission.BEGUN)
        is_spent = (self.is_gone or has_no_seat) and not (party.is_open or owes_goodbye)
        fields = party_to_json(party) | {"attended": attended, "owes_goodbye": owes_goodbye}
        storage(session).stage({key: None if is_spent or self._is_forgotten else wrapped(fields)})
        if report and self._filed != _deals_in(report):
            self._filed, names = _deals_in(report), live_waiting.names_in(session.words, report)
            if game := showing.game_of(report, names, session.host.now()):
                placing.retire(session, game)

    # The screen

    @property
    def _is_in_lobby(self) -> bool:
        return any(each.name == LOBBY for each in self._session.panels)

    @property
    def _is_watched(self) -> bool:
        return self.is_current and (self._seat.is_taken or self._is_in_lobby)

    def _changed(self) -> None:
        self._take_stock()
        self.wake()

    def _take_stock(self) -> None:
        session, party = self._session, self._party
        if session.state.is_elsewhere:
            return
        if self.is_current:
            settings = session.state.settings
            party.appear(settings.name, settings.face, is_elsewhere=not self._is_watched)
        self._keep()
        if self.is_current:
            self._show(party.report)

    def _show(self, report: Report | None) -> None:
        session, lobby, before = self._session, self._lobby(report), self._lobby_shown
        is_seated = bool(report and report.admission is Admission.SEATED)
        if not (is_seated or self._is_watched):
            self.leave()  # there is nothing left to wait for
            return
        self._lobby_shown = lobby
        if lobby.is_playing and self._is_in_lobby:
            self._seat.sit_down()
        if report:
            self._seat.refresh(report, lobby)
        is_in_sight = self._is_watched or is_in_friends_panel(session)
        self._remind(None if is_in_sight else live_waiting.reminder(session.words, lobby))
        if before and _is_news(lobby, before) and (lobby.knocks or not self._is_watched):
            session.speech.cue("turn")
        if lobby != before:
            session.show()
        session.host.wire().keep_awake(is_seated and self._is_watched)

    def _remind(self, reminder: Waiting | None) -> None:
        session = self._session
        if reminder != session.state.reminder:
            owner(session).become(session.state.with_reminder(reminder))
            if reminder:
                session.host.announce(reminder.text)
            session.show()

    def _lobby(self, report: Report | None) -> Lobby:
        party = self._party
        lobby = Lobby(self.is_hosted, self.code, party.is_open, self._trouble(report))
        if isinstance(party, HostParty):
            knocks = party.knocks.items()
            lobby = lobby._replace(
                knocks=tuple(Knock(key, Who("guest", a.name, face=a.face)) for key, a in knocks)
            )
        if not report or not report.people:
            return lobby
        return showing.seated(lobby, report, live_waiting.names_in(self._session.words, report))

    def _trouble(self, report: Report | None) -> Trouble | None:
        party, line = self._party, self._line
        is_heard = party.post.silence(party.post.host_key) < AWAY_SECONDS
        if self.is_hosted and line.is_unsaved:
            return Trouble.UNSAVED
        is_knocking = bool(report and report.admission in KNOCKING)
        if report and report.admission is not Admission.SEATED and (is_heard or not is_knocking):
            return Trouble[report.admission.name]
        if line.meets_other_version:
            return Trouble.OTHER_VERSION
        if self._relay and self._relay.trouble:
            return self._relay.trouble
        if not report or is_knocking:
            has_waited = self._session.host.clock() - self._since >= ANSWER_SECONDS
            return Trouble.UNANSWERED if self._is_up and has_waited else None
        if isinstance(party, GuestParty) and party.disputed:
            return Trouble.TAKEN_BACK
        return Trouble.HOST_UNSAVED if report.is_unsaved and is_heard else None

    # The computer's seats, which are played whatever the host's own screen shows

    async def _play_computer(self, party: HostParty) -> None:
        while True:
            await self._seat.has_changed.wait()
            self._seat.has_changed.clear()
            if turn := party.computers_turn:
                await self._reply(party, turn)

    async def _reply(self, party: HostParty, turn: ComputersTurn) -> None:
        session = self._session
        wait = seconds_before_reply(session.state.tables[LIVE_TABLE], session.state.settings)
        due = session.host.clock() + wait
        act = await turns.think(session, turn, party.level_at(turn.view.seat))
        await session.host.sleep(max(due - session.host.clock(), 0))
        party.play_computer(turn, act)
        self._changed()


def _deals_in(report: Report | None) -> tuple[int, int]:
    progress = report.progress if report else None
    return (progress.serial, len(progress.salts)) if progress else (0, 0)


def _is_news(lobby: Lobby, before: Lobby) -> bool:
    """Has someone come, or has the host dealt?"""
    has_come = len(lobby.company) > len(before.company) or len(lobby.knocks) > len(before.knocks)
    return (lobby.is_host and has_come) or (lobby.is_playing and not before.is_playing)
