"""Waiting for Master's weights, which for a game of four are fetched when first wanted."""

from tressette_core.variants import Variant
from tressette_web.flow.session import Session

RETRY_SECONDS = 5


async def wait_for(session: Session, variant: Variant, says_so: bool = True) -> None:
    """What it says of the wait goes when the wait ends, or is dropped."""
    text = session.words("network.missing")
    try:
        while not await session.host.load_network(variant.name):
            if says_so and session.state.notice != text:
                session.notify(text)
            await session.host.sleep(RETRY_SECONDS)
    finally:
        if says_so and session.state.notice == text:
            session.notify("")
