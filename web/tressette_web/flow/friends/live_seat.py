"""This person's seat at a live table: the host's reports become a Sitting, and events to show."""

import asyncio
from collections.abc import Callable, Mapping

from tressette_core.table.dealer import Act, Call
from tressette_web.flow.backstage import owner, table_task
from tressette_web.flow.friends import live_waiting
from tressette_web.flow.registry import act
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.live import showing
from tressette_web.live.guest_party import GuestParty
from tressette_web.live.letters import OVER, PlacedAct, Report, Saying
from tressette_web.live.line import Party
from tressette_web.live.progress import Progress
from tressette_web.model.friends.evening import YOUR_TURN, Evening, Presence
from tressette_web.model.friends.lobby import Lobby
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.state import Phase
from tressette_web.model.table.turning import YOU

Actions = Mapping[str, Callable[[str], object]]


def is_in_friends_panel(session: Session) -> bool:
    return any(each.name == "friends" for each in session.panels)


class LiveSeat:
    """It is the `Remote` of the visit to a live table."""

    def __init__(
        self, session: Session, party: Party, on_act: Callable[[], None], actions: Actions
    ) -> None:
        """`actions` are the table's own, among them "stand-up"."""
        self._session, self._party, self._on_act = session, party, on_act
        #: Set whenever the Sitting does.
        self.has_changed = asyncio.Event()
        self.actions: Actions = {
            **actions,
            "next": lambda _: self._go_on(),
            "new": actions["stand-up"],
            "say": self._say,
            "opponents": lambda _: act(session, "friends"),
        }
        #: The last report that had a match in it, and the act on its way, as they are shown.
        self._shown: tuple[Report, Act | None] | None = None

    @property
    def is_taken(self) -> bool:
        """Is this the table on screen?"""
        return table_task(self._session).visit.remote is self

    def sit_down(self) -> None:
        assert self._party.report, "nobody sits down before the host has answered"
        self._session.panels.clear()
        self._put(self._party.report)
        turns.take_seat(self._session, LIVE_TABLE, self)

    def stand_up(self) -> None:
        """The Sitting goes, and with it the Menu's offer to play on."""
        session = self._session
        if session.state.settings.table == LIVE_TABLE:
            tables.open_table(session, session.state.settings.home)
        others = {name: each for name, each in session.state.tables.items() if name != LIVE_TABLE}
        owner(session).become(session.state.with_tables(others).with_evening(None))
        self._shown = None

    def refresh(self, report: Report, lobby: Lobby) -> None:
        """Also while the player looks at another table, as the computer plays on meanwhile."""
        session, before = self._session, self._shown
        if not self.is_taken:
            if report.is_playing and (report, self._sent(report)) != before:
                self._put(report)
            elif before and not report.is_playing:
                self.stand_up()
            return
        if self._is_called_to_the_lobby(report):
            act(session, "live")
            return
        if before and report.progress and (report, self._sent(report)) != before:
            self._follow(before[0], report)
        if table_task(session).visit.pending and session.state.phase is not Phase.WAITING:
            turns.carry_on(session)
        self._show_people(report, lobby)
        waiting = live_waiting.at_the_table(
            session.words, self._party, report, lobby, self._is_ready
        )
        session.speech.wait_for(waiting)

    # As a Remote

    def send(self, act: Act) -> None:
        """A guest's stays saved until the host has it."""
        self._party.act(PlacedAct(self._progress.position, act))
        self._on_act()

    @property
    def _progress(self) -> Progress:
        assert self._shown and self._shown[0].progress, "nobody sits down between matches"
        return self._shown[0].progress

    def _sent(self, report: Report) -> Act | None:
        """What is on its way to the host."""
        placed = self._party.state.answer.act if isinstance(self._party, GuestParty) else None
        is_due = placed and report.progress and placed.position == report.progress.position
        return placed.act if placed and is_due else None

    @property
    def _is_ready(self) -> bool:
        if not self._shown:
            return False
        report, sent = self._shown
        own = report.people[report.seat]
        return sent is Call.READY or bool(own and own.is_ready)

    def _go_on(self) -> None:
        session, report = self._session, self._party.report
        if not report or report.admission in OVER:
            self.actions["stand-up"]("")
        elif not report.is_playing:
            act(session, "live")
        elif session.state.is_at_result:
            turns.next_deal(session)

    def _say(self, phrase: str) -> None:
        self._party.say(Saying(phrase, self._progress.position, self._session.host.clock()))
        self._on_act()

    # From reports to the screen

    def _is_called_to_the_lobby(self, report: Report) -> bool:
        """A guest may first finish reading how the match ended."""
        if report.is_playing or (report.admission in OVER and report.people):
            return False
        has_result = bool(report.people) and self._session.state.sitting.is_played_out
        is_reading = not self._is_ready or bool(self._session.panels)
        return not (isinstance(self._party, GuestParty) and has_result and is_reading)

    def _put(self, report: Report) -> None:
        session, sent = self._session, self._sent(report)
        self._shown = report, sent
        sitting = showing.sitting_of(report, live_waiting.names_in(session.words, report))
        sittings = {**session.state.tables, LIVE_TABLE: sitting._replace(sent=sent)}
        owner(session).become(session.state.with_tables(sittings))
        self.has_changed.set()

    def _follow(self, before: Report, report: Report) -> None:
        session, words = self._session, self._session.words
        self._put(report)
        turns.follow(session, self._progress.thrown, report.seat)
        if report.is_playing != before.is_playing:
            turns.carry_on(session)
        names, earlier = live_waiting.names_in(words, report), showing.others(before)
        for seat, now in showing.others(report).items() if report.is_playing else ():
            was = earlier.get(seat)
            if was and was.number == now.number and was.is_replaced == now.is_replaced:
                continue
            if now.is_replaced:
                key = "live.left" if now.presence is Presence.LEFT else "live.replaced"
            elif all(each.number != now.number for each in earlier.values()):
                key = "live.joined"
            elif was and was.number == now.number:
                key = "live.back"
            else:
                continue  # the seats have changed
            who = words.the(showing.who_is(now, names))
            session.speech.notify(words.sentence(key, who=who, n=1))
        session.show()

    def _show_people(self, report: Report, lobby: Lobby) -> None:
        session, words, before = self._session, self._session.words, self._session.state.evening
        assert self._shown
        badges = showing.badges_of(self._shown[0])
        badges = (badges[YOU]._replace(is_ready=self._is_ready), *badges[1:])
        stage = report.is_playing, report.admission in OVER
        evening = Evening(lobby.is_host, *stage, badges, lobby.tally, is_in_friends_panel(session))
        if evening == before:
            return
        owner(session).become(session.state.with_evening(evening))
        said = {(seat, each.phrase) for seat, each in enumerate(before.badges)} if before else set()
        for seat, (who, badge) in enumerate(zip(session.state.sitting.cast, badges, strict=True)):
            if badge.phrase and seat != YOU and (seat, badge.phrase) not in said:
                session.host.announce(f"{words.name(who)}: {words(f'phrase.{badge.phrase}')}")
                if badge.phrase == YOUR_TURN:
                    session.speech.cue("turn")
        session.show()
