"""Clearing the shelf."""

from tressette_web.flow.keeping import history, placing
from tressette_web.flow.session import Session
from tressette_web.saving.vault import StorageError


async def discard(session: Session, game_id: str) -> bool:
    """False if the store cannot be read."""
    try:
        game = await history.look_up(session, game_id)
    except StorageError:
        return False
    if game:
        placing.discard(session, game)
    else:  # it was damaged, and has been set aside
        placing.forget(session, game_id)
    await session.save()
    return True
