"""Weights files, for any game."""

from pathlib import Path

from tressette_core.ai import network
from tressette_core.ai.games import ForTwo, players_of
from tressette_core.ai.thinking import finish
from tressette_core.errors import InputError
from tressette_tools.training import model
from tressette_tools.training.four.learning import ACTOR_ENDS


def is_for_two(game: str) -> bool:
    return isinstance(players_of(game), ForTwo)


def shipped_path(game: str, race: bool = False) -> Path:
    players = players_of(game)
    return players.path_of(players.race_weights if race else players.weights)


def read_weights(path: Path, game: str) -> model.Weights:
    """A file is refused if the game itself could not read it."""
    data, ends = path.read_bytes(), model.FOR_TWO if is_for_two(game) else ACTOR_ENDS
    try:
        finish(network.unpack(data, ends.features, ends.outputs))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return model.unpack(data, ends)
