"""What the network is told: a few numbered facts about each suit, and about the deal.

The trainer compiles these same functions with Numba, so they keep to integers and flat lists.
A set of cards is a bitmask. The *ledger* holds what both players know.
"""

from tressette_core.ai.card_sets import Ints, count_cards, mask_of
from tressette_core.ai.network.stakes import FOR_POINTS, stakes_of
from tressette_core.cards import THIRDS_BY_STRENGTH
from tressette_core.view import View

# Places in the ledger. Each of these has two entries, one a seat: `ledger[PLAYED + seat]`.
SHOWN = 0  # the cards that it has drawn or declared, played or not
PLAYED = 2  # the cards that it has played
VOIDS = 4  # a bit for each suit that it has failed to follow
THIRDS = 6  # the thirds in its tricks
LATEST_SUIT = 8  # 0, or 1 + the suit of its latest card
# These have eight, one a seat and suit: `ledger[LEADS + 4 * seat + suit]`.
LATEST_PLAY = 10  # 0, or a code for how it last played the suit and which card
DUCKED = 18  # 0, or 1 + the strength of the latest lead that it followed under
LEADS = 26  # how often it has led the suit
# These have one.
TURN = 34  # the seat to play
LED = 35  # the card on the table, or NO_CARD
PLAYS = 36  # how many cards have been played
ACCUSI = 37  # 1 if the rules have accusi
STAKES = 38  # what the deal is played for: see `stakes`
MARGIN = 39  # seat 0's lead in the match, with this deal's accusi
LEDGER_SIZE = 40
NO_CARD = -1

# Where a card is. Only the trainer's critic is ever told of THEIRS_HIDDEN.
MINE_HIDDEN, MINE_SHOWN, THEIRS_SHOWN, THEIRS_HIDDEN, UNSEEN, IN_STOCK, ON_TABLE = range(7)
THEY_PLAYED_HIDDEN = 7
LEADING, WINNING, LOSING, DISCARDING = range(4)

# The first number of each family of features, and so the size of the family before it.
_BY_RANK = 0
_BY_PLACE = _BY_RANK + 10 * 8
_TOP_FOUR = _BY_PLACE + 10 * 7
_MINE_AND_THEIRS = _TOP_FOUR + 121
_MINE_AND_UNSEEN = _MINE_AND_THEIRS + 7 * 7
_VOIDS = _MINE_AND_UNSEEN + 7 * 7
_THEIR_PLAY = _VOIDS + 4
_THEY_DUCKED = _THEIR_PLAY + 41
_THEIR_LEADS = _THEY_DUCKED + 11
_PLAYS = _THEIR_LEADS + 4 * 2
_THEIR_HIDDEN = _PLAYS + 20
_MY_HIDDEN = _THEIR_HIDDEN + 11
_ODD_THIRDS = _MY_HIDDEN + 11
_LED_RANK = _ODD_THIRDS + 9
_ACCUSI = _LED_RANK + 21
_STANDING = _ACCUSI + 2
FEATURE_COUNT = _STANDING + 1 + 2 * 25
MOST_FEATURES = 28  # in one suit, or about the deal

# A suit's outputs. Those from OUTCOME on, the chances of 0 to 11 more points, only train it.
POLICY, ADVANTAGE, VALUE, OUTCOME, OUTPUTS = 0, 20, 40, 41, 53


def place_of(ledger: Ints, card: int) -> int:
    """How many higher cards of its suit are still to be played."""
    higher = (1 << (card // 10 * 10 + 10)) - (2 << card)
    return count_cards(higher & ~(ledger[PLAYED] | ledger[PLAYED + 1]))


def record_play(ledger: Ints, card: int) -> None:
    """Enter a card from the seat whose turn it is, and pass the turn."""
    seat, led = ledger[TURN], ledger[LED]
    suit, strength = card // 10, card % 10
    if led == NO_CARD:
        manner = LEADING
        ledger[LEADS + 4 * seat + suit] += 1
    elif suit != led // 10:
        manner = DISCARDING
        ledger[VOIDS + seat] |= 1 << (led // 10)
    elif card > led:
        manner = WINNING
    else:
        manner = LOSING
        ledger[DUCKED + 4 * seat + suit] = 1 + led % 10
    ledger[PLAYED + seat] |= 1 << card
    ledger[LATEST_PLAY + 4 * seat + suit] = 1 + 10 * manner + strength
    ledger[LATEST_SUIT + seat] = 1 + suit
    ledger[PLAYS] += 1
    ledger[TURN] = seat if manner == WINNING else 1 - seat
    ledger[LED] = card if manner == LEADING else NO_CARD
    if manner != LEADING:
        ledger[THIRDS + ledger[TURN]] += THIRDS_BY_STRENGTH[strength] + THIRDS_BY_STRENGTH[led % 10]


def suit_features(ledger: Ints, hand: int, peek: int, suit: int, out: Ints) -> int:
    """Write one suit's features for the seat to move, and return how many there are.

    `peek` is the opponent's face-down cards for the critic, and 0 for a player.
    """
    me = ledger[TURN]
    them = 1 - me
    they_are_void = ledger[VOIDS + them] >> suit & 1
    count = place = pattern = mine = theirs = unseen = 0
    for strength in range(9, -1, -1):
        card = 10 * suit + strength
        bit = 1 << card
        if card == ledger[LED]:
            where, owner = ON_TABLE, 0
        elif bit & ledger[PLAYED + me]:
            continue
        elif bit & ledger[PLAYED + them]:
            if not bit & ledger[SHOWN + them]:
                out[count] = _BY_RANK + 8 * strength + THEY_PLAYED_HIDDEN
                count += 1
            continue
        elif bit & hand:
            where, owner = (MINE_SHOWN if bit & ledger[SHOWN + me] else MINE_HIDDEN), 1
            mine += 1
        elif bit & (ledger[SHOWN + them] | peek):
            where, owner = (THEIRS_HIDDEN if bit & peek else THEIRS_SHOWN), 2
            theirs += 1
        else:
            where, owner = (IN_STOCK if they_are_void else UNSEEN), 3
            unseen += 1
        out[count] = _BY_RANK + 8 * strength + where
        out[count + 1] = _BY_PLACE + 7 * place + where
        count += 2
        if owner:
            if place < 4:
                pattern = 3 * pattern + owner
            place += 1
    played_last = 1 if ledger[LATEST_SUIT + them] == 1 + suit else 0
    out[count] = _TOP_FOUR + pattern
    out[count + 1] = _MINE_AND_THEIRS + 7 * min(mine, 6) + min(theirs, 6)
    out[count + 2] = _MINE_AND_UNSEEN + 7 * min(mine, 6) + min(unseen, 6)
    out[count + 3] = _VOIDS + 2 * they_are_void + (ledger[VOIDS + me] >> suit & 1)
    out[count + 4] = _THEIR_PLAY + ledger[LATEST_PLAY + 4 * them + suit]
    out[count + 5] = _THEY_DUCKED + ledger[DUCKED + 4 * them + suit]
    out[count + 6] = _THEIR_LEADS + 2 * min(ledger[LEADS + 4 * them + suit], 3) + played_last
    return count + 7


def deal_features(ledger: Ints, hand: int, out: Ints) -> int:
    """Write the features that all four suits share, and return how many there are."""
    me, led = ledger[TURN], ledger[LED]
    them = 1 - me
    my_thirds, their_thirds = ledger[THIRDS + me], ledger[THIRDS + them]
    they_hold = 10 if led == NO_CARD else 9
    out[0] = _PLAYS + ledger[PLAYS]
    out[1] = _THEIR_HIDDEN + they_hold - count_cards(ledger[SHOWN + them] & ~ledger[PLAYED + them])
    out[2] = _MY_HIDDEN + count_cards(hand & ~ledger[SHOWN + me])
    out[3] = _ODD_THIRDS + 3 * (my_thirds % 3) + their_thirds % 3
    out[4] = _LED_RANK
    if led != NO_CARD:
        out[4] += 1 + led % 10 + (10 if hand >> (led // 10 * 10) & 1023 else 0)
    out[5] = _ACCUSI + ledger[ACCUSI]
    out[6] = _STANDING
    if ledger[STAKES] != FOR_POINTS:
        ahead = ledger[MARGIN] * (1 - 2 * me) + my_thirds // 3 - their_thirds // 3
        out[6] += 1 + 25 * (ledger[STAKES] - 1) + 12 + max(-12, min(ahead, 12))
    return 7


def ledger_of(view: View) -> list[int]:
    ledger = [0] * LEDGER_SIZE
    ledger[TURN], ledger[LED] = view.leader, NO_CARD
    for card in view.plays:
        record_play(ledger, card)
    for seat, made in enumerate(view.declared):
        for declaration in made:
            ledger[SHOWN + seat] |= mask_of(declaration.cards)
    for trick in view.tricks:
        for steps, card in enumerate(trick.draws):
            ledger[SHOWN + (trick.winner ^ steps)] |= 1 << card
    score = [before + declared for before, declared in zip(view.score, view.accusi, strict=True)]
    ledger[ACCUSI] = int(view.rules.accusi)
    ledger[STAKES] = stakes_of(sum(score), view.rules.target)
    ledger[MARGIN] = score[0] - score[1]
    return ledger
