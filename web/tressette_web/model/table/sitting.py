"""A game as this person knows it, turned so that they sit at the bottom.

It is all that the screens and the features are given of a game, and it holds no hidden card.
"""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from tressette_core.cards import Suit
from tressette_core.rules import Declaration, Rules, Score
from tressette_core.table.dealer import Act, Call
from tressette_core.table.match import Deal, Match
from tressette_core.variants import Variant
from tressette_core.view import View
from tressette_web.model.modes import FREE_PLAY, Mode
from tressette_web.model.sets import CardSet
from tressette_web.model.table.aims import Aim
from tressette_web.model.table.cast import Cast, cast_of
from tressette_web.model.table.players import Lineup, Role
from tressette_web.model.table.turning import YOU


class Result(StrEnum):
    WON = auto()
    LOST = auto()
    ABANDONED = auto()
    UNFINISHED = auto()
    PRACTISED = auto()


class Seal(NamedTuple):
    digest: str
    text: str = ""  # that it is the hash of, once the deck is no secret


class Opponent(NamedTuple):
    """What makes the computer give the same replies to the same cards."""

    level: str
    seed: int


class Sitting(NamedTuple):
    id: str
    mode: Mode
    level: str  # for the computer's next card
    players: Lineup  # of the deal on the table
    view: View  # of that deal
    #: The deals whose cards are no secret: those before it, and it too once over or given up.
    open: Match
    seals: tuple[Seal, ...]  # one a deal
    opponents: tuple[Opponent, ...] = ()  # likewise, where the computer is run here
    result: Result = Result.UNFINISHED
    is_touched: bool = False  # this person has played a card in it
    aim: Aim | None = None
    aided: tuple[int, ...] = ()  # the indexes of the deals in which a hint or undo was used
    linked: bool = False
    costs: tuple[float | None, ...] = ()
    set: CardSet | None = None
    is_held: bool = False  # someone has yet to say whether the deal goes a monte
    is_asked: bool = False  # this person has
    sent: Act | None = None  # this person's act, on its way to a dealer elsewhere

    @property
    def table(self) -> str:
        return self.mode.table

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def variant(self) -> Variant:
        return self.view.variant

    @property
    def cast(self) -> Cast:
        return cast_of(self.variant, self.players)

    @property
    def has_friends(self) -> bool:
        return any(each.role is Role.ELSEWHERE for each in self.players)

    @property
    def number(self) -> int:
        """Of the deal on the table, from 1."""
        return len(self.seals)

    @property
    def deal(self) -> Deal:
        """The deal on the table, whole. Ask only once it is over, or where the cards are open."""
        if len(self.open.deals) < self.number:
            raise LookupError("the cards of this deal are still hidden")
        return self.open.deal

    @property
    def deal_level(self) -> str:
        """The level that plays the deal on the table, or played it."""
        return self.opponents[-1].level if self.opponents else self.level

    @property
    def is_deal_over(self) -> bool:
        return self.view.is_over

    @property
    def is_to_act(self) -> bool:
        """Does the deal wait for this person's card, or for them to name trumps?"""
        has_choice = bool(self.view.legal) or self.view.must_name_trumps
        return has_choice and not self.is_held and self.sent in (None, Call.KEEP)

    @property
    def score(self) -> Score:
        return self.view.score_now

    @property
    def day(self) -> str:
        return self.aim.day if self.aim else ""

    @property
    def has_ended(self) -> bool:
        return self.result is not Result.UNFINISHED

    @property
    def is_played_out(self) -> bool:
        if self.set:
            return self.set.is_played_out(self.open)
        return self.is_deal_over if self.mode.is_practice else self.open.winner is not None

    @property
    def in_progress(self) -> bool:
        return not self.has_ended and (self.mode.is_at_stake or self.is_touched)

    @property
    def is_rated(self) -> bool:
        """Does the deal on the table count towards the rating?"""
        return self.mode.is_rated and not (self.number - 1 in self.aided or self.linked)

    @property
    def your_plays(self) -> list[int]:
        """Where in this deal's plays this person's own cards stand."""
        view = self.view
        leaders = [*(trick.leader for trick in view.tricks), view.trick_leader]
        return plays_of(YOU, self.variant, leaders, self.aim, len(view.plays))

    @property
    def own_pack(self) -> str:
        """That of the game's region, if it has one."""
        return FREE_PLAY[self.variant].pack

    def scoring_lead(self, trumps: Suit | None) -> Declaration | None:
        """What this person can declare under these trumps, by leading the first of its cards.

        Nothing where only card points count.
        """
        view = self.view
        if trumps is None or view.plays or view.leader != YOU or self.set or self.aim:
            return None
        made = (view.variant.declared(view.dealt, view.rules, (c,), trumps) for c in view.dealt)
        scoring = [each[0] for each in made if each]
        return scoring[0] if len(scoring) == 1 else None

    @property
    def has_named_trumps(self) -> bool:
        return self.view.leader == YOU and self.view.trumps is not None

    @property
    def has_acts_to_undo(self) -> bool:
        return (bool(self.your_plays) or self.has_named_trumps) and not self.is_deal_over

    @property
    def position_token(self) -> str:
        """Tells one turn from another, and stands in the page."""
        view = self.view
        known = bytes((*view.dealt, *(() if view.trumps is None else (view.trumps,)), *view.plays))
        return f"{self.table}/{self.number}/{known.hex()}"


def plays_of(
    seat: int, variant: Variant, leaders: Sequence[int], aim: Aim | None, play_count: int
) -> list[int]:
    """Where a seat's cards stand among a deal's plays, less those that it was set up with."""
    seats, first = len(variant.seats), aim.start if aim else 0
    indexes = (seats * number + (seat - leader) % seats for number, leader in enumerate(leaders))
    return [index for index in indexes if first <= index < play_count]
