"""How contact with one broker stands: what to tell the player, and when to try again."""

from collections.abc import Callable, Sequence

from tressette_web.model.friends.lobby import Trouble

#: For how long a broker may keep silent before the player is told. The attempt goes on.
WARNING_SECONDS = 4.0
#: Some brokers grant any subscription, and then pass nothing on. An echo of our own shows it.
ECHO_SECONDS = 10.0
#: Between failed attempts. The last is repeated, and is how long a broker's return may go unseen.
PAUSES = (1, 1, 2)
#: Firefox holds back each attempt 1.5 times as long as the one before, so fewer get through sooner.
PAUSES_IN_FIREFOX = (1, 2, 3, 8, 15)
#: A connection that is dropped sooner than this counts as one more failure.
_STEADY_SECONDS = 10.0
_REFUSED_SECONDS = 15


class Contact:
    def __init__(self, clock: Callable[[], float], pauses: Sequence[int] = PAUSES) -> None:
        self._clock, self._pauses = clock, pauses
        self.is_up = False
        self._since, self._failures = clock(), 0
        self._refusal: Trouble | None = None
        self._has_echoed = False

    @property
    def trouble(self) -> Trouble | None:
        waited = self._clock() - self._since
        if self.is_up:
            is_heard = self._has_echoed or waited < ECHO_SECONDS
            return None if is_heard else Trouble.TOPICS_REFUSED
        return self._refusal or (Trouble.NO_RELAY if waited >= WARNING_SECONDS else None)

    def subscribed(self) -> None:
        self.is_up, self._since, self._refusal, self._has_echoed = True, self._clock(), None, False

    def echoed(self) -> None:
        self._has_echoed = True

    def lost(self, refusal: Trouble | None = None) -> float:
        """An attempt or a connection has ended. The seconds to wait before the next."""
        if self.is_up:
            if self._clock() - self._since >= _STEADY_SECONDS:
                self._failures = 0
            self.is_up, self._since = False, self._clock()
        self._refusal = refusal
        self._failures += 1
        pause = self._pauses[min(self._failures, len(self._pauses)) - 1]
        return _REFUSED_SECONDS if refusal else pause

    def woken(self) -> None:
        """After a sleep, the time that has passed says nothing about the broker."""
        if self.is_up:
            self.is_up, self._since, self._failures = False, self._clock(), 0


def trouble_of(contacts: Sequence[Contact]) -> Trouble | None:
    """None while any broker may do. A refusal says more than a silence."""
    troubles = [each.trouble for each in contacts]
    if not all(troubles):
        return None
    return min(troubles, key=lambda each: each is Trouble.NO_RELAY, default=None)
