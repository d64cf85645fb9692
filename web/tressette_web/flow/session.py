"""One open page. It owns the state, and only `flow` puts a new one in its place."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Protocol

from tressette_core.ai.thinking import Thinking
from tressette_core.rules import Move
from tressette_web.flow.host import Frame, Host, Panel
from tressette_web.flow.pacing import Pacer
from tressette_web.flow.saver import Saver
from tressette_web.flow.tasks import Errands, Job, Tasks
from tressette_web.model.events import Event, Taken
from tressette_web.model.game import Game
from tressette_web.model.settings import Settings
from tressette_web.model.sitting import Sitting
from tressette_web.model.state import Caption, Device, Heading, Phase, State
from tressette_web.saving import entries
from tressette_web.saving.vault import LostError, Vault
from tressette_web.words.catalogue import Words, languages, pick_language


class Guide:
    """A feature's say in a guided mode. One is made each time the player sits down."""

    heading: Heading | None = None

    async def before_turn(self) -> bool:
        """Called whenever the table has caught up with the game. False leaves it waiting."""
        return True

    def reply(self) -> Thinking[Move] | None:
        """The computer's next move, or None to leave it to the game's level."""
        return None

    def keeps_trick(self) -> bool:
        """Is the game's latest trick to stay on the table, so that it can be spoken of?"""
        return False


class Remote(Protocol):
    """It runs a table whose game is not dealt in `flow`, and which therefore has only a Sitting."""

    #: They take the place of the registry's.
    actions: Mapping[str, Callable[[str], object]]

    def send(self, move: Move) -> None: ...
    async def drive(self) -> None:
        """Show what happens, until the table needs this person."""


class Visit:
    """What lasts from sitting down at a table until sitting down again."""

    def __init__(self, guide: Guide | None = None, remote: Remote | None = None) -> None:
        self.guide, self.remote = guide, remote
        #: The events that are still to be shown.
        self.pending: list[Event] = []
        #: Set when more are added.
        self.has_news = asyncio.Event()
        #: Set once a hand that could have been thrown in has been kept.
        self.is_dealt_for_good = False

    def showable(self, events: Sequence[Event]) -> int:
        """How many of these, the game's latest events, the guide lets be shown."""
        if self.guide and self.guide.keeps_trick():
            taken = (index for index, event in enumerate(events) if isinstance(event, Taken))
            return max(taken, default=len(events))
        return len(events)

    def add(self, *events: Event) -> None:
        self.pending += events
        self.has_news.set()


class Session:
    def __init__(self, host: Host, on_crash: Callable[["Session", BaseException], None]) -> None:
        self.host = host
        self.crash: Callable[[BaseException], None] = lambda error: on_crash(self, error)
        self.tasks = Tasks(host, self.crash)
        self.spawn, self.work = self.tasks.spawn, self.tasks.work
        self.pacer = Pacer(host)
        self.vault = Vault(host.store, f"{host.chance.getrandbits(64):016x}")
        self.saver = Saver(
            host, self.tasks, self.vault, self.report_storage, self.stand_down, self.show
        )
        self.save = self.saver.save

        self._state = State(Settings())
        self._games: Mapping[str, Game] = {}
        self._visit = Visit()
        self._panels: tuple[Panel, ...] = ()
        self._errands = Errands(self.tasks)
        self._undrawn: list[Event] = []
        self._unspoken: list[str] = []
        self._flow: asyncio.Task[None] | None = None
        self._is_launching = self._is_frozen = self._is_reloading = self._is_flowing = False
        self._language = pick_language(host.languages)
        self._words = cache(lambda language, pack: Words(language, pack, host.locale(language)))

    # The state

    @property
    def state(self) -> State:
        return self._state

    @property
    def panels(self) -> tuple[Panel, ...]:
        return self._panels

    @property
    def words(self) -> Words:
        settings = self._state.settings
        language = settings.language if settings.language in languages() else self._language
        return self._words(language, settings.pack)

    def choose(self, settings: Settings) -> None:
        """They are shown once saved."""
        self.become(self._state._replace(settings=settings))
        self.saver.stage(entries.for_settings(settings))

    def learn_of(self, device: Device, is_newly_offline: bool = False) -> None:
        self.become(self._state._replace(device=device))
        if is_newly_offline:
            self.become(self._state._replace(is_newly_offline=True))
            self.narrate(self.words("offline_ready"))
        self.show()

    def page_is_shown(self, is_shown: bool) -> None:
        self.pacer.page_is_shown(is_shown)

    # For `flow` alone. Features ask through the other methods, and the other modules here.

    @property
    def games(self) -> Mapping[str, Game]:
        """By table, with their decks. The state has only their sittings."""
        return self._games

    @property
    def game(self) -> Game:
        return self._games[self._state.settings.table]

    @property
    def visit(self) -> Visit:
        return self._visit

    def become(self, state: State) -> None:
        self._state = state
        self._errands.end_all_but(self._position(), *self._panels)

    def set_games(self, games: Mapping[str, Game]) -> None:
        """A sitting that has no game here, as a guest's at a live table, stays as it is."""
        before, sittings = self._games, self._state.tables

        def sitting(table: str) -> Sitting:
            game = games[table]
            return sittings[table] if game is before.get(table) else game.sitting

        kept = {table: each for table, each in sittings.items() if table not in before}
        self._games = games
        self.become(self._state._replace(tables=kept | {table: sitting(table) for table in games}))

    def begin_visit(self, guide: Guide | None, remote: Remote | None = None) -> None:
        self._visit = Visit(guide, remote)
        self._unspoken.clear()

    def advance(self, event: Event) -> None:
        self.become(self._state._replace(shown=self._state.scene.after(event)))
        self._undrawn.append(event)

    # Work that is asked of something, and ends with it

    def for_position(self, job: Job) -> None:
        """The next card, or leaving the table, drops it."""
        self._errands.run(self._position(), job)

    def for_panel(self, job: Job) -> "asyncio.Task[None]":
        """Closing the panel that is now on top drops it. With none open, it is the position's."""
        return self._errands.run(self._panels[-1] if self._panels else self._position(), job)

    def _position(self) -> object:
        sitting = self._state.tables.get(self._state.settings.table)
        return sitting and (sitting.id, sitting.number, sitting.view.plays)

    # Holding the page

    @property
    def is_launching(self) -> bool:
        """Nothing is drawn meanwhile, so that a launch goes straight to the finished table."""
        return self._is_launching

    def begin_launch(self) -> None:
        self._is_launching = True

    def end_launch(self) -> None:
        self._is_launching = False

    @property
    def is_frozen(self) -> bool:
        return self._is_frozen

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Buttons, keys and links do nothing meanwhile."""
        self._is_frozen = True
        try:
            yield
        finally:
            self._is_frozen = False

    # Showing

    def show(self, even_unsaved: bool = False) -> None:
        """Nothing is shown before it is saved; each save shows when it ends."""
        is_held = self.saver.is_busy or self._is_launching or self._is_reloading
        if is_held and not even_unsaved:
            return
        events, self._undrawn = tuple(self._undrawn), []
        self.host.show(Frame(self._state, self.words, self._panels, events))
        if self._unspoken and not self._panels:
            self.host.announce(" ".join(self._unspoken))
            self._unspoken.clear()

    def narrate(self, *sentences: str) -> None:
        """A screen reader hears them when the table is next shown."""
        self._unspoken += sentences

    def tell(self, text: str) -> None:
        """Answer what the player just did."""
        self._say(text, self._state._replace(remark=text))

    def notify(self, text: str) -> None:
        """Give news, or with no text, take it away."""
        self._say(text, self._state._replace(notice=text))

    def dismiss_news(self) -> None:
        self.become(self._state.without_news())

    def teach(self, caption: Caption | None) -> None:
        self._say(caption.text if caption else "", self._state._replace(caption=caption, remark=""))

    def _say(self, text: str, state: State) -> None:
        self.become(state)
        if text:
            self.host.announce(text)
        self.show()

    def cue(self, name: str) -> None:
        settings = self._state.settings
        self.host.cue(name, settings.sounds, settings.haptics)

    def open(self, panel: Panel) -> None:
        self.set_panels(*self._panels, panel)
        self.show()

    def close(self, everything: bool = False) -> None:
        self.set_panels(*() if everything else self._panels[:-1])
        if not self._panels and self._state.phase is Phase.YOUR_TURN and self.pacer.noise_left:
            self.start_flow(self._resume_turn())
        self.show()

    def set_panels(self, *panels: Panel) -> None:
        self._panels = panels
        self._errands.end_all_but(self._position(), *panels)
        self.pacer.table_is_covered(bool(panels))

    async def _resume_turn(self) -> None:
        """The second tap on a panel's button would land on the hand."""
        await self.pacer.quiet()
        self.become(self._state._replace(phase=Phase.YOUR_TURN))
        self.show()

    # The table's one task

    def stop_flow(self) -> None:
        """Drop what the table was doing, and with it any reply the computer was thinking of."""
        if self._flow:
            self._flow.cancel()
        self._is_flowing = False
        self.become(self._state._replace(phase=Phase.WAITING, raised=None))
        self.host.show_phase(Phase.WAITING)

    def start_flow(self, job: Job) -> None:
        self.stop_flow()
        self._flow, self._is_flowing = self.spawn(job), True

    @property
    def is_flowing(self) -> bool:
        """Is the table at work, or waiting for the player? Not once it has been stopped."""
        return self._is_flowing

    async def settled(self) -> None:
        """Wait until the table needs the player."""
        while self._flow and not self._flow.done():
            await asyncio.wait([self._flow])

    # When saving fails

    def report_storage(self, fault: str) -> None:
        """How the store last answered: "" for well."""
        before = self._state.storage_fault
        # A reload finds a lost store again. It is worth it while it costs one card at most.
        if fault == LostError.fault and not before and self.host.reload_once():
            self._is_reloading = True
            self.saver.stop()
            self.stop_flow()
        elif fault != before:
            self.become(self._state._replace(storage_fault=fault))
            self.notify(fault and self.words(f"storage.{fault}"))

    def stand_down(self) -> None:
        """Another tab has the game now."""
        if not self._state.is_elsewhere:
            self.stop_flow()
            self.saver.stop()
            self.become(self._state._replace(is_elsewhere=True))
            self._unspoken.clear()
            self.host.announce(self.words("elsewhere"))
            self.close(everything=True)
