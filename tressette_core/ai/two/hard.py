"""Hard: imagines deals that fit what it knows, and plays the card that does best across them."""

from itertools import islice
from random import Random

from tressette_core.ai.card_sets import shuffled
from tressette_core.ai.race.goals import worth_playing
from tressette_core.ai.race.lanes import merits, race_in
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import ending
from tressette_core.ai.two.playouts import Batch, World, mean_points
from tressette_core.ai.two.sampling import HiddenHands
from tressette_core.cards import Card, suit_of, thirds_of
from tressette_core.view import View

#: After each round, cards this many points behind the best are dropped.
MARGINS = (0.2, 0.1, 0.0)
WORLDS_A_ROUND = 96
PLAYOUTS_A_ROUND = 12_000
WORLDS_BETWEEN_PAUSES = 24


def think(view: View, rng: Random) -> Thinking[Card]:
    if not view.stock_count:
        return (yield from ending.card_for_match(view))
    totals = dict.fromkeys(worth_playing(view, distinct_cards(view)), 0.0)
    for rounds, margin in enumerate(MARGINS, 1):
        if len(totals) == 1:
            break
        cards = list(totals)
        worlds = yield from imagine(view, rng, WORLDS_A_ROUND)
        repeats = max(1, PLAYOUTS_A_ROUND // (len(cards) * len(worlds) * view.stock_count))
        batch = Batch(view, cards, worlds, repeats)
        race = race_in(view, batch.all)
        means = yield from mean_points(batch, rng, race)
        means = merits(view, means, race, [batch.lanes_of(index) for index in range(len(cards))])
        for card, mean in zip(cards, means, strict=True):
            totals[card] += mean
        bar = max(totals.values()) - margin * rounds
        totals = {card: total for card, total in totals.items() if total >= bar}
    return min(totals, key=thirds_of)


def imagine(view: View, rng: Random, count: int) -> Thinking[list[World]]:
    worlds: list[World] = []
    for hand in islice(HiddenHands(view).sample(rng), count):
        if not len(worlds) % WORLDS_BETWEEN_PAUSES:
            yield
        worlds.append((hand, shuffled([card for card in view.unseen if card not in hand], rng)))
    return worlds


def distinct_cards(view: View) -> list[Card]:
    """The legal cards, but only the lowest of any that no other card or worth tells apart."""
    others = view.shown + view.unseen + view.trick
    kinds: dict[tuple[int, int, int], Card] = {}
    for card in view.legal:
        below = sum(other < card for other in others)
        kinds.setdefault((suit_of(card), below, thirds_of(card)), card)
    return list(kinds.values())
