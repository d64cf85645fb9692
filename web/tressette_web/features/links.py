"""Following a link."""

from collections.abc import Callable

from tressette_core.errors import InputError
from tressette_web.features.asked_hand import open_hand
from tressette_web.flow.learning import days, practising
from tressette_web.flow.registry import Registry, act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model import modes
from tressette_web.model.friends.standings import SetResult
from tressette_web.model.sets import CardSet
from tressette_web.model.table.aims import Practice
from tressette_web.saving import links

#: Who shows a shared deal. The review registers itself, so that other links need not load it.
viewer: Registry[Callable[[Session, links.SharedDeal], None]] = Registry()
#: Likewise, who opens or joins a live table.
live: Registry[Callable[[Session, links.HostTable | links.JoinTable], None]] = Registry()
#: And who opens a set, or takes in a result of one.
sets: Registry[Callable[[Session, CardSet | SetResult], None]] = Registry()


@action("link")
def follow(session: Session, fragment: str) -> None:
    try:
        link = links.read_link(fragment, session.state.settings)
        if isinstance(link, links.OpenTable) and link.date:
            days.check_date(session, link.date)
    except InputError as error:
        refuse(session, error)
        return
    if link:
        session.panels.clear()
        session.speech.dismiss_news()
        _go(session, link)
        session.show()


def refuse(session: Session, error: InputError) -> None:
    key = f"link.{error.cause}" if error.cause in ("cut_short", "future_date") else "link.damaged"
    session.panels.clear()
    session.speech.notify(session.words(key, cause=session.words.error(error)))


def _go(session: Session, link: links.Link) -> None:
    match link:
        case links.OpenScreen():
            act(session, link.action)
        case links.OpenTable(mode, date) if mode.is_daily:
            act(session, "daily", f"{mode.variant.name} {date}")
        case links.OpenTable(mode) if mode.is_tournament:
            act(session, "play-tournament", mode.variant.name)
        case links.OpenTable(mode) if mode.is_practice:
            act(session, mode.name)
        case links.OpenTable(mode):
            tables.open_table(session, mode.table)
        case links.NewMatch():
            tables.start_linked(session, link)
        case links.Challenge(deal, level, aim, seed):
            practising.start(session, Practice(modes.CHALLENGE, deal, level, seed, aim))
        case links.HostTable() | links.JoinTable():
            live["live"](session, link)
        case CardSet() | SetResult():
            sets["sets"](session, link)
        case links.AskedHand():
            open_hand(session, link)
        case links.SharedDeal():
            viewer["review"](session, link)
