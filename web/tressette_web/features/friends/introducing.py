"""What the lobby and the screen for friends share: this person's name and face, and the link."""

from collections.abc import Callable

from tressette_web.features import sharing
from tressette_web.flow.session import Session
from tressette_web.model.friends.addresses import QrCode
from tressette_web.model.table.faces import FACES
from tressette_web.model.table.players import tidy_name
from tressette_web.screens.friends import parts
from tressette_web.screens.markup import Child

Actions = dict[str, Callable[[str], object]]


class NameAndFace:
    """A table that is open takes both from the settings."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._name = session.state.settings.name  # as the field began, so that typing is left alone
        self.actions: Actions = {
            "name": lambda text: self._choose(name=tidy_name(text)),
            "face": self._pick,
        }

    def body(self) -> Child:
        return parts.name_and_face(
            self._session.words, self._name, self._session.state.settings.face
        )

    def _pick(self, face: str) -> None:
        """A second tap goes back to the initial."""
        is_new = face in FACES and face != self._session.state.settings.face
        self._choose(face=face if is_new else "")

    def _choose(self, **values: str) -> None:
        self._session.choose(self._session.state.settings.changed(**values))
        self._session.save()


class Invitation:
    def __init__(self, session: Session) -> None:
        self._session, self._fragment = session, ""
        self._qr: QrCode = ()
        self._copied: bool | None = None
        self.actions: Actions = {
            "invite": lambda _: sharing.share(session, session.words("live.come"), self._fragment),
            "copy": lambda _: session.work.spawn(self._copy()),
        }

    async def to(self, code: str) -> None:
        self._fragment, self._copied = f"join={code}", None
        self._session.show()
        self._qr = await self._session.host.wire().qr_code(self._link)
        self._session.show()

    def body(self) -> Child:
        words = self._session.words
        return bool(self._fragment) and parts.invitation(words, self._link, self._qr, self._copied)

    @property
    def _link(self) -> str:
        return f"{self._session.host.address}#{self._fragment}"

    async def _copy(self) -> None:
        self._copied = await self._session.host.wire().copy(self._link)
        self._session.show()
