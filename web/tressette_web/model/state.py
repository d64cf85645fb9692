"""All that the screens draw from. It is a value: only `flow` puts a new one in its place."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from tressette_core.cards import Card
from tressette_web.model.game import Game
from tressette_web.model.runs import Streak
from tressette_web.model.scene import Scene
from tressette_web.model.settings import Settings
from tressette_web.model.summary import Summary

if TYPE_CHECKING:  # it brings the coach, which a launch does without
    from tressette_web.model.learning import Learning


class Choice(NamedTuple):
    """A button, by its label and its action."""

    label: str
    action: str
    value: str = ""


class Caption(NamedTuple):
    """What a guide says at the table, until it says something else."""

    text: str
    choices: tuple[Choice, ...] = ()
    marked: tuple[Card, ...] = ()  # the cards that it speaks of
    holds: bool = False  # no card can be played until a choice is made


class Device(NamedTuple):
    """What the browser says of itself."""

    install_way: str = ""  # "prompt", "ios", or none
    is_offline_ready: bool = False
    is_wide: bool = False  # there is room for a side column


class State(NamedTuple):
    # What is saved.
    settings: Settings
    tables: Mapping[str, Game]
    streak: Streak = Streak()
    shelf: tuple[Summary, ...] = ()  # the unfinished matches that are not on a table
    last_order: int = 0
    learning: "Learning | None" = None  # None until `flow.learning` has read it
    # What is on show.
    shown: Scene | None = None
    shown_streak: Streak = Streak()  # a result counts here only once it has been seen
    phase: str = "loading"
    raised: Card | None = None
    signal: str = ""  # to go with the player's next card
    remark: str = ""  # an answer to what just happened, gone with the player's next card
    notice: str = ""  # news, which stays until the player has had a turn to read it
    caption: Caption | None = None
    # How the page stands.
    device: Device = Device()
    is_newly_offline: bool = False  # said until the player's next card
    storage_fault: str = ""  # why nothing is being saved: the catalogue's "storage.<fault>"
    is_elsewhere: bool = False  # another tab has the game

    @property
    def game(self) -> Game:
        return self.tables[self.settings.table]

    @property
    def scene(self) -> Scene:
        assert self.shown, "nothing is drawn before the player has sat down"
        return self.shown

    @property
    def is_at_result(self) -> bool:
        return self.phase in ("deal-over", "match-over")

    @property
    def is_held(self) -> bool:
        return bool(self.caption and self.caption.holds)

    @property
    def position_at_rest(self) -> str:
        """Names the position while the table waits for the player."""
        return self.game.position_token if self.phase == "your-turn" or self.is_at_result else ""
