"""Whole pages around one broker, whose clocks move together."""

import asyncio
from random import Random

from tests.live.pretend import Broker, ToyCipher
from tests.web.harness import Tab, text_of, walk
from tests.web.pretend import NEW_YEAR_2027, FakeHost, MemoryStore
from tressette_web.flow import launch
from tressette_web.flow.keeping import history, totals
from tressette_web.flow.table import turns

STEP = 0.25


class Wire:
    def __init__(self, broker, chance):
        self.cipher, self._broker = ToyCipher(chance), broker
        self.sockets, self.is_kept_awake = [], False

    def connect(self, topics, on_message, on_connect):
        self.sockets.append(self._broker.connect(topics, on_message, on_connect))
        return self.sockets[-1]

    async def qr_code(self, text):
        return ((True, False), (False, True))

    async def copy(self, text):
        self.copied = text
        return True

    def keep_awake(self, is_wanted):
        self.is_kept_awake = is_wanted


class Phone(Tab):
    def __init__(self, club, store, link, language):
        self.club, self.store, self.crashes = club, store, []
        self.host = FakeHost(store, language, club.moment)
        self.wire = Wire(club.broker, self.host.chance)
        self.host.has_relay, self.host.wire = True, lambda: self.wire
        self.host.seconds = club.broker.seconds
        self.session = launch.new_session(self.host, lambda _, error: self.crashes.append(error))
        self.loop = asyncio.new_event_loop()
        club.phones.append(self)
        self.do(lambda: self.session.work.spawn(launch.launch(self.session, link)))

    def run(self, action=lambda: None):
        """Up to the time that it is for everyone."""
        now = self.club.broker.seconds
        super().do(action, seconds=max(now - self.host.seconds, 0.01))
        self.host.seconds = max(self.host.seconds, now)

    def do(self, action=lambda: None, seconds=1):
        self.run(action)
        self.club.wait(seconds)

    def close(self):
        self.club.phones.remove(self)
        for socket in self.wire.sockets:
            socket.close()
        super().close()

    def reopened(self, link=""):
        if self in self.club.phones:
            self.close()
        return Phone(self.club, self.store, link, self.host.languages[0])

    def play(self, card=None):
        if self.state.phase == "name-trumps":
            self.press("name-trumps")
            return
        card = self.state.sitting.view.legal[0] if card is None else card
        self.do(lambda: turns.play(self.session, card), seconds=STEP)

    def hook(self, element_id):
        """There is one at most, in the panel or on the table."""
        nodes = (*walk(self.host.panel), *walk(self.host.table))
        (found,) = (n for n in nodes if n.attributes.get("id") == element_id)
        return found

    @property
    def waiting(self):
        return text_of(self.hook("waiting"))

    @property
    def tally(self):
        rows = [n for n in walk(self.hook("tally")) if "data-wins" in n.attributes]
        names = ((n for n in walk(row) if n.tag == "span" and n.children) for row in rows)
        return {
            text_of([*each][-1]).strip(): int(row.attributes["data-wins"])
            for each, row in zip(names, rows, strict=True)
        }

    @property
    def history(self):
        return self._read(history.summaries(self.session))

    @property
    def listed(self):
        """How many matches Progress says that there are."""
        ledger = self._read(totals.ledger(self.session))
        return len(ledger.recent) + sum(each.listed for each in ledger.totals.values())

    def _read(self, job):
        tasks = []
        self.do(lambda: tasks.append(self.session.work.spawn(job)))
        return tasks[0].result()

    @property
    def invitation(self):
        return self.hook("invite").attributes["data-link"].partition("#")[2]


class Club:
    def __init__(self):
        self.broker, self.phones = Broker(Random(0)), []
        self.moment, self._visitors = NEW_YEAR_2027, 0

    def open(self, link="", language="en"):
        store = MemoryStore()
        self._visitors += 1
        store.chance = Random(self._visitors)
        phone = Phone(self, store, "", language)
        phone.act("set-speed", "fast")
        phone.follow(link)
        return phone

    def seated(self, link="host=two&target=11&level=easy", guests=1):
        """The host, then the guests, with the cards dealt."""
        host = self.open(link)
        others = [self.open(host.invitation) for _ in range(guests)]
        for phone, name in zip((host, *others), ("Anna", "Bruno", "Carla", "Dario"), strict=False):
            phone.act("name", name)
        host.press("start")
        return host, *others

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.broker.seconds += STEP
            for phone in self.phones:
                self.broker.deliver()
                phone.run()

    def play_until(self, is_done):
        for _ in range(4000):
            if is_done():
                return
            playing = [each for each in self.phones if each.state.awaits_player]
            live = [each for each in playing if each.state.sitting.mode.is_live and not each.panel]
            live[0].play() if live else self.wait(STEP)
        raise AssertionError(
            "\n".join(f"{e.state.phase} {e.panel or e.table}" for e in self.phones)
        )

    def play_deal(self):
        self.play_until(lambda: all(each.state.is_at_result for each in self.at_table))

    def play_match(self):
        self.play_deal()
        while self.at_table[0].state.phase == "deal-over":
            self.get_ready()
            self.play_deal()

    def get_ready(self):
        for phone in self.at_table:
            if phone.state.phase == "deal-over":
                phone.press("next")

    def play_for(self, cards):
        """Into the next deal, if need be."""

        def count():
            sitting = self.at_table[0].state.sitting
            return 40 * sitting.number + len(sitting.view.plays)

        goal = count() + cards
        self.play_until(lambda: count() >= goal or self.get_ready())

    @property
    def at_table(self):
        return [each for each in self.phones if each.state.sitting.mode.is_live]
