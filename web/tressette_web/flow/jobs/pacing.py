"""How long each event stays on show, and waiting that a tap can cut short."""

import asyncio

from tressette_web.flow.host import Host
from tressette_web.model.settings import Settings
from tressette_web.model.table.events import (
    Claimed,
    Declared,
    Drawn,
    Event,
    Named,
    Played,
    Signalled,
    Taken,
    ThrownIn,
)
from tressette_web.model.table.scene import Scene
from tressette_web.model.table.turning import YOU

#: The two taps of a double tap are at most this far apart.
QUIET_SECONDS = 0.5
QUIET_ROUNDS = 4
LETTERS_A_SECOND = 25


def seconds_on_show(event: Event, scene: Scene, settings: Settings) -> float:
    """`scene` is the one that the event led to."""
    pace = settings.pace
    match event:
        case Played() if scene.is_trick_full:
            return pace.glide + pace.trick
        case Named(seat):
            return pace.reply if seat == YOU else pace.glide + pace.trick
        case Signalled():
            return pace.reply
        case Taken():
            return pace.glide / 2 if scene.stock else pace.glide
        case Drawn() if len(scene.drawn) < len(scene.counts):
            return pace.glide / 2
        case Drawn():
            return pace.glide + (pace.trick if settings.purist else 0)
        case Declared(seat) if settings.purist and seat != YOU:  # they have to be remembered
            return 3 * pace.trick
        case Declared() | Claimed() | ThrownIn():
            return 1.5 * pace.trick
    return 0


def seconds_to_read(text: str) -> float:
    return len(text) / LETTERS_A_SECOND


def seconds_to_reply(scene: Scene, settings: Settings) -> float:
    """The least that the computer takes over a card. Three in a row each take less."""
    if scene.awaits_trumps:  # long enough to see who is choosing
        return settings.pace.trick
    return settings.pace.reply * (1 if len(scene.counts) == 2 else 0.75)


def may_be_missed(scene: Scene) -> bool:
    """Cards played before the player's own stay on the table, so they can come behind a panel."""
    is_passing = scene.laid or scene.is_gathering
    return bool(is_passing) or any(seat == YOU for seat, _ in scene.trick)


class Pacer:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._pause: asyncio.Future[None] | None = None
        self._last_tap = self._last_button = -QUIET_SECONDS
        self._is_shown, self._is_covered = True, False
        self._changed = asyncio.Event()

    def page_is_shown(self, is_shown: bool) -> None:
        self._is_shown = is_shown
        self._changed.set()

    def table_is_covered(self, is_covered: bool) -> None:
        if is_covered != self._is_covered:
            self._is_covered = is_covered
            self._changed.set()

    async def pause(self, seconds: float, may_be_missed: bool) -> None:
        """Wait until the time is up or the player taps.

        Time counts only while the page is shown and, for what `may_be_missed`, no panel is open.
        After an interruption it starts again, as the player's eye must find the table first.
        """
        while True:
            self._changed.clear()
            if not self._is_shown or (may_be_missed and self._is_covered):
                await self._changed.wait()
                continue
            if seconds > 0:
                self._pause = asyncio.ensure_future(self._host.sleep(seconds))
                await asyncio.wait([self._pause])
            if not self._changed.is_set() or (self._is_shown and not may_be_missed):
                return

    def tapped(self, hurries: bool = True) -> None:
        """The second tap on a button was not aimed at what the first one set going."""
        self._last_tap = now = self._host.clock()
        if not hurries:
            self._last_button = now
        elif self._pause and now - self._last_button >= QUIET_SECONDS:
            self._pause.cancel()

    @property
    def noise_left(self) -> float:
        """For how long a tap would still be the second of two."""
        return max(self._last_tap + QUIET_SECONDS - self._host.clock(), 0)

    async def quiet(self) -> None:
        """Let a burst of taps end, so that its tail does not press what comes next."""
        for _ in range(QUIET_ROUNDS):
            if left := self.noise_left:
                await self._host.sleep(left)
