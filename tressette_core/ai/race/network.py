"""Master in a race: a second network, which began as its own and learnt to be first."""

from collections.abc import Mapping

from tressette_core.ai import network
from tressette_core.ai.games import players_of
from tressette_core.ai.network import ONE, Network
from tressette_core.ai.race.features import RACE_FEATURE_COUNT, RACE_WORTH, add_race_features
from tressette_core.ai.race.goals import CAPPOTTO_WORTH, Goals
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, thirds_of
from tressette_core.view import View

#: A forecast never claims to be sure.
_LEAST_CHANCE = 0.01
#: For a cappotto, Master leaves its usual card only for a gain above the forecasts' noise.
_CLEAR_GAIN = 0.25


def read(view: View, feature_count: int, output_count: int) -> Thinking[Network]:
    """The counts are those of Master's own network in this game."""
    players = players_of(view.rules.game)
    path = players.path_of(players.race_weights)
    return (yield from network._read(path, feature_count + RACE_FEATURE_COUNT, output_count))


def features_of(view: View, goals: Goals, first: int) -> list[int]:
    found, pot = [0] * RACE_FEATURE_COUNT, sum(map(thirds_of, view.trick))
    return found[: add_race_features(*goals.needs(view), pot, first, found, 0)]


def margin_of(view: View, goals: Goals) -> int:
    """Side 0's lead, as a ledger holds it."""
    return (goals.theirs - goals.ours) * (1 - 2 * view.variant.side_of(view.seat))


def chances_from(value: float, gains: Mapping[Card, float]) -> dict[Card, float]:
    """From the network's value of the position, and what each card gains over its usual play."""
    chances = {card: 0.5 + (value + gain) / ONE / RACE_WORTH for card, gain in gains.items()}
    return {
        card: max(_LEAST_CHANCE, min(each, 1 - _LEAST_CHANCE)) for card, each in chances.items()
    }


def for_cappotto(usual: Card, points: Mapping[Card, float], chances: Mapping[Card, float]) -> Card:
    """Of the cards in `chances`, the one to play, where `usual` is the one for points alone."""
    merits = {card: points[card] + CAPPOTTO_WORTH * chance for card, chance in chances.items()}
    best = max(merits, key=merits.__getitem__)
    return best if merits[best] > merits[usual] + _CLEAR_GAIN else usual
