"""One open page. It owns the state; the rest of `flow` changes it through `update`."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any, Protocol

from tressette_core.ai.thinking import Thinking
from tressette_core.rules import Move
from tressette_web.flow.host import Frame, Host, Panel
from tressette_web.flow.pacing import Pacer
from tressette_web.flow.saver import Saver
from tressette_web.flow.tasks import Job, Tasks
from tressette_web.model.events import Event
from tressette_web.model.settings import Settings
from tressette_web.model.state import Caption, Device, State
from tressette_web.saving import entries
from tressette_web.saving.vault import LostError, Vault
from tressette_web.words.catalogue import Words, languages, pick_language


class Guide(Protocol):
    """A feature's say in a guided mode. One is made each time the player sits down."""

    async def before_turn(self) -> bool:
        """Called whenever the table has caught up with the game. False leaves it waiting."""

    def reply(self) -> Thinking[Move] | None:
        """The computer's next move, or None to leave it to the game's level."""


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
        #: While set, nothing is drawn, so that a launch goes straight to the finished table.
        self.is_launching = False
        #: While set, buttons, keys and links do nothing: a restore is being written.
        self.is_frozen = False
        #: The events of the game on the table that are still to be shown.
        self.pending: list[Event] = []
        #: What a screen reader hears when the table is next shown.
        self.unspoken: list[str] = []
        self.guide: Guide | None = None
        self._state = State(Settings(), {})
        self._panels: tuple[Panel, ...] = ()
        self._undrawn: list[Event] = []
        self._flow: asyncio.Task[None] | None = None
        self._is_reloading = False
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

    def update(self, **changes: Any) -> None:
        """For `flow` alone. Features ask through the other methods and modules here."""
        self._state = self._state._replace(**changes)

    def advance(self, event: Event) -> None:
        self.update(shown=self._state.scene.after(event))
        self._undrawn.append(event)

    def choose(self, **settings: Any) -> None:
        """Change settings. They are shown once saved."""
        self.update(settings=self._state.settings.changed(**settings))
        self.saver.stage(entries.for_settings(self._state.settings))

    def learn_of(self, device: Device, is_newly_offline: bool = False) -> None:
        self.update(device=device)
        if is_newly_offline:
            self.update(is_newly_offline=True)
            self.unspoken.append(self.words("offline_ready"))
        self.show()

    # Showing

    def show(self, even_unsaved: bool = False) -> None:
        """Nothing is shown before it is saved; each save shows when it ends."""
        is_held = self.saver.is_busy or self.is_launching or self._is_reloading
        if is_held and not even_unsaved:
            return
        events, self._undrawn = tuple(self._undrawn), []
        self.host.show(Frame(self._state, self.words, self._panels, events))
        if self.unspoken and not self._panels:
            self.host.announce(" ".join(self.unspoken))
            self.unspoken.clear()

    def tell(self, text: str) -> None:
        """Answer what the player just did."""
        self._say(text, remark=text)

    def notify(self, text: str) -> None:
        """Give news, or with no text, take it away."""
        self._say(text, notice=text)

    def teach(self, caption: Caption | None) -> None:
        self._say(caption.text if caption else "", caption=caption, remark="")

    def _say(self, text: str, **changes: Any) -> None:
        self.update(**changes)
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
        if not self._panels and self._state.phase == "your-turn" and self.pacer.noise_left:
            self.start_flow(self._resume_turn())
        self.show()

    def set_panels(self, *panels: Panel) -> None:
        self._panels = panels
        (self.pacer.table_is_clear.clear if panels else self.pacer.table_is_clear.set)()

    async def _resume_turn(self) -> None:
        """The second tap on a panel's button would land on the hand."""
        await self.pacer.quiet()
        self.update(phase="your-turn")
        self.show()

    # The table's one task

    def stop_flow(self) -> None:
        """Drop what the table was doing, and with it any reply the computer was thinking of."""
        if self._flow:
            self._flow.cancel()
        self.update(phase="waiting", raised=None)
        self.host.show_phase("waiting")

    def start_flow(self, job: Job) -> None:
        self.stop_flow()
        self._flow = self.spawn(job)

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
            self._is_reloading = self.saver.is_stopped = True
            self.stop_flow()
        elif fault != before:
            self.update(storage_fault=fault)
            self.notify(fault and self.words(f"storage.{fault}"))

    def stand_down(self) -> None:
        """Another tab has the game now."""
        if not self._state.is_elsewhere:
            self.stop_flow()
            self.saver.is_stopped = True
            self.update(is_elsewhere=True)
            self.unspoken.clear()
            self.host.announce(self.words("elsewhere"))
            self.close(everything=True)
