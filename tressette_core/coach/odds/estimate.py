"""The odds of a View: a network weighs each card in each place, and the facts rule out the rest."""

import math
from pathlib import Path
from random import Random
from typing import NamedTuple

from tressette_core.ai.card_sets import mask_of, shuffled
from tressette_core.ai.four.ledger import WORDS, suit_mask
from tressette_core.ai.games import players_of
from tressette_core.ai.network import layers
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, Cards
from tressette_core.coach.odds import features
from tressette_core.coach.odds.layouts import ByPlace, Layouts
from tressette_core.view import View

#: The networks learnt among many careless players, which leaves them too unsure of steady ones.
SHARPNESS = 1.12


class Odds(NamedTuple):
    view: View
    #: For each card that the seat cannot see, its chance of each seat's hand. The rest of 1 is the
    #: stock's. What the facts settle is exactly 0 or 1.
    chances: dict[Card, tuple[float, ...]]
    layouts: Layouts

    def draw_deck(self, rng: Random) -> Cards:
        """A deck that could have led to the view, with each card placed as often as its odds."""
        view, (*hidden, stock) = self.view, self.layouts.draw(rng)
        hands = view.imagine_hands(hidden).hands
        held = (card for each in zip(view.played, hands, strict=True) for card in sum(each, ()))
        dealt = [card for card in held if card not in view.draws]
        return (*dealt, *view.draws, *shuffled(stock, rng))


def odds_of(view: View) -> Thinking[Odds]:
    """For any seat at any moment, whether or not it is to play."""
    is_open = view.variant.has_stock and not (view.stock_count and view.hidden_count)
    return (yield from _odds(view, {} if is_open else (yield from _weights(view))))


def even_odds(view: View) -> Thinking[Odds]:
    """With every deal that fits the facts as likely as any other. It needs no network."""
    return _odds(view, {})


def weights_path(game: str) -> Path:
    return Path(__file__).with_name(f"{players_of(game).weights}_odds.weights")


def story_of(view: View) -> list[int]:
    variant, story = view.variant, [0] * features.STORY_SIZE
    count = len(variant.seats)
    story[features.CARDS : features.CARDS + len(view.plays)] = view.plays
    for number, signal in enumerate(view.signals):
        story[features.WORDS + number * count] = WORDS.index(signal)
    for index in range(len(view.draws)):
        story[features.DRAWN_LATER + index] = mask_of(view.draws[index - index % count :])
    for seat, played in enumerate(view.played):
        public = {*view.draws, *(card for each in view.declared[seat] for card in each.cards)}
        steps = (seat - view.seat) % count
        story[features.PLAYED + steps] = mask_of(played)
        story[features.SHOWN + steps] = mask_of({*view.face_up[seat], *public.intersection(played)})
    story[features.HAND], story[features.PLAYS] = mask_of(view.hand), len(view.plays)
    story[features.SEATS], story[features.LEADER] = count, (view.leader - view.seat) % count
    story[features.IN_PAIRS] = int(variant.has_partners)
    story[features.IS_SILENT] = int(variant.has_partners and not view.has_signals)
    story[features.TRUMPS] = 0 if view.trumps is None else suit_mask(10 * view.trumps)
    return story


def _odds(view: View, weights: dict[Card, ByPlace]) -> Thinking[Odds]:
    layouts = Layouts(view, weights)
    chances = yield from layouts.chances()
    return Odds(view, {card: tuple(each[:-1]) for card, each in chances.items()}, layouts)


def _weights(view: View) -> Thinking[dict[Card, ByPlace]]:
    path, count = weights_path(view.rules.game), len(view.variant.seats)
    network = yield from layers.read(path, features.FEATURE_COUNT, features.OUTPUTS)
    story, counts = story_of(view), [0] * 5
    found = [[0] * features.MOST_FEATURES for _ in counts]
    features.find_features(story, (found, counts))
    *of_suits, of_deal = (each[:size] for each, size in zip(found, counts, strict=True))
    outputs = yield from network.run(of_deal, of_suits)
    places = [view.variant.next_seat(view.seat, steps) for steps in range(1, count)] + [count]
    weights: dict[Card, ByPlace] = {}
    for card in view.unseen:
        weights[card] = by_place = [0.0] * (count + 1)
        height = features.place_of(story, card)
        for place, first in zip(
            places, range(0, features.OUTPUTS, features.OUTPUTS_A_PLACE), strict=False
        ):
            logit = layers.of_card(outputs, first, card, height) / layers.ONE
            by_place[place] = math.exp(SHARPNESS * logit)
    return weights
