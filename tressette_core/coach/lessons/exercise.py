"""What a lesson is made of: set positions, each with a task and the cards that carry it out."""

from functools import cache
from random import Random
from typing import NamedTuple

from tressette_core.ai import levels
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK, Cards, format_card, parse_card, parse_cards, parse_suit
from tressette_core.coach.lessons import staging
from tressette_core.coach.puzzles.composing import within_reach
from tressette_core.coach.puzzles.solver import Solver
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal, Match

#: The deals before a race, each as a step through the pack. Side 0 makes 6 and 5 by turns.
_STRIDES = (18, 8, 18, 8, 18, 8, 18)


class Opening(NamedTuple):
    """A new deal. Hands and stock that are given in part fill up with the weakest cards left."""

    hands: tuple[str, ...]
    leader: int
    stock: str = ""
    accusi: bool = False
    game: str = "two"
    is_race: bool = False  # in pairs: late in a match, in which a side may go out
    trumps: str = ""  # a suit's letter, where they have been named

    @property
    def earlier(self) -> tuple[Deal, ...]:
        """The deals of its match that came before it."""
        return _race(self.leader).deals if self.is_race else ()

    def deal(self) -> Deal:
        rules, hands = Rules(accusi=self.accusi, game=self.game), list(map(parse_cards, self.hands))
        deal = staging.opening(rules, self.leader, hands, parse_cards(self.stock))
        if self.trumps:
            deal = deal.name_trumps(parse_suit(self.trumps))
        return _race(self.leader).start_deal(deal.deck).deal if self.is_race else deal


class Ending(NamedTuple):
    """The last cards of a deal for two, all face up."""

    hands: tuple[str, str]
    leader: int
    thirds: int = 12  # that seat 0 has taken

    @property
    def earlier(self) -> tuple[Deal, ...]:
        return ()

    def deal(self) -> Deal:
        return staging.ending(self.leader, list(map(parse_cards, self.hands)), self.thirds)


class Exercise(NamedTuple):
    """Seat 0 is to move. The task "finish" lasts to the end of the deal, and most others a trick.

    The task "name" is to name trumps, and `right` is then a suit's letter.
    """

    setting: Opening | Ending
    task: str  # what makes a card right, which the tests work out for themselves
    right: str
    plays: str = ""  # made before the player's turn, as in "5c:busso 6c"
    among: str = ""  # the cards to choose from, if not all
    signal: str = ""  # that must go with the card
    #: The cards that the others play, the first that is legal. "Ad>3d" is 3d only on the Ace,
    #: and "busso>3d" only on that signal.
    replies: str = ""
    is_counted: bool = False  # it turns on the points taken so far
    is_about_draws: bool = False

    @property
    def is_played_out(self) -> bool:
        return self.task == "finish"

    @property
    def is_naming(self) -> bool:
        return self.task == "name"

    def start(self) -> Deal:
        return _staged(self.setting, self.plays)

    def choices(self, deal: Deal) -> Cards:
        return parse_cards(self.among) or deal.position.legal

    def goal(self) -> Thinking[int]:
        """The points with which to end the deal, where it is played out."""
        return Solver().points(self.start())

    def accepts(self, before: Deal, move: Move) -> Thinking[bool]:
        if self.is_played_out:
            return (yield from within_reach(before.play(*move), (yield from self.goal())))
        return move.card in parse_cards(self.right) and self.signal in ("", move.signal)

    def is_done(self, deal: Deal) -> bool:
        if self.is_played_out:
            return deal.is_over
        return len(deal.position.tricks) > len(self.start().position.tricks)

    def reply(self, deal: Deal) -> Thinking[Move]:
        """The move of the seat whose turn it is: as set, or perfect in an ending, or plain."""
        trick = deal.position.trick
        heard = {*map(format_card, trick), *(deal.signals[-1:] if trick else ())}
        for reply in self.replies.split():
            *after, name = reply.split(">")
            if (card := parse_card(name)) in deal.legal and heard.issuperset(after):
                return Move(card)
        if self.is_played_out:
            return Move((yield from Solver().best_card(deal)))
        return (yield from levels.move("normal", deal.view(deal.position.turn), Random(0)))


@cache
def _race(leader: int) -> Match:
    """A match to 41 that stands at 39 to 38, with `leader` to lead its next deal."""
    match = Match(Rules(41, game="pairs", out=True))
    for index, stride in enumerate(_STRIDES, -len(_STRIDES)):
        deck = tuple(stride * (card + 1) % (len(DECK) + 1) - 1 for card in DECK)
        match = match.start_deal(deck, match.variant.next_seat(leader, index))
        while not match.deal.is_over:
            match = match.play(match.deal.legal[0])
    return match


@cache
def _staged(setting: Opening | Ending, plays: str) -> Deal:
    deal = setting.deal()
    for play in plays.split():
        card, _, signal = play.partition(":")
        deal = deal.play(parse_card(card), signal)
    return deal


class Lesson(NamedTuple):
    key: str
    exercises: tuple[Exercise, ...]
    ideas: tuple[str, ...] = ()  # that it teaches
