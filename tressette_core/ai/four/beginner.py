"""Normal for four: a beginner's rules of thumb and a partner's manners, with no looking ahead."""

from tressette_core.ai.four import manners
from tressette_core.ai.four.ledger import (
    BEST,
    GONE,
    HOLDER,
    IN_PAIRS,
    PLAYS,
    POT,
    TABLE,
    TURN,
    above,
    suit_mask,
)
from tressette_core.ai.two.features import Ints, count_cards
from tressette_core.cards import ACE, THIRDS_BY_STRENGTH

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


def _order(first: int, second: int, third: int) -> int:
    """Sorts as the tuple of these small numbers would."""
    return 1024 * first + 32 * second + third


def _to_win(ledger: Ints, hand: int, card: int) -> int:
    strength = card % 10
    worth = THIRDS_BY_STRENGTH[strength]
    if not ledger[TABLE]:
        if manners.sure_winners(ledger, hand) >> card & 1:
            return _order(0, -worth, strength)
        return _order(1 + worth, -count_cards(hand & suit_mask(card)), strength)
    if manners.partner_is_sure(ledger, hand):
        return _order(0, -worth, strength) if strength <= ACE else _order(1, 0, strength)
    if above(ledger[BEST]) >> card & 1:
        worth_taking = ledger[POT] > 0 or ledger[PLAYS] >= _LAST_TWO_TRICKS
        if not manners.next_seat_may_beat(ledger, hand, card):
            # An empty trick is worth a court card or an Ace, which then scores, but not a 2 or a 3.
            if worth_taking or (worth > 0 and strength <= ACE):
                return _order(0, 0 if strength == ACE else 1, strength)
        elif ledger[POT] >= 3 and strength != ACE and ledger[HOLDER] != ledger[TURN] ^ 2:
            return _order(0, 2, -strength)
    return _order(1, worth, strength)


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
