"""Hard for four: imagines deals that fit what it knows, and plays the card that does best."""

from random import Random

from tressette_core.ai.card_sets import cards_in, mask_of
from tressette_core.ai.four import manners
from tressette_core.ai.four.playouts import lanes_for, mean_points, mean_points_by_trumps
from tressette_core.ai.four.sampling import World, Worlds
from tressette_core.ai.race import lanes
from tressette_core.ai.race.goals import worth_playing
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, Suit, thirds_of
from tressette_core.view import View

REPEATS = 8
WORLDS_BETWEEN_PAUSES = 10


def think(view: View, ledger: list[int], world_count: int, rng: Random) -> Thinking[Card]:
    hand = mask_of(view.hand)
    cards = worth_playing(view, cards_in(manners.dutiful_cards(ledger, hand)))
    if len(cards) == 1:
        return cards[0]
    worlds = yield from imagine(view, world_count, rng)
    everywhere, firsts = lanes_for(len(cards), REPEATS * len(worlds))
    race = lanes.race_in(view, everywhere)
    means = yield from mean_points(view, cards, worlds, REPEATS, rng, race)
    means = lanes.merits(view, means, race, firsts)
    sign = -1 if view.variant.lowest_wins else 1
    generous, readable = manners.generous_cards(ledger, hand), manners.readable_cards(ledger, hand)
    merits = {
        card: (
            sign * mean + manners.courtesy(generous, readable, card) / 100,
            -sign * thirds_of(card),
        )
        for card, mean in zip(cards, means, strict=True)
    }
    return max(merits, key=merits.__getitem__)


def trumps_values(view: View, world_count: int, rng: Random) -> Thinking[dict[Suit, float]]:
    worlds, hand = (yield from imagine(view, world_count, rng)), mask_of(view.hand)
    means = yield from mean_points_by_trumps(view, worlds, REPEATS, rng)
    return {suit: mean + manners.marafona_worth(hand, suit) for suit, mean in enumerate(means)}


def imagine(view: View, wanted: int, rng: Random) -> Thinking[list[World]]:
    """Worlds that fit the accusi and signals too; if those are very rare, some that do not."""
    possible = Worlds(view)
    if not possible.exist():
        raise ValueError("no hidden hands fit this view")
    fitting: list[World] = []
    others: list[World] = []
    while len(fitting) < wanted and len(others) < 2 * wanted:
        if (len(fitting) + len(others)) % WORLDS_BETWEEN_PAUSES == 0:
            yield
        world = possible.draw(rng)
        (fitting if possible.fits_the_talk(world) else others).append(world)
    return fitting + others[: max(0, wanted // 4 - len(fitting))]
