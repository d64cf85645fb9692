"""Real deals that arrive at a set position, so that a lesson is played by the game's own rules."""

from collections.abc import Sequence

from tressette_core.cards import DECK, SUITS, Card, Cards, strength_of, suit_of, thirds_of
from tressette_core.rules import HAND_SIZE, Rules
from tressette_core.table.match import Deal
from tressette_core.variants import TWO, variant_of

Pair = tuple[Card, Card]  # a trick's winning card, then its losing one


def opening(rules: Rules, leader: int, hands: Sequence[Cards], stock: Cards = ()) -> Deal:
    """A new deal whose hands and stock begin with these cards, and fill up with the weakest."""
    parts = [list(hand) for hand in hands]
    spare = sorted(set(DECK).difference(stock, *hands), key=lambda card: (strength_of(card), card))
    while short := [hand for hand in parts if len(hand) < HAND_SIZE]:
        for hand in short:
            hand.append(spare.pop(0))
    if len(parts) != len(variant_of(rules).seats):
        raise ValueError("each seat needs a hand")
    return Deal.start(rules, leader, (*(card for hand in parts for card in hand), *stock, *spare))


def ending(leader: int, hands: Sequence[Cards], thirds: int) -> Deal:
    """A deal for two played down to these hands, all face up, with `thirds` taken by seat 0."""
    pairs = _paired(sorted(set(DECK).difference(*hands)))
    winners = _winners(pairs, leader, thirds)
    played = [
        [pair[seat != winner] for pair, winner in zip(pairs, winners, strict=True)]
        for seat in TWO.seats
    ]
    # Each seat gets its cards in the order in which it plays them, so the last are all drawn.
    held = [(*played[seat], *hands[seat]) for seat in TWO.seats]
    stock = [
        held[seat][HAND_SIZE + trick]
        for trick, winner in enumerate(winners[:HAND_SIZE])
        for seat in (winner, TWO.next_seat(winner))
    ]
    deal = Deal.start(Rules(), winners[0], (*held[0][:HAND_SIZE], *held[1][:HAND_SIZE], *stock))
    for trick in range(len(pairs)):
        for _ in TWO.seats:
            deal = deal.play(played[deal.position.turn][trick])
    return deal


def _paired(cards: list[Card]) -> list[Pair]:
    """Tricks within one suit. Two odd cards make a first trick, whose suit then comes last."""
    suits = sorted(([c for c in cards if suit_of(c) == suit] for suit in SUITS), key=len)
    odd = [suit for suit in suits if len(suit) % 2]
    if len(odd) > 2:
        raise ValueError("an ending needs an even number of cards in two suits at least")
    first = [(odd[0].pop(0), odd[1].pop(0))] if odd else []
    suits.sort(key=lambda suit: bool(odd) and suit is odd[0])
    return first + [(suit[-1 - i], suit[i]) for suit in suits for i in range(len(suit) // 2)]


def _winners(pairs: list[Pair], last: int, thirds: int) -> list[int]:
    """Who takes each trick, so that seat 0 takes `thirds` and `last` the last."""
    ways: dict[int, list[int]] = {0: []}
    for index, pair in enumerate(pairs, 1):
        seats = (last,) if index == len(pairs) else TWO.seats
        ways = {
            taken + (0 if seat else sum(map(thirds_of, pair))): [*winners, seat]
            for taken, winners in ways.items()
            for seat in seats
        }
    if thirds not in ways:
        raise ValueError(f"no earlier tricks give seat 0 {thirds} thirds")
    return ways[thirds]
