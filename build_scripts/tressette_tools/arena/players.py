"""The players of an arena: our own levels, and outside programs that speak the bot protocol."""

import contextlib
import os
import shlex
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from queue import Empty, Queue
from random import Random
from typing import Protocol, TypeVar

from tressette_core.ai.levels import LEVEL_NAMES, LEVELS, STREAK, check_level, move, name_trumps
from tressette_core.ai.thinking import finish
from tressette_core.cards import Suit, format_card, format_cards
from tressette_core.errors import InputError, quoted
from tressette_core.rules import Move
from tressette_core.table.reading import MEGABYTE
from tressette_core.variants import TWO
from tressette_core.view import View
from tressette_tools.arena.processes import tethered
from tressette_tools.protocol import read_reply, read_trumps_reply, write_request

DEFAULT_TIMEOUT = 20.0
_SECONDS_TO_EXIT = 0.5
T = TypeVar("T")


class BotError(InputError):
    """An outside program broke the protocol. `request` is the line that it was answering."""

    def __init__(self, message: str, request: str = "") -> None:
        super().__init__(message)
        self.request = request


class Player(Protocol):
    def choose(self, view: View, rng: Random) -> Move: ...

    def name_trumps(self, view: View, rng: Random) -> Suit: ...

    def close(self) -> None: ...


def parse_player(text: str, game: str = TWO.name) -> str | list[str]:
    """A level's name, or the words of a command whose program exists."""
    name = text.strip().lower()
    if name in LEVELS or name.startswith(STREAK):
        return check_level(text, game)
    try:
        # A Windows path is full of backslashes, which are no escapes there.
        words = shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
    except ValueError as error:
        raise InputError(f"cannot read the command {quoted(text)}: {str(error).lower()}") from None
    if os.path.isfile(text):
        words = [text]
    program = shutil.which(os.path.expanduser(words[0])) if words else None
    if program is None:
        raise InputError(
            f"{words[0] if words else text!r} is neither a level "
            f"({LEVEL_NAMES}) nor a program that can be run"
        )
    return [program, *words[1:]]


def open_player(text: str, name: str, timeout: float = DEFAULT_TIMEOUT) -> Player:
    parsed = parse_player(text)
    if isinstance(parsed, str):
        return Level(parsed)
    return OutsideBot(parsed, f"{name} ({text})", timeout)


class Level:
    def __init__(self, level: str) -> None:
        self.level = level

    def choose(self, view: View, rng: Random) -> Move:
        return finish(move(self.level, view, rng))

    def name_trumps(self, view: View, rng: Random) -> Suit:
        return finish(name_trumps(self.level, view, rng))

    def close(self) -> None:
        """A level holds nothing."""


class Untold:
    """A player from whom the rules that end a match early are kept."""

    def __init__(self, player: Player) -> None:
        self._player = player

    def choose(self, view: View, rng: Random) -> Move:
        return self._player.choose(self._told(view), rng)

    def name_trumps(self, view: View, rng: Random) -> Suit:
        return self._player.name_trumps(self._told(view), rng)

    def _told(self, view: View) -> View:
        rules = view.rules._replace(out=False, cappotto=False)
        known = (view.dealt, view.declared, view.plays, view.draws, view.signals, view.trumps)
        return View(rules, view.seat, view.leader, view.score, *known)

    def close(self) -> None:
        self._player.close()


class OutsideBot:
    def __init__(self, words: list[str], name: str, timeout: float) -> None:
        self._name = name
        self._timeout = timeout
        self._running = contextlib.ExitStack()
        try:
            self._process = self._running.enter_context(tethered(words))
        except OSError as error:
            raise BotError(f"{name} could not start: {error.strerror}") from None
        self._requests: Queue[str | None] = Queue()
        self._replies: Queue[bytes] = Queue()
        threading.Thread(target=self._converse, daemon=True).start()

    def _converse(self) -> None:
        """Pipes cannot be waited on with a time limit everywhere; a queue can."""
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None and replies is not None
        with contextlib.suppress(OSError), replies, requests:
            while (request := self._requests.get()) is not None:
                requests.write(request.encode() + b"\n")
                requests.flush()
                self._replies.put(replies.readline(MEGABYTE + 1))
        self._replies.put(b"")

    def _ask(self, request: str, wanted: str, read: Callable[[bytes], T]) -> T:
        self._requests.put(request)
        try:
            line = self._replies.get(timeout=self._timeout)
        except Empty:
            fault = f"stalled: no reply in {self._timeout:g} s"
            raise BotError(f"{self._name} {fault}", request) from None
        if not line:
            status = self._exit_status()
            fault = "it closed its output" if status is None else f"exit status {status}"
            raise BotError(f"{self._name} crashed: {fault}", request)
        try:
            return read(line)
        except InputError as error:
            said = quoted(line.decode(errors="replace").strip())
            raise BotError(f"{self._name} gave no {wanted} in {said}: {error}", request) from None

    def name_trumps(self, view: View, rng: Random) -> Suit:
        return self._ask(write_request(view), "trumps", read_trumps_reply)

    def choose(self, view: View, rng: Random) -> Move:
        request = write_request(view)
        card, signal = self._ask(request, "card", lambda line: read_reply(line, view.variant))
        if card not in view.legal:
            fault = f"played illegally: {format_card(card)}, not one of {format_cards(view.legal)}"
            raise BotError(f"{self._name} {fault}", request)
        if signal and signal not in view.signals_for(card):
            fault = f"signalled illegally: {signal} with {format_card(card)}"
            raise BotError(f"{self._name} {fault}", request)
        return Move(card, signal)

    def _exit_status(self) -> int | None:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        return self._process.returncode

    def close(self) -> None:
        """End its input, give it a moment to leave, and end it and whatever it started."""
        with self._running:
            self._requests.put(None)
            self._exit_status()
