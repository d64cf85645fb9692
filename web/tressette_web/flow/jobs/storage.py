"""The page's store, and what the page does when saving fails or another tab takes over."""

from tressette_web.flow.host import Host
from tressette_web.flow.jobs.display import Display
from tressette_web.flow.jobs.panels import Panels
from tressette_web.flow.jobs.saver import Saver
from tressette_web.flow.jobs.speech import Speech
from tressette_web.flow.jobs.state_owner import StateOwner
from tressette_web.flow.jobs.table_task import TableTask
from tressette_web.flow.jobs.tasks import Work
from tressette_web.saving.entries import Changes
from tressette_web.saving.vault import LostError, Vault


class Storage:
    def __init__(
        self,
        host: Host,
        owner: StateOwner,
        work: Work,
        display: Display,
        speech: Speech,
        table: TableTask,
        panels: Panels,
    ) -> None:
        self._host, self._owner, self._display = host, owner, display
        self._speech, self._table, self._panels = speech, table, panels
        self._is_reloading = False
        self.vault = Vault(host.store, f"{host.chance.getrandbits(64):016x}")
        self.saver = Saver(host, work, self.vault, self.report, self.stand_down, display.show)

    @property
    def holds_the_display(self) -> bool:
        return self.saver.is_busy or self._is_reloading

    def stage(self, changes: Changes) -> None:
        self.saver.stage(changes)

    def report(self, fault: str) -> None:
        """How the store last answered: "" for well."""
        owner = self._owner
        before = owner.state.storage_fault
        # A reload finds a lost store again. It is worth it while it costs one card at most.
        if fault == LostError.fault and not before and self._host.reload_once():
            self._is_reloading = True
            self.saver.stop()
            self._table.stop()
        elif fault != before:
            owner.become(owner.state.with_storage_fault(fault))
            self._speech.notify(fault and owner.words(f"storage.{fault}"))

    def stand_down(self) -> None:
        """Another tab has the game now."""
        owner = self._owner
        if not owner.state.is_elsewhere:
            self._table.stop()
            self.saver.stop()
            owner.become(owner.state.gone_elsewhere())
            self._display.unspoken.clear()
            self._host.announce(owner.words("elsewhere"))
            self._panels.close(everything=True)
