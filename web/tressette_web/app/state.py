"""All that the screens draw from."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from tressette_core.cards import Card
from tressette_core.table.match import Deal
from tressette_web.app.game import Game
from tressette_web.app.markup import Child
from tressette_web.app.saving.summary import Streak
from tressette_web.app.settings import Settings
from tressette_web.app.words import Words, languages, words_for

if TYPE_CHECKING:
    from tressette_core.coach.review import DealReview

Action = Callable[[str], None]


class Panel(NamedTuple):
    """A dialog. Its own `actions` serve its buttons; the table's serve the rest."""

    name: str  # its title is the catalogue's "panel.<name>"
    body: Callable[[], Child]
    actions: dict[str, Action] = {}  # noqa: RUF012 - never changed


class State:
    def __init__(self, browser_language: str) -> None:
        self.browser_language = browser_language
        self.settings = Settings()
        self.streak = Streak()
        self.tables: dict[str, Game] = {}
        self.phase = "loading"
        self.panels: list[Panel] = []  # only the last one is shown
        #: A finished trick is still on the table, and its draws are not yet made.
        self.holding_trick = False
        #: The trick's winner has drawn, and the other player is about to.
        self.drawing = False
        #: The draws have just been made. The purist table shows them only now.
        self.showing_draws = False
        self.raised: Card | None = None
        self.remark = ""  # an answer to the player's last action, gone with the next card
        self.notice = ""  # news, which stays until the player has had a turn to read it
        #: Events that a screen reader hears when they are next shown.
        self.unspoken: list[str] = []
        self.last_review: tuple[Deal, DealReview] | None = None
        self.is_newly_offline = False  # said until the player's next card
        self.is_unsaved = False
        self.is_elsewhere = False  # another tab has the game
        self.install_way = ""  # "prompt", "ios", or none

    @property
    def game(self) -> Game:
        return self.tables[self.settings.table]

    @property
    def words(self) -> Words:
        chosen = self.settings.language
        language = chosen if chosen in languages() else self.browser_language
        return words_for(language, self.settings.pack)

    @property
    def level(self) -> str:
        """The level of this match, or of the next one if this one was free play and is over."""
        game = self.game
        return self.settings.level if game.mode == "free" and game.ended is not None else game.level

    @property
    def position_at_rest(self) -> str:
        """Names the position while the table waits for the player."""
        is_at_rest = self.phase == "your-turn" or self.is_deal_shown_over
        return self.game.position_token if is_at_rest else ""

    @property
    def is_deal_shown_over(self) -> bool:
        return self.phase in ("deal-over", "match-over")
