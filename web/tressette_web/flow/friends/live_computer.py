"""The computer's seats at a live table. The host plays them, whatever its own screen shows."""

import asyncio
from collections.abc import Callable

from tressette_web.flow.jobs import pacing
from tressette_web.flow.session import Session
from tressette_web.flow.table import turns
from tressette_web.live.host_party import HostParty
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.settings import Settings
from tressette_web.model.table.events import Played
from tressette_web.model.table.scene import opening, story
from tressette_web.model.table.sitting import Sitting


async def play(
    session: Session, party: HostParty, has_changed: asyncio.Event, on_act: Callable[[], None]
) -> None:
    while True:
        await has_changed.wait()
        has_changed.clear()
        if turn := party.computers_turn:
            state, clock = session.state, session.host.clock
            due = clock() + _seconds_before_reply(state.tables[LIVE_TABLE], state.settings)
            act = await turns.think(session, turn, party.level_at(turn.view.seat))
            await session.host.sleep(max(due - clock(), 0))
            party.play_computer(turn, act)
            on_act()


def _seconds_before_reply(sitting: Sitting, settings: Settings) -> float:
    """For all that followed the last card to be shown, and for the computer to seem to think."""
    scene, seconds = opening(sitting), 0.0
    for event in story(sitting):
        scene = scene.after(event)
        seconds = 0 if isinstance(event, Played) else seconds
        seconds += pacing.seconds_on_show(event, scene, settings)
    return seconds + pacing.seconds_to_reply(scene, settings)
