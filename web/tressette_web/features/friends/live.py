"""Opening a live table, joining one and coming back to it, and its lobby."""

from collections.abc import Awaitable, Callable

from tressette_core.variants import VARIANTS
from tressette_web.features import links, sharing
from tressette_web.features.table.new_match import Choosing
from tressette_web.flow import registry
from tressette_web.flow.friends import live_table
from tressette_web.flow.friends.live_table import LiveTable
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.live.wire import Modules
from tressette_web.model.friends.addresses import why_no_tables
from tressette_web.model.friends.lobby import Lobby
from tressette_web.model.settings import Terms
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.links import HostTable, JoinTable
from tressette_web.screens.friends import lobby, meeting
from tressette_web.screens.markup import Child


class LobbyScreen:
    def __init__(self, session: Session, table: LiveTable) -> None:
        self._session, self._table = session, table
        self._fragment = f"join={table.lobby.code}"
        self._link = f"{session.host.address}#{self._fragment}"
        self._name = session.state.settings.name
        self._qr: Modules = ()
        self._picked: int | None = None

    def open(self) -> None:
        session, table = self._session, self._table
        actions: dict[str, Callable[[str], object]] = {
            "name": self._rename,
            "invite": lambda _: sharing.share(session, session.words("live.come"), self._fragment),
            "terms": lambda _: self._choose_terms(),
            "pick": lambda seat: self._pick(None if int(seat) == self._picked else int(seat)),
            "move": lambda to: self._with_picked(lambda seat: table.move(seat, int(to))),
            "remove": lambda _: self._with_picked(table.remove),
            "start": lambda _: table.start(),
            "stand-up": lambda _: _after_leaving(
                session, table, lambda: session.panels.close(True)
            ),
            "friends": lambda _: self._offer_a_set(),
        }
        session.panels.clear()
        table.attend()
        table.wait_in(Panel("lobby", self._body, actions))
        session.work.for_panel(self._draw_code())

    def _body(self) -> Child:
        shown, words = self._table.lobby, self._session.words
        return lobby.lobby(words, shown, self._name, self._link, self._qr, self._picked)

    async def _draw_code(self) -> None:
        if self._table.lobby.is_host:
            self._qr = await self._session.host.wire().qr_code(self._link)
            self._session.show()

    def _rename(self, name: str) -> None:
        session = self._session
        self._table.rename(name)
        session.choose(session.state.settings._replace(name=tidy_name(name)))
        session.save()

    def _choose_terms(self) -> None:
        session, shown = self._session, self._table.lobby

        def go_ahead(terms: Terms) -> None:
            self._table.choose(terms.rules, terms.level)
            session.panels.close()

        own = session.state.settings.terms_of(VARIANTS[shown.rules.game]).own
        Choosing(session, Terms(shown.rules, shown.level, own), go_ahead, "live.terms").open()

    def _pick(self, seat: int | None) -> None:
        self._picked = seat
        self._session.show()

    def _with_picked(self, change: Callable[[int], None]) -> None:
        if self._picked is not None:
            change(self._picked)
        self._pick(None)

    def _offer_a_set(self) -> None:
        self._table.leave()
        self._session.panels.clear()
        act(self._session, "friends")


def _go_to(session: Session, table: LiveTable) -> None:
    if table.lobby.is_dealt:
        table.attend()
    else:
        LobbyScreen(session, table).open()


def _after_leaving(session: Session, table: LiveTable | None, then: Callable[[], object]) -> None:
    """Ask first, if others would be left at it."""

    def leave() -> None:
        if table and table.is_open:
            table.leave()
        then()

    if table and table.is_at_stake:
        name = "close-table" if table.lobby.is_host else "leave-table"
        tables.ask(session, name, session.words(f"{name}.question"), leave)
    else:
        leave()


@links.live("live")
def follow(session: Session, link: HostTable | JoinTable) -> None:
    def make() -> Awaitable[LiveTable]:
        if isinstance(link, HostTable):
            return live_table.as_host(session, link.rules, link.level)
        return live_table.as_guest(session, link.code)

    async def open_new() -> None:
        _go_to(session, await make())

    async def look() -> None:
        table = await live_table.current(session)
        if table and isinstance(link, JoinTable) and table.lobby.code == link.code:
            _go_to(session, table)
        else:
            _after_leaving(session, table, lambda: tables.hold_for(session, open_new()))

    if session.host.has_relay:
        tables.hold_for(session, look())
    else:
        shown = Lobby(is_host=False, trouble=why_no_tables(session.host.address))
        session.panels.open(Panel("lobby", lambda: lobby.lobby(session.words, shown)))


@action("live")
def go_back(session: Session, _: str) -> None:
    async def look() -> None:
        if table := await live_table.current(session):
            _go_to(session, table)

    tables.hold_for(session, look())


@registry.reopener("live")
async def reopen(session: Session) -> None:
    was_waiting = session.state.settings.in_lobby
    table = await live_table.reopened(session)
    if table and was_waiting:
        _go_to(session, table)


@registry.way_to_meet("live")
def section(session: Session) -> Panel:
    found: list[LiveTable] = []

    async def look() -> None:
        if table := await live_table.current(session):
            found.append(table)
            session.show()

    def body() -> Child:
        is_open = bool(found) and found[0].is_open
        return meeting.live(session.words, found[0].lobby if is_open else None)

    def host(game: str) -> None:
        terms = session.state.settings.terms_of(VARIANTS[game])
        follow(session, HostTable(terms.rules, terms.level))

    def stand_up(_: str) -> None:
        _after_leaving(session, found[0], lambda: session.panels.close(everything=True))

    session.work.spawn(look())
    return Panel("live", body, {"host": host, "stand-up": stand_up})
