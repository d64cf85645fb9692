"""Clearing the shelf."""

from tressette_web.flow import filing, history
from tressette_web.flow.session import Session
from tressette_web.saving.vault import StorageError


async def discard(session: Session, game_id: str) -> bool:
    """False if the store cannot be read."""
    try:
        game = await history.look_up(session, game_id)
    except StorageError:
        return False
    if game:
        filing.discard(session, game)
    else:  # it was damaged, and has been set aside
        filing.forget(session, game_id)
    await session.save()
    return True
