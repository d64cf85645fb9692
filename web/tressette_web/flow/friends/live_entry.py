"""A live table's entry in the store, and its finished deals in the history."""

from hashlib import sha256

from tressette_core.table.reading import expect, field
from tressette_web.flow.backstage import storage
from tressette_web.flow.friends.live_waiting import names_in
from tressette_web.flow.keeping import placing
from tressette_web.flow.session import Session
from tressette_web.live import showing
from tressette_web.live.letters import Admission, Report
from tressette_web.live.line import Party
from tressette_web.live.party_format import party_from_json, party_to_json
from tressette_web.saving import entries
from tressette_web.saving.game_format import LAST_MOMENT, bounded
from tressette_web.saving.wrapping import wrapped


class LiveEntry:
    def __init__(self, session: Session, party: Party, key: str = "") -> None:
        """With no `key` it is new, and is named after its own keys, so it replaces no other."""
        self._session, self.party = session, party
        self.key = key or entries.LIVE + sha256(party.post.keys.public.encode()).hexdigest()[:32]
        self.is_stored = bool(key)
        #: When this person last looked at the table.
        self.attended = 0
        #: They have left, and the others have yet to be told.
        self.owes_goodbye = False
        self.is_forgotten = False
        self._kept: object = None
        self._is_staged = False
        self._filed = _deals_in(party.report)

    @classmethod
    def read(cls, session: Session, key: str, value: object) -> "LiveEntry":
        host, fields = session.host, {"attended": 0} | expect(value, dict, "live table")
        party = party_from_json(host.wire().cipher, host.clock, host.chance, value)
        entry = cls(session, party, key)
        entry.attended = bounded(fields, "attended", LAST_MOMENT)
        entry.owes_goodbye = field(fields, "owes_goodbye", bool, False)
        return entry

    @property
    def is_gone(self) -> bool:
        report = self.party.report
        return self.is_forgotten or bool(report and report.admission is Admission.DELETED)

    def keep(self, again: bool = False) -> None:
        """Stage what has changed. A deal is filed at once, as the host may never be seen again."""
        session, party = self._session, self.party
        facts = party.state, self.attended, self.owes_goodbye, self.is_forgotten
        if (facts == self._kept and not again) or session.state.is_elsewhere:
            return
        self._kept, self._is_staged, report = facts, True, party.report
        # Whoever was removed keeps their key, or they would be seated again as a stranger.
        has_no_seat = not report or report.admission in (Admission.FULL, Admission.BEGUN)
        is_spent = not (party.is_open or self.owes_goodbye) and (has_no_seat or self.is_gone)
        fields = party_to_json(party) | {
            "attended": self.attended,
            "owes_goodbye": self.owes_goodbye,
        }
        storage(session).stage(
            {self.key: None if is_spent or self.is_forgotten else wrapped(fields)}
        )
        if report and self._filed != _deals_in(report):
            self._filed = _deals_in(report)
            if game := showing.game_of(report, names_in(session.words, report), session.host.now()):
                placing.retire(session, game)

    async def save(self) -> bool:
        """Does the store now hold the party as it is?"""
        session = self._session
        self.keep()
        while self._is_staged:
            self._is_staged = False
            await session.save()
        is_saved = self.key not in storage(session).vault.with_unwritten(self.key, {})
        self.is_stored |= is_saved
        return is_saved and not session.state.is_elsewhere


def _deals_in(report: Report | None) -> tuple[int, int]:
    progress = report.progress if report else None
    return (progress.serial, len(progress.salts)) if progress else (0, 0)
