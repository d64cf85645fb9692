"""Putting one entry right, without giving up those after it."""

from collections.abc import Callable, Iterable

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.asking.possible_entries import (
    ImpossibleError,
    entered,
    is_possible,
    on_offer,
    signals_on_offer,
)
from tressette_core.coach.asking.recollection import Entry, Recollection, Step
from tressette_core.rules import HAND_SIZE
from tressette_web.flow.host import Panel
from tressette_web.flow.session import Session
from tressette_web.screens import cards
from tressette_web.screens.ask import panels
from tressette_web.screens.ask.choices import Offer, entry_spelt
from tressette_web.screens.markup import Child
from tressette_web.words.asking import refusal

#: Takes what is sure, and the entries that may follow it.
Retell = Callable[[Recollection, Iterable[Entry]], object]


def offer_after(told: Recollection, count: int, lead: int | None) -> Thinking[Offer]:
    """After so many entries, with the signals of the play at the index `lead`."""
    start = told if count == len(told.entries) else told.before(count)
    entries = yield from on_offer(start)
    if lead is None or not told.view.has_signals:
        return Offer(start, entries)
    signals = yield from signals_on_offer(told.before(lead), told.entries[lead])
    return Offer(start, entries, lead, signals)


def with_signal(lead: Entry, signal: str) -> Entry:
    """A second tap takes it back."""
    return lead._replace(word="" if lead.word == signal else signal)


class Correcting:
    def __init__(self, session: Session, told: Recollection, index: int, retell: Retell) -> None:
        self._session, self._retell, self._was = session, retell, told.entries[index]
        if self._was.step is Step.HAND:  # their order is nothing, so it counts as the tenth
            others = (each for each in told.entries[:HAND_SIZE] if each != self._was)
            entries = *others, self._was, *told.entries[HAND_SIZE:]
            told, index = Recollection(told.rules, told.score, entries), HAND_SIZE - 1
        self._told, self._index, self._start = told, index, told.before(index)
        self._words = session.words.of(told.rules.game)
        self._declarer, self._news = self._was.seat or 2, ""

    def open(self) -> None:
        self._session.work.for_panel(self._open())

    async def _open(self) -> None:
        session, start, was = self._session, self._start, self._was
        depth, is_lead = len(session.panels), was.step is Step.PLAY and not start.view.trick
        lead = self._index if is_lead else None
        offer = await session.work.sliced(offer_after(self._told, self._index, lead))

        def body() -> Child:
            look = cards.look(session.state, self._words)
            return panels.correcting(look, self._told, was, offer, self._declarer, self._news)

        actions: dict[str, Callable[[str], object]] = {
            "enter": self._enter,
            "say": lambda signal: self._replace(with_signal(was, signal)),
            "declarer": self._choose_declarer,
            "go-back": lambda _: self._retell(start, ()),
        }
        if len(session.panels) == depth:  # else a tap just before this one has opened its own
            session.panels.open(Panel("ask-entry", body, actions))

    def _choose_declarer(self, seat: str) -> None:
        self._declarer = int(seat)
        self._session.show()

    def _enter(self, value: str) -> None:
        """Another lead keeps the signal, if it can."""
        entry = entry_spelt(self._start, value)
        signalled = entry._replace(word=self._was.word) if entry.step is Step.PLAY else entry
        self._replace(signalled if is_possible(self._start, signalled) else entry)

    def _replace(self, entry: Entry) -> None:
        try:
            corrected = entered(self._start, entry)
        except ImpossibleError as error:
            self._news = refusal(error, self._words)
            self._session.show()
            return
        later = self._told.entries[self._index + 1 :]
        if entry.step is Step.HAND:  # it was played under the wrong name, too
            wrong = self._was.cards
            later = tuple(e._replace(cards=entry.cards) if e.cards == wrong else e for e in later)
        elif corrected.step is not Step.ACCUSI and entry.step is Step.ACCUSI:
            later = tuple(each for each in later if each.step is not Step.ACCUSI)
        self._retell(corrected, later)
