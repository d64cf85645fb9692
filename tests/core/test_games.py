"""A game is registered once, whole, or not at all."""

from random import Random

import pytest

from tests.support import random_deal
from tressette_core import variants
from tressette_core.ai import games, levels
from tressette_core.ai.thinking import finish
from tressette_core.rules import Rules
from tressette_core.variants import MARAFONE, PAIRS, PERDERE, TWO, VARIANTS


def copy_of(model, **changes):
    return type("Copy", (type(model),), {"name": "copy", **changes})()


@pytest.fixture(autouse=True)
def without_the_copy():
    yield
    VARIANTS.pop("copy", None)
    games.PLAYERS.pop("copy", None)


@pytest.mark.parametrize("model", [TWO, PAIRS, PERDERE, MARAFONE], ids=lambda model: model.name)
def test_a_copy_of_a_game_is_played_as_the_game_is_at_every_level(model):
    variants.register(copy_of(model))
    games.register("copy", games.players_of(model.name))
    for level in levels.LEVELS:
        deals = [random_deal(1, 4, Rules(game=game)) for game in (model.name, "copy")]
        moves = [finish(levels.move(level, d.view(d.position.turn), Random(0))) for d in deals]
        assert moves[0] == moves[1]


@pytest.mark.parametrize(
    ("variant", "cause"),
    [
        (copy_of(PAIRS, seats=(0, 1, 2), sides=(0, 1, 2)), "two seats or four"),
        (copy_of(PAIRS, sides=(0, 1, 2, 3)), "two sides, or four where"),
        (copy_of(TWO, lowest_wins=True), "two sides, or four where"),
        (copy_of(TWO, has_signals=True), "signals need partners"),
        (copy_of(TWO, house_rules=("first",)), "from the stock"),
        (copy_of(PAIRS, plays_before_declaring=5), "accusi must be announced"),
        (copy_of(PAIRS, house_rules=("trumps",)), "must be among"),
        (copy_of(PERDERE, has_accusi=True), "accusi need two sides"),
        (copy_of(PERDERE, house_rules=("out",)), "need two sides"),
    ],
    ids=range(9),
)
def test_a_variant_that_the_engine_cannot_play_is_refused(variant, cause):
    with pytest.raises(ValueError, match=cause):
        variants.register(variant)
    assert "copy" not in VARIANTS


@pytest.mark.parametrize(
    ("model", "players"),
    [
        (PAIRS, games.FOR_TWO),
        (PAIRS, games.A_PERDERE),
        (PAIRS, games.WITH_TRUMPS),
        (MARAFONE, games.IN_PAIRS),
    ],
)
def test_players_that_learnt_another_kind_of_game_are_refused(model, players):
    variants.register(copy_of(model))
    with pytest.raises(ValueError, match="do not suit"):
        games.register("copy", players)
    with pytest.raises(ValueError, match="has no players"):
        games.players_of("copy")


def test_no_game_is_registered_twice_and_each_has_its_weights():
    for game, variant in VARIANTS.items():
        with pytest.raises(ValueError, match="must be new"):
            variants.register(variant)
        players = games.players_of(game)
        with pytest.raises(ValueError, match="already"):
            games.register(game, players)
        assert players.master.weights_path().exists()
        assert players.master.weights_path(race=True).exists() == ("out" in variant.house_rules)
