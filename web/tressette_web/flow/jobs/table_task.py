"""The table runs as one task, and sitting down at another cancels it."""

import asyncio

from tressette_web.flow.host import Host
from tressette_web.flow.jobs.state_owner import StateOwner
from tressette_web.flow.jobs.tasks import Job, Work
from tressette_web.flow.jobs.visit import Visit
from tressette_web.model.state import Phase


class TableTask:
    def __init__(self, host: Host, owner: StateOwner, work: Work) -> None:
        self._host, self._owner, self._work = host, owner, work
        self._task: asyncio.Task[None] | None = None
        self.visit = Visit()
        #: Is the table at work, or waiting for the player? Not once it has been stopped.
        self.is_running = False

    def begin(self, visit: Visit) -> None:
        self.visit = visit

    def stop(self) -> None:
        """Drop what the table was doing, and with it any reply the computer was thinking of."""
        if self._task:
            self._task.cancel()
        self.is_running = False
        self._owner.become(self._owner.state.interrupted())
        self._host.show_phase(Phase.WAITING)

    def start(self, job: Job) -> None:
        self.stop()
        self._task, self.is_running = self._work.spawn(job), True

    async def settled(self) -> None:
        """Wait until the table needs the player."""
        while self._task and not self._task.done():
            await asyncio.wait([self._task])
