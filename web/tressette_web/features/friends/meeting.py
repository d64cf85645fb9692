"""The screen for playing with friends: a live table, sets, earlier tables, and a pasted link."""

import string

from tressette_core.errors import InputError
from tressette_web.features.learning import review
from tressette_web.flow import registry
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import history
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.model.table.sitting import Sitting
from tressette_web.saving import links
from tressette_web.saving.vault import StorageError
from tressette_web.screens.friends import meeting
from tressette_web.screens.markup import Child

MOST_EARLIER = 5


class FriendsScreen:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._pasted = self._refusal = ""
        self._earlier: dict[str, tuple[Sitting, str]] = {}  # with its date, by id

    def open(self) -> None:
        session = self._session
        names = ["live"] * session.host.has_relay + ["sets"]
        parts = [registry.way_to_meet[n](session) for n in names if n in registry.way_to_meet]

        def body() -> Child:
            words = session.words
            return (
                (part.body() for part in parts),
                not session.host.has_relay and meeting.no_tables(words, session.host.address),
                meeting.paste(words, self._refusal),
                meeting.earlier(words, list(self._earlier.values())),
            )

        actions = {"paste": self._paste, "open-pasted": self._follow, "earlier": self._review}
        theirs = {name: each for part in parts for name, each in part.actions.items()}
        session.panels.open(Panel("friends", body, theirs | actions))
        session.work.for_panel(self._read_earlier())

    def _paste(self, text: str) -> None:
        self._pasted, self._refusal = text, ""
        self._session.show()

    def _follow(self, _: str) -> None:
        session, fragment = self._session, fragment_in(self._pasted)
        try:
            link = links.read_link(fragment, session.state.settings)
            self._refusal = "" if link else session.words("friends.no_link")
        except InputError as error:
            cause = session.words.error(error)
            key = "link.cut_short" if error.cause == "cut_short" else "link.damaged"
            self._refusal = session.words(key, cause=cause)
        if self._refusal:
            session.show()
        else:
            act(session, "link", fragment)

    def _review(self, game_id: str) -> None:
        sitting, _ = self._earlier[game_id]
        review.open_review(self._session, sitting.open, sitting)

    async def _read_earlier(self) -> None:
        session = self._session
        try:
            played = [each for each in await history.summaries(session) if each.mode.is_live]
        except StorageError:
            return  # the table already says that the store is out of reach
        for summary in reversed(played[-MOST_EARLIER:]):
            if sitting := await history.sitting(session, summary.id):
                self._earlier[summary.id] = sitting, session.host.date(summary.time)
                session.show()


def fragment_in(text: str) -> str:
    """The link in a pasted message, the part of one after its `#`, or a table's bare code.

    >>> fragment_in("Come and play!\\nhttps://example.org/#mode=pairs see you")
    'mode=pairs'
    >>> fragment_in(" 0123 4567 89ab cdef "), fragment_in("hello")
    ('join=0123456789abcdef', '')
    """
    pieces = text.split()
    if pieces and set("".join(pieces)) <= set(string.hexdigits):
        return "join=" + "".join(pieces)
    found = [each for each in pieces if "#" in each and "=" in each] or pieces[-1:]
    return found[0].split("#", 1)[-1] if found and "=" in found[0] else ""


@action("friends")
def open_friends(session: Session, _: str) -> None:
    async def load_and_open() -> None:
        await session.work.sliced(registry.load_features("live"))
        FriendsScreen(session).open()

    if session.host.has_relay:
        session.work.spawn(load_and_open())
    else:
        FriendsScreen(session).open()
