"""The shelf in the Menu, and discarding what is on it."""

from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import shelving
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.screens import dialogs
from tressette_web.screens.keeping.shelf import shelf, title
from tressette_web.screens.markup import Child


def rows(session: Session) -> Child:
    return shelf(session.words, session.state.shelf, session.host.date)


@action("discard")
def ask_to_discard(session: Session, game_id: str) -> None:
    async def discard() -> None:
        if not await shelving.discard(session, game_id):
            text = session.words("storage.unreadable")
            session.panels.open(Panel("problem", lambda: dialogs.message(text)))

    def go_ahead() -> None:
        session.panels.close()
        session.work.for_panel(discard())

    for game in session.state.shelf:
        if game.id == game_id:
            key = "discard.kept" if game.mode.is_kept else "discard.gone"
            text = session.words(key, game=title(session.words, game))
            tables.ask(session, "discard", text, go_ahead)
