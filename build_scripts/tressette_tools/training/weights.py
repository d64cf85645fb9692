"""Weights files, for any game."""

from pathlib import Path

from tressette_core.ai.games import players_of
from tressette_core.ai.network import layers
from tressette_core.ai.thinking import finish
from tressette_core.ai.two.players import ForTwo
from tressette_core.errors import InputError
from tressette_tools.training import model
from tressette_tools.training.four.learning import actor_ends
from tressette_tools.training.two.learning import ENDS


def is_for_two(game: str) -> bool:
    return isinstance(players_of(game), ForTwo)


def shipped_path(game: str, race: bool = False) -> Path:
    return players_of(game).master.weights_path(race)


def ends_of(game: str) -> model.Ends:
    return ENDS if is_for_two(game) else actor_ends(game)


def read_weights(path: Path, game: str) -> model.Weights:
    """A file is refused if the game itself could not read it."""
    data, ends = path.read_bytes(), ends_of(game)
    try:
        finish(layers.unpack(data, ends.features, ends.outputs))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return model.unpack(data, ends)
