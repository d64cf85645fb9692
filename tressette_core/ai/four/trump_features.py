"""What a network for a game with trumps is told, beyond what one for pairs is.

Each function adds to the `count` features in `out`, numbering from `first`, and returns the new
count. `known` has the cards seen in each seat's hand. Seats are counted from the mover's own.
"""

from tressette_core.ai.card_sets import Ints, count_cards
from tressette_core.ai.four.ledger import (
    ALL_CARDS,
    BARRED,
    BEST,
    GONE,
    LED,
    NAMER,
    PLAYS,
    TABLE,
    TRUMPS,
    TURN,
    beating,
)

# The first number of each family of features, and so the size of the family before it.
# Of the trump suit.
_BY_PLACE = 0
_MINE_OF_TOP_FIVE = _BY_PLACE + 6 * 5
_NAMED_BY = _MINE_OF_TOP_FIVE + 63
# Of a plain suit.
_TRUMPERS = _NAMED_BY + 4 * 3
_MY_LENGTH = _TRUMPERS + 16
_THEIR_LENGTH = _MY_LENGTH + 4 * 4
# Of the deal.
_LENGTHS = _THEIR_LENGTH + 8 * 3
_NAMER = _LENGTHS + 7 * 8
_HOLDERS = _NAMER + 4 * 8
_TRICKS_LEFT = _HOLDERS + 8 * 2
_KNOWN_LENGTH = _TRICKS_LEFT + 10 * 4
_TOP_TRUMP = _KNOWN_LENGTH + 3 * 5
_REPLY = _TOP_TRUMP + 5
TRUMP_FEATURE_COUNT = _REPLY + 3 * 3 * 3

_UNSEEN = 4


def _unseen(ledger: Ints, known: Ints) -> int:
    return ALL_CARDS & ~(ledger[GONE] | known[0] | known[1] | known[2] | known[3])


def _holder(ledger: Ints, known: Ints, bit: int) -> int:
    for steps in range(4):
        if known[(ledger[TURN] + steps) % 4] & bit:
            return steps
    return _UNSEEN


def add_trump_suit(ledger: Ints, known: Ints, suit: int, first: int, out: Ints, count: int) -> int:
    place = mine = 0
    for card in range(10 * suit + 9, 10 * suit - 1, -1):
        if place < 6 and not ledger[GONE] >> card & 1:
            where = _holder(ledger, known, 1 << card)
            out[count + place] = first + _BY_PLACE + 5 * place + where
            mine = 2 * mine + (2 if where else 1) if place < 5 else mine
            place += 1
    count += place
    ace = 1 << 10 * suit + 7
    ace_is = 0 if ace & ledger[GONE] else 1 if ace & known[ledger[TURN]] else 2
    out[count] = first + _MINE_OF_TOP_FIVE + mine
    out[count + 1] = first + _NAMED_BY + 3 * ((ledger[NAMER] - ledger[TURN]) % 4) + ace_is
    return count + 2


def add_plain_suit(ledger: Ints, known: Ints, suit: int, first: int, out: Ints, count: int) -> int:
    me, unseen = ledger[TURN], _unseen(ledger, known)
    cards, trumps = 1023 << 10 * suit & ~ledger[GONE], ledger[TRUMPS] & ~ledger[GONE]
    trumpers = 0
    for steps in range(4):
        seat = (me + steps) % 4
        possible = known[seat] | (unseen & ~ledger[BARRED + seat] if steps else 0)
        if possible & trumps and not possible & cards:
            trumpers |= 1 << steps
    hand = known[me]
    held, my_trumps = count_cards(hand & cards), count_cards(hand & trumps)
    others, other_trumps = count_cards(cards & ~hand), count_cards(trumps & ~hand)
    out[count] = first + _TRUMPERS + trumpers
    out[count + 1] = first + _MY_LENGTH + 4 * min(held, 3) + min(my_trumps, 3)
    out[count + 2] = first + _THEIR_LENGTH + 3 * min(others, 7) + min((other_trumps + 1) // 2, 2)
    return count + 3


def add_deal(ledger: Ints, known: Ints, first: int, out: Ints, count: int) -> int:
    me, unseen = ledger[TURN], _unseen(ledger, known)
    hand, trumps = known[me], ledger[TRUMPS] & ~ledger[GONE]
    mine, others = count_cards(hand & trumps), min(count_cards(trumps & ~hand), 7)
    holders = 0
    for steps in range(1, 4):
        seat = (me + steps) % 4
        if (known[seat] | unseen & ~ledger[BARRED + seat]) & trumps:
            holders |= 1 << steps - 1
        length = count_cards(known[seat] & trumps)
        if length:
            out[count] = first + _KNOWN_LENGTH + 5 * (steps - 1) + min(length, 5) - 1
            count += 1
    top = trumps
    while top & (top - 1):
        top &= top - 1
    out[count] = first + _LENGTHS + 8 * min(mine, 6) + others
    out[count + 1] = first + _NAMER + 8 * ((ledger[NAMER] - me) % 4) + others
    out[count + 2] = first + _HOLDERS + 2 * holders + min(mine, 1)
    out[count + 3] = (
        first + _TRICKS_LEFT + ledger[PLAYS] // 4 * 4 + 2 * min(mine, 1) + min(others, 1)
    )
    out[count + 4] = first + _TOP_TRUMP + _holder(ledger, known, top)
    if not ledger[TABLE]:
        return count + 5
    best = ledger[BEST]
    trick_is = 0 if ledger[LED] == ledger[TRUMPS] else 1 if ledger[LED] >> best & 1 else 2
    can = 0 if hand & ledger[LED] else 2 if hand & beating(ledger, best) else 1
    out[count + 5] = first + _REPLY + 9 * (ledger[PLAYS] % 4 - 1) + 3 * trick_is + can
    return count + 6
