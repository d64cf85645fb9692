"""One open page, as a feature is handed it: there is no way from here to a deck or the store."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from tressette_web.flow.host import Host
from tressette_web.flow.jobs.pacing import Pacer
from tressette_web.flow.jobs.panels import Panels
from tressette_web.flow.jobs.speech import Speech
from tressette_web.flow.jobs.tasks import Work
from tressette_web.model.settings import Settings
from tressette_web.model.state import Device, State
from tressette_web.words.catalogue import Words


class Session(Protocol):
    """`flow.backstage` has the rest, for `flow` alone."""

    host: Host
    panels: Panels
    speech: Speech
    work: Work
    pacer: Pacer
    crash: Callable[[BaseException], None]

    @property
    def state(self) -> State: ...
    @property
    def words(self) -> Words: ...
    @property
    def is_frozen(self) -> bool:
        """Buttons, keys and links do nothing meanwhile."""

    def show(self, even_unsaved: bool = False) -> None: ...
    def choose(self, settings: Settings) -> None:
        """They are shown once saved."""

    def save(self) -> "asyncio.Future[None]":
        """Write what has changed, then show it."""

    def learn_of(self, device: Device, is_newly_offline: bool = False) -> None: ...
