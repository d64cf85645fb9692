"""A pretend browser, whose clock jumps and whose store can fail."""

import asyncio
import heapq
from datetime import UTC, datetime
from itertools import count
from random import Random

from tressette_web.saving.vault import PAGE, STAMP, LostError, StaleError, StorageError
from tressette_web.screens import dialogs
from tressette_web.screens.table.layout import table
from tressette_web.words.locale import PlainEnglish

NEW_YEAR_2027 = 1_798_761_600_000
#: Each look at the clock takes this long, so that long work is cut into slices as in a browser.
TICK_SECONDS = 0.0002


class MemoryStore:
    def __init__(self, entries=()):
        self.entries = dict(entries)
        self.is_full = self.is_denied = self.is_lost = False
        self.prefixes_read = []
        self.chance = Random(1)
        self._waiting = None

    def hang(self):
        self._waiting = []

    def wake(self):
        waiting, self._waiting = self._waiting, None
        for each in waiting:
            if not each.done():
                each.set_result(None)

    async def _answer(self):
        await asyncio.sleep(0)
        if self._waiting is not None:
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]
        if self.is_denied or self.is_lost:
            raise LostError if self.is_lost else StorageError

    async def read(self, prefix, after=""):
        await self._answer()
        self.prefixes_read.append(prefix)
        keys = sorted(key for key in self.entries if key.startswith(prefix) and key > after)
        return {key: self.entries[key] for key in keys[:PAGE]}

    async def write(self, changes, may_write):
        await self._answer()
        if not may_write(self.entries.get(STAMP)):
            raise StaleError
        if self.is_full:
            raise StorageError
        self.entries = {k: text for k, text in (self.entries | changes).items() if text is not None}


class FakeHost:
    """Has the methods of Host and no others. `calls` names those that leave no other trace."""

    address = "https://example.org/tressette/"
    version = "test"
    has_relay = False

    def __init__(self, store, language, moment):
        self.store = store
        self.chance = Random(store.chance.random())
        self.languages = [language]
        self.moment = moment
        self.seconds = 0.0
        self.table = self.panel = self.focused = None
        self.on_show = lambda: None
        self.said, self.shared, self.calls, self.cues, self.events = [], [], [], [], []
        self.files = []  # (name, text)
        self.deliveries = []  # how the next files fare, before the usual "saved"
        self.is_online = self.may_reload = True
        self.is_awake = False
        self._timers, self._numbers = [], count()

    def show(self, frame):
        self.table = table(frame.state, frame.words)
        self.events += frame.events
        top = frame.panels[-1] if frame.panels else None
        self.panel = top and dialogs.frame(
            frame.words, top.name, top.body(), len(frame.panels), frame.state.reminder
        )
        self.on_show()

    def show_phase(self, phase):
        assert phase == "waiting"

    def focus_card(self, card):
        self.focused = card

    def focus_suit(self, suit):
        self.focused_suit = suit

    def reveal(self, element_id):
        self.calls.append("reveal")

    def announce(self, text):
        self.said.append(text)

    def cue(self, name, sound, haptic):
        self.cues.append(name)

    def locale(self, language):
        return PlainEnglish()

    async def sleep(self, seconds):
        done = asyncio.get_running_loop().create_future()
        heapq.heappush(self._timers, (self.seconds + seconds, next(self._numbers), done))
        await done

    def jump(self, limit):
        """On to the next timer, if it is due by `limit`."""
        while self._timers and (self._timers[0][0] <= limit or self._timers[0][2].done()):
            due, _, done = heapq.heappop(self._timers)
            if not done.done():
                self.seconds = max(self.seconds, due)
                done.set_result(None)
                return True
        return False

    def clock(self):
        self.seconds += TICK_SECONDS
        return self.seconds

    def now(self):
        return self.moment + int(self.seconds * 1000)

    def date(self, moment):
        return datetime.fromtimestamp(moment / 1000, UTC).date().isoformat()

    async def load_network(self, game):
        return self.is_online or game == "two"

    def wire(self):
        raise AssertionError("this site has no relay")

    def keep_awake(self, is_wanted):
        self.is_awake = is_wanted

    def tell_other_tabs(self):
        self.calls.append("tell_other_tabs")

    async def ask_to_persist(self):
        self.calls.append("ask_to_persist")
        return True

    async def deliver(self, name, text):
        outcome = self.deliveries.pop(0) if self.deliveries else "saved"
        if outcome in ("saved", "shared"):
            self.files.append((name, text))
        return outcome

    def pick_file(self):
        self.calls.append("pick_file")

    async def share(self, text):
        self.shared.append(text)
        return "copied"

    def install(self):
        self.calls.append("install")

    def apply_update(self):
        self.calls.append("apply_update")

    def reload(self):
        self.calls.append("reload")

    def reload_once(self):
        may_reload, self.may_reload = self.may_reload, False
        if may_reload:
            self.reload()
        return may_reload

    def allow_reload(self):
        self.may_reload = True
