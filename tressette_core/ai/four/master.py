"""Master for four: a network for each game, trained by self-play, with no search."""

import math
from pathlib import Path

from tressette_core.ai import network
from tressette_core.ai.features import FOR_POINTS, mask_of
from tressette_core.ai.four import features, manners
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.features import ADVANTAGE, POLICY, SPEAKING, VALUE
from tressette_core.ai.network import ONE, Network
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import SUITS, Card
from tressette_core.rules import DEAL_POINTS, Move
from tressette_core.view import View

Outputs = list[tuple[int, ...]]  # by suit, in units of `ONE`

#: Points for each unit of logit by which the policy shuns a card. Cards that are seldom played are
#: valued too kindly, and this makes it up: docs/four.md says how it is fitted.
SHUNNED_COST = {"pairs": 0.008, "perdere": 0.026}

_loaded: dict[str, Network] = {}


def weights_of(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.weights")


def think(view: View) -> Thinking[Move]:
    """The likeliest move that keeps the duties. The same view always gets the same move."""
    ledger, hand = book.ledger_of(view), mask_of(view.hand)
    cards = book.cards_in(manners.dutiful_cards(ledger, hand))
    if len(cards) == 1 and not manners.honest_word(ledger, hand, cards[0]):
        return Move(cards[0])
    logits = logits_of((yield from judge(view, ledger)), ledger, hand)
    return max(logits, key=logits.__getitem__)


def assess(view: View) -> Thinking[dict[Card, float]]:
    """For each legal card, the card points with which the mover's side may expect to end the deal.

    It assumes four Masters who play for points, whatever the match score, and leaves accusi out.
    """
    if not view.legal:
        raise ValueError("only the seat to move can be assessed")
    ledger, hand = book.ledger_of(view), mask_of(view.hand)
    if len(view.hand) == 1 and len(view.trick) == 3:
        book.record_play(ledger, view.hand[0], book.SILENCE)
        return {view.hand[0]: float(book.final_points(ledger, view.seat))}
    ledger[book.STAKES] = FOR_POINTS
    outputs = yield from judge(view, ledger)
    logits = logits_of(outputs, ledger, hand)
    liked = {card: _of_card(outputs, POLICY, ledger, card) for card in view.legal}
    favourite = liked[max(logits, key=logits.__getitem__).card]
    gains = {}
    for card in view.legal:
        shunned = SHUNNED_COST[view.rules.game] * max(0, favourite - liked[card])
        gains[card] = (_of_card(outputs, ADVANTAGE, ledger, card) - shunned) / ONE
    top = max(logits.values())
    chances = [(math.exp((logit - top) / ONE), move.card) for move, logit in logits.items()]
    usual = sum(chance * gains[card] for chance, card in chances) / sum(c for c, _ in chances)

    sides, side = len(view.thirds), view.variant.side_of(view.seat)
    taken = view.thirds[side]
    even = DEAL_POINTS / sides + (taken - sum(view.thirds) / sides) / 3
    ahead = sum(each[VALUE] for each in outputs) / (len(SUITS) * ONE) - usual
    sign = -1 if view.variant.lowest_wins else 1
    least, most = _limits(view)
    return {
        card: float(max(least, min(even + sign * (ahead + gain), most)))
        for card, gain in gains.items()
    }


def _limits(view: View) -> tuple[int, int]:
    """The fewest and the most points with which the mover's side can still end."""
    whole = [thirds // 3 for thirds in view.thirds]
    mine = whole[view.variant.side_of(view.seat)]
    others = sum(whole) - mine
    cappotto_is_on = view.variant.lowest_wins and sum(map(bool, whole)) < 2
    return (0, DEAL_POINTS) if cappotto_is_on else (mine, DEAL_POINTS - others)


def judge(view: View, ledger: list[int]) -> Thinking[Outputs]:
    game = view.rules.game
    if game not in _loaded:
        data = weights_of(game).read_bytes()
        _loaded[game] = yield from network.unpack(data, features.FEATURE_COUNT, features.OUTPUTS)
    known = ledger[book.SHOWN : book.SHOWN + 4]
    known[view.seat] = hand = mask_of(view.hand)
    found = [0] * features.MOST_FEATURES
    of_deal = found[: features.deal_features(ledger, hand, found)]
    of_suits = [found[: features.suit_features(ledger, known, suit, found)] for suit in SUITS]
    return (yield from _loaded[game].run(of_deal, of_suits))


def logits_of(outputs: Outputs, ledger: list[int], hand: int) -> dict[Move, int]:
    """For each card that keeps the duties: in silence, and with its honest signal if it has one."""
    logits = {}
    for card in book.cards_in(manners.dutiful_cards(ledger, hand)):
        logits[Move(card)] = silent = _of_card(outputs, POLICY, ledger, card)
        if word := manners.honest_word(ledger, hand, card):
            row, place = outputs[card // 10], min(book.place_of(ledger, card), 4)
            spoken = silent + row[SPEAKING + word - 1] + row[SPEAKING + 3 + place]
            logits[Move(card, book.WORDS[word])] = spoken
    return logits


def _of_card(outputs: Outputs, first: int, ledger: list[int], card: Card) -> int:
    row = outputs[card // 10]
    return row[first + card % 10] + row[first + 10 + book.place_of(ledger, card)]
