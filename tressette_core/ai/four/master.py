"""Master for four: a network for each game, trained by self-play, with no search."""

import math
from pathlib import Path

from tressette_core.ai import network
from tressette_core.ai.four import features, manners
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.features import ADVANTAGE, POLICY, SPEAKING, VALUE
from tressette_core.ai.games import PLAYERS, ForFour, four_of
from tressette_core.ai.network import ONE, Network
from tressette_core.ai.race import goals as race
from tressette_core.ai.race import network as race_network
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two.features import FOR_POINTS, LAST_DEAL, mask_of
from tressette_core.cards import SUITS, Card
from tressette_core.rules import DEAL_POINTS, Move
from tressette_core.view import View

Outputs = list[tuple[int, ...]]  # by suit, in units of `ONE`

#: For outside programs. The players read each game's own value.
SHUNNED_COST = {
    game: each.shunned_cost for game, each in PLAYERS.items() if isinstance(each, ForFour)
}


def weights_of(game: str) -> Path:
    players = four_of(game)
    return players.path_of(players.weights)


def think(view: View) -> Thinking[Move]:
    """The likeliest move that keeps the duties. The same view always gets the same move."""
    ledger, hand = book.ledger_of(view), mask_of(view.hand)
    cards = race.worth_playing(view, book.cards_in(manners.dutiful_cards(ledger, hand)))
    if len(cards) == 1 and not manners.honest_word(ledger, hand, cards[0]):
        return Move(cards[0])
    goals = race.race_to_go_out(view)
    outputs = yield from (_judge_race(view, ledger, goals) if goals else judge(view, ledger))
    logits = _logits_of(cards, outputs, ledger, hand)
    move = max(logits, key=logits.__getitem__)
    if goals := race.race_for_cappotto(view):
        points = {card: _of_card(outputs, ADVANTAGE, ledger, card) / ONE for card in cards}
        chances = yield from _race_chances(view, goals)
        card = race_network.for_cappotto(move.card, points, {each: chances[each] for each in cards})
        return max((each for each in logits if each.card == card), key=logits.__getitem__)
    return move


def assess(view: View) -> Thinking[dict[Card, float]]:
    """For each legal card, the card points with which the mover's side may expect to end the deal.

    It assumes four Masters who play for points, whatever the match score, and leaves accusi out.
    """
    if not view.legal:
        raise ValueError("only the seat to move can be assessed")
    ledger = book.ledger_of(view)
    if len(view.hand) == 1 and len(view.trick) == 3:
        book.record_play(ledger, view.hand[0], book.SILENCE)
        return {view.hand[0]: float(book.final_points(ledger, view.seat))}
    ledger[book.STAKES] = FOR_POINTS
    outputs = yield from judge(view, ledger)
    gains = {card: gain / ONE for card, gain in _gains(view, outputs, ledger).items()}

    sides, side = len(view.thirds), view.variant.side_of(view.seat)
    taken = view.thirds[side]
    even = DEAL_POINTS / sides + (taken - sum(view.thirds) / sides) / 3
    ahead = _value_of(outputs) / ONE
    sign = -1 if view.variant.lowest_wins else 1
    least, most = _limits(view)
    return {
        card: float(max(least, min(even + sign * (ahead + gain), most)))
        for card, gain in gains.items()
    }


def _gains(view: View, outputs: Outputs, ledger: list[int]) -> dict[Card, float]:
    """What each legal card gains over the network's usual play."""
    logits = logits_of(outputs, ledger, mask_of(view.hand))
    liked = {card: _of_card(outputs, POLICY, ledger, card) for card in view.legal}
    favourite = liked[max(logits, key=logits.__getitem__).card]
    gains = {}
    for card in view.legal:
        shunned = four_of(view.rules.game).shunned_cost * max(0, favourite - liked[card])
        gains[card] = _of_card(outputs, ADVANTAGE, ledger, card) - shunned
    top = max(logits.values())
    chances = [(math.exp((logit - top) / ONE), move.card) for move, logit in logits.items()]
    usual = sum(chance * gains[card] for chance, card in chances) / sum(c for c, _ in chances)
    return {card: gain - usual for card, gain in gains.items()}


def _value_of(outputs: Outputs) -> float:
    return sum(each[VALUE] for each in outputs) / len(SUITS)


def _race_chances(view: View, goals: race.Goals) -> Thinking[dict[Card, float]]:
    """For each legal card, the chance that the mover's side is first to its goal."""
    ledger = book.ledger_of(view)
    outputs = yield from _judge_race(view, ledger, goals)
    return race_network.chances_from(_value_of(outputs), _gains(view, outputs, ledger))


def _limits(view: View) -> tuple[int, int]:
    """The fewest and the most points with which the mover's side can still end."""
    whole = [thirds // 3 for thirds in view.thirds]
    mine = whole[view.variant.side_of(view.seat)]
    others = sum(whole) - mine
    cappotto_is_on = view.variant.lowest_wins and sum(map(bool, whole)) < 2
    return (0, DEAL_POINTS) if cappotto_is_on else (mine, DEAL_POINTS - others)


def judge(view: View, ledger: list[int]) -> Thinking[Outputs]:
    path = weights_of(view.rules.game)
    net = yield from network._read(path, features.FEATURE_COUNT, features.OUTPUTS)
    return (yield from _run(net, view, ledger, []))


def _judge_race(view: View, ledger: list[int], goals: race.Goals) -> Thinking[Outputs]:
    ledger = ledger.copy()
    ledger[book.STAKES], ledger[book.MARGIN] = LAST_DEAL, race_network.margin_of(view, goals)
    net = yield from race_network.read(view, features.FEATURE_COUNT, features.OUTPUTS)
    more = race_network.features_of(view, goals, features.FEATURE_COUNT)
    return (yield from _run(net, view, ledger, more))


def _run(net: Network, view: View, ledger: list[int], more: list[int]) -> Thinking[Outputs]:
    known = ledger[book.SHOWN : book.SHOWN + 4]
    known[view.seat] = hand = mask_of(view.hand)
    found = [0] * features.MOST_FEATURES
    of_deal = found[: features.deal_features(ledger, hand, found)]
    of_suits = [found[: features.suit_features(ledger, known, suit, found)] for suit in SUITS]
    return (yield from net.run(of_deal + more, of_suits))


def logits_of(outputs: Outputs, ledger: list[int], hand: int) -> dict[Move, int]:
    """For each card that keeps the duties: in silence, and with its honest signal if it has one."""
    return _logits_of(book.cards_in(manners.dutiful_cards(ledger, hand)), outputs, ledger, hand)


def _logits_of(
    cards: list[Card], outputs: Outputs, ledger: list[int], hand: int
) -> dict[Move, int]:
    logits = {}
    for card in cards:
        logits[Move(card)] = silent = _of_card(outputs, POLICY, ledger, card)
        if word := manners.honest_word(ledger, hand, card):
            row, place = outputs[card // 10], min(book.place_of(ledger, card), 4)
            spoken = silent + row[SPEAKING + word - 1] + row[SPEAKING + 3 + place]
            logits[Move(card, book.WORDS[word])] = spoken
    return logits


def _of_card(outputs: Outputs, first: int, ledger: list[int], card: Card) -> int:
    row = outputs[card // 10]
    return row[first + card % 10] + row[first + 10 + book.place_of(ledger, card)]
