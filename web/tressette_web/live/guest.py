"""A guest's part: it believes a report only if it follows from the one before."""

from typing import Any, NamedTuple

from tressette_core.errors import InputError
from tressette_core.table.reading import expect, field
from tressette_core.table.record import MAX_DEALS
from tressette_core.table.seal import seal
from tressette_core.view import View
from tressette_web.live.letters import (
    Answer,
    PlacedAct,
    Progress,
    Report,
    Standing,
    answer_from_json,
    report_from_json,
)
from tressette_web.live.post import AWAY_SECONDS, Letter, OtherVersionError, Post
from tressette_web.saving.game_format import require


class Stay(NamedTuple):
    answer: Answer = Answer()
    report: Report | None = None  # None until the host has answered


def stay_from_json(value: object) -> Stay:
    fields = expect(value, dict, "stay")
    report = fields.get("report") and report_from_json(field(fields, "report", dict))
    return Stay(answer_from_json(field(fields, "answer", dict)), report or None)


class Guest:
    def __init__(self, post: Post, stay: Stay) -> None:
        self.post, self.state = post, stay
        self._last_body: dict[str, Any] | None = None

    def to_json(self) -> dict[str, Any]:
        answer, report = self.state
        stay = {"answer": answer.to_json(), "report": report and report.to_json(MAX_DEALS)}
        return {"post": self.post.to_json(), "stay": stay}

    @property
    def report(self) -> Report | None:
        """The host cannot say that it is away, nor vouch for the others while it is."""
        report = self.state.report
        if not report or self.post.silence(self.post.host_key) < AWAY_SECONDS:
            return report
        people = tuple(each and each._replace(is_away=each.is_host) for each in report.people)
        return report._replace(people=people)

    def letters(self) -> dict[str, Answer]:
        return {self.post.host_key: self.state.answer} if self.post.host_key else {}

    def hear(self, letter: Letter) -> None:
        if letter.body == self._last_body:
            return
        answer, before = self.state
        held = before and before.progress
        try:
            report = report_from_json(letter.body, held)
        except InputError as error:
            if error.cause in ("unknown_rule", "newer_version"):
                raise OtherVersionError from None
            raise
        if report.standing in (Standing.FULL, Standing.BEGUN) and not letter.is_fresh:
            return  # it was said to an earlier knock
        progress = report.progress
        if before and held:
            require((report.seat, report.rules) == (before.seat, before.rules), "seat", report.seat)
            require(progress is not None and _follows(progress, held), "progress", {})
        if progress:
            act = answer.act if answer.act and answer.act.position == progress.position else None
            deals = len(progress.salts)
            answer = answer._replace(serial=progress.serial, known_deals=deals, act=act)
        is_leaving = answer.is_leaving or report.standing is not Standing.SEATED
        self.state = Stay(answer._replace(is_leaving=is_leaving), report)
        self._last_body = letter.body

    @property
    def is_understood(self) -> bool:
        """Does the host know that this guest has gone?"""
        report = self.state.report
        if not report or report.standing is not Standing.SEATED:
            return True
        own = report.people[report.seat]
        return bool(own and own.is_replaced)

    def act(self, act: PlacedAct) -> None:
        self._answer(self.state.answer._replace(act=act))

    def rename(self, name: str) -> None:
        self._answer(self.state.answer._replace(name=name))

    def leave(self) -> None:
        self._answer(self.state.answer._replace(is_leaving=True))

    def come_back(self) -> None:
        """Knock again, or with a match under way, take the seat back."""
        answer, report = self.state
        kept = report if report and report.progress else None
        is_closed = bool(kept and kept.standing is Standing.CLOSED)
        self.state = Stay(answer._replace(is_leaving=is_closed), kept)
        self._last_body = None

    def _answer(self, answer: Answer) -> None:
        self.state = self.state._replace(answer=answer)


def _follows(new: Progress, old: Progress) -> bool:
    """Nothing that was told is taken back, and a deck matches the seal that was given for it."""
    if new.serial != old.serial:
        return new.serial > old.serial
    count = len(old.salts)
    if (new.finished.deals[:count], new.salts[:count]) != (old.finished.deals, old.salts):
        return False
    if not (seen := old.view):
        return True
    if len(new.salts) > count:
        deal = new.finished.deals[count]
        digest, view = seal(deal.deck, new.salts[count]), deal.view(seen.seat)
    elif new.view:
        digest, view = new.seal, new.view
    else:
        return False
    if digest != old.seal:
        return old.is_held  # only a monte changes the deck
    return _extends(view, seen)


def _extends(view: View, seen: View) -> bool:
    told = zip(
        (view.plays, view.draws, view.signals), (seen.plays, seen.draws, seen.signals), strict=True
    )
    is_same_deal = (view.leader, view.dealt) == (seen.leader, seen.dealt)
    keeps_accusi = not any(seen.declared) or view.declared == seen.declared
    keeps_trumps = seen.trumps in (None, view.trumps)
    keeps_plays = all(now[: len(was)] == was for now, was in told)
    return is_same_deal and keeps_accusi and keeps_trumps and keeps_plays
