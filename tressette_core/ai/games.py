"""All that the computer needs to play a game, as one value, registered once.

The players themselves are imported on their first move, so that a launch does not wait for them.
"""

from pathlib import Path
from random import Random
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.rules import Move
from tressette_core.variants import MARAFONE, PAIRS, PERDERE, TWO, VARIANTS, Variant
from tressette_core.view import View


class ForTwo(NamedTuple):
    """The players for a game of two with a stock. They alone have the streak's ladder."""

    weights: str  # Master's network: the name of a file beside the players
    race_weights: str  # its network for `out` and `cappotto`, or "" if the game has neither

    @property
    def has_ladder(self) -> bool:
        return True

    def path_of(self, weights: str) -> Path:
        return Path(__file__).with_name(f"{weights}.weights")

    def suits(self, variant: Variant) -> bool:
        return len(variant.seats) == 2

    def move(self, level: str, view: View, rng: Random) -> Thinking[Move]:
        from tressette_core.ai.two import players as _two

        return Move((yield from _two.card(level, view, rng)))


class ForFour(NamedTuple):
    """The players for a game of four."""

    weights: str
    race_weights: str  # `weights` and "_race", so that the site sends the two together
    has_partners: bool  # in the game that the networks learnt
    worlds: int  # how many deals Hard imagines for a card
    #: Points for each unit of logit by which Master's policy shuns a card. Its network values cards
    #: that are seldom played too kindly, and this makes it up. Fit it again for new weights.
    shunned_cost: float

    @property
    def has_ladder(self) -> bool:
        return False

    def path_of(self, weights: str) -> Path:
        return Path(__file__).with_name("four") / f"{weights}.weights"

    def suits(self, variant: Variant) -> bool:
        return len(variant.seats) == 4 and variant.has_partners == self.has_partners

    def move(self, level: str, view: View, rng: Random) -> Thinking[Move]:
        from tressette_core.ai.four import players

        return (yield from players.move(level, view, rng))


Players = ForTwo | ForFour
PLAYERS: dict[str, Players] = {}


def register(game: str, players: Players) -> None:
    """Give a registered `Variant` its players, or raise a ValueError that says what is wrong."""
    if game not in VARIANTS:
        raise ValueError(f"the game {game} has no Variant")
    if game in PLAYERS:
        raise ValueError(f"the game {game} already has its players")
    variant = VARIANTS[game]
    if not players.suits(variant):
        raise ValueError(f"these players do not suit the seats and sides of the game {game}")
    unneeded = {"has_partners", "shunned_cost"}  # which may rightly be false, or zero
    if not {"out", "cappotto"} & set(variant.house_rules):
        unneeded.add("race_weights")
    for name, value in players._asdict().items():
        if value is None or not (value or name in unneeded):
            raise ValueError(f"the players of the game {game} lack {name}")
    PLAYERS[game] = players


def players_of(game: str) -> Players:
    if game not in PLAYERS:
        raise ValueError(f"the game {game} has no players: register them in {__name__}")
    return PLAYERS[game]


def four_of(game: str) -> ForFour:
    players = players_of(game)
    if not isinstance(players, ForFour):
        raise ValueError(f"{game} is not a game of four")
    return players


FOR_TWO = ForTwo("master", "two_race")
IN_PAIRS = ForFour("pairs", "pairs_race", has_partners=True, worlds=64, shunned_cost=0.008)
# Here the playouts are a better guide, and a few worlds already put Hard far above Normal.
A_PERDERE = ForFour("perdere", "", has_partners=False, worlds=12, shunned_cost=0.026)

register(TWO.name, FOR_TWO)
register(PAIRS.name, IN_PAIRS)
register(PERDERE.name, A_PERDERE)
register(MARAFONE.name, IN_PAIRS)
