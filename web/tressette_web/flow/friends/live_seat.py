"""This person's seat at a live table: the host's reports become a Sitting, and events to show."""

import asyncio
from collections.abc import Callable, Mapping

from tressette_core.table.dealer import Act
from tressette_web.flow.backstage import owner, table_task
from tressette_web.flow.jobs import pacing
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.live import showing
from tressette_web.live.dealer import PATIENCE_SECONDS, Dealer
from tressette_web.live.guest import Guest
from tressette_web.live.letters import PlacedAct, Progress, Report
from tressette_web.live.line import Party
from tressette_web.model.friends.lobby import Trouble
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.settings import Settings
from tressette_web.model.state import Caption, Choice, Phase
from tressette_web.model.table.cast import Who
from tressette_web.model.table.events import Played
from tressette_web.model.table.scene import opening, story
from tressette_web.model.table.sitting import Result, Sitting


def is_attended(session: Session) -> bool:
    return session.state.settings.table == LIVE_TABLE


def seconds_before_reply(sitting: Sitting, settings: Settings) -> float:
    """For all that followed the last card to be shown, and for the computer to seem to think."""
    scene, seconds = opening(sitting), 0.0
    for event in story(sitting):
        scene = scene.after(event)
        seconds = 0 if isinstance(event, Played) else seconds
        seconds += pacing.seconds_on_show(event, scene, settings)
    return seconds + pacing.seconds_to_reply(scene, settings)


class LiveSeat:
    """It is the `Remote` of the visit to a live table."""

    def __init__(
        self, session: Session, party: Party, on_act: Callable[[], None], leave: Callable[[], None]
    ) -> None:
        self._session, self._party, self._on_act, self._leave = session, party, on_act, leave
        #: Set whenever the report does.
        self.has_changed = asyncio.Event()
        self.actions: Mapping[str, Callable[[str], object]] = {
            "next": lambda _: self._go_on(),
            "replace": lambda seat: self._replace(int(seat)),
            "new": lambda _: self._ask_to_leave(),
            "stand-up": lambda _: self._ask_to_leave(),
        }
        self._report: Report | None = None
        self._is_open, self._has_sat = True, False

    @property
    def has_wandered(self) -> bool:
        return self._has_sat and table_task(self._session).visit.remote is not self

    def names(self, report: Report) -> dict[int, str]:
        """Of the others, by seat. Where several give none, a number tells them apart."""
        people = enumerate(report.people)
        names = {seat: each.name for seat, each in people if each and seat != report.seat}
        if list(names.values()).count("") < 2:
            return names
        numbered = {seat: self._session.words("live.unnamed", seat=seat + 1) for seat in names}
        return {seat: name or numbered[seat] for seat, name in names.items()}

    def sit_down(self) -> None:
        self._session.panels.clear()
        self._report, self._is_open, self._has_sat = self._party.report, True, True
        self._put()
        turns.take_seat(self._session, LIVE_TABLE, self)
        self.has_changed.set()

    def refresh(self, is_open: bool, trouble: Trouble | None) -> None:
        session, report, before = self._session, self._party.report, self._report
        if table_task(session).visit.remote is not self or not report or not before:
            return
        was_open, self._is_open, self._report = self._is_open, is_open, report
        if (report, is_open, self._sent) != (before, was_open, session.state.sitting.sent):
            self._follow(before, report)
            self.has_changed.set()
        if not is_open and (trouble is not Trouble.CLOSED or not self._stays_to_read()):
            self._go_home(trouble)
            return
        if table_task(session).visit.pending and session.state.phase is not Phase.WAITING:
            turns.carry_on(session)
        if (caption := self._caption(report, trouble)) != session.state.caption:
            session.speech.teach(caption)

    # As a Remote

    def send(self, act: Act) -> None:
        """A guest's stays saved until the host has it."""
        self._party.act(PlacedAct(self._progress.position, act))
        self._on_act()

    @property
    def _progress(self) -> Progress:
        assert self._report and self._report.progress, "nobody sits down before the first deal"
        return self._report.progress

    @property
    def _sent(self) -> Act | None:
        """What is on its way to the host."""
        placed = self._party.state.answer.act if isinstance(self._party, Guest) else None
        return placed.act if placed and placed.position == self._progress.position else None

    def _go_on(self) -> None:
        if not self._is_open:
            self._go_home(None)
        elif self._session.state.is_at_result:
            turns.next_deal(self._session)

    def _replace(self, seat: int) -> None:
        if isinstance(self._party, Dealer):
            self._party.replace(seat)
            self._on_act()

    def _ask_to_leave(self) -> None:
        session = self._session
        name = "close-table" if isinstance(self._party, Dealer) else "leave-table"

        def leave() -> None:
            session.panels.clear()
            self._leave()

        if not self._is_open:
            self._go_home(None)
        elif session.state.sitting.is_played_out:
            leave()
        else:
            tables.ask(session, name, session.words(f"{name}.question"), leave)

    # From reports to the screen

    def _put(self) -> None:
        session, report = self._session, self._report
        assert report
        sitting = showing.sitting_of(self._party.post.keys.public, report, self.names(report))
        sitting = sitting._replace(sent=self._sent)
        if not self._is_open and sitting.is_deal_over and not sitting.has_ended:
            sitting = sitting._replace(result=Result.ABANDONED)
        owner(session).become(
            session.state.with_tables({**session.state.tables, LIVE_TABLE: sitting})
        )

    def _follow(self, before: Report, report: Report) -> None:
        session = self._session
        self._put()
        turns.follow(session, self._progress.thrown, report.seat)
        for seat, name in self.names(report).items():
            was, now = before.people[seat], report.people[seat]
            if was and now and was.is_replaced != now.is_replaced:
                key = "live.replaced" if now.is_replaced else "live.back"
                session.speech.notify(
                    session.words.sentence(key, who=session.words.the(_guest(name)))
                )
        session.show()

    def _stays_to_read(self) -> bool:
        """A guest keeps the score sheet of a table that its host has closed."""
        return isinstance(self._party, Guest) and self._session.state.sitting.is_deal_over

    def _go_home(self, trouble: Trouble | None) -> None:
        session = self._session
        tables.open_table(session, session.state.settings.home)
        others = {name: each for name, each in session.state.tables.items() if name != LIVE_TABLE}
        owner(session).become(session.state.with_tables(others))
        if trouble is Trouble.CLOSED and isinstance(self._party, Guest):
            session.speech.notify(session.words("live.trouble.closed"))

    def _caption(self, report: Report, trouble: Trouble | None) -> Caption | None:
        """Whom the table is waiting for, where it is not plain to see."""
        words, party, progress = self._session.words, self._party, self._progress
        names = {seat: words.the(_guest(name)) for seat, name in self.names(report).items()}
        awaited = showing.awaited(report)
        away = [seat for seat in awaited if (person := report.people[seat]) and person.is_away]
        choices: tuple[Choice, ...] = ()
        if isinstance(party, Dealer):
            overdue = list(filter(party.may_replace, away))[:1]
            choices = tuple(Choice(words("live.replace"), "replace", str(s)) for s in overdue)
        elif party.post.silence(party.post.host_key) >= PATIENCE_SECONDS and self._is_open:
            choices = (Choice(words("live.leave"), "stand-up"),)
        own = report.people[report.seat]
        is_ready = bool(own and own.is_ready) or bool(self._sent and not progress.view)
        if trouble:
            key = "live.offline" if trouble is Trouble.NO_RELAY else f"live.trouble.{trouble}"
            return Caption(words(key), choices)
        if away:
            listed = words.listed(names[seat] for seat in away)
            return Caption(words("live.away", who=listed, n=len(away)), choices)
        if is_ready and awaited:
            return Caption(words("live.waiting", who=words.listed(names[s] for s in awaited)))
        if progress.is_held and not progress.is_asked:
            return Caption(words("live.held"), holds=True)
        return None


def _guest(name: str) -> Who:
    return Who("guest", name)
