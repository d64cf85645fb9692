"""A hand that is asked about, in words. The others are known only by where they sat."""

from tressette_core.cards import parse_suit, suit_of
from tressette_core.coach.asking.possible_entries import ImpossibleError
from tressette_core.coach.asking.recollection import TELLER, Entry, Recollection, Step
from tressette_core.rules import FOUR_OF_COINS, HAND_SIZE
from tressette_core.variants import Variant
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def _place(variant: Variant, seat: int) -> str:
    if len(variant.seats) == 2:
        return ("you", "opponent")[seat]
    return ("you", "right", "partner" if variant.has_partners else "across", "left")[seat]


def names(variant: Variant, words: Words) -> list[str]:
    """By seat, and as short as a label."""
    return [words(f"ask.seat.{_place(variant, seat)}") for seat in variant.seats]


def _of(key: str, told: Recollection, seat: int, words: Words, **values: object) -> str:
    """A sentence about a seat: "<key>.you", or "<key>.other"."""
    if seat == TELLER:
        return words.sentence(f"{key}.you", **values)
    who = words(f"ask.the.{_place(told.variant, seat)}")
    return words.sentence(f"{key}.other", who=who, **values)


def question(told: Recollection, words: Words) -> str:
    """For the next entry."""
    step = told.step
    if step is Step.HAND:
        return words(
            "ask.hand" if not told.dealt else "ask.hand.more", n=HAND_SIZE - len(told.dealt)
        )
    if step is Step.LEADER:
        is_by_four = told.rules.first == "four" and not any(told.score)
        return words(
            "ask.leader.four" if is_by_four else "ask.leader", card=words.card(FOUR_OF_COINS)
        )
    if step is Step.ACCUSI:
        return words("ask.accusi.more" if told.told(step) else "ask.accusi")
    if step is Step.OVER:
        return words("ask.over")
    kind = "lead" if step is Step.PLAY and not told.view.trick else step
    return _of(f"ask.{kind}", told, told.seat, words)


def outcome(told: Recollection, words: Words) -> str:
    """The card points of a deal that is over."""
    variant, points = told.variant, told.view.points or ()
    sides = zip(side_names(variant, words), points, strict=True)
    return " · ".join(f"{name} {figure}" for name, figure in sides)


def side_names(variant: Variant, words: Words) -> list[str]:
    return [words("side.us"), words("side.them")] if variant.has_partners else names(variant, words)


def declaration(told: Recollection, entry: Entry, words: Words) -> str:
    made = next(each for each in told.declarations if each.cards == entry.cards)
    return narration.declaration(made, words)


def described(told: Recollection, entry: Entry, words: Words) -> str:
    """One of the entries of `told`, as a sentence."""
    if entry.step is Step.ACCUSI and not entry.cards:
        return words("ask.told.no_more" if len(told.told(Step.ACCUSI)) > 1 else "ask.told.none")
    if entry.step is Step.ACCUSI:
        what = declaration(told, entry, words)
    elif entry.step is Step.TRUMPS:
        what = words.suit(parse_suit(entry.word))
    else:
        what = "".join(map(words.card, entry.cards))
    return _of(f"ask.told.{entry.step}", told, entry.seat, words, what=what)


def refusal(error: ImpossibleError, words: Words) -> str:
    """It names the card at fault."""
    told, entry, fault = error.told, error.entry, error.fault
    values = {"card": words.listed(map(words.card, entry.cards or (FOUR_OF_COINS,)))}
    if fault == "out_of_turn":
        return words.sentence(f"ask.missing.{told.step}", **values)
    if entry.step is Step.ACCUSI and not entry.cards:
        return words("ask.no.more_accusi")
    if fault in ("void", "must_follow"):
        card = entry.cards[0] if fault == "void" else told.view.trick[0]
        values["suit"] = words.suit(suit_of(card))
    if fault == "signal":
        values["signal"] = words.signal(entry.word)
    if fault in ("must_follow", "signal", "void", "leader", "play", "accusi"):
        return _of(f"ask.no.{fault}", told, entry.seat, words, **values)
    return words.sentence(f"ask.no.{fault}", **values)
