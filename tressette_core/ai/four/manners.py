"""A partner's manners in pairs, by which a person can read the computer and be understood.

Each manner is a function that gives the legal cards which keep to it. Where it does not arise,
that is all of them. *Duties* bind in the first seven tricks. *Courtesies* give way to a gain.
What the help promises without a "usually" is a duty. A trump is never a gift, a worthless card or a
discard, but a *busso* in trumps is answered like any other.
"""

from tressette_core.ai.card_sets import Ints, count_cards
from tressette_core.ai.four.ledger import (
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
    IS_SILENT,
    LED,
    LISCIO,
    ONE_OF_EACH_SUIT,
    OWED,
    PLAYS,
    SILENCE,
    TABLE,
    TRUMPS,
    TURN,
    VOLO,
    WORD,
    above,
    beating,
    legal_cards,
    may_hold,
    suit_mask,
)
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
    if ledger[TABLE] or ledger[IS_SILENT] or not in_force(ledger):
        return SILENCE
    rest = suit_mask(card) & ~(ledger[GONE] | 1 << card)
    if not hand & rest:
        return VOLO
    if not hand & _top_two(rest):
        return LISCIO
    return BUSSO if may_hold(ledger, hand, ledger[TURN] ^ 2) & rest else SILENCE


def top_cards(ledger: Ints, hand: int) -> int:
    """The cards of the hand that are above all those in other hands."""
    winners = 0
    for first in range(0, 40, 10):
        rival = highest(1023 << first & ~(hand | ledger[GONE]))
        winners |= hand & 1023 << first & ~(2 * rival - 1 if rival else 0)
    return winners


def opponents_trumps(ledger: Ints, hand: int) -> int:
    """The trumps that either opponent may hold."""
    if not ledger[TRUMPS]:
        return 0
    seat = ledger[TURN]
    return (may_hold(ledger, hand, seat ^ 1) | may_hold(ledger, hand, seat ^ 3)) & ledger[TRUMPS]


def sure_winners(ledger: Ints, hand: int) -> int:
    return top_cards(ledger, hand) & (ledger[TRUMPS] if opponents_trumps(ledger, hand) else hand)


def is_set_to_trump(ledger: Ints, hand: int, seat: int, suit: int) -> bool:
    """Is another seat known to have none of the cards `suit`, while it may hold a trump?"""
    if not ledger[TRUMPS]:
        return False
    cards = may_hold(ledger, hand, seat)
    return cards & ledger[TRUMPS] != 0 and not cards & suit


def opponent_is_set_to_trump(ledger: Ints, hand: int, suit: int) -> bool:
    seat = ledger[TURN]
    return is_set_to_trump(ledger, hand, seat ^ 1, suit) or is_set_to_trump(
        ledger, hand, seat ^ 3, suit
    )


def _may_beat(ledger: Ints, hand: int, seat: int, card: int) -> bool:
    """A seat cannot trump if it has a card of the suit led that nobody else can have."""
    cards = may_hold(ledger, hand, seat)
    if cards & ledger[TRUMPS]:
        only_its = cards & ledger[LED]
        for other in range(4):
            if other != seat and other != ledger[TURN]:
                only_its &= ~may_hold(ledger, hand, other)
        cards &= ledger[LED] if only_its else cards
    return cards & beating(ledger, card) != 0


def next_seat_may_beat(ledger: Ints, hand: int, card: int) -> bool:
    """From the second or third seat of a trick: could the next seat beat this card?"""
    following = (ledger[TURN] + 1) % 4
    return ledger[PLAYS] % 4 < 3 and _may_beat(ledger, hand, following, card)


def partner_is_sure(ledger: Ints, hand: int) -> bool:
    if not (ledger[IN_PAIRS] and ledger[TABLE]) or ledger[HOLDER] != ledger[TURN] ^ 2:
        return False
    return not next_seat_may_beat(ledger, hand, ledger[BEST])


def opponents_are_sure(ledger: Ints, hand: int) -> bool:
    """Is the trick theirs, unless this seat beats it?"""
    partner = ledger[TURN] ^ 2
    if not (ledger[IN_PAIRS] and ledger[TABLE]) or ledger[HOLDER] == partner:
        return False
    return ledger[PLAYS] % 4 > 1 or not _may_beat(ledger, hand, partner, ledger[BEST])


def narrowed(cards: int, wanted: int) -> int:
    return cards & wanted if cards & wanted else cards


def answering_busso(ledger: Ints, hand: int) -> int:
    legal = legal_cards(ledger, hand)
    if ledger[WORD] != BUSSO or ledger[PLAYS] % 4 != 2:
        return legal
    if opponent_is_set_to_trump(ledger, hand, ledger[LED]):
        return legal
    top = highest(hand & ledger[LED])
    beaten = ledger[HOLDER] != ledger[TURN] ^ 2 and not top & above(ledger[BEST])
    return legal if beaten else narrowed(legal, top)


def returning_at_once(ledger: Ints, hand: int) -> int:
    owed = ledger[OWED + ledger[TURN]]
    if ledger[TABLE] or not owed or opponent_is_set_to_trump(ledger, hand, owed):
        return legal_cards(ledger, hand)
    return narrowed(hand, owed)


def returning_suit(ledger: Ints, hand: int) -> int:
    cards = returning_at_once(ledger, hand)
    return cards if ledger[TABLE] or cards == hand else cards | sure_winners(ledger, hand)


def keeping_ace(ledger: Ints, hand: int) -> int:
    legal = legal_cards(ledger, hand)
    if legal & ACES and opponents_are_sure(ledger, hand):
        return narrowed(legal, ~ACES | beating(ledger, ledger[BEST]))
    return legal


def _keeping_guard(ledger: Ints, hand: int) -> int:
    """The last card beside an Ace that can be caught stays, if another worthless one can go."""
    legal = legal_cards(ledger, hand)
    if not ledger[TABLE] or hand & ledger[LED]:
        return legal
    guards, plain = 0, hand & ~ledger[TRUMPS]
    for ace in range(ACE, 40, 10):
        beside = plain & suit_mask(ace) & ~(1 << ace)
        if hand >> ace & 1 and count_cards(beside) == 1 and above(ace) & ~(hand | ledger[GONE]):
            guards |= beside
    return legal & ~guards if plain & WORTHLESS & ~guards else legal


def giving_points(ledger: Ints, hand: int) -> int:
    legal = legal_cards(ledger, hand)
    if legal & GIFTS & ~ledger[TRUMPS] and partner_is_sure(ledger, hand):
        return legal & ~WORTHLESS
    return legal


def sparing_trumps(ledger: Ints, hand: int) -> int:
    """To trump a partner's sure trick gains only if it banks an Ace that could be caught."""
    legal = legal_cards(ledger, hand)
    trumps = legal & ledger[TRUMPS]
    if not trumps or trumps == legal or not partner_is_sure(ledger, hand):
        return legal
    return legal & ~trumps | trumps & ACES & ~top_cards(ledger, hand)


def showing_marafona(ledger: Ints, hand: int) -> int:
    """The Ace of trumps, where leading it scores."""
    ace = ledger[TRUMPS] & ACES
    scores = ace != 0 and not ledger[PLAYS] and hand & 7 * ace == 7 * ace
    return ace if scores else legal_cards(ledger, hand)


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


def marafona_worth(hand: int, trumps: int) -> float:
    """In card points, each of which one side gains and the other loses."""
    return 1.5 if hand >> 10 * trumps + ACE & 7 == 7 else 0.0


def opening_longest(ledger: Ints, hand: int) -> int:
    seat = ledger[TURN]
    if ledger[TABLE] or ledger[HABITS + seat] & HAS_LED or hand & ledger[OWED + seat]:
        return legal_cards(ledger, hand)
    cards = most = 0
    for first in range(0, 40, 10):
        held = hand & 1023 << first & ~ledger[TRUMPS]
        length = count_cards(held)
        if length >= most:
            cards = held | (cards if length == most else 0)
            most = length
    return cards | hand & ledger[TRUMPS]


def discarding_unwanted(ledger: Ints, hand: int) -> int:
    """A seat wants a suit led if it holds one of the two highest cards left in it."""
    legal = legal_cards(ledger, hand)
    discarding = ledger[TABLE] != 0 and not hand & ledger[LED]
    if not discarding or ledger[HABITS + ledger[TURN]] & HAS_DISCARDED:
        return legal
    unwanted = ALL_CARDS if partner_is_sure(ledger, hand) else ALL_CARDS & ~ACES
    for first in range(0, 40, 10):
        if hand & _top_two(1023 << first & ~ledger[GONE]):
            unwanted &= ~(1023 << first)
    return narrowed(legal, unwanted & ~ledger[TRUMPS]) | legal & ledger[TRUMPS]


def dutiful_cards(ledger: Ints, hand: int) -> int:
    """The legal cards that keep every duty. Where two clash, the earlier one here comes first."""
    if not in_force(ledger):
        return legal_cards(ledger, hand)
    if not ledger[PLAYS]:
        return showing_marafona(ledger, hand)
    cards = answering_busso(ledger, hand) & returning_suit(ledger, hand) & keeping_ace(ledger, hand)
    return narrowed(narrowed(cards, generous_cards(ledger, hand)), _keeping_guard(ledger, hand))


def generous_cards(ledger: Ints, hand: int) -> int:
    """The duties toward a partner's sure trick."""
    if not in_force(ledger):
        return legal_cards(ledger, hand)
    cards = narrowed(sparing_trumps(ledger, hand), giving_points(ledger, hand))
    return narrowed(cards, leaving_trick(ledger, hand))


def readable_cards(ledger: Ints, hand: int) -> int:
    """The courtesies that tell a partner about the hand. No two of them arise at once."""
    if not in_force(ledger):
        return legal_cards(ledger, hand)
    leads = opening_longest(ledger, hand) & returning_at_once(ledger, hand)
    return leads & discarding_unwanted(ledger, hand)


def courtesy(generous: int, readable: int, card: int) -> int:
    """What a card is worth for being among the generous cards and the readable ones."""
    return GENEROUS * (generous >> card & 1) + READABLE * (readable >> card & 1)
