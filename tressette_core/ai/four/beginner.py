"""Normal for four: a beginner's rules of thumb and a partner's manners, with no looking ahead."""

from tressette_core.ai.card_sets import Ints, count_cards
from tressette_core.ai.four import manners
from tressette_core.ai.four.ledger import (
    BEST,
    GONE,
    HOLDER,
    IN_PAIRS,
    LED,
    NAMER,
    PLAYS,
    POT,
    TABLE,
    TRUMPS,
    TURN,
    above,
    beating,
    may_hold,
    suit_mask,
)
from tressette_core.cards import ACE, SUITS, THIRDS_BY_STRENGTH

_LAST_TWO_TRICKS = 32


def natural_cards(ledger: Ints, hand: int) -> int:
    """The mannerly cards that the rules of thumb like best."""
    cards = manners.dutiful_cards(ledger, hand)
    cards = manners.narrowed(cards, manners.readable_cards(ledger, hand))
    best, least = 0, 1 << 30
    for card in range(40):
        if cards >> card & 1:
            rank = _to_win(ledger, hand, card) if ledger[IN_PAIRS] else _to_lose(ledger, hand, card)
            if rank <= least:
                best = 1 << card | (best if rank == least else 0)
                least = rank
    return best


def natural_trumps(hand: int) -> int:
    """The suit of a marafona, or else the longest, and of those the one with the highest cards."""

    def claim(suit: int) -> tuple[float, int, int]:
        held = hand >> 10 * suit & 1023
        return manners.marafona_worth(hand, suit), count_cards(held), held

    return max(SUITS, key=claim)


def _order(first: int, second: int, third: int) -> int:
    """Sorts as the tuple of these small numbers would."""
    return 1024 * first + 32 * second + third


def _to_win(ledger: Ints, hand: int, card: int) -> int:
    if not ledger[TABLE]:
        return _lead_to_win(ledger, hand, card)
    strength, is_trump = card % 10, ledger[TRUMPS] >> card & 1
    worth = THIRDS_BY_STRENGTH[strength]
    is_partners = ledger[HOLDER] == ledger[TURN] ^ 2
    if is_partners and _looks_safe(ledger, hand, ledger[BEST]):
        if is_trump and strength != ACE:
            return _order(2, 0, strength)
        return _order(0, -worth, strength) if strength <= ACE else _order(1, 0, strength)
    if beating(ledger, ledger[BEST]) >> card & 1:
        worth_taking = ledger[POT] > 0 or ledger[PLAYS] >= _LAST_TWO_TRICKS
        if _looks_safe(ledger, hand, card):
            # An empty trick is worth a court card or an Ace, which then scores, but not a 2 or a 3.
            if worth_taking or (worth > 0 and strength <= ACE):
                return _order(0, 0 if strength == ACE else 1, strength)
        elif ledger[POT] >= 3 and strength != ACE and not is_partners:
            return _order(0, 2, -strength)
    return _order(1, worth + 2 * is_trump, strength)


def _lead_to_win(ledger: Ints, hand: int, card: int) -> int:
    strength, suit = card % 10, suit_mask(card)
    worth, is_top = THIRDS_BY_STRENGTH[strength], manners.top_cards(ledger, hand) >> card & 1
    if suit == ledger[TRUMPS]:
        # The side that named trumps draws them while it has the best. Otherwise they are kept.
        is_ours = (ledger[NAMER] - ledger[TURN]) % 2 == 0
        draws = is_top and is_ours and manners.opponents_trumps(ledger, hand)
        if draws:
            return _order(0, -4, strength)
        return _order(5 if strength == ACE else 3, 0, strength)
    if manners.opponent_is_set_to_trump(ledger, hand, suit):
        return _order(1 + worth, 1, strength)
    if is_top:
        return _order(0, -worth, strength)
    return _order(1 + worth, -count_cards(hand & suit), strength)


def _looks_safe(ledger: Ints, hand: int, card: int) -> bool:
    """Would `card` outlast the next seat? A beginner fears a trump only from a known void."""
    if ledger[PLAYS] % 4 == 3:
        return True
    seat = (ledger[TURN] + 1) % 4
    is_void = manners.is_set_to_trump(ledger, hand, seat, ledger[LED])
    threats = beating(ledger, card) & (ledger[TRUMPS] if is_void else ledger[LED])
    return not may_hold(ledger, hand, seat) & threats


def _to_lose(ledger: Ints, hand: int, card: int) -> int:
    strength = card % 10
    is_ace = 1 if strength == ACE else 0
    if not ledger[TABLE]:
        others = suit_mask(card) & ~(hand | ledger[GONE])
        unbeatable = 0 if others & above(card) else 2
        return _order(unbeatable + is_ace, count_cards(others & ~above(card)), strength)
    if not above(ledger[BEST]) >> card & 1:
        return _order(0, -is_ace, -strength)
    # The last seat, bound to take the trick, gets rid of a high card; others hope to be beaten.
    return _order(1, is_ace, -strength if ledger[PLAYS] % 4 == 3 else strength)
