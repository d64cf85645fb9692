"""A guest's part: it believes a report only if it follows from the one before."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tressette_core.errors import InputError
from tressette_web.live.letters import (
    KNOCKING,
    OVER,
    Admission,
    Answer,
    Person,
    PlacedAct,
    Report,
    Saying,
    report_from_json,
)
from tressette_web.live.post import AWAY_SECONDS, Letter, OtherVersionError, Post
from tressette_web.live.progress import follows
from tressette_web.model.friends.evening import Presence


class Exchange(NamedTuple):
    """The last that each side has said."""

    answer: Answer = Answer()
    report: Report | None = None  # None until the host has answered


class GuestParty:
    def __init__(self, post: Post, exchange: Exchange, clock: Callable[[], float]) -> None:
        self.post, self.state, self._clock = post, exchange, clock
        self._saying = Saying()
        self._last_body: dict[str, Any] | None = None
        #: The host's latest report, if it takes back something that was told.
        self.disputed: Report | None = None

    @property
    def is_open(self) -> bool:
        return not self.state.answer.is_leaving

    @property
    def report(self) -> Report | None:
        """The host cannot say that it is offline, nor vouch for the others while it is."""
        report = self.state.report
        if not report or self.post.silence(self.post.host_key) < AWAY_SECONDS:
            return report
        return report._replace(people=tuple(each and _unheard(each) for each in report.people))

    def letters(self, _saved: Exchange | None) -> dict[str, Answer]:
        """Saved or not: what a reload takes from a guest, the host tells it again."""
        answer, report = self.state
        phrase = self._saying.at(report.progress if report else None, self._clock())
        return {self.post.host_key: answer._replace(phrase=phrase)} if self.post.host_key else {}

    def hear(self, letter: Letter) -> None:
        if letter.body == self._last_body:
            return
        answer, before = self.state
        try:
            report = report_from_json(letter.body, before.progress if before else None)
        except InputError as error:
            if error.cause in ("unknown_rule", "newer_version"):
                raise OtherVersionError from None
            raise
        is_refusal = report.admission is Admission.REMOVED
        if (report.admission in KNOCKING and not letter.is_fresh) or (
            is_refusal and report.knock < answer.knock
        ):
            return  # it was said to an earlier knock
        self._last_body = letter.body
        if before and not _continues(report, before):
            self.disputed = report
        else:
            self._believe(report)

    def give_way(self) -> None:
        """Go on from where the host says that the match stands."""
        if self.disputed:
            self._answer(act=None)
            self._believe(self.disputed)

    def _believe(self, report: Report) -> None:
        answer, progress, self.disputed = self.state.answer, report.progress, None
        is_due = answer.act and progress and answer.act.position == progress.position
        answer = answer._replace(
            serial=progress.serial if progress else 0,
            known_deals=len(progress.salts) if progress else 0,
            act=answer.act if is_due else None,
            knock=0 if report.people else answer.knock,
            is_leaving=answer.is_leaving or report.admission is Admission.REMOVED,
            knows_it_is_over=report.admission in OVER,
        )
        self.state = Exchange(answer, report)

    @property
    def readers(self) -> list[str]:
        """Those who should find this guest's last word, if they are offline."""
        report = self.state.report
        return [self.post.host_key] if report and report.admission is Admission.SEATED else []

    @property
    def is_understood(self) -> bool:
        """Does the host know that this guest has gone?"""
        report = self.state.report
        own = report.people[report.seat] if report and self.readers else None
        return not own or own.presence is Presence.LEFT

    def act(self, act: PlacedAct) -> None:
        self._answer(act=act)

    def say(self, saying: Saying) -> None:
        self._saying = saying

    def appear(self, name: str, face: str, is_elsewhere: bool) -> None:
        self._answer(name=name, face=face, is_elsewhere=is_elsewhere)

    def leave(self) -> None:
        self._answer(is_leaving=True)

    def come_back(self) -> None:
        """Take the seat back, or knock again. A finished match is last time's news."""
        if self.is_open:
            return
        answer, report = self.state
        was_removed = bool(report and report.admission is Admission.REMOVED)
        answer = answer._replace(is_leaving=False, knock=answer.knock + was_removed)
        if report and report.progress and report.progress.finished.winner is not None:
            report = report._replace(is_playing=False)
        self.state = Exchange(answer, report if report and report.people else None)
        self._last_body = None

    def _answer(self, **changes: Any) -> None:
        self.state = self.state._replace(answer=self.state.answer._replace(**changes))


def _unheard(person: Person) -> Person:
    if person.is_host:
        return person._replace(presence=Presence.OFFLINE, phrase="")
    has_left = person.presence is Presence.LEFT
    return person._replace(presence=person.presence if has_left else Presence.HERE, phrase="")


def _continues(new: Report, old: Report) -> bool:
    """Seats and rules change only between matches."""
    if not (new.progress and old.progress):
        return True
    is_same_match = new.progress.serial == old.progress.serial
    if is_same_match and (new.seat, new.rules) != (old.seat, old.rules):
        return False
    return follows(new.progress, old.progress)
