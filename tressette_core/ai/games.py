"""Each game's players, registered once."""

from tressette_core.ai.four.players import ForFour
from tressette_core.ai.network.master import Master
from tressette_core.ai.players import Players
from tressette_core.ai.two.players import ForTwo
from tressette_core.variants import MARAFONE, PAIRS, PERDERE, TWO, VARIANTS
from tressette_core.view import View

PLAYERS: dict[str, Players] = {}


def register(game: str, players: Players) -> None:
    """Give a registered `Variant` its players, or raise a ValueError that says what is wrong."""
    if game not in VARIANTS:
        raise ValueError(f"the game {game} has no Variant")
    if game in PLAYERS:
        raise ValueError(f"the game {game} already has its players")
    if not players.suits(VARIANTS[game]):
        raise ValueError(f"players that learnt {players.weights} do not suit the game {game}")
    PLAYERS[game] = players


def players_of(game: str) -> Players:
    if game not in PLAYERS:
        raise ValueError(f"the game {game} has no players: register them in {__name__}")
    return PLAYERS[game]


def master_of(view: View) -> Master:
    return players_of(view.rules.game).master


FOR_TWO = ForTwo(TWO)
IN_PAIRS = ForFour(PAIRS, worlds=64, shunned_cost=0.008)
# Here the playouts are a better guide, and a few worlds already put Hard far above Normal.
A_PERDERE = ForFour(PERDERE, worlds=12, shunned_cost=0.026)
WITH_TRUMPS = ForFour(MARAFONE, worlds=50, shunned_cost=0.007)

register(TWO.name, FOR_TWO)
register(PAIRS.name, IN_PAIRS)
register(PERDERE.name, A_PERDERE)
register(MARAFONE.name, WITH_TRUMPS)
