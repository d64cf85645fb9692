"""Home, and going back to a match that is on the shelf."""

from collections.abc import Callable

from tressette_web.features import shelf
from tressette_web.flow import registry
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import Registry, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.screens import dialogs
from tressette_web.screens.home import Entry, home
from tressette_web.screens.markup import Child

ENTRIES = ("friends", "daily", "puzzles", "lessons", "progress")
#: The small print of an entry, by its action.
note: Registry[Callable[[Session], str]] = Registry()


@action("home")
def open_home(session: Session, _: str) -> None:
    def entry(name: str) -> Entry:
        return Entry(name, note[name](session) if name in note else "")

    def body() -> Child:
        working = (name for name in ENTRIES if name in registry.action)
        return home(session.state, session.words, map(entry, working), shelf.rows(session))

    session.panels.open(Panel("home", body))


@action("resume")
def resume(session: Session, game_id: str) -> None:
    async def fetch() -> None:
        if not await tables.resume(session, game_id):
            text = session.words("storage.match_unreadable")
            session.panels.open(Panel("problem", lambda: dialogs.message(text)))

    session.work.for_panel(fetch())
