"""Hard for four: imagines deals that fit what it knows, and plays the card that does best."""

from random import Random

from tressette_core.ai.four import manners
from tressette_core.ai.four.ledger import cards_in
from tressette_core.ai.four.playouts import _lanes_for, mean_points
from tressette_core.ai.four.sampling import World, Worlds
from tressette_core.ai.games import PLAYERS, ForFour, four_of
from tressette_core.ai.race import lanes
from tressette_core.ai.race.goals import worth_playing
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two.features import mask_of
from tressette_core.cards import Card, thirds_of
from tressette_core.view import View

#: For outside programs. The players read each game's own value.
WORLDS = {game: each.worlds for game, each in PLAYERS.items() if isinstance(each, ForFour)}
REPEATS = 8
WORLDS_BETWEEN_PAUSES = 10


def think(view: View, ledger: list[int], rng: Random) -> Thinking[Card]:
    hand = mask_of(view.hand)
    cards = worth_playing(view, cards_in(manners.dutiful_cards(ledger, hand)))
    if len(cards) == 1:
        return cards[0]
    worlds = yield from imagine(view, rng)
    everywhere, firsts = _lanes_for(len(cards), REPEATS * len(worlds))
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


def imagine(view: View, rng: Random) -> Thinking[list[World]]:
    """Worlds that fit the accusi and signals too; if those are very rare, some that do not."""
    possible = Worlds(view)
    if not possible.exist():
        raise ValueError("no hidden hands fit this view")
    wanted = four_of(view.rules.game).worlds
    fitting: list[World] = []
    others: list[World] = []
    while len(fitting) < wanted and len(others) < 2 * wanted:
        if (len(fitting) + len(others)) % WORLDS_BETWEEN_PAUSES == 0:
            yield
        world = possible.draw(rng)
        (fitting if possible.fits_the_talk(world) else others).append(world)
    return fitting + others[: max(0, wanted // 4 - len(fitting))]
