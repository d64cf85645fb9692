"""Waiting for the weights that are fetched when first wanted: Master's for four, and the odds."""

from tressette_core.ai.games import players_of
from tressette_core.ai.two.players import ForTwo
from tressette_core.variants import Variant
from tressette_web.flow.session import Session

RETRY_SECONDS = 5


async def wait_for(session: Session, variant: Variant, says_so: bool = True) -> None:
    players = players_of(variant.name)
    if not isinstance(players, ForTwo):  # whose weights came with the game
        await _load(session, players.weights, says_so)


async def wait_for_odds(session: Session, variant: Variant, says_so: bool = True) -> None:
    """And for Master, without whom nothing asks for them."""
    await wait_for(session, variant, says_so)
    await _load(session, f"{players_of(variant.name).weights}_odds", says_so)


async def _load(session: Session, name: str, says_so: bool) -> None:
    """What it says of the wait goes when the wait ends, or is dropped."""
    text = session.words("network.missing")
    try:
        while not await session.host.load_network(name):
            if says_so and session.state.notice != text:
                session.speech.notify(text)
            await session.host.sleep(RETRY_SECONDS)
    finally:
        if says_so and session.state.notice == text:
            session.speech.notify("")
