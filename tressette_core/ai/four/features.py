"""What a network for four is told: numbered facts about each suit, and about the deal.

Seats are counted from the mover's own: 1 plays next, 2 is opposite, and 3 played before it.
"""

from tressette_core.ai.card_sets import Ints
from tressette_core.ai.four import manners, trump_features
from tressette_core.ai.four.ledger import (
    ACCUSI,
    BARRED,
    BEST,
    GONE,
    HABITS,
    HAS_LED,
    HOLDER,
    IN_PAIRS,
    LATEST_PLAY,
    LED,
    MARGIN,
    MARK_COUNT,
    MARKS,
    OWED,
    PLAYED,
    PLAYS,
    POT,
    SAID,
    SHOWN,
    STAKES,
    TABLE,
    THIRDS,
    TO_GO,
    TRUMPS,
    TURN,
    WORD,
    beating,
    legal_cards,
    side_thirds,
)
from tressette_core.ai.network.stakes import FOR_POINTS
from tressette_core.variants import Variant

# Where a card is. 0 to 3 are the hands, and a seat is added to ON_TABLE and to TAKEN.
UNSEEN, ON_TABLE, MINE_SHOWN, TAKEN = 4, 4, 8, 9

# The first number of each family of features, and so the size of the family before it.
_BY_RANK = 0
_BY_PLACE = _BY_RANK + 10 * 13
_TOP_THREE = _BY_PLACE + 10 * 9
_MINE_OF_TOP_FIVE = _TOP_THREE + 156
_LENGTHS = _MINE_OF_TOP_FIVE + 63
_VOIDS = _LENGTHS + 7 * 8
_KNOWN_LENGTH = _VOIDS + 16
_LATEST_PLAY = _KNOWN_LENGTH + 3 * 5
_MARKS = _LATEST_PLAY + 4 * 30
_SUIT_LED = _MARKS + 4 * MARK_COUNT
_PLAYS = _SUIT_LED + 9
_TRICK = _PLAYS + 40
_REPLY = _TRICK + 3 * 7
_OF_THE_GAME = _REPLY + 9
# In pairs.
_SAID = _OF_THE_GAME
_OWED = _SAID + 4 * 8
_WORD = _OWED + 4
_HABITS = _WORD + 3 * 4
_ODD_THIRDS = _HABITS + 4 * 4
_ACCUSI = _ODD_THIRDS + 9
_STANDING = _ACCUSI + 2
# A perdere, with the same numbers.
_TAKEN = _OF_THE_GAME
_SOLE_SCORER = _TAKEN + 4 * 6
_TO_GO = _SOLE_SCORER + 2 + 4 * 10
_BEHIND = _TO_GO + 4 * 10
_OF_TRUMPS = max(_STANDING + 1 + 2 * 25, _BEHIND + 3 * 15)
MOST_FEATURES = 76  # in one suit, or about the deal

# A suit's outputs. A signal adds two to its card's policy: by its word, and by the card's place.
POLICY, SPEAKING, ADVANTAGE, VALUE, OUTPUTS = 0, 20, 28, 48, 49


def feature_count(variant: Variant) -> int:
    return _OF_TRUMPS + (trump_features.TRUMP_FEATURE_COUNT if variant.has_trumps else 0)


def suit_features(ledger: Ints, known: Ints, suit: int, out: Ints) -> int:
    """Write one suit's features for the seat to move, and return how many there are.

    `known` has the cards seen in each seat's hand. Only the trainer's critic sees them all.
    """
    me = ledger[TURN]
    voids = 0
    for steps in range(4):
        voids |= (ledger[BARRED + (me + steps) % 4] >> 10 * suit + 9 & 1) << steps
    # When two of the others are void, the third has whatever is unseen.
    others = voids >> 1
    unseen = 1 if others == 6 else 2 if others == 5 else 3 if others == 3 else UNSEEN
    count = place = owners = mine = lengths = 0
    for strength in range(9, -1, -1):
        bit = 1 << 10 * suit + strength
        gone = bit & ledger[GONE]
        where = unseen
        for steps in range(4):
            if bit & (ledger[PLAYED + (me + steps) % 4] if gone else known[(me + steps) % 4]):
                where = steps
                break
        if gone:
            where += ON_TABLE if bit & ledger[TABLE] else TAKEN
        else:
            lengths += 1 << 4 * where
            owners = 5 * owners + 1 + where if place < 3 else owners
            mine = 2 * mine + (2 if where else 1) if place < 5 else mine
            if where == 0 and bit & ledger[SHOWN + me]:
                where = MINE_SHOWN
        out[count] = _BY_RANK + 13 * strength + where
        count += 1
        if where < TAKEN:
            out[count] = _BY_PLACE + 9 * place + where
            count += 1
        place += 0 if gone else 1
    held = lengths & 15
    out[count] = _TOP_THREE + owners
    out[count + 1] = _MINE_OF_TOP_FIVE + mine
    out[count + 2] = _LENGTHS + 8 * min(held, 6) + min(place - held, 7)
    out[count + 3] = _VOIDS + voids
    count += 4
    for steps in range(1, 4):
        length = lengths >> 4 * steps & 15
        if length:
            out[count] = _KNOWN_LENGTH + 5 * (steps - 1) + min(length, 5) - 1
            count += 1
    if ledger[LED] >> 10 * suit & 1:
        out[count] = _SUIT_LED + 3 * (ledger[PLAYS] % 4 - 1) + (ledger[HOLDER] - me) % 4 - 1
        count += 1
    if ledger[TRUMPS] >> 10 * suit & 1:
        count = trump_features.add_trump_suit(ledger, known, suit, _OF_TRUMPS, out, count)
    elif ledger[TRUMPS]:
        count = trump_features.add_plain_suit(ledger, known, suit, _OF_TRUMPS, out, count)
    return _suit_history(ledger, suit, out, count)


def _suit_history(ledger: Ints, suit: int, out: Ints, count: int) -> int:
    for steps in range(4):
        seat = (ledger[TURN] + steps) % 4
        entry = 4 * seat + suit
        if not ledger[LATEST_PLAY + entry]:
            continue
        out[count] = _LATEST_PLAY + 30 * steps + ledger[LATEST_PLAY + entry] - 1
        count += 1
        marks, feature = ledger[MARKS + entry], _MARKS + MARK_COUNT * steps
        while marks:
            out[count] = feature
            count += marks & 1
            marks >>= 1
            feature += 1
        if ledger[IN_PAIRS] and ledger[SAID + entry]:
            out[count] = _SAID + 8 * steps + ledger[SAID + entry] - 1
            count += 1
        if ledger[OWED + seat] >> 10 * suit & 1:
            out[count] = _OWED + steps
            count += 1
    return count


def deal_features(ledger: Ints, known: Ints, out: Ints) -> int:
    """Write the features that all four suits share, and return how many there are."""
    hand = known[ledger[TURN]]
    out[0] = _PLAYS + ledger[PLAYS]
    count = 1
    if ledger[TABLE]:
        can_beat = legal_cards(ledger, hand) & beating(ledger, ledger[BEST])
        out[1] = _TRICK + 7 * ((ledger[HOLDER] - ledger[TURN]) % 4 - 1) + min(ledger[POT], 6)
        out[2] = _REPLY + (2 if can_beat else 1 if hand & ledger[LED] else 0)
        if manners.partner_is_sure(ledger, hand):
            out[2] += 3
        elif manners.opponents_are_sure(ledger, hand):
            out[2] += 6
        count = 3
    if ledger[TRUMPS]:
        count = trump_features.add_deal(ledger, known, _OF_TRUMPS, out, count)
    if ledger[IN_PAIRS]:
        return _pairs_features(ledger, out, count)
    return _perdere_features(ledger, out, count)


def _pairs_features(ledger: Ints, out: Ints, count: int) -> int:
    me = ledger[TURN]
    ours, theirs = side_thirds(ledger, me), side_thirds(ledger, me ^ 1)
    if ledger[TABLE]:
        out[count] = _WORD + 4 * (ledger[PLAYS] % 4 - 1) + ledger[WORD]
        count += 1
    for steps in range(4):
        out[count + steps] = _HABITS + 4 * steps + (ledger[HABITS + (me + steps) % 4] & HAS_LED)
    out[count + 4] = _ODD_THIRDS + 3 * (ours % 3) + theirs % 3
    out[count + 5] = _ACCUSI + ledger[ACCUSI]
    out[count + 6] = _STANDING
    if ledger[STAKES] != FOR_POINTS:
        ahead = ledger[MARGIN] * (1 - 2 * (me % 2)) + ours // 3 - theirs // 3
        out[count + 6] += 1 + 25 * (ledger[STAKES] - 1) + 12 + max(-12, min(ahead, 12))
    return count + 7


def _perdere_features(ledger: Ints, out: Ints, count: int) -> int:
    me = ledger[TURN]
    my_room = ledger[TO_GO + me] - ledger[THIRDS + me] // 3
    scorers = 0  # none, several, or which one and with how much: a cappotto may be on
    for steps in range(4):
        seat = (me + steps) % 4
        thirds = ledger[THIRDS + seat]
        out[count] = _TAKEN + 6 * steps + (thirds if thirds < 3 else 3 + thirds % 3)
        count += 1
        if thirds >= 3:
            scorers = 1 if scorers else 2 + 10 * steps + thirds // 3 - 1
        if ledger[STAKES] != FOR_POINTS:
            room = ledger[TO_GO + seat] - thirds // 3
            out[count] = _TO_GO + 10 * steps + max(0, min(room, 9))
            count += 1
            if steps:
                out[count] = _BEHIND + 15 * (steps - 1) + 7 + max(-7, min(room - my_room, 7))
                count += 1
    out[count] = _SOLE_SCORER + scorers
    return count + 1
