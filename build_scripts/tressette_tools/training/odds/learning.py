"""From a batch of deals to the gradient of the likelihood of their hidden cards.

The network weighs each card in each place, and a layout is as likely as the product of its
weights. The gradient at an output is then that card's chance of that place, less the truth.
"""

import math

import numpy as np

from tressette_core.ai.card_sets import count_cards
from tressette_core.ai.four.ledger import ALL_CARDS
from tressette_core.coach.odds import features as f
from tressette_core.coach.odds.features import find_features, place_of
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.four.deals import A_WORD
from tressette_tools.training.model import Ends, Model
from tressette_tools.training.odds.company import Played

#: One feature does not ship. It says that accusi are on, and so takes the credit for what was not
#: declared, which the shipped odds work out exactly.
ENDS = Ends(f.FEATURE_COUNT, f.OUTPUTS, f.FEATURE_COUNT + 1, 64)
#: The odds are mostly asked for on a seat's own turn.
MOVER_SHARE = 0.6


@kernel
def _tell(
    played: Played, in_pairs: int, moments: Array, viewers: Array, stories: Array, truths: Array
) -> None:
    """Write a story of each deal, and the cards in each place that hides some.

    A viewer of -1 is the seat to move.
    """
    seats = played.hands.shape[2]
    for deal in range(len(stories)):
        story, now, viewer = stories[deal], moments[deal], viewers[deal]
        for seat in range(seats if viewer < 0 else 0):
            if played.hands[now, deal, seat] >> played.moves[now, deal] % A_WORD & 1:
                viewer = seat
        story[f.PLAYS], story[f.SEATS], story[f.IN_PAIRS] = now, seats, in_pairs
        story[f.LEADER] = (played.leaders[deal] - viewer) % seats
        story[f.IS_SILENT], story[f.TRUMPS] = played.is_silent[deal], played.trumps[deal]
        story[f.HAND] = played.hands[now, deal, viewer]
        for index in range(now):
            story[f.CARDS + index] = played.moves[index, deal] % A_WORD
            story[f.WORDS + index] = played.moves[index, deal] // A_WORD
            if seats == 2:
                then, since = played.shown[index, deal], played.shown[now, deal]
                story[f.DRAWN_LATER + index] = (since[0] | since[1]) & ~(then[0] | then[1])
        stock = ALL_CARDS
        for steps in range(seats):
            seat = (viewer + steps) % seats
            hand, shown = played.hands[now, deal, seat], played.shown[now, deal, seat]
            had = played.hands[0, deal, seat] | shown
            story[f.PLAYED + steps], story[f.SHOWN + steps] = had & ~hand, shown
            stock &= ~had
            if steps:
                truths[deal, steps - 1] = hand & ~shown
        if seats == 2:
            truths[deal, 1] = stock


@kernel
def _encode(stories: Array, has_accusi: Array, found: Array, counts: Array) -> None:
    for deal in range(len(stories)):
        find_features(stories[deal], (found[deal], counts[deal]))
        found[deal, f.OF_THE_DEAL, counts[deal, f.OF_THE_DEAL]] = f.FEATURE_COUNT
        counts[deal, f.OF_THE_DEAL] += has_accusi[deal]


@kernel
def _share_out(
    rooms: tuple[int, int, int], cards: Array, weights: Array, ways: Array, chances: Array
) -> None:
    """`Layouts.chances`, without accusi.

    A state is how many cards each place has got, and which places are still owed one of the suit
    in hand. A row of `cards` is the card, the places that promised its suit, and whether it is the
    first and the last of that suit. `ways` has the weight of a state's endings, then its chance.
    """
    steps = (21 * 11, 11, 1)
    total = rooms[0] + rooms[1] + rooms[2]
    for forward in range(2):
        for one in range(rooms[0] + 1):
            for two in range(rooms[1] + 1):
                for three in range(rooms[2] + 1):
                    got = (one, two, three)
                    if not forward:
                        got = (rooms[0] - one, rooms[1] - two, rooms[2] - three)
                    state = got[0] * steps[0] + got[1] * steps[1] + got[2]
                    row = got[0] + got[1] + got[2]
                    if row == total:
                        ways[state, 0, 0] = 1.0
                        continue
                    promised, is_first, is_last = cards[row, 1], cards[row, 2], cards[row, 3]
                    for owed in range(1 if is_first else promised + 1):
                        if not forward:
                            ways[state, owed, 0], ways[state, owed, 1] = 0.0, 0.0 if row else 1.0
                        if owed & ~promised or (forward and ways[state, owed, 1] == 0):
                            continue
                        for place in range(3):
                            left = (promised if is_first else owed) & ~(1 << place)
                            if got[place] == rooms[place] or (is_last and left):
                                continue
                            way = weights[row, place] * ways[state + steps[place], left, 0]
                            if forward:
                                share = ways[state, owed, 1] * way / ways[state, owed, 0]
                                ways[state + steps[place], left, 1] += share
                                chances[row, place] += share
                            else:
                                ways[state, owed, 0] += way


@kernel
def _list_cards(story: Array, hidden: int, cards: Array) -> int:
    count = 0
    for card in range(40):
        if hidden >> card & 1:
            suit, promised = card // 10, 0
            for place in range(3):
                promised |= (story[f.PROMISED + 1 + place] >> suit & 1) << place
            others = hidden >> 10 * suit & 1023
            cards[count, 0], cards[count, 1] = card, promised
            cards[count, 2] = others & (1 << card % 10) - 1 == 0
            cards[count, 3] = others >> card % 10 == 1
            count += 1
    return count


@kernel
def _teach(
    stories: Array, truths: Array, outputs: Array, gradients: Array, spare: tuple[Array, ...]
) -> tuple[float, int]:
    cards, weights, ways, chances = spare[0], spare[1], spare[2], spare[3]
    loss, seen = 0.0, 0
    for deal in range(len(stories)):
        story, truth = stories[deal], truths[deal]
        count = _list_cards(story, truth[0] | truth[1] | truth[2], cards)
        for row in range(count):
            suit, strength = cards[row, 0] // 10, cards[row, 0] % 10
            cards[row, 4] = 10 + place_of(story, cards[row, 0])
            for place in range(3):
                of_place = outputs[deal, suit, f.OUTPUTS_A_PLACE * place :]
                is_void = story[f.VOIDS + 1 + place] >> suit & 1
                logit = float(of_place[strength] + of_place[cards[row, 4]])
                weights[row, place] = 0.0 if is_void else math.exp(max(-20.0, min(logit, 20.0)))
                chances[row, place] = 0.0
        rooms = count_cards(truth[0]), count_cards(truth[1]), count_cards(truth[2])
        _share_out(rooms, cards, weights, ways, chances)
        for row in range(count):
            card = cards[row, 0]
            for place in range(3):
                is_there = truth[place] >> card & 1
                of_place = gradients[deal, card // 10, f.OUTPUTS_A_PLACE * place :]
                of_place[card % 10] += chances[row, place] - is_there
                of_place[cards[row, 4]] += chances[row, place] - is_there
                loss -= math.log(chances[row, place]) if is_there else 0.0
        seen += count
    return loss, seen


def feedback(
    model: Model, played: Played, in_pairs: bool, moments: Array, viewers: Array
) -> tuple[Array, float]:
    """The gradient at the model's outputs, and the log-loss a card.

    `moments` has a play for each of the model's slots and each deal, and `viewers` a seat or -1.
    """
    count = len(played.leaders)
    gradients, loss, seen = np.zeros_like(model.outputs), 0.0, 0
    stories, truths = np.zeros((count, f.STORY_SIZE), np.int64), np.zeros((count, 3), np.int64)
    cards, ways = np.zeros((40, 5), np.int64), np.zeros((11 * 21 * 11, 8, 2))
    spare = cards, np.zeros((40, 3)), ways, np.zeros((40, 3))
    for slot in range(len(moments)):
        _tell(played, int(in_pairs), moments[slot], viewers[slot], stories, truths)
        _encode(stories, played.has_accusi, model.found[slot], model.counts[slot])
        model.forward(slot)
        more = _teach(stories, truths, model.outputs[slot], gradients[slot], spare)
        loss, seen = loss + more[0], seen + more[1]
    return gradients, loss / seen
