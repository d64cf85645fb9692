"""The scorekeeper's evening in the store."""

from tressette_web.flow.backstage import storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.evening import Evening
from tressette_web.saving.entries import SLATE
from tressette_web.saving.evening_format import evening_from_json, evening_to_json
from tressette_web.saving.vault import StorageError
from tressette_web.saving.wrapping import wrapped


async def read(session: Session) -> Evening | None:
    """Raises StorageError if there may be one that cannot be reached, and must not be replaced."""
    vault = storage(session).vault
    if vault.closed_because not in ("", "denied"):
        raise StorageError
    text = (await history.read(session, SLATE)).get(SLATE)
    evening = vault.parse(SLATE, text, evening_from_json) if text else None
    if text and not evening:
        session.speech.notify(session.words("storage.set_aside"))
    return evening


def keep(session: Session, evening: Evening) -> None:
    """It is shown once saved."""
    storage(session).stage({SLATE: wrapped(evening_to_json(evening))})
    session.save()
