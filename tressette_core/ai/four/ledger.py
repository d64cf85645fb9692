"""What all four players know, as a flat list of integers, and how a play changes it.

The trainer compiles these functions with Numba, and those of `manners`, `features` and `beginner`
too, so they keep to integers and flat lists. A set of cards is a bitmask.
"""

from tressette_core.ai.card_sets import Ints, count_cards, mask_of
from tressette_core.ai.network.stakes import stakes_of
from tressette_core.cards import ACE, THIRDS_BY_STRENGTH
from tressette_core.rules import DEAL_POINTS, FOUR_OF_COINS, LAST_TRICK_THIRDS, SIGNALS
from tressette_core.view import View

# Places in the ledger. Each of these has four entries, one a seat: `ledger[PLAYED + seat]`.
PLAYED = 0  # the cards that it has played
SHOWN = 4  # the cards that it has declared, played or not
BARRED = 8  # the cards that it cannot hold: those of the suits that it has run out of
THIRDS = 12  # the thirds in its own tricks, without its partner's
OWED = 16  # every card of the suit that it should lead back, having taken its partner's busso
HABITS = 20  # whether it has led, spoken and discarded: the bits are below
TO_GO = 24  # a perdere, its distance from the target before this deal
# These have sixteen, one a seat and suit: `ledger[MARKS + 4 * seat + suit]`.
LATEST_PLAY = 28  # 0, or a code for how it last played the suit and how high
MARKS = 44  # what it has ever done in the suit: the bits are below
SAID = 60  # 0, or 1 + its word on last leading the suit, + 4 once it has played the suit again
# These have one.
TURN = 76  # the seat to play
PLAYS = 77  # how many cards have been played
GONE = 78  # those cards, the ones on the table included
TABLE = 79  # the cards on the table
BEST = 80  # the card that holds the trick
HOLDER = 81  # the seat that played it
POT = 82  # the thirds on the table
WORD = 83  # what the trick's leader said
IN_PAIRS = 84  # 1 where opposite seats are partners, 0 a perdere
ACCUSI = 85  # 1 if the rules have accusi
STAKES = 86  # `FOR_POINTS`, or how near the match is to its end
MARGIN = 87  # in pairs, side 0's lead in the match, with this deal's accusi
IS_SILENT = 88  # 1 if there are partners, but no signals
LED = 89  # every card of the suit led to the trick on the table
TRUMPS = 90  # every card of the trump suit
NAMER = 91  # the deal's first leader, who names any trumps
LEDGER_SIZE = 92

#: A perdere is played for the match once a seat is this close to the target.
NEAR_THE_END = 7
ALL_PLAYS = 40
ALL_CARDS = (1 << 40) - 1
ONE_OF_EACH_SUIT = 1 | 1 << 10 | 1 << 20 | 1 << 30
ACES = ONE_OF_EACH_SUIT << ACE

# What a leader says.
SILENCE, BUSSO, LISCIO, VOLO = range(4)
WORDS = ("", *SIGNALS)
# How a card was played. The last two are one higher when the player's partner held the trick.
LEADING, OVERTAKING, FOLLOWING, DISCARDING = 0, 1, 2, 4
# Bits of HABITS, for a seat.
LED_SILENTLY, SPOKE, HAS_DISCARDED = 1, 2, 4
HAS_LED = LED_SILENTLY | SPOKE
# Bits of MARKS, for a seat and suit. OPENED is the suit of its first lead. To LET_GO is to follow
# under an opponent's card; LET_POINTS_GO is that with a point or more on the table. In the trump
# suit, DISCARDED means that it has trumped.
OPENED, WAS_LED, FIRST_DISCARD, DISCARDED, LET_GO, LET_POINTS_GO = 1, 2, 4, 8, 16, 32
MARK_COUNT = 6

_RANK_CLASS = (0, 0, 0, 0, 1, 1, 1, 2, 3, 4)


def suit_mask(card: int) -> int:
    return 1023 << card // 10 * 10


def above(card: int) -> int:
    """The higher cards of its suit."""
    return (1024 << card // 10 * 10) - (2 << card)


def beating(ledger: Ints, card: int) -> int:
    """The cards that take a trick from this one."""
    return above(card) | ledger[TRUMPS] & ~suit_mask(card)


def place_of(ledger: Ints, card: int) -> int:
    """How many higher cards of its suit are still to be played."""
    return count_cards(above(card) & ~ledger[GONE])


def legal_cards(ledger: Ints, hand: int) -> int:
    following = hand & ledger[LED]
    return following if following else hand


def may_hold(ledger: Ints, hand: int, seat: int) -> int:
    """The cards that another seat may have, for all that the holder of `hand` can tell."""
    shown = ledger[SHOWN] | ledger[SHOWN + 1] | ledger[SHOWN + 2] | ledger[SHOWN + 3]
    unseen = ALL_CARDS & ~(hand | shown | ledger[BARRED + seat])
    return (unseen | ledger[SHOWN + seat]) & ~ledger[GONE]


def record_play(ledger: Ints, card: int, word: int) -> None:
    """Enter a card from the seat whose turn it is, and pass the turn."""
    seat = ledger[TURN]
    entry = 4 * seat + card // 10
    if ledger[TABLE]:
        manner = _record_reply(ledger, card)
    else:
        manner = LEADING
        _record_lead(ledger, card, word)
    if manner <= OVERTAKING:
        ledger[BEST], ledger[HOLDER] = card, seat
    ledger[LATEST_PLAY + entry] = 1 + 5 * manner + _RANK_CLASS[card % 10]
    ledger[PLAYED + seat] |= 1 << card
    ledger[GONE] |= 1 << card
    ledger[TABLE] |= 1 << card
    ledger[POT] += THIRDS_BY_STRENGTH[card % 10]
    ledger[PLAYS] += 1
    ledger[TURN] = (seat + 1) % 4
    if ledger[PLAYS] % 4 == 0:
        _close_trick(ledger)


def _record_lead(ledger: Ints, card: int, word: int) -> None:
    seat = ledger[TURN]
    entry = 4 * seat + card // 10
    ledger[MARKS + entry] |= WAS_LED if ledger[HABITS + seat] & HAS_LED else WAS_LED | OPENED
    ledger[LED] = suit_mask(card)
    ledger[HABITS + seat] |= SPOKE if word else LED_SILENTLY
    ledger[SAID + entry] = 1 + word
    ledger[WORD] = word
    if word == VOLO:
        ledger[BARRED + seat] |= suit_mask(card)
    if ledger[OWED + seat] >> card & 1:
        ledger[OWED + seat] = 0


def _record_reply(ledger: Ints, card: int) -> int:
    seat, best = ledger[TURN], ledger[BEST]
    entry = 4 * seat + card // 10
    to_partner = 1 if ledger[IN_PAIRS] and ledger[HOLDER] == seat ^ 2 else 0
    if 0 < ledger[SAID + entry] <= 4:
        ledger[SAID + entry] += 4  # the word is stale: a card of the suit has gone since
    if not ledger[LED] >> card & 1:
        ledger[BARRED + seat] |= ledger[LED]
        if ledger[TRUMPS] >> card & 1:
            ledger[MARKS + entry] |= DISCARDED
            return OVERTAKING if beating(ledger, best) >> card & 1 else DISCARDING + to_partner
        first = 0 if ledger[HABITS + seat] & HAS_DISCARDED else FIRST_DISCARD
        ledger[MARKS + entry] |= DISCARDED | first
        ledger[HABITS + seat] |= HAS_DISCARDED
        return DISCARDING + to_partner
    if not ledger[LED] >> best & 1:
        return FOLLOWING + to_partner  # under a trump, which tells nothing
    if card > best:
        return OVERTAKING
    if not to_partner:
        ledger[MARKS + entry] |= LET_POINTS_GO if ledger[POT] >= 3 else LET_GO
    return FOLLOWING + to_partner


def _close_trick(ledger: Ints) -> None:
    leader, winner = ledger[TURN], ledger[HOLDER]
    last = LAST_TRICK_THIRDS if ledger[PLAYS] == ALL_PLAYS else 0
    ledger[THIRDS + winner] += ledger[POT] + last
    ledger[OWED + leader] = ledger[OWED + leader] if winner == leader else 0
    if ledger[WORD] == BUSSO and winner == leader ^ 2:
        ledger[OWED + winner] = ledger[LED]
    ledger[TURN] = winner
    ledger[TABLE] = ledger[LED] = ledger[POT] = ledger[WORD] = 0


def side_thirds(ledger: Ints, seat: int) -> int:
    return ledger[THIRDS + seat] + (ledger[THIRDS + (seat ^ 2)] if ledger[IN_PAIRS] else 0)


def final_points(ledger: Ints, seat: int) -> int:
    """The card points of a seat's side, once the deal is over."""
    if ledger[IN_PAIRS]:
        return side_thirds(ledger, seat) // 3
    last, rest = ledger[TURN], DEAL_POINTS
    for steps in range(1, 4):
        rest -= ledger[THIRDS + (last + steps) % 4] // 3
    points = rest if seat == last else ledger[THIRDS + seat] // 3
    return DEAL_POINTS - points if rest == DEAL_POINTS else points


def ledger_of(view: View) -> list[int]:
    ledger = [0] * LEDGER_SIZE
    ledger[TURN] = ledger[NAMER] = view.leader
    ledger[IN_PAIRS] = int(view.variant.has_partners)
    ledger[TRUMPS] = 0 if view.trumps is None else suit_mask(10 * view.trumps)
    ledger[IS_SILENT] = int(view.variant.has_partners and not view.has_signals)
    if view.variant.has_trumps and view.four_leads:  # elsewhere that card never takes a trick
        for steps in range(1, 4):
            ledger[BARRED + (view.leader + steps) % 4] = 1 << FOUR_OF_COINS
    words = [WORDS.index(signal) for signal in view.signals]
    for index, card in enumerate(view.plays):
        record_play(ledger, card, words[index // 4] if words and index % 4 == 0 else SILENCE)
    if ledger[IN_PAIRS]:
        for seat, made in enumerate(view.declared):
            for declaration in made:
                ledger[SHOWN + seat] |= mask_of(declaration.cards)
        score = [before + more for before, more in zip(view.score, view.accusi, strict=True)]
        ledger[ACCUSI] = int(view.rules.accusi)
        ledger[STAKES] = stakes_of(sum(score), view.rules.target)
        ledger[MARGIN] = score[0] - score[1]
    else:
        ledger[TO_GO : TO_GO + 4] = [view.rules.target - each for each in view.score]
        ledger[STAKES] = int(view.rules.target - max(view.score) <= NEAR_THE_END)
    return ledger
