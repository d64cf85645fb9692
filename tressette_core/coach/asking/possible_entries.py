"""What can come next in a Recollection, so that some real deal still gives it all."""

from collections.abc import Iterable, Iterator

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK, SUIT_LETTERS, Card, suit_of
from tressette_core.coach.asking.recollection import (
    NO_MORE_ACCUSI,
    TELLER,
    Entry,
    Recollection,
    Step,
)
from tressette_core.errors import InputError
from tressette_core.rules import SIGNALS, legal_cards
from tressette_core.table.possible_views import check_view
from tressette_core.view import View


class ImpossibleError(InputError):
    """No real deal has `entry` after `told`. `fault` names the plainest reason."""

    def __init__(self, told: Recollection, entry: Entry, fault: str) -> None:
        super().__init__(f"entry {len(told.entries) + 1} is impossible: {fault}")
        self.told, self.entry, self.fault = told, entry, fault


def entered(told: Recollection, entry: Entry) -> Recollection:
    """With one more entry. Raises ImpossibleError."""
    if entry not in _well_formed(told, entry.word):
        raise ImpossibleError(told, entry, "over" if told.step is Step.OVER else "out_of_turn")
    if fault := _plain_fault(told, entry):
        raise ImpossibleError(told, entry, fault)
    after = told.then(entry)
    if after.leader is not None:
        try:
            check_view(after.view, more_accusi=after.step is Step.ACCUSI)
        except InputError:
            is_the_word = entry.word and is_possible(told, entry._replace(word=""))
            raise ImpossibleError(told, entry, "signal" if is_the_word else entry.step) from None
    return after


def is_possible(told: Recollection, entry: Entry) -> bool:
    try:
        entered(told, entry)
    except ImpossibleError:
        return False
    return True


def on_offer(told: Recollection) -> Thinking[list[Entry]]:
    """Every entry that can come next. A lead comes without its signal."""
    found: list[Entry] = []
    answers: dict[object, bool] = {}
    # Unless they bear on a declaration, the unseen cards of a suit stand or fall together.
    is_by_suit = told.step in (Step.PLAY, Step.DRAW) and not told.declared_with(DECK)
    for entry in _well_formed(told):
        if _plain_fault(told, entry):
            continue
        is_alike = is_by_suit and entry.cards[0] in told.view.unseen
        kind = suit_of(entry.cards[0]) if is_alike else entry
        if kind not in answers:
            answers[kind] = told.step is Step.HAND or is_possible(told, entry)
            yield
        found += [entry] * answers[kind]
    return found


def signals_on_offer(told: Recollection, lead: Entry) -> Thinking[list[str]]:
    """What may have been said with a card that is played after `told`."""
    found = []
    for signal in SIGNALS:
        found += [signal] * is_possible(told, lead._replace(word=signal))
        yield
    return found


def retold(
    told: Recollection, entries: Iterable[Entry]
) -> Thinking[tuple[Recollection, ImpossibleError | None]]:
    """With as many of `entries` as still fit, and what is wrong with the first that does not.

    Accusi need no closing entry where a card follows.
    """
    try:
        for entry in entries:
            if told.step is Step.ACCUSI and entry.step is not Step.ACCUSI:
                told = entered(told, NO_MORE_ACCUSI)
                yield
            if entry != NO_MORE_ACCUSI or told.step is Step.ACCUSI:
                told = entered(told, entry)
                yield
    except ImpossibleError as error:
        return told, error
    return told, None


def _well_formed(told: Recollection, signal: str = "") -> Iterator[Entry]:
    step, seats = told.step, told.variant.seats
    if step is Step.LEADER:
        yield from (Entry(step, seat) for seat in seats)
    elif step is Step.TRUMPS:
        yield from (Entry(step, told.seat, word=letter) for letter in SUIT_LETTERS)
    elif step is Step.ACCUSI:
        yield NO_MORE_ACCUSI
        yield from (Entry(step, s, each.cards) for s in seats[1:] for each in told.declarations)
    elif step is not Step.OVER:
        seat, word = told.seat, signal if step is Step.PLAY else ""
        yield from (Entry(step, seat, (card,), word) for card in DECK)


def _plain_fault(told: Recollection, entry: Entry) -> str:
    """One that anyone at the table could point to."""
    if entry.step is Step.PLAY:
        view = told.view
        may_speak = view.has_signals and not view.trick and entry.word in SIGNALS
        fault = _fault_of_play(view, entry.seat, entry.cards[0])
        return fault or ("signal" if entry.word and not may_speak else "")
    if entry.step is Step.DRAW:
        return "" if entry.cards[0] in told.view.unseen else "seen"
    if not set(entry.cards).isdisjoint(told.dealt):
        return "repeated" if entry.step is Step.HAND else entry.step
    return entry.step if entry in told.entries else ""


def _fault_of_play(view: View, seat: int, card: Card) -> str:
    if card in view.plays:
        return "played"
    if seat == TELLER and card not in view.hand:
        return "not_yours"
    held = view.hand if seat == TELLER else view.face_up[seat]
    if card not in held:
        if card not in view.unseen:
            return "yours" if card in view.hand else "anothers"
        if suit_of(card) in view.voids[seat]:
            return "void"
    return "" if card in legal_cards((*held, card), view.trick) else "must_follow"
