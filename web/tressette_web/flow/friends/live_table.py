"""This device's part in one live table: its line, and what of it is on screen."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from tressette_core.rules import Rules
from tressette_core.view import View
from tressette_web.flow.backstage import owner
from tressette_web.flow.friends import live_computer, live_waiting
from tressette_web.flow.friends.live_entry import LiveEntry
from tressette_web.flow.friends.live_seat import LiveSeat, is_in_friends_panel
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.live import showing
from tressette_web.live.guest_party import GuestParty
from tressette_web.live.host_party import HostParty
from tressette_web.live.letters import KNOCKING, Admission, Report
from tressette_web.live.line import Connection, Relay
from tressette_web.live.post import AWAY_SECONDS
from tressette_web.model.friends.lobby import Knock, Lobby, Trouble
from tressette_web.model.state import Waiting
from tressette_web.model.table.cast import Who

TICK_SECONDS = 0.5
#: For how long a host may keep silent before the player is told.
ANSWER_SECONDS = 4.0
GOODBYE_SECONDS = 3.0
LOBBY = "lobby"
_ATTENDANCE_MILLISECONDS = 600_000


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


class LiveTable:
    def __init__(self, session: Session, entry: LiveEntry, on_hang_up: Callable[[], None]) -> None:
        self._session, self.entry, self._on_hang_up = session, entry, on_hang_up
        self._party = party = entry.party
        self.code, self.is_hosted = party.post.code, isinstance(party, HostParty)
        #: One table at a time has the screen. Another may still be saying goodbye.
        self.is_current = False
        self._line = Connection(party, session.host.clock, entry.save, entry.is_stored)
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
        return bool(report and report.people) and not self.entry.is_gone

    @property
    def lobby(self) -> Lobby:
        return self._lobby(self._party.report)

    @property
    def own_views(self) -> list[View]:
        """This person's, of the deal in play and of any in a match that the host has put by."""
        party, report = self._party, self._party.report
        earlier = party.state.earlier if isinstance(party, HostParty) else ()
        put_by = [each.dealer.deal.view(each.host.seat) for each in earlier if each.dealer]
        view = report and report.progress and report.progress.view
        return [view, *put_by] if view else put_by

    # What the player asks for

    def attend(self) -> None:
        """The caller then opens its lobby, or sits down."""
        self._party.come_back()
        self.entry.attended, self.entry.owes_goodbye = self._session.host.now(), False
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
            self.entry.is_forgotten = True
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
        self.entry.owes_goodbye, self._since = True, self._session.host.clock()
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
            computer = live_computer.play(session, party, self._seat.has_changed, self._changed)
            self._tasks.append(session.work.spawn(computer))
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
                self.entry.owes_goodbye = False
                self.entry.keep()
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
        if self._is_watched and session.host.now() - self.entry.attended > _ATTENDANCE_MILLISECONDS:
            self.entry.attended = session.host.now()
        self.entry.keep()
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
        fault = session.state.storage_fault
        is_held_up = lobby.trouble is Trouble.UNSAVED and self._is_watched
        if is_held_up and fault and session.state.notice == session.words(f"storage.{fault}"):
            session.speech.notify("")  # it says that play can go on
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


def _is_news(lobby: Lobby, before: Lobby) -> bool:
    """Has someone come, or has the host dealt?"""
    has_come = len(lobby.company) > len(before.company) or len(lobby.knocks) > len(before.knocks)
    return (lobby.is_host and has_come) or (lobby.is_playing and not before.is_playing)
