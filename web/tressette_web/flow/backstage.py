"""A page's jobs, put together. Only `flow` may import it, and so reach the decks or the store."""

import asyncio
from collections.abc import Callable

from tressette_web.flow.host import Host
from tressette_web.flow.jobs.display import Display
from tressette_web.flow.jobs.pacing import Pacer
from tressette_web.flow.jobs.panels import Panels
from tressette_web.flow.jobs.speech import Speech
from tressette_web.flow.jobs.state_owner import StateOwner
from tressette_web.flow.jobs.storage import Storage
from tressette_web.flow.jobs.table_task import TableTask
from tressette_web.flow.jobs.tasks import Work
from tressette_web.flow.session import Session
from tressette_web.model.settings import Settings
from tressette_web.model.state import Device, State
from tressette_web.saving import entries
from tressette_web.words.catalogue import Words


class Backstage(Session):
    def __init__(self, host: Host, on_crash: Callable[[Session, BaseException], None]) -> None:
        self.host = host
        self.crash = lambda error: on_crash(self, error)
        self.owner = owner = StateOwner(host)
        self.work = Work(host, owner, self.crash)
        self.pacer = Pacer(host)
        self.display: Display = Display(host, owner, lambda: self.storage.holds_the_display)
        self.speech = Speech(host, owner, self.display)
        self.table_task = TableTask(host, owner, self.work)
        self.panels = Panels(owner, self.display, self.pacer, self.table_task)
        self.storage = Storage(
            host, owner, self.work, self.display, self.speech, self.table_task, self.panels
        )

    @property
    def state(self) -> State:
        return self.owner.state

    @property
    def words(self) -> Words:
        return self.owner.words

    @property
    def is_frozen(self) -> bool:
        return self.display.is_frozen

    def show(self, even_unsaved: bool = False) -> None:
        self.display.show(even_unsaved)

    def choose(self, settings: Settings) -> None:
        self.owner.become(self.state.with_settings(settings))
        self.storage.stage(entries.for_settings(settings))

    def save(self) -> "asyncio.Future[None]":
        return self.storage.saver.save()

    def learn_of(self, device: Device, is_newly_offline: bool = False) -> None:
        self.owner.become(self.state.on_device(device, is_newly_offline))
        if is_newly_offline:
            self.speech.narrate(self.words("offline_ready"))
        self.show()


def owner(session: Session) -> StateOwner:
    return _behind(session).owner


def display(session: Session) -> Display:
    return _behind(session).display


def table_task(session: Session) -> TableTask:
    return _behind(session).table_task


def storage(session: Session) -> Storage:
    return _behind(session).storage


def _behind(session: Session) -> Backstage:
    assert isinstance(session, Backstage)
    return session
