"""A partner's manners in pairs, by which a person can read the computer and be understood.

Each manner is a function that gives the legal cards which keep to it. Where it does not arise,
that is all of them. *Duties* bind in the first seven tricks. *Courtesies* give way to a gain.
What the help promises without a "usually" is a duty.
"""

from tressette_core.ai.four.ledger import (
    _IS_SILENT,
    ACES,
    ALL_CARDS,
    BEST,
    BUSSO,
    GONE,
    HABITS,
    HAS_DISCARDED,
    HAS_LED,
    HOLDER,
    IN_PAIRS,
    LISCIO,
    ONE_OF_EACH_SUIT,
    OWED,
    PLAYS,
    SILENCE,
    TABLE,
    TURN,
    VOLO,
    WORD,
    above,
    legal_cards,
    may_hold,
    suit_mask,
)
from tressette_core.ai.two.features import Ints, count_cards
from tressette_core.cards import ACE, JACK

MANNERED_PLAYS = 28
#: The cards that are given for their points: the courts and the Aces.
GIFTS = ONE_OF_EACH_SUIT * 15 << JACK
WORTHLESS = ONE_OF_EACH_SUIT * 15
#: What a generous card and a readable one are worth, in hundredths of a point: a smaller gain is no
#: excuse. Generosity is a duty too, so its price counts only where a race overrules the duties.
GENEROUS, READABLE = 12, 6


def in_force(ledger: Ints) -> bool:
    return ledger[IN_PAIRS] != 0 and ledger[PLAYS] < MANNERED_PLAYS


def highest(cards: int) -> int:
    """The highest of some cards of one suit, as a set."""
    while cards & (cards - 1):
        cards &= cards - 1
    return cards


def _top_two(live: int) -> int:
    first = highest(live)
    return first | highest(live ^ first)


def honest_word(ledger: Ints, hand: int, card: int) -> int:
    """The one signal that is true of this lead, or silence where the computer gives none.

    It does not ask for the highest card of a partner who is known to have none.
    """
    if ledger[TABLE] or ledger[_IS_SILENT] or not in_force(ledger):
        return SILENCE
    rest = suit_mask(card) & ~(ledger[GONE] | 1 << card)
    if not hand & rest:
        return VOLO
    if not hand & _top_two(rest):
        return LISCIO
    return BUSSO if may_hold(ledger, hand, ledger[TURN] ^ 2) & rest else SILENCE


def sure_winners(ledger: Ints, hand: int) -> int:
    """The cards of the hand that are above all those in other hands."""
    winners = 0
    for first in range(0, 40, 10):
        rival = highest(1023 << first & ~(hand | ledger[GONE]))
        winners |= hand & 1023 << first & ~(2 * rival - 1 if rival else 0)
    return winners


def next_seat_may_beat(ledger: Ints, hand: int, card: int) -> bool:
    """From the second or third seat of a trick: could the next seat beat this card?"""
    following = (ledger[TURN] + 1) % 4
    return ledger[PLAYS] % 4 < 3 and may_hold(ledger, hand, following) & above(card) != 0


def partner_is_sure(ledger: Ints, hand: int) -> bool:
    if not (ledger[IN_PAIRS] and ledger[TABLE]) or ledger[HOLDER] != ledger[TURN] ^ 2:
        return False
    return not next_seat_may_beat(ledger, hand, ledger[BEST])


def opponents_are_sure(ledger: Ints, hand: int) -> bool:
    """Is the trick theirs, unless this seat beats it?"""
    partner = ledger[TURN] ^ 2
    if not (ledger[IN_PAIRS] and ledger[TABLE]) or ledger[HOLDER] == partner:
        return False
    return ledger[PLAYS] % 4 > 1 or not may_hold(ledger, hand, partner) & above(ledger[BEST])


def narrowed(cards: int, wanted: int) -> int:
    return cards & wanted if cards & wanted else cards


def answering_busso(ledger: Ints, hand: int) -> int:
    legal = legal_cards(ledger, hand)
    if ledger[WORD] != BUSSO or ledger[PLAYS] % 4 != 2:
        return legal
    top = highest(hand & suit_mask(ledger[BEST]))
    beaten = ledger[HOLDER] != ledger[TURN] ^ 2 and not top & above(ledger[BEST])
    return legal if beaten else narrowed(legal, top)


def returning_at_once(ledger: Ints, hand: int) -> int:
    return (
        legal_cards(ledger, hand) if ledger[TABLE] else narrowed(hand, ledger[OWED + ledger[TURN]])
    )


def returning_suit(ledger: Ints, hand: int) -> int:
    cards = returning_at_once(ledger, hand)
    return cards if ledger[TABLE] or cards == hand else cards | sure_winners(ledger, hand)


def keeping_ace(ledger: Ints, hand: int) -> int:
    legal = legal_cards(ledger, hand)
    if legal & ACES and opponents_are_sure(ledger, hand):
        return narrowed(legal, ~ACES | above(ledger[BEST]))
    return legal


def _keeping_guard(ledger: Ints, hand: int) -> int:
    """The last card beside an Ace that can be caught stays, if another worthless one can go."""
    legal = legal_cards(ledger, hand)
    if not ledger[TABLE] or hand & suit_mask(ledger[BEST]):
        return legal
    guards = 0
    for ace in range(ACE, 40, 10):
        beside = hand & suit_mask(ace) & ~(1 << ace)
        if hand >> ace & 1 and count_cards(beside) == 1 and above(ace) & ~(hand | ledger[GONE]):
            guards |= beside
    return legal & ~guards if legal & WORTHLESS & ~guards else legal


def giving_points(ledger: Ints, hand: int) -> int:
    legal = legal_cards(ledger, hand)
    if legal & GIFTS and partner_is_sure(ledger, hand):
        return legal & ~WORTHLESS
    return legal


def leaving_trick(ledger: Ints, hand: int) -> int:
    """To overtake a partner gains if it banks a court card or an Ace, or has a winner to follow."""
    legal = legal_cards(ledger, hand)
    idle = legal & above(ledger[BEST]) & ~GIFTS
    if not idle or not partner_is_sure(ledger, hand):
        return legal
    winners = sure_winners(ledger, hand)
    if winners & (winners - 1):
        return legal
    return narrowed(legal, ~(idle & winners if winners else idle))


def opening_longest(ledger: Ints, hand: int) -> int:
    seat = ledger[TURN]
    if ledger[TABLE] or ledger[HABITS + seat] & HAS_LED or hand & ledger[OWED + seat]:
        return legal_cards(ledger, hand)
    cards = most = 0
    for first in range(0, 40, 10):
        held = hand & 1023 << first
        length = count_cards(held)
        if length >= most:
            cards = held | (cards if length == most else 0)
            most = length
    return cards


def discarding_unwanted(ledger: Ints, hand: int) -> int:
    """A seat wants a suit led if it holds one of the two highest cards left in it."""
    legal = legal_cards(ledger, hand)
    discarding = ledger[TABLE] != 0 and not hand & suit_mask(ledger[BEST])
    if not discarding or ledger[HABITS + ledger[TURN]] & HAS_DISCARDED:
        return legal
    unwanted = ALL_CARDS if partner_is_sure(ledger, hand) else ALL_CARDS & ~ACES
    for first in range(0, 40, 10):
        if hand & _top_two(1023 << first & ~ledger[GONE]):
            unwanted &= ~(1023 << first)
    return narrowed(legal, unwanted)


def dutiful_cards(ledger: Ints, hand: int) -> int:
    """The legal cards that keep every duty. Where two clash, the earlier one here comes first."""
    if not in_force(ledger):
        return legal_cards(ledger, hand)
    cards = answering_busso(ledger, hand) & returning_suit(ledger, hand) & keeping_ace(ledger, hand)
    return narrowed(narrowed(cards, generous_cards(ledger, hand)), _keeping_guard(ledger, hand))


def generous_cards(ledger: Ints, hand: int) -> int:
    """The duties toward a partner's sure trick."""
    if not in_force(ledger):
        return legal_cards(ledger, hand)
    return narrowed(giving_points(ledger, hand), leaving_trick(ledger, hand))


def readable_cards(ledger: Ints, hand: int) -> int:
    """The courtesies that tell a partner about the hand. No two of them arise at once."""
    if not in_force(ledger):
        return legal_cards(ledger, hand)
    leads = opening_longest(ledger, hand) & returning_at_once(ledger, hand)
    return leads & discarding_unwanted(ledger, hand)


def courtesy(generous: int, readable: int, card: int) -> int:
    """What a card is worth for being among the generous cards and the readable ones."""
    return GENEROUS * (generous >> card & 1) + READABLE * (readable >> card & 1)
