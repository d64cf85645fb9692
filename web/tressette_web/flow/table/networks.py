"""Waiting for Master's weights, which for a game of four are fetched when first wanted."""

from tressette_core.ai.games import players_of
from tressette_core.ai.two.players import ForTwo
from tressette_core.variants import Variant
from tressette_web.flow.session import Session

RETRY_SECONDS = 5


async def wait_for(session: Session, variant: Variant, says_so: bool = True) -> None:
    """What it says of the wait goes when the wait ends, or is dropped."""
    players = players_of(variant.name)
    if isinstance(players, ForTwo):
        return  # its weights came with the game
    text = session.words("network.missing")
    try:
        while not await session.host.load_network(players.weights):
            if says_so and session.state.notice != text:
                session.speech.notify(text)
            await session.host.sleep(RETRY_SECONDS)
    finally:
        if says_so and session.state.notice == text:
            session.speech.notify("")
