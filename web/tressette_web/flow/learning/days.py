"""The player's date, and a day's deal as it was played, whichever day is on its table now."""

from contextlib import suppress
from datetime import date, timedelta
from weakref import WeakKeyDictionary

from tressette_core.errors import InputError
from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.keeping.summary import Summary, is_spare, summarise
from tressette_web.model.modes import Mode
from tressette_web.saving.vault import StorageError

_read: WeakKeyDictionary[Session, tuple[object, Summary | None]] = WeakKeyDictionary()


def today(session: Session) -> str:
    return session.host.date(session.host.now())


def check_date(session: Session, day: str) -> None:
    """A friend further east may be a day ahead, but no more."""
    if date.fromisoformat(day) > date.fromisoformat(today(session)) + timedelta(days=1):
        raise InputError("that day has not come yet", "future_date")


def game_id(mode: Mode, day: str) -> str:
    """The same on every device."""
    return f"{mode.name}-{day}"


def known(session: Session, mode: Mode, day: str) -> Summary | None:
    """For a screen, which cannot wait: the page is shown again once the history has answered."""
    game = owner(session).games.get(mode.table)
    if game and game.day == day and not is_spare(game.id):
        return summarise(game)
    name = game_id(mode, day)
    wanted = name, storage(session).vault.revision
    asked, found = _read.get(session, (None, None))
    found = found if found and found.id == name else None

    async def fetch() -> None:
        with suppress(StorageError):
            if (latest := await history.summary(session, name)) != found:
                _read[session] = wanted, latest
                session.show()

    if asked != wanted:
        _read[session] = wanted, found
        session.work.spawn(fetch())
    return found
