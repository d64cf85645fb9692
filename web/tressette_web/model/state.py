"""All that the screens draw from. It is a value: only `flow` puts a new one in its place."""

from collections.abc import Mapping
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from tressette_core.cards import Card, Suit
from tressette_core.rules import Move
from tressette_web.model.friends.evening import Evening
from tressette_web.model.friends.standings import Standings
from tressette_web.model.keeping.runs import Streak
from tressette_web.model.keeping.summary import Summary
from tressette_web.model.settings import Settings
from tressette_web.model.table.events import Event
from tressette_web.model.table.scene import Scene
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.tournament.bracket import Bracket

if TYPE_CHECKING:  # they bring the coach, which a launch does without
    from tressette_core.coach.comment import Comment
    from tressette_web.model.learning.knowledge import Learning


class Phase(StrEnum):
    """As `body[data-phase]` has it."""

    LOADING = "loading"
    YOUR_TURN = "your-turn"
    NAME_TRUMPS = "name-trumps"
    WAITING = "waiting"
    DEAL_OVER = "deal-over"
    MATCH_OVER = "match-over"
    FAILED = "failed"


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
    is_passing: bool = False  # it goes with the player's next card
    again: tuple[str, str] | None = None  # the action and value that say it in other words


class Waiting(NamedTuple):
    """What the table waits for, or what is wrong with it. No other message takes its place."""

    text: str
    choices: tuple[Choice, ...] = ()
    is_trouble: bool = False


class Heading(NamedTuple):
    """What a lesson puts above the table, in place of the match."""

    key: str  # of its title in the catalogue
    step: int
    steps: int
    shows_score: bool = False  # of the match
    shows_points: bool = False  # on the piles


class Device(NamedTuple):
    """What the browser says of itself."""

    install_way: str = ""  # "prompt", "ios", or none
    is_offline_ready: bool = False
    is_wide: bool = False  # there is room for a side column
    has_keyboard: bool = True
    is_apple_tab: bool = False  # Apple's browsers spare the data of installed apps alone


class State(NamedTuple):
    # What is saved.
    settings: Settings
    tables: Mapping[str, Sitting] = {}
    streak: Streak = Streak()
    shelf: tuple[Summary, ...] = ()  # the unfinished matches that are not on a table
    last_order: int = 0
    learning: "Learning | None" = None  # None until `flow.learning` has read it
    # What is on show.
    shown: Scene | None = None
    shown_streak: Streak = Streak()  # a result counts here only once it has been seen
    phase: Phase = Phase.LOADING
    raised: Card | None = None
    raised_suit: Suit | None = None  # while trumps are being chosen
    signal: str = ""  # to go with the player's next card
    advised: Card | None = None  # a hint's card: while there is one, the signal is for it alone
    remark: str = ""  # an answer to what just happened, gone with the trick
    notice: str = ""  # news, which stays until the player has had a turn to read it
    caption: Caption | None = None
    waiting: Waiting | None = None
    reminder: Waiting | None = None  # of a live table that the player is not looking at
    evening: Evening | None = None  # at a live table
    heading: Heading | None = None
    standings: Standings | None = None  # of a finished set, once they have been read
    comment: "Comment | None" = None  # the partner's, on the deal just played
    is_offering_sound: bool = False  # on this score sheet, and on no other
    bracket: Bracket | None = None  # likewise, after a tournament's match
    # How the page stands.
    device: Device = Device()
    is_newly_offline: bool = False  # said until the player's next card
    storage_fault: str = ""  # why nothing is being saved: the catalogue's "storage.<fault>"
    is_elsewhere: bool = False  # another tab has the game

    @property
    def sitting(self) -> Sitting:
        return self.tables[self.settings.table]

    @property
    def scene(self) -> Scene:
        assert self.shown, "nothing is drawn before the player has sat down"
        return self.shown

    @property
    def is_at_result(self) -> bool:
        return self.phase in (Phase.DEAL_OVER, Phase.MATCH_OVER)

    @property
    def is_covered(self) -> bool:
        """Does a sheet lie where the cards were?"""
        return self.is_at_result or self.is_elsewhere

    @property
    def is_to_play(self) -> bool:
        """Is it this person's turn, both in the game and as far as it has been shown?"""
        view, scene = self.sitting.view, self.scene
        is_shown = (scene.turn, scene.played, scene.trumps) == (view.turn, view.plays, view.trumps)
        return bool(view.legal) and is_shown

    @property
    def is_to_name_trumps(self) -> bool:
        """Likewise."""
        return self.sitting.view.must_name_trumps and self.scene.turn == self.sitting.view.turn

    @property
    def awaits_player(self) -> bool:
        return self.phase in (Phase.YOUR_TURN, Phase.NAME_TRUMPS)

    @property
    def may_signal(self) -> bool:
        view = self.sitting.view
        return self.is_to_play and bool(view.signals_for(view.legal[0]))

    @property
    def is_purist(self) -> bool:
        """Is the table as bare as a club's? A teacher's never is."""
        return self.settings.purist and not self.sitting.mode.is_guided

    @property
    def has_tracker(self) -> bool:
        return self.settings.tracker and not (self.is_purist or self.heading)

    @property
    def awaits_comment(self) -> bool:
        """Is a score sheet up, on which the computer as partner has yet to have its say?"""
        sitting = self.sitting
        is_talkative = not (self.is_purist or sitting.mode.is_guided or self.comment)
        return self.is_at_result and is_talkative and any(who.is_partner for who in sitting.cast)

    @property
    def is_held(self) -> bool:
        return bool(self.caption and self.caption.holds)

    @property
    def position_at_rest(self) -> str:
        """Names the position while the table waits for the player."""
        is_at_rest = self.awaits_player or self.is_at_result
        return self.sitting.position_token if is_at_rest else ""

    # The transitions. Nothing else makes a new State.

    def opened_on(
        self, settings: Settings, streak: Streak, shelf: tuple[Summary, ...], last_order: int
    ) -> "State":
        """What the store holds. Another tab may have added to `learning`, so it is read again."""
        here = self._replace(learning=None, is_elsewhere=False, storage_fault="", notice="")
        return here.with_settings(settings).with_history(streak, shelf, last_order)

    def with_settings(self, settings: Settings) -> "State":
        return self._replace(settings=settings)

    def with_tables(self, tables: Mapping[str, Sitting]) -> "State":
        return self._replace(tables=tables)

    def with_history(self, streak: Streak, shelf: tuple[Summary, ...], last_order: int) -> "State":
        return self._replace(streak=streak, shelf=shelf, last_order=last_order)

    def unshelved(self, game_id: str) -> "State":
        return self._replace(shelf=tuple(each for each in self.shelf if each.id != game_id))

    def knowing(self, learning: "Learning | None") -> "State":
        return self._replace(learning=learning)

    def with_standings(self, standings: Standings) -> "State":
        return self._replace(standings=standings)

    def with_bracket(self, bracket: Bracket) -> "State":
        return self._replace(bracket=bracket)

    def on_device(self, device: Device, is_newly_offline: bool) -> "State":
        return self._replace(
            device=device, is_newly_offline=self.is_newly_offline or is_newly_offline
        )

    def with_storage_fault(self, fault: str) -> "State":
        return self._replace(storage_fault=fault)

    def gone_elsewhere(self) -> "State":
        return self._replace(is_elsewhere=True)

    def failed(self) -> "State":
        return self._replace(phase=Phase.FAILED)

    def interrupted(self) -> "State":
        return self._replace(phase=Phase.WAITING, raised=None, raised_suit=None)

    def awaiting_player(self) -> "State":
        must_name = self.sitting.view.must_name_trumps
        return self._replace(phase=Phase.NAME_TRUMPS if must_name else Phase.YOUR_TURN)

    def at_result(self) -> "State":
        phase = Phase.MATCH_OVER if self.sitting.is_played_out else Phase.DEAL_OVER
        is_due = self.settings.offer_sound and not (self.settings.sounds or self.sitting.aim)
        here = self._replace(is_offering_sound=self.is_offering_sound or is_due)
        return here._replace(phase=phase, shown_streak=self.streak)

    def without_offer(self) -> "State":
        return self._replace(is_offering_sound=False)

    def with_comment(self, comment: "Comment") -> "State":
        return self._replace(comment=comment)

    def after(self, event: Event) -> "State":
        return self._replace(shown=self.scene.after(event))

    def with_remark(self, text: str) -> "State":
        return self._replace(remark=text)

    def with_notice(self, text: str) -> "State":
        return self._replace(notice=text)

    def with_caption(self, caption: Caption | None) -> "State":
        return self._replace(caption=caption, remark="")

    def waiting_for(self, waiting: Waiting | None) -> "State":
        return self._replace(waiting=waiting)

    def with_reminder(self, reminder: Waiting | None) -> "State":
        return self._replace(reminder=reminder)

    def with_evening(self, evening: Evening | None) -> "State":
        return self._replace(evening=evening)

    def signalling(self, signal: str) -> "State":
        return self._replace(signal=signal, advised=None, remark="")

    def advising(self, move: Move) -> "State":
        return self._replace(raised=move.card, signal=move.signal, advised=move.card)

    def seated_at(self, scene: Scene, heading: Heading | None = None) -> "State":
        """Nothing that was said of another position holds here."""
        quiet = self._replace(
            signal="", advised=None, remark="", caption=None, standings=None, bracket=None
        )
        quiet = quiet._replace(comment=None, is_offering_sound=False)
        return quiet._replace(shown=scene, shown_streak=self.streak, heading=heading, waiting=None)

    def raising(self, card: Card | None) -> "State":
        if card is None or self.advised in (None, card):
            return self._replace(raised=card)
        return self._replace(raised=card, signal="", advised=None)

    def raising_suit(self, suit: Suit) -> "State":
        return self._replace(raised_suit=suit)

    def having_played(self) -> "State":
        """The player has had a turn in which to read what was said."""
        quiet = self._replace(signal="", advised=None, remark="", is_newly_offline=False)
        if self.caption and self.caption.is_passing:
            quiet = quiet._replace(caption=None)
        return quiet.without_news()

    def without_news(self) -> "State":
        """That nothing is being saved stays news for as long as it is so."""
        return self if self.storage_fault else self._replace(notice="")
