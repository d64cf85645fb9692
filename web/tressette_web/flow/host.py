"""What the flow needs from the browser. Tests supply their own."""

from collections.abc import Callable, Mapping
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from tressette_core.cards import Card, Suit
from tressette_web.model.state import Phase, State
from tressette_web.model.table.events import Event
from tressette_web.saving.vault import Store
from tressette_web.screens.markup import Child
from tressette_web.words.catalogue import Words
from tressette_web.words.locale import Locale

if TYPE_CHECKING:  # a launch does without it
    from tressette_web.live.wire import Wire

#: "lapsed": it needs a tap of its own. "cancelled": the player closed the share sheet.
Delivery = Literal["saved", "shared", "cancelled", "lapsed", "failed"]


class Panel(NamedTuple):
    """A dialog. Its own `actions` serve its buttons; the registry serves the rest."""

    name: str  # its title is the catalogue's "panel.<name>"
    body: Callable[[], Child]
    actions: Mapping[str, Callable[[str], object]] = {}


class Frame(NamedTuple):
    """What is to be on screen."""

    state: State
    words: Words
    panels: tuple[Panel, ...]  # only the last is shown
    events: tuple[Event, ...]  # since the frame before


class Host(Protocol):
    store: Store
    chance: Random  # the system's randomness, for shuffles, salts and ids
    languages: list[str]
    address: str  # the page's own, without a fragment
    version: str
    has_relay: bool  # the site's owner has named one, so there can be live tables

    def show(self, frame: Frame) -> None: ...
    def show_phase(self, phase: Phase) -> None: ...
    def focus_card(self, card: Card) -> None: ...
    def focus_suit(self, suit: Suit) -> None: ...
    def reveal(self, element_id: str) -> None: ...
    def announce(self, text: str) -> None:
        """Say it to a screen reader, after all that was said before."""

    def cue(self, name: str, sound: bool, haptic: bool) -> None: ...
    def locale(self, language: str) -> Locale: ...

    async def sleep(self, seconds: float) -> None: ...
    def clock(self) -> float:
        """Seconds, never going back."""

    def now(self) -> int:
        """Milliseconds since 1970."""

    def date(self, moment: int) -> str:
        """The player's calendar date at that moment, as 2027-01-31."""

    async def load_network(self, game: str) -> bool:
        """Put Master's weights for a game of four within reach. False if they cannot be had."""

    def wire(self) -> "Wire":
        """Only where there is a relay."""

    def keep_awake(self, is_wanted: bool) -> None: ...
    def tell_other_tabs(self) -> None: ...
    async def ask_to_persist(self) -> bool:
        """Some browsers put the question to the player, so call it only on a tap that says so."""

    async def deliver(self, name: str, text: str) -> Delivery:
        """Give the player a file."""

    def pick_file(self) -> None: ...
    async def share(self, text: str) -> str:
        """How it went: "shared", "copied" or "failed"."""

    def install(self) -> None: ...
    def apply_update(self) -> None:
        """Reload into a newer version, if one is waiting."""

    def reload(self) -> None: ...
    def reload_once(self) -> bool:
        """Reload, unless this has been done since `allow_reload`. True if the page is going."""

    def allow_reload(self) -> None: ...
