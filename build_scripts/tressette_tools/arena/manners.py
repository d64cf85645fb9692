"""Counting how well a player keeps a partner's manners, in the first seven tricks.

This reads the manners afresh from each View, and shares no code with the players that it checks.
"""

from collections import Counter
from collections.abc import Iterator

from tressette_core.cards import ACE, JACK, Card, Cards, make_card, strength_of, suit_of, thirds_of
from tressette_core.rules import TOP_RANKS, Move, beats
from tressette_core.variants import Variant
from tressette_core.view import View

COUNTED_TRICKS = 7
#: Each manner's name in the JSON, and in words.
MANNERS = {
    "signalled": "leads with a signal",
    "honest": "signals that were honest",
    "void_respected": "no busso into a partner's void",
    "busso_answered": "busso answered",
    "suit_returned": "suit returned",
    "returned_at_once": "suit returned at once",
    "ace_kept": "Ace kept from the opponents",
    "guard_kept": "Ace's last guard kept",
    "points_given": "points given to the partner",
    "trick_left": "partner not overtaken idly",
    "longest_opened": "opened in the longest suit",
    "discard_unwanted": "first discard from a weak suit",
}
WITH_TRUMPS = MANNERS | {
    "trump_spared": "partner not trumped idly",
    "marafona_led": "Ace of a marafona led",
}

#: For a manner, and whether it was kept, how many times.
Tally = Counter[tuple[str, bool]]
Verdicts = Iterator[tuple[str, bool]]


def manners_of(variant: Variant) -> dict[str, str]:
    return WITH_TRUMPS if variant.has_trumps else MANNERS


def verdicts(view: View, move: Move) -> Verdicts:
    """The manners that arise at this move, and whether it keeps them. Forced cards do not count."""
    if not view.variant.has_partners or len(view.tricks) >= COUNTED_TRICKS:
        return
    if not view.trick:
        yield from _of_lead(view, move)
    elif len(view.legal) > 1:
        yield from _of_reply(view, move.card)


def kept_of(tally: Tally, manner: str) -> tuple[int, int]:
    """How often the manner was kept, and how often it arose."""
    return tally[manner, True], tally[manner, True] + tally[manner, False]


def _of_lead(view: View, move: Move) -> Verdicts:
    suit = suit_of(move.card)
    kept = tuple(card for card in view.hand if card != move.card)
    true = (
        "busso" if _holds_a_top(view, kept, suit) else "liscio" if _in_suit(kept, suit) else "volo"
    )
    if view.has_signals:
        yield "signalled", bool(move.signal)
        if move.signal:
            yield "honest", move.signal == true
        if true == "busso" and suit in view.voids[view.variant.next_seat(view.seat, 2)]:
            yield "void_respected", move.signal != "busso"
    owed, tricks_since = _suit_owed(view)
    if view.trumps is not None and not view.plays:
        marafona = [make_card(view.trumps, strength) for strength in TOP_RANKS]
        if set(marafona) <= set(view.hand):
            yield "marafona_led", move.card == marafona[0]
    if owed is not None and _in_suit(view.hand, owed):
        if _will_be_trumped(view, owed):
            return
        if not tricks_since:
            yield "returned_at_once", suit == owed
        if suit == owed or not _is_sure_winner(view, move.card):
            yield "suit_returned", suit == owed
    elif suit != view.trumps and all(trick.leader != view.seat for trick in view.tricks):
        lengths = Counter(map(suit_of, _plain(view, view.hand)))
        yield "longest_opened", lengths[suit] == max(lengths.values())


def _of_reply(view: View, card: Card) -> Verdicts:
    legal, led = view.legal, suit_of(view.trick[0])
    partner = view.variant.next_seat(view.seat, 2)
    holder = view.holder_after()
    best = view.played[holder][-1]
    follows = suit_of(legal[0]) == led
    plain = _plain(view, legal)
    to_come = [view.variant.next_seat(view.seat, n) for n in range(1, 4 - len(view.trick))]
    threats = [seat for seat in to_come if _may_beat(view, seat, best)]
    is_ours = holder == partner and not threats

    asked = view.signals[-1] == "busso" and view.trick_leader == partner
    winning = [each for each in legal if beats(each, best, view.trumps)]
    if asked and follows and (holder == partner or winning) and not _will_be_trumped(view, led):
        yield "busso_answered", card == legal[-1]
        return
    lost_aces = [each for each in legal if strength_of(each) == ACE and each not in winning]
    if holder != partner and partner not in threats and 0 < len(lost_aces) < len(legal):
        yield "ace_kept", card not in lost_aces
    if is_ours and any(map(_is_gift, plain)) and not all(map(thirds_of, legal)):
        yield "points_given", thirds_of(card) > 0
    if is_ours and 0 < len(plain) < len(legal):
        banks_ace = strength_of(card) == ACE and not _is_top(view, card)
        yield "trump_spared", card in plain or banks_ace
    elif is_ours and 0 < len(winning) < len(legal):
        has_winner = any(_is_sure_winner(view, each) for each in view.hand if each != card)
        yield "trick_left", card not in winning or _is_gift(card) or has_winner
    guards = [] if follows else [each for each in plain if _is_last_guard(view, each)]
    if guards and any(not thirds_of(each) and each not in guards for each in plain):
        yield "guard_kept", card not in guards
    if not follows and card in plain and not _has_discarded(view):
        weak = [each for each in plain if not _holds_a_top(view, view.hand, suit_of(each))]
        if any(is_ours or strength_of(each) != ACE for each in weak) and len(weak) < len(plain):
            yield "discard_unwanted", card in weak


def _suit_owed(view: View) -> tuple[int | None, int]:
    """The suit of a partner's busso that this seat took, if it has led only other suits since."""
    led_since: list[int] = []
    for trick, signal in reversed(list(zip(view.tricks, view.signals, strict=False))):
        suit = suit_of(trick.cards[0])
        if trick.winner != view.seat:
            break
        if trick.leader != view.seat:
            asked = signal == "busso" and trick.leader == view.variant.next_seat(view.seat, 2)
            return suit if asked and suit not in led_since else None, len(led_since)
        led_since.append(suit)
    return None, 0


def _in_suit(cards: Cards, suit: int) -> list[Card]:
    return [card for card in cards if suit_of(card) == suit]


def _holds_a_top(view: View, cards: Cards, suit: int) -> bool:
    """Is one of these the highest or second-highest of the suit, beside those in other hands?"""
    top_two = sorted(_in_suit(cards + view.unseen + view.shown, suit))[-2:]
    return any(card in cards for card in top_two)


def _plain(view: View, cards: Cards) -> list[Card]:
    return [card for card in cards if suit_of(card) != view.trumps]


def _may_hold(view: View, seat: int) -> Cards:
    hidden = (card for card in view.unseen if suit_of(card) not in view.voids[seat])
    return (*hidden, *view.face_up[seat])


def _opponents_suits(view: View) -> list[set[int]]:
    seats = (view.variant.next_seat(view.seat, steps) for steps in (1, 3))
    return [set(map(suit_of, _may_hold(view, seat))) for seat in seats]


def _will_be_trumped(view: View, suit: int) -> bool:
    """Is an opponent known to have none of the suit, while it may hold a trump?"""
    return any(view.trumps in suits and suit not in suits for suits in _opponents_suits(view))


def _is_top(view: View, card: Card) -> bool:
    return not any(beats(other, card) for other in view.unseen + view.shown)


def _is_sure_winner(view: View, card: Card) -> bool:
    trumps_are_out = any(view.trumps in suits for suits in _opponents_suits(view))
    return _is_top(view, card) and (suit_of(card) == view.trumps or not trumps_are_out)


def _is_last_guard(view: View, card: Card) -> bool:
    """Is it the only card beside an Ace that a 2 or a 3 in another hand could catch?"""
    rest = [each for each in _in_suit(view.hand, suit_of(card)) if each != card]
    return [strength_of(each) for each in rest] == [ACE] and not _is_top(view, rest[0])


def _is_gift(card: Card) -> bool:
    return JACK <= strength_of(card) <= ACE


def _may_beat(view: View, seat: int, best: Card) -> bool:
    """It must follow suit if it may hold a card of that suit which nobody else can."""
    cards, others = _may_hold(view, seat), set(view.variant.seats) - {seat, view.seat}
    following = _in_suit(cards, suit_of(view.trick[0]))
    must_follow = set(following).difference(*(_may_hold(view, other) for other in others))
    return any(beats(card, best, view.trumps) for card in (following if must_follow else cards))


def _has_discarded(view: View) -> bool:
    played = ((suit_of(t.played_by(view.seat)), suit_of(t.cards[0])) for t in view.tricks)
    return any(suit not in (led, view.trumps) for suit, led in played)
