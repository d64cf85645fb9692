"""What asking about a hand needs of the device: the hand as it was left, and the deals at stake."""

from tressette_core.coach.asking.possible_entries import retold
from tressette_core.coach.asking.recollection import Recollection
from tressette_core.view import View
from tressette_web.flow import registry
from tressette_web.flow.backstage import storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.modes import Mode
from tressette_web.saving import entries
from tressette_web.saving.asked_format import told_from_json, told_to_json
from tressette_web.saving.wrapping import wrapped


async def read(
    session: Session, linked: Recollection | None
) -> tuple[Recollection | None, Recollection | None]:
    """The hand to ask about, and the one whose place a link took. Raises StorageError."""
    left = await _read(session, entries.ASKED)
    if linked and left and left.entries and told_to_json(left) != told_to_json(linked):
        keep_displaced(session, left)
        return linked, left
    return linked or left, await _read(session, entries.DISPLACED)


async def _read(session: Session, key: str) -> Recollection | None:
    stored = await history.read_alone(session, key, told_from_json)
    return (await session.work.sliced(retold(*stored)))[0] if stored else None


def keep(session: Session, told: Recollection) -> None:
    storage(session).stage({entries.ASKED: wrapped(told_to_json(told))})
    session.save()


def keep_displaced(session: Session, told: Recollection | None) -> None:
    storage(session).stage({entries.DISPLACED: wrapped(told_to_json(told)) if told else None})


async def views_at_stake(session: Session) -> list[View]:
    """This person's, of every deal in progress that allows no help. Raises StorageError."""
    state = session.state
    shelved = [
        await history.look_up(session, each.id) for each in state.shelf if _bars_help(each.mode)
    ]
    sittings = *state.tables.values(), *(game.sitting for game in shelved if game)
    views = [each.view for each in sittings if _bars_help(each.mode) and not each.has_ended]
    if session.host.has_relay and await history.read(session, entries.LIVE):
        await session.work.sliced(registry.load_features("live"))
        views += await registry.views_in_play["live"](session)
    return [view for view in views if not view.is_over]


def _bars_help(mode: Mode) -> bool:
    return mode.is_live or mode.is_at_stake or mode.is_set or mode.is_daily
