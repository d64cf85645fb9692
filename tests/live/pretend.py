"""A cipher, a broker and devices that run natively, on a clock that the test moves."""

import hashlib
import heapq
import json
from itertools import count
from random import Random

from tressette_core.table.match import Match
from tressette_web.live.contact import WARNING_SECONDS
from tressette_web.live.guest_party import Exchange, GuestParty
from tressette_web.live.host_party import HostParty
from tressette_web.live.hosted_table import new_table
from tressette_web.live.letters import Answer, PlacedAct
from tressette_web.live.line import Connection
from tressette_web.live.party_format import party_from_json, party_to_json
from tressette_web.live.pigeonholes import is_pigeonhole, pigeonhole
from tressette_web.live.post import Keys, Post, code_of
from tressette_web.model.friends.lobby import Trouble

PRIME = 2**127 - 1


def run(coroutine):
    """Nothing here really waits."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("it waited")


class ToyCipher:
    """It keeps no secret, but opens only what was sealed with the same key and context."""

    def __init__(self, chance):
        self._chance = chance

    async def new_keys(self):
        private = self._chance.getrandbits(100)
        return Keys(f"{private:x}", f"{pow(3, private, PRIME):x}")

    async def agree(self, private, public):
        try:
            return pow(int(public, 16), int(private, 16), PRIME).to_bytes(16)
        except ValueError:
            return None

    async def seal(self, key, data, context):
        return hashlib.sha256(key + context + data).digest() + data

    async def open(self, key, data, context):
        return data[32:] if data == await self.seal(key, data[32:], context) else None


class Broker:
    """With `faults` it loses, repeats, delays and damages that share of what it passes on."""

    def __init__(self, chance, faults=0.0):
        self.chance, self.faults = chance, faults
        self.seconds, self.is_up, self.stopped_at = 0.0, True, 0.0
        self.retained, self.sockets, self.published = {}, [], []
        self._on_the_way, self._numbers = [], count()

    def connect(self, topics, on_message, on_connect):
        socket = Socket(self, topics, on_message, on_connect)
        self.sockets.append(socket)
        socket.reconnect()
        return socket

    def stop(self):
        self.is_up, self.retained, self._on_the_way = False, {}, []
        self.stopped_at = self.seconds

    def start(self):
        self.is_up = True
        for socket in self.sockets:
            socket.reconnect()

    def publish(self, topic, data):
        self.published.append((topic, data))
        if is_pigeonhole(topic):
            self.retained[topic] = data
            if not data:
                del self.retained[topic]
        for socket in self.sockets:
            self.pass_on(socket, topic, data)

    def pass_on(self, socket, topic, data):
        def goes_wrong():
            return self.chance.random() < self.faults

        filters = {topic, topic.rpartition("/")[0] + "/+"}
        if filters.isdisjoint((socket.topics, pigeonhole(socket.topics))) or goes_wrong():
            return
        for _ in range(1 + goes_wrong()):
            delay = self.chance.uniform(0, 20) if goes_wrong() else 0
            copy = data[: len(data) // 2] if goes_wrong() and goes_wrong() else data
            due = self.seconds + delay, next(self._numbers)
            heapq.heappush(self._on_the_way, (due, socket, topic, copy))

    def deliver(self):
        while self._on_the_way and self._on_the_way[0][0][0] <= self.seconds:
            _, socket, topic, data = heapq.heappop(self._on_the_way)
            if socket.is_up:
                socket.on_message(topic, data)


class Socket:
    def __init__(self, broker, topics, on_message, on_connect):
        self.broker, self.topics = broker, topics
        self.on_message, self.on_connect = on_message, on_connect
        self._opened_at = broker.seconds

    @property
    def trouble(self):
        silence = self.broker.seconds - max(self._opened_at, self.broker.stopped_at)
        return Trouble.NO_RELAY if not self.is_up and silence >= WARNING_SECONDS else None

    @property
    def is_up(self):
        return self.broker.is_up and self in self.broker.sockets

    def reconnect(self):
        if self.is_up:
            self.on_connect()
            for topic, data in self.broker.retained.items():
                self.broker.pass_on(self, topic, data)

    def publish(self, topic, data):
        if self.is_up:
            self.broker.publish(topic, data)

    def close(self):
        if self in self.broker.sockets:
            self.broker.sockets.remove(self)


class Device:
    def __init__(self, room, party):
        self.room, self.stored, self.socket = room, None, None
        self.is_full, self._kept = False, None
        self._start(party)

    def _start(self, party):
        self.party, self.line = (
            party,
            Connection(party, self.room.clock, self._save, bool(self.stored)),
        )
        topics = party.post.topics_heard
        self.socket = self.room.broker.connect(topics, self.line.receive, self.line.reconnected)
        self.step()

    async def _save(self):
        if self._kept != (self.party, self.party.state) and not self.is_full:
            self._kept = self.party, self.party.state
            self.stored = json.dumps(party_to_json(self.party))
        return self._kept == (self.party, self.party.state)

    def step(self):
        if self.socket:
            run(self.line.listen())
            run(self.line.speak(self.socket))

    def switch_off(self):
        if self.socket:
            self.socket.close()
        self.socket = None

    def restart(self):
        """With nothing but what it had saved."""
        self.switch_off()
        room = self.room
        self._start(party_from_json(room.cipher, room.clock, room.chance, json.loads(self.stored)))

    @property
    def report(self):
        return self.party.report

    @property
    def progress(self):
        return self.report and self.report.progress

    @property
    def key(self):
        return self.party.post.keys.public

    def rename(self, name):
        self.party.appear(name, "", is_elsewhere=False)

    def act(self, act):
        self.party.act(PlacedAct(self.progress.position, act))


class Room:
    def __init__(self, rules, guests=1, seed=0, faults=0.0):
        self.chance = Random(seed)
        self.broker, self.cipher = Broker(self.chance, faults), ToyCipher(self.chance)
        keys = run(self.cipher.new_keys())
        self.code = code_of(keys.public)
        table = new_table(keys.public, rules, "easy")
        self.host = Device(self, HostParty(self._post(keys), table, self.chance, self.clock))
        self.host.rename("Host")
        self.guests = []
        for number in range(guests):
            self.join(f"Guest {number + 1}")

    def clock(self):
        return self.broker.seconds

    def _post(self, keys):
        return Post(self.cipher, self.clock, self.code, keys)

    def join(self, name=""):
        party = GuestParty(
            self._post(run(self.cipher.new_keys())), Exchange(Answer(name)), self.clock
        )
        self.guests.append(Device(self, party))
        self.wait(1)
        return self.guests[-1]

    def change_browser(self, guest):
        guest.switch_off()
        self.guests.remove(guest)
        self.join().seat_wanted = guest.report.seat

    @property
    def dealer(self):
        return self.host.party

    @property
    def match(self):
        table = self.dealer.state
        return table.dealer.match if table.dealer else Match(table.rules)

    def wait(self, seconds=1.0, step=0.125):
        for _ in range(round(seconds / step)):
            self.broker.seconds += step
            for device in (self.host, *self.guests):
                self.broker.deliver()
                device.step()
