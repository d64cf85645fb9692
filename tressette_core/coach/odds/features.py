"""What the network for the odds is told, in any game: how each card fell, and what is left.

The trainer compiles these functions with Numba, so they keep to integers and flat lists. A set of
cards is a bitmask. Seats are counted from the viewer's own, which is 0.
"""

from collections.abc import Sequence

from tressette_core.ai.card_sets import Ints, count_cards
from tressette_core.ai.four.ledger import (
    ACES,
    ALL_CARDS,
    BUSSO,
    LISCIO,
    ONE_OF_EACH_SUIT,
    VOLO,
    above,
    suit_mask,
)
from tressette_core.ai.four.manners import highest
from tressette_core.cards import THIRDS_BY_STRENGTH

# Places in a story, which is all that the viewer knows.
CARDS = 0  # forty entries: the cards played, in order
WORDS = 40  # forty: what was said with each
PLAYED = 80  # four: the cards that each seat has played
SHOWN = 84  # four: those that it has drawn or declared, played or not
HAND = 88  # the viewer's
PLAYS = 89  # how many cards have been played
SEATS = 90
LEADER = 91  # of the first trick
IN_PAIRS = 92
IS_SILENT = 93  # 1 if there are partners, but no signals
TRUMPS = 94  # every card of the trump suit
DRAWN_LATER = 95  # twenty, while there is a stock: the cards drawn after each play
# `find_features` works out the rest. These have four entries, one a seat.
VOIDS = 115  # a bit for each suit of which it has no hidden card
PROMISED = 119  # a bit for each suit of which its signal promised a card that is still hidden
_SPOKEN_LEADS, _SILENT_LEADS, _DISCARDS = 123, 127, 131
# These have one. The last five follow the trick on the table.
GONE, _HIDDEN, _LIKE_BEGINNER, _UNLIKE_BEGINNER = range(135, 139)
_TURN, _LED, _BEST, _HOLDER, _POT = range(139, 144)
STORY_SIZE = 144

# How a card was played. Three of these are one higher when the player's partner held the trick.
_LEADING, _OVERTAKING, _FOLLOWING, _DISCARDING, _TRUMPING = 0, 1, 3, 5, 7
_RANK_CLASS = (0, 0, 0, 0, 1, 1, 1, 2, 3, 4)
_PHASE = (0, 1, 2, 2, 3, 3, 4, 4, 4, 4)

# The first number of each family of features, and so the size of the family before it.
_PLAY_BY_RANK = 0
_PLAY_BY_PLACE = _PLAY_BY_RANK + 4 * 8 * 10
_PLAY_BY_PHASE = _PLAY_BY_PLACE + 3 * 8 * 4
_PLAY_OF_TRUMP = _PLAY_BY_PHASE + 3 * 8 * 5
_LATEST_PLAY = _PLAY_OF_TRUMP + 3 * 8
_UNDER = _LATEST_PLAY + 3 * 8
_REPLY = _UNDER + 3 * 2 * 7
_NOT_TRUMPED = _REPLY + 3 * 3 * 3 * 3
_FIRST_DISCARD = _NOT_TRUMPED + 3 * 2 * 3
_LEAD = _FIRST_DISCARD + 3
_LEAD_BY_RANK = _LEAD + 3 * 4 * 3
_SUIT_LEFT = _LEAD_BY_RANK + 3 * 4 * 5
_SPOKEN_OF = _SUIT_LEFT + 3 * 2
_BY_RANK = _SPOKEN_OF + 3 * 3 * 10
_BY_PLACE = _BY_RANK + 5 * 10
_HIDDEN_LENGTH = _BY_PLACE + 5 * 6
_KNOWN_LENGTH = _HIDDEN_LENGTH + 11
_VOIDS = _KNOWN_LENGTH + 3 * 6
_PROMISES = _VOIDS + 8
_NAMED_BY = _PROMISES + 8
_PLAYS = _NAMED_BY + 4 * 6
_TO_PLAY = _PLAYS + 40
_OPENER = _TO_PLAY + 4
_TALK_OF_SEAT = _STYLE = _OPENER + 4  # with partners, and without
_TALK_OF_TABLE = _TALK_OF_SEAT + 3 * 3 * 3
FEATURE_COUNT = _TALK_OF_TABLE + 4 * 6 + 1

#: A suit has twenty outputs for each place that may hide a card: the other hands, then any stock.
OUTPUTS_A_PLACE = 20
OUTPUTS = 3 * OUTPUTS_A_PLACE
#: Features come in five groups, the suits and then this one. Any beyond the most are left out.
OF_THE_DEAL = 4
MOST_FEATURES = 76

Found = tuple[Sequence[Ints], Ints]  # the features of each group, and how many it has


def find_features(story: Ints, found: Found) -> None:
    for index in range(VOIDS, STORY_SIZE):
        story[index] = 0
    for group in range(5):
        found[1][group] = 0
    story[_HIDDEN], story[_TURN] = ALL_CARDS, story[LEADER]
    for seat in range(story[SEATS]):
        story[_HIDDEN] &= ~_known(story, seat)
    for index in range(story[PLAYS]):
        _add_play(story, index, found)
    for suit in range(4):
        _add_suit(story, suit, found)
    _add_deal(story, found)


def place_of(story: Ints, card: int) -> int:
    """How many higher cards of its suit are still to be played."""
    return count_cards(above(card) & ~story[GONE])


def _add(found: Found, group: int, feature: int) -> None:
    features, counts = found
    if counts[group] < MOST_FEATURES:
        features[group][counts[group]] = feature
        counts[group] += 1


def _known(story: Ints, seat: int) -> int:
    """The cards that a seat is known to hold, or to have held."""
    return story[PLAYED + seat] | story[SHOWN + seat] | (0 if seat else story[HAND])


def _trump_suit(story: Ints) -> int:
    return count_cards(highest(story[TRUMPS]) - 1) // 10


def _add_play(story: Ints, index: int, found: Found) -> None:
    card, seat, seats = story[CARDS + index], story[_TURN], story[SEATS]
    suit, position = card // 10, index % seats
    # For two, a card that lay face up is put down to one of the seats that the game lacks.
    who = 3 - seat if seats == 2 and story[SHOWN + seat] >> card & 1 else seat
    if position:
        manner = _add_reply(story, card, who, position, found)
    else:
        manner = _LEADING
        _add_lead(story, index, who, found)
    _add(found, suit, _PLAY_BY_RANK + 10 * (8 * who + manner) + card % 10)
    if who:
        play = 8 * (who - 1) + manner
        _add(found, suit, _PLAY_BY_PLACE + 4 * play + min(place_of(story, card), 3))
        _add(found, suit, _PLAY_BY_PHASE + 5 * play + _PHASE[min(index // seats, 9)])
        if story[TRUMPS] >> card & 1:
            _add(found, suit, _PLAY_OF_TRUMP + play)
        if index + seats >= story[PLAYS]:
            _add(found, suit, _LATEST_PLAY + play)
    if seat and not story[IN_PAIRS]:
        _note_style(story, index, manner)
    if manner < _FOLLOWING or manner == _TRUMPING:
        story[_BEST], story[_HOLDER] = card, seat
    story[GONE] |= 1 << card
    story[_POT] = (story[_POT] if position else 0) + THIRDS_BY_STRENGTH[card % 10]
    story[_TURN] = story[_HOLDER] if position == seats - 1 else (seat + 1) % seats


def _note_style(story: Ints, index: int, manner: int) -> None:
    """Was it a beginner's card, among those that its player is now known to have held?

    Where nobody speaks, this is the best guide to how far the players' cards can be read.
    """
    card, best, suit = story[CARDS + index], story[_BEST], suit_mask(story[CARDS + index])
    held = _known(story, story[_TURN]) & ~(story[GONE] | 1 << card)
    lower = ONE_OF_EACH_SUIT * ((1 << card % 10) - 1)
    if story[SEATS] == 2:
        held &= ~story[DRAWN_LATER + index] & (suit if manner == _FOLLOWING else ALL_CARDS)
        is_winner = manner == _LEADING and not above(card) & ~(story[GONE] | held)
        rivals, preferred = 0 if is_winner or manner == _OVERTAKING else held, lower
    elif manner == _DISCARDING:
        rivals, preferred = (
            held,
            0 if ACES >> card & 1 else ACES | ~(lower | ONE_OF_EACH_SUIT << card % 10),
        )
    elif manner == _FOLLOWING:
        rivals, preferred = held & suit & ~above(best), above(card)
    else:
        is_last = index % 4 == 3
        rivals, preferred = held & suit, above(card) & ~ACES | ~above(best) if is_last else lower
    if rivals:
        story[_UNLIKE_BEGINNER if rivals & preferred else _LIKE_BEGINNER] += 1


def _add_lead(story: Ints, index: int, who: int, found: Found) -> None:
    card, word, seat = story[CARDS + index], story[WORDS + index], story[_TURN]
    suit, before = card // 10, story[_LED]
    is_first = story[_SPOKEN_LEADS + seat] + story[_SILENT_LEADS + seat] == 0
    story[(_SPOKEN_LEADS if word else _SILENT_LEADS) + seat] += 1
    story[_LED] = suit
    if not who:
        return
    said = 4 * (who - 1) + word
    _add(found, suit, _LEAD + 3 * said + (0 if index and suit == before else 1 if is_first else 2))
    _add(found, suit, _LEAD_BY_RANK + 5 * said + _RANK_CLASS[card % 10])
    if index and suit != before:
        was_asked = 1 if story[WORDS + index - story[SEATS]] == BUSSO else 0
        _add(found, before, _SUIT_LEFT + 2 * (who - 1) + was_asked)
    if word == VOLO:
        story[VOIDS + seat] |= 1 << suit
    elif word:
        rest = suit_mask(card) & ~(story[GONE] | 1 << card)
        if not rest & _known(story, seat):
            story[PROMISED + seat] |= 1 << suit
        top_two = highest(rest) | highest(rest ^ highest(rest))
        claim = 0 if word == LISCIO else 1 if top_two & _known(story, seat) else 2
        for strength in range(10):
            if (top_two & story[_HIDDEN]) >> 10 * suit + strength & 1:
                _add(found, suit, _SPOKEN_OF + 10 * (3 * (who - 1) + claim) + strength)


def _add_reply(story: Ints, card: int, who: int, position: int, found: Found) -> int:
    """Add what only a card that follows a lead can tell, and return how it was played."""
    seat, suit, best = story[_TURN], card // 10, story[_BEST]
    to_partner = 1 if story[IN_PAIRS] and story[_HOLDER] == seat ^ 2 else 0
    pot = 2 if story[_POT] >= 3 else min(story[_POT], 1)
    takes = card > best if suit == best // 10 else story[TRUMPS] >> card & 1 == 1
    if suit == story[_LED]:
        if who and suit == best // 10:
            reply = 3 * (3 * (who - 1) + position - 1) + pot
            _add(found, suit, _REPLY + 3 * reply + (2 if takes else to_partner))
            if not takes:
                _add(found, suit, _UNDER + 7 * (2 * (who - 1) + to_partner) + max(best % 10 - 3, 0))
        return (_OVERTAKING if takes else _FOLLOWING) + to_partner
    story[VOIDS + seat] |= 1 << story[_LED]
    if takes:
        return _TRUMPING
    if who and story[TRUMPS]:
        _add(found, _trump_suit(story), _NOT_TRUMPED + 3 * (2 * (who - 1) + to_partner) + pot)
    if who and not story[_DISCARDS + seat]:
        _add(found, suit, _FIRST_DISCARD + who - 1)
    story[_DISCARDS + seat] += 1
    return _DISCARDING + to_partner


def _add_suit(story: Ints, suit: int, found: Found) -> None:
    place = voids = promises = 0
    for card in range(10 * suit + 9, 10 * suit - 1, -1):
        if not story[GONE] >> card & 1:
            where = 4
            for seat in range(story[SEATS]):
                where = seat if _known(story, seat) >> card & 1 else where
            _add(found, suit, _BY_RANK + 5 * (card % 10) + where)
            if place < 6:
                _add(found, suit, _BY_PLACE + 5 * place + where)
            place += 1
    cards = suit_mask(10 * suit)
    for seat in range(1, story[SEATS]):
        length = count_cards(_known(story, seat) & cards)
        _add(found, suit, _KNOWN_LENGTH + 6 * (seat - 1) + min(length, 5))
        voids |= (story[VOIDS + seat] >> suit & 1) << seat - 1
        promises |= (story[PROMISED + seat] >> suit & 1) << seat - 1
    _add(found, suit, _HIDDEN_LENGTH + count_cards(story[_HIDDEN] & cards))
    _add(found, suit, _VOIDS + voids)
    _add(found, suit, _PROMISES + promises)
    if story[TRUMPS] & cards:
        length = count_cards(_known(story, story[LEADER]) & cards)
        _add(found, suit, _NAMED_BY + 6 * story[LEADER] + min(length, 5))


def _add_deal(story: Ints, found: Found) -> None:
    """Who speaks and who does not is the best guide to what kind of players these are."""
    _add(found, OF_THE_DEAL, _PLAYS + story[PLAYS])
    _add(found, OF_THE_DEAL, _TO_PLAY + story[_TURN])
    _add(found, OF_THE_DEAL, _OPENER + story[LEADER])
    if not story[IN_PAIRS]:
        unlike, like = min(story[_UNLIKE_BEGINNER], 2), min(story[_LIKE_BEGINNER], 8)
        _add(found, OF_THE_DEAL, _STYLE + 9 * unlike + like)
    if story[IS_SILENT] or not story[IN_PAIRS]:
        _add(found, OF_THE_DEAL, FEATURE_COUNT - 1)
        return
    all_spoken = all_silent = 0
    for seat in range(4):
        spoken, silent = story[_SPOKEN_LEADS + seat], story[_SILENT_LEADS + seat]
        all_spoken, all_silent = all_spoken + spoken, all_silent + silent
        if seat:
            talk = 9 * (seat - 1) + 3 * min(spoken, 2) + min(silent, 2)
            _add(found, OF_THE_DEAL, _TALK_OF_SEAT + talk)
    _add(found, OF_THE_DEAL, _TALK_OF_TABLE + 6 * min(all_spoken, 3) + min(all_silent, 5))
