"""Opening a live table, joining one, coming back to one, and its part of the screen for friends."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from tressette_core.variants import VARIANTS
from tressette_core.view import View
from tressette_web.features import links
from tressette_web.features.friends.introducing import Actions, Invitation, NameAndFace
from tressette_web.features.friends.lobby import LobbyScreen, answer_knock
from tressette_web.flow import registry
from tressette_web.flow.friends import live_tables
from tressette_web.flow.friends.live_table import LOBBY, LiveTable
from tressette_web.flow.host import Panel
from tressette_web.flow.jobs.saver import RETRY_SECONDS
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.friends.addresses import why_no_tables
from tressette_web.model.friends.lobby import Lobby, Trouble
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.saving.links import HostTable, JoinTable
from tressette_web.saving.vault import StorageError
from tressette_web.screens.friends import lobby
from tressette_web.screens.friends import tables as tables_screen
from tressette_web.screens.markup import Child


def _go_to(session: Session, table: LiveTable) -> None:
    table.attend()
    _show(session, table)


def _show(session: Session, table: LiveTable) -> None:
    if table.lobby.is_playing:
        table.sit_down()
    else:
        LobbyScreen(session, table).open()


def _change_to(session: Session, get: Callable[[], Awaitable[LiveTable]] | LiveTable) -> None:
    """From the table that this device is at, if that is another."""
    current = live_tables.of(session).current

    async def go() -> None:
        _go_to(session, get if isinstance(get, LiveTable) else await get())

    if current and current is not get:
        current.ask_to_leave(lambda: tables.hold_for(session, go()))
    else:
        tables.hold_for(session, go())


@links.live("live")
def follow(session: Session, link: HostTable | JoinTable) -> None:
    if not session.host.has_relay:
        shown = Lobby(is_host=False, trouble=why_no_tables(session.host.address))
        session.panels.open(Panel(LOBBY, lambda: lobby.lobby(session.words, shown)))
        return
    known = live_tables.of(session)

    async def look() -> None:
        try:
            await known.read()
        except StorageError:
            _put_off(session, lambda: follow(session, link))
            return
        if session.state.settings.at_live_table:
            await known.listen()  # a link may come before the launch has got round to it
        if isinstance(link, HostTable):
            hosted = next((each for each in known.listed if each.is_hosted), None)
            _change_to(session, hosted or (lambda: known.new_hosted(link.rules, link.level)))
        else:
            _change_to(session, known.find(link.code) or (lambda: known.new_joined(link.code)))

    tables.hold_for(session, look())


def _put_off(session: Session, again: Callable[[], None]) -> None:
    """New keys would be a stranger's, while the store may hold those of a seat."""
    known, shown = live_tables.of(session), Lobby(is_host=False, trouble=Trouble.UNREAD)

    async def try_again() -> None:
        await session.host.sleep(RETRY_SECONDS)
        again()

    known.wait_in(Panel(LOBBY, lambda: lobby.lobby(session.words, shown)))
    known.put_off = again
    session.work.for_panel(try_again())


@action("live")
def go_back(session: Session, code: str) -> None:
    """To the table with this code, or with none to the one that this device is at."""
    known = live_tables.of(session)
    table = known.find(code) if code else known.current
    if table and table.is_current:
        _show(session, table)
    elif table:
        _change_to(session, table)
    else:
        act(session, "friends")  # another tab has left it since


@action("live-knock")
def open_knock(session: Session, key: str) -> None:
    if table := live_tables.of(session).current:
        answer_knock(session, table, key)


def _ask_to_delete(session: Session, table: LiveTable) -> None:
    def delete() -> None:
        session.panels.close(everything=True)
        table.delete()

    name = "delete-table" if table.is_hosted else "forget-table"
    tables.ask(session, name, session.words(f"{name}.question"), delete)


@action("phrases")
def open_phrases(session: Session, _: str) -> None:
    def say(phrase: str) -> None:
        session.panels.close()
        act(session, "say", phrase)

    session.panels.open(
        Panel("phrases", lambda: tables_screen.phrases(session.words), {"say": say})
    )


@registry.reopener("live")
async def reopen(session: Session) -> None:
    known, settings = live_tables.of(session), session.state.settings
    put_off, was_there = known.put_off, settings.table == LIVE_TABLE or settings.in_lobby
    table = await known.reread() if session.host.has_relay else None
    session.choose(session.state.settings._replace(in_lobby=False))
    if put_off or not (table and was_there and table.lobby.is_playing):
        tables.open_last_table(session)
    if put_off:
        put_off()
    elif table and was_there:
        if (stand_in := known.current) and stand_in is not table:
            stand_in.delete()
        _go_to(session, table)


@registry.listener("live")
async def listen(session: Session) -> None:
    await live_tables.of(session).listen()


@registry.views_in_play("live")
async def views_in_play(session: Session) -> list[View]:
    known = live_tables.of(session)
    await known.read()
    return [view for table in known.listed for view in table.own_views]


@registry.way_to_meet("live")
def section(session: Session) -> Panel:
    known, own, invitation = live_tables.of(session), NameAndFace(session), Invitation(session)

    def on_show() -> LiveTable | None:
        return next(iter(known.listed), None)

    async def look() -> None:
        with suppress(StorageError):  # the table already says that the store is out of reach
            await known.read()
        if table := on_show():
            await invitation.to(table.code)

    def date(table: LiveTable) -> str:
        attended = table.entry.attended
        return session.host.date(attended) if attended and not table.is_current else ""

    def body() -> Child:
        dated = [(each.lobby, date(each)) for each in known.listed]
        return tables_screen.tables(session.words, dated, own.body(), invitation.body())

    def host(game: str) -> None:
        terms = session.state.settings.terms_of(VARIANTS[game])
        _change_to(session, lambda: known.new_hosted(terms.rules, terms.level))

    def with_table(do: Callable[[LiveTable], None]) -> Callable[[str], object]:
        return lambda _: do(table) if (table := on_show()) else None

    actions: Actions = {
        "host": host,
        "stand-up": with_table(LiveTable.ask_to_leave),
        "delete": with_table(lambda table: _ask_to_delete(session, table)),
    }
    session.work.spawn(look())
    return Panel("live", body, actions | own.actions | invitation.actions)
