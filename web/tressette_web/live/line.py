"""One device's line to its table: it takes in what has come, saves, and only then speaks."""

from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any, Protocol

from tressette_core.errors import InputError
from tressette_web.live.guest_party import GuestParty
from tressette_web.live.host_party import HostParty
from tressette_web.live.pigeonholes import is_pigeonhole, labelled, pigeonhole, unlabelled
from tressette_web.live.post import AWAY_SECONDS, MOST_BYTES, OtherVersionError
from tressette_web.model.friends.lobby import Trouble

Party = HostParty | GuestParty
#: A device repeats itself this often, which mends any loss and shows that it is there.
BEAT_SECONDS = 3.0
SENT_A_SECOND = 10
#: Letters from each seated guest or the host, and from all strangers together.
READ_A_SECOND = 20
_BURST_SECONDS = 2
_MOST_WAITING = 256
_MOST_KNOCKING = 32


class Relay(Protocol):
    """All the site's brokers as one."""

    @property
    def is_up(self) -> bool: ...
    @property
    def trouble(self) -> Trouble | None:
        """Why none of them will do, once that is worth telling the player."""

    def publish(self, topic: str, data: bytes) -> None:
        """Only a pigeonhole's message is retained. One with no data empties it."""

    def close(self) -> None: ...


class Allowance:
    """So many a second, and a short burst of more."""

    def __init__(self, clock: Callable[[], float], rate: int) -> None:
        self._clock, self._rate = clock, rate
        self._spent_until = 0.0

    def take(self) -> bool:
        now = self._clock()
        if self._spent_until - now >= _BURST_SECONDS:
            return False
        self._spent_until = max(self._spent_until, now) + 1 / self._rate
        return True


class Connection:
    def __init__(
        self,
        party: Party,
        clock: Callable[[], float],
        save: Callable[[], Awaitable[bool]],
        is_stored: bool = False,
    ) -> None:
        """`save` says whether the store now holds the party's state."""
        self.party, self._clock, self._save = party, clock, save
        #: The last that came from the host could not be read by this release.
        self.meets_other_version = False
        self._inbox: deque[tuple[str, bytes]] = deque(maxlen=_MOST_WAITING)
        #: Apart, so that strangers cannot push out what the table's own people sent.
        self._knocks: deque[tuple[str, bytes]] = deque(maxlen=_MOST_KNOCKING)
        self._allowances: dict[str, Allowance] = {}
        self._to_send = Allowance(clock, SENT_A_SECOND)
        self._saved: Any = party.state if is_stored else None
        #: The store does not take the party's state, so the others are told the last that it took.
        self.is_unsaved = False
        self._said: Mapping[str, Any] | None = None
        self._said_at = 0.0
        self._message = b""
        #: What this device has left in its pigeonhole, if anything.
        self._left: Mapping[str, Any] | None = None
        self._left_at = -BEAT_SECONDS

    def receive(self, topic: str, data: bytes) -> None:
        if is_pigeonhole(topic):
            topic, data = unlabelled(data)
        post = self.party.post
        if post.is_heard(topic) and 0 < len(data) <= MOST_BYTES:
            box = self._knocks if post.is_host and topic not in self.guests_topics else self._inbox
            if (topic, data) not in box:
                box.append((topic, data))

    def _may_read(self, topic: str) -> bool:
        sender = topic if topic in self.guests_topics else ""
        if sender not in self._allowances:
            self._allowances[sender] = Allowance(self._clock, READ_A_SECOND)
        return self._allowances[sender].take()

    @property
    def guests_topics(self) -> list[str]:
        party = self.party
        guests = party.state.guests if isinstance(party, HostParty) else ()
        return [party.post.topic_of(each.key) for each in guests]

    def reconnected(self) -> None:
        """Both sides may have missed something, and the broker may have forgotten everything."""
        self._said = self._left = None
        self.party.post.wants_answer = True

    async def listen(self) -> None:
        # Only what has come so far, so that a flood cannot keep this device from speaking.
        waiting = (*self._inbox, *self._knocks)
        self._inbox.clear()
        self._knocks.clear()
        for topic, data in waiting:
            may_read = partial(self._may_read, topic)
            try:
                if letter := await self.party.post.unwrap(topic, data, may_read):
                    self.party.hear(letter)
                    self.meets_other_version = False
            except OtherVersionError:
                self.meets_other_version = isinstance(self.party, GuestParty)
            except InputError:
                continue  # the sender's next message says it all again

    async def speak(self, relay: Relay) -> None:
        party = self.party
        await self._catch_up()
        letters = party.letters(self._saved)
        is_due = party.post.owes_answer or self._clock() - self._said_at >= BEAT_SECONDS
        if (is_due or letters != self._said) and self._to_send.take():
            self._said, self._said_at = letters, self._clock()
            bodies = {reader: letter.to_json() for reader, letter in letters.items()}
            self._message = await party.post.wrap(bodies)
            relay.publish(party.post.topic, self._message)
        if self._clock() - self._left_at >= BEAT_SECONDS:
            self._leave_word(relay, self._lacks_a_reader)

    async def _catch_up(self) -> None:
        """The state may change during a save."""
        while True:
            state = self.party.state
            self.is_unsaved = not await self._save()
            if not self.is_unsaved:
                self._saved = state
            if self.is_unsaved or state == self.party.state:
                return

    @property
    def has_told_all(self) -> bool:
        return self._said == self.party.letters(self._saved)

    def hang_up(self, relay: Relay) -> None:
        """The last message stays on the brokers only if someone has yet to read it."""
        self._leave_word(relay, not self.party.is_understood or self._lacks_a_reader)
        for topic in (self.party.post.topic, *self.guests_topics):
            relay.publish(topic, b"")

    @property
    def _lacks_a_reader(self) -> bool:
        return any(self.party.post.silence(each) >= AWAY_SECONDS for each in self.party.readers)

    def _leave_word(self, relay: Relay, is_needed: bool) -> None:
        word, topic = self._said if is_needed else None, self.party.post.topic
        if word != self._left and relay.is_up:
            self._left, self._left_at = word, self._clock()
            relay.publish(pigeonhole(topic), labelled(topic, self._message) if word else b"")
