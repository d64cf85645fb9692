"""What the page says: on the table, to a screen reader, and in sounds."""

from typing import TYPE_CHECKING

from tressette_web.flow.host import Host
from tressette_web.flow.jobs.display import Display
from tressette_web.flow.jobs.state_owner import StateOwner
from tressette_web.model.state import Caption, State, Waiting

if TYPE_CHECKING:
    from tressette_core.coach.comment import Comment


class Speech:
    def __init__(self, host: Host, owner: StateOwner, display: Display) -> None:
        self._host, self._owner, self._display = host, owner, display

    def narrate(self, *sentences: str) -> None:
        """A screen reader hears them when the table is next shown."""
        self._display.unspoken += sentences

    def tell(self, text: str) -> None:
        """Answer what the player just did."""
        self._say(text, self._owner.state.with_remark(text))

    def notify(self, text: str) -> None:
        """Give news, or with no text, take it away."""
        self._say(text, self._owner.state.with_notice(text))

    def dismiss_news(self) -> None:
        self._owner.become(self._owner.state.without_news())

    def dismiss_offer(self) -> None:
        self._say("", self._owner.state.without_offer())

    def comment(self, comment: "Comment") -> None:
        self._owner.become(self._owner.state.with_comment(comment))

    def teach(self, caption: Caption | None) -> None:
        self._say(caption.text if caption else "", self._owner.state.with_caption(caption))

    def wait_for(self, waiting: Waiting | None) -> None:
        """It stays on show until this is called again, or the player sits down anew."""
        if waiting != self._owner.state.waiting:
            self._say(waiting.text if waiting else "", self._owner.state.waiting_for(waiting))

    def cue(self, name: str) -> None:
        settings = self._owner.state.settings
        self._host.cue(name, settings.sounds, settings.haptics)

    def _say(self, text: str, state: State) -> None:
        self._owner.become(state)
        if text:
            self._host.announce(text)
        self._display.show()
