"""A deal at one moment, with every card in its place."""

from typing import NamedTuple

from tressette_core.cards import Card, Cards, Suit, format_card, format_cards
from tressette_core.errors import IllegalPlayError
from tressette_core.rules import HAND_SIZE, Score, legal_cards, trick_thirds
from tressette_core.variants import TWO, Variant


class Trick(NamedTuple):
    """A finished trick. `cards` start with the leader's, `draws` with the winner's."""

    leader: int
    cards: Cards
    winner: int
    draws: Cards

    def played_by(self, seat: int) -> Card:
        return self.cards[(seat - self.leader) % len(self.cards)]

    def drawn_by(self, seat: int) -> Card | None:
        return self.draws[(seat - self.winner) % len(self.draws)] if self.draws else None


def thirds_taken(variant: Variant, tricks: tuple[Trick, ...]) -> Score:
    """What each side has from a deal's first tricks."""
    thirds = list(variant.no_score)
    for number, (_, cards, winner, _) in enumerate(tricks, 1):
        thirds[variant.side_of(winner)] += trick_thirds(cards, last=number == variant.tricks)
    return tuple(thirds)


class Position(NamedTuple):
    hands: tuple[Cards, ...]
    stock: Cards  # from the top
    turn: int
    trick: Cards = ()  # the cards on the table
    thirds: Score = (0, 0)  # by side
    tricks: tuple[Trick, ...] = ()
    variant: Variant = TWO
    trumps: Suit | None = None  # None in a game without them, and until they are named

    @classmethod
    def deal(cls, deck: Cards, leader: int, variant: Variant = TWO) -> "Position":
        hands = tuple(variant.dealt(deck, seat) for seat in variant.seats)
        stock = deck[len(hands) * HAND_SIZE :]
        return cls(hands, stock, leader, thirds=variant.no_score, variant=variant)

    @property
    def must_name_trumps(self) -> bool:
        return self.trumps is None and self.variant.has_trumps

    @property
    def legal(self) -> Cards:
        if self.variant.has_trumps and self.trumps is None:
            return ()
        return legal_cards(self.hands[self.turn], self.trick)

    @property
    def leader(self) -> int:
        """Who led, or is to lead, the trick on the table."""
        return (self.turn - len(self.trick)) % len(self.hands)

    @property
    def is_over(self) -> bool:
        return not self.hands[self.turn]

    @property
    def points(self) -> Score:
        """Each side's card points: its whole points so far, until the deal is over."""
        if self.is_over:
            return self.variant.points(self.thirds, self.turn)
        return tuple(thirds // 3 for thirds in self.thirds)

    def play(self, card: Card) -> "Position":
        """The position after the seat to move plays `card`, with the trick taken and draws made."""
        if card not in self.legal:
            raise self._refusal(card)
        held, stock, turn, trick, thirds, tricks, variant, trumps = self
        hands, seat_count = list(held), len(held)
        hand = hands[turn]
        index = hand.index(card)
        hands[turn] = hand[:index] + hand[index + 1 :]
        trick = (*trick, card)
        turn = (turn + 1) % seat_count
        if len(trick) < seat_count:
            return Position(tuple(hands), stock, turn, trick, thirds, tricks, variant, trumps)

        winner = variant.trick_winner(trick, turn, trumps)  # the turn has come round to the leader
        taken = list(thirds)
        taken[variant.side_of(winner)] += trick_thirds(trick, last=not hands[winner])
        draws, stock = stock[:seat_count], stock[seat_count:]
        for seat, drawn in enumerate(draws, winner):
            hands[seat % seat_count] += (drawn,)
        tricks = (*tricks, Trick(turn, trick, winner, draws))
        return Position(tuple(hands), stock, winner, (), tuple(taken), tricks, variant, trumps)

    def _refusal(self, card: Card) -> IllegalPlayError:
        name = format_card(card)
        if self.must_name_trumps:
            message = f"illegal play {name}: seat {self.turn} must name trumps first"
            return IllegalPlayError(message, "trumps_unnamed", text=name)
        if len(self.tricks) == self.variant.tricks:
            reason = "the deal is over"
        elif card not in self.hands[self.turn]:
            reason = f"seat {self.turn} does not hold it"
        else:
            reason = f"seat {self.turn} must follow suit with one of {format_cards(self.legal)}"
        return IllegalPlayError(f"illegal play {name}: {reason}", "illegal_play", text=name)
