"""Sealed letters between the devices of a table, over a relay that may lose or repeat them.

A device says all that it has to say in one numbered message. The table's key seals the message
against the relay, and in it a key agreed with each reader seals that reader's letter against the
other guests. A letter repeats the last number heard from its reader, which shows who is there now.
"""

import json
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Callable, Mapping
from hashlib import sha256
from typing import Any, NamedTuple, Protocol

from tressette_core.errors import InputError
from tressette_core.table.reading import expect, field, read_json
from tressette_web.saving.game_format import LARGEST, bounded, require

#: Raise it when devices of two releases could no longer share a table. Every release must be able
#: to open a message and read this number.
PROTOCOL = 2
MOST_BYTES = 32 * 1024
MOST_PEERS = 12
#: Whoever has answered nothing that was said within this time is away.
AWAY_SECONDS = 10.0
ROOT, HOST = "tressette", "host"
_NUMBERS_A_LIFE = 10**7
_MOST_LIVES_SKIPPED = 100
_CODE_LETTERS = 32
_LONGEST_KEY = 512
_REMEMBERED = 512


class Keys(NamedTuple):
    """As text. A device is known by its public key."""

    private: str
    public: str


class Cipher(Protocol):
    async def new_keys(self) -> Keys: ...
    async def agree(self, private: str, public: str) -> bytes | None:
        """The secret that the holders of two pairs share. None if `public` is no key."""

    async def seal(self, key: bytes, data: bytes, context: bytes) -> bytes: ...
    async def open(self, key: bytes, data: bytes, context: bytes) -> bytes | None:
        """None unless it was sealed with this key and context, and is intact."""


class OtherVersionError(Exception):
    """The host speaks another release's protocol."""


class Letter(NamedTuple):
    sender: str
    body: dict[str, Any]
    is_fresh: bool  # it answers something said just now, so it is no echo from the past


def code_of(host_key: str) -> str:
    """The invitation's 128 bits. They also tell the host from a guest who poses as it."""
    return _derived("code", host_key).hex()[:_CODE_LETTERS]


def _derived(purpose: str, secret: str) -> bytes:
    return sha256(f"tressette {purpose} {secret}".encode()).digest()


class Post:
    def __init__(
        self,
        cipher: Cipher,
        clock: Callable[[], float],
        code: str,
        keys: Keys,
        life: int = 0,
        read: Mapping[str, int] = {},
    ) -> None:
        """`life` counts this device's starts, so that its numbers never go back."""
        self.code, self.keys, self.life = code, keys, life
        self.is_host = code == code_of(keys.public)
        self._cipher, self._clock = cipher, clock
        self._table_key = _derived("key", code)
        self._root = f"{ROOT}/{_derived('topic', code).hex()[:_CODE_LETTERS]}/"
        self._number = life * _NUMBERS_A_LIFE
        self._sent: deque[tuple[int, float]] = deque(maxlen=_REMEMBERED)
        self._began = clock()
        # Each of these is by peer.
        self._read = dict(read)
        self._to_echo = dict(read)
        self._answered: dict[str, float] = {}
        self._shared: dict[str, bytes] = {}
        #: A guest learns it from the host's first message.
        self.host_key = next((key for key in (keys.public, *read) if code_of(key) == code), "")
        #: Someone has just arrived, or come back, and should not have to wait for an answer.
        self.owes_answer = False
        #: This device may have missed something, so its next message asks for an answer.
        self.wants_answer = True
        self._calls: deque[tuple[str, int]] = deque(maxlen=_REMEMBERED)

    def to_json(self) -> dict[str, Any]:
        return {"code": self.code, **self.keys._asdict(), "life": self.life, "read": {**self._read}}

    @classmethod
    def restarted(cls, cipher: Cipher, clock: Callable[[], float], value: object) -> "Post":
        fields = expect(value, dict, "post")
        keys = Keys(field(fields, "private", str), field(fields, "public", str))
        read = field(fields, "read", dict)
        numbers = {key: bounded(read, key, LARGEST) for key in read}
        life = bounded(fields, "life", LARGEST // _NUMBERS_A_LIFE) + 1
        return cls(cipher, clock, field(fields, "code", str), keys, life, numbers)

    def topic_of(self, key: str) -> str:
        return self._root + (HOST if code_of(key) == self.code else self._name(key))

    @property
    def topic(self) -> str:
        return self.topic_of(self.keys.public)

    @property
    def topics_heard(self) -> str:
        """As an MQTT filter."""
        return self._root + ("+" if self.is_host else HOST)

    def is_heard(self, topic: str) -> bool:
        """Is it another device's at this table, and one that this device listens to?"""
        if self.is_host:
            return topic.startswith(self._root) and topic != self._root + HOST
        return topic == self._root + HOST

    def listen_anew(self) -> None:
        """While this device was not listening, nobody's silence meant anything."""
        self._began, self._answered = self._clock(), {}

    def silence(self, peer: str) -> float:
        """For how long `peer` has answered nothing, since this device began to listen."""
        return self._clock() - self._answered.get(peer, self._began)

    def is_present(self, peer: str) -> bool:
        return peer in self._answered and self.silence(peer) < AWAY_SECONDS

    async def wrap(self, letters: Mapping[str, dict[str, Any]]) -> bytes:
        self._number += 1
        self._sent.append((self._number, self._clock()))
        is_call = self.wants_answer
        self.owes_answer = self.wants_answer = False
        sealed, context = {}, self._context(self.keys.public, self._number)
        for reader, body in letters.items():
            if key := await self._key_with(reader):
                letter = {"heard": self._to_echo.get(reader, 0), "body": body}
                text = json.dumps(letter, ensure_ascii=False, separators=(",", ":"))
                data = await self._cipher.seal(key, text.encode(), context)
                sealed[self._name(reader)] = b64encode(data).decode()
        self._forget_strangers(letters)
        head = {"protocol": PROTOCOL, "key": self.keys.public, "number": self._number}
        message = json.dumps(head | {"is_call": is_call, "letters": sealed}).encode()
        return await self._cipher.seal(self._table_key, message, self.topic.encode())

    async def unwrap(self, topic: str, data: bytes, may_read: Callable[[], bool]) -> Letter | None:
        """None if it holds nothing new for this device. Raises InputError if it is damaged.

        `may_read` is asked only about a new letter under the table's key, so that neither junk nor
        copies of old messages can use up a sender's share.
        """
        require(len(data) <= MOST_BYTES, "size", len(data))
        fields = await self._opened(self._table_key, data, topic.encode())
        if field(fields, "protocol", int) != PROTOCOL:
            raise OtherVersionError
        sender, number = field(fields, "key", str), bounded(fields, "number", LARGEST)
        is_key = sender.isascii() and len(sender) <= _LONGEST_KEY
        require(is_key and self.topic_of(sender) == topic, "key", sender)
        require(self.is_host != (code_of(sender) == self.code), "key", sender)
        if number <= self._read.get(sender, 0):
            return None
        sealed = field(fields, "letters", dict).get(self._name(self.keys.public))
        is_call = fields.get("is_call") is True or (self.is_host and sealed is None)
        if is_call and (sender, number) not in self._calls:
            self._calls.append((sender, number))
            self.owes_answer = True
        if sealed is None:
            if not self.is_host and number > self._to_echo.get(sender, 0):  # enough to knock with
                self.host_key, self._to_echo[sender], self.owes_answer = sender, number, True
            return None
        if not may_read():
            return None
        key = await self._key_with(sender) or b""
        require(bool(key), "key", sender)
        letter = await self._opened(key, _decoded(sealed), self._context(sender, number))
        heard, body = field(letter, "heard", int), field(letter, "body", dict)
        return Letter(sender, body, self._note(sender, number, heard))

    def _note(self, sender: str, number: int, heard: int) -> bool:
        has_restarted = number // _NUMBERS_A_LIFE != self._read.get(sender, 0) // _NUMBERS_A_LIFE
        self.owes_answer |= has_restarted or not self.is_present(sender)
        self._read[sender] = self._to_echo[sender] = number
        if not self.is_host:
            self.host_key = sender
        if heard > self._number:  # an earlier start was never saved, and has used these numbers
            self.life = min(heard // _NUMBERS_A_LIFE + 1, self.life + _MOST_LIVES_SKIPPED)
            self._number, self.owes_answer = self.life * _NUMBERS_A_LIFE, True
        said = next((time for sent, time in reversed(self._sent) if sent == heard), None)
        if said is None or self._clock() - said >= AWAY_SECONDS:
            return False
        self._answered[sender] = max(said, self._answered.get(sender, said))
        return True

    async def _opened(self, key: bytes, data: bytes, context: bytes) -> dict[str, Any]:
        text = await self._cipher.open(key, data, context)
        if text is None:
            raise InputError("the seal is broken")
        return expect(read_json(text), dict, "message")

    async def _key_with(self, peer: str) -> bytes | None:
        if peer not in self._shared:
            if not (secret := await self._cipher.agree(self.keys.private, peer)):
                return None
            self._shared[peer] = _derived("letter", self.code + secret.hex())
        return self._shared[peer]

    def _forget_strangers(self, readers: Mapping[str, object]) -> None:
        for known in (self._read, self._to_echo, self._answered, self._shared):
            if len(known) > MOST_PEERS:
                for peer in known.keys() - readers.keys():
                    del known[peer]

    def _name(self, key: str) -> str:
        return _derived("name", self.code + key).hex()[:16]

    @staticmethod
    def _context(sender: str, number: int) -> bytes:
        return f"{sender} {number}".encode()


def _decoded(sealed: object) -> bytes:
    try:
        return b64decode(expect(sealed, str, "letter"), validate=True)
    except ValueError:
        raise InputError("the letter is not base64") from None
