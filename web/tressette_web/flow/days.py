"""Today's daily deal as it was played, whichever day is on its table now."""

from contextlib import suppress
from weakref import WeakKeyDictionary

from tressette_web.flow import history
from tressette_web.flow.session import Session
from tressette_web.model.modes import DAILY
from tressette_web.model.summary import Summary, is_spare, summarise
from tressette_web.saving.vault import StorageError

_read: WeakKeyDictionary[Session, tuple[object, Summary | None]] = WeakKeyDictionary()


def known(session: Session, day: str) -> Summary | None:
    """For a screen, which cannot wait: the page is shown again once the history has answered."""
    game = session.games.get(DAILY.table)
    if game and game.day == day and not is_spare(game.id):
        return summarise(game)
    wanted = day, session.vault.revision
    asked, found = _read.get(session, (None, None))
    found = found if found and found.label == day else None

    async def fetch() -> None:
        with suppress(StorageError):
            if (latest := await history.summary(session, f"daily-{day}")) != found:
                _read[session] = wanted, latest
                session.show()

    if asked != wanted:
        _read[session] = wanted, found
        session.spawn(fetch())
    return found
