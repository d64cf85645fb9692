"""The scorekeeper's evening in the store."""

from tressette_web.flow.backstage import storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.scorekeeping import Slate
from tressette_web.saving.entries import SLATE
from tressette_web.saving.scorekeeping_format import evening_from_json, evening_to_json
from tressette_web.saving.wrapping import wrapped


async def read(session: Session) -> Slate | None:
    """Raises StorageError."""
    return await history.read_alone(session, SLATE, evening_from_json)


def keep(session: Session, evening: Slate) -> None:
    """It is shown once saved."""
    storage(session).stage({SLATE: wrapped(evening_to_json(evening))})
    session.save()
