"""All that one seat knows, and nothing else."""

from collections.abc import Iterable, Sequence

from tressette_core.cards import DECK, Card, Cards, Suit, suit_of
from tressette_core.errors import InputError
from tressette_core.position import Position, Trick, thirds_taken
from tressette_core.rules import (
    FOUR_OF_COINS,
    HAND_SIZE,
    Declaration,
    Rules,
    Score,
    allowed_signals,
    is_worth_under_a_point,
    legal_cards,
)
from tressette_core.standing import Standing
from tressette_core.variants import Variant, variant_of

_ALL_CARDS = frozenset(DECK)


class View:
    """The facts of a bot request, and what follows from them. Treat it as immutable.

    `leader` led the deal's first trick, `score` is the match score before this deal, `declared`
    holds each seat's accusi once they are announced, and `draws` has each trick's winner first.
    The facts are trusted: whoever reads them from outside checks them.
    """

    def __init__(
        self,
        rules: Rules,
        seat: int,
        leader: int,
        score: Score,
        dealt: Cards,
        declared: tuple[tuple[Declaration, ...], ...],
        plays: Cards = (),
        draws: Cards = (),
        signals: tuple[str, ...] = (),
        trumps: Suit | None = None,
    ) -> None:
        self.rules = rules
        self.seat = seat
        self.leader = leader
        self.score = tuple(score)
        self.dealt = tuple(sorted(dealt))
        self.declared = declared
        self.plays = plays
        self.draws = draws
        #: None in a game without them, and until they are named.
        self.trumps = trumps
        self.variant = variant = variant_of(rules)
        seat_count = len(variant.seats)
        #: What each trick's leader said, "" for nothing. Empty in a game without signals.
        self.signals: tuple[str, ...] = ()
        if variant.has_signals:
            self.signals = (*signals, *[""] * (variant.tricks_begun(len(plays)) - len(signals)))

        self.tricks = _finished_tricks(variant, leader, plays, draws, trumps)
        #: The cards on the table.
        self.trick = plays[seat_count * len(self.tricks) :]
        #: Who led, or is to lead, the trick on the table.
        self.trick_leader = self.tricks[-1].winner if self.tricks else leader
        self.turn = variant.next_seat(self.trick_leader, len(self.trick))

        self.thirds = thirds_taken(variant, self.tricks)
        drawn: list[set[Card]] = [set() for _ in variant.seats]
        for trick in self.tricks:
            for drawer, card in enumerate(trick.draws, trick.winner):
                drawn[drawer % seat_count].add(card)

        played = set(plays)
        public = [drawn[s].union(*[each.cards for each in declared[s]]) for s in variant.seats]
        #: Did the 4 of coins give `leader` the lead? Only the first deal starts from no score.
        self.four_leads = rules.first == "four" and not any(score)
        if self.four_leads:
            public[leader].add(FOUR_OF_COINS)
        held = drawn[seat].union(dealt)
        of_others = set().union(*public) - held
        #: The cards of each seat that all know of and that it has not yet played: those drawn or
        #: declared, and the 4 of coins that gave it the first lead.
        self.face_up = tuple([_in_order(cards - played) for cards in public])
        self.hand = _in_order(held - played)
        #: The face-up cards of the other seats.
        self.shown = _in_order(of_others - played)
        #: The cards in the stock or face down in another's hand.
        self.unseen = _in_order(_ALL_CARDS - held - played - of_others)
        self.stock_count = variant.stock_size - len(draws)
        self.hidden_count = len(self.unseen) - self.stock_count
        #: For each seat, the suits that it failed to follow or called *volo* in: it has no hidden
        #: card of them.
        self.voids = self._suits_run_out()

    @property
    def tricks_begun(self) -> list[tuple[int, Cards]]:
        """The leader and the cards of each trick, the one on the table last."""
        begun = [trick[:2] for trick in self.tricks]
        return [*begun, (self.trick_leader, self.trick)] if self.trick else begun

    def _suits_run_out(self) -> tuple[frozenset[int], ...]:
        voids: list[set[int]] = [set() for _ in self.variant.seats]
        begun = self.tricks_begun
        for leader, cards in begun:
            led = suit_of(cards[0])
            for seat, card in enumerate(cards[1:], leader + 1):
                if suit_of(card) != led:
                    voids[seat % len(voids)].add(led)
        for (leader, cards), signal in zip(begun, self.signals, strict=False):
            if signal == "volo":
                voids[leader].add(suit_of(cards[0]))
        return tuple(map(frozenset, voids))

    @property
    def played(self) -> tuple[Cards, ...]:
        """The cards that each seat has played, in order."""
        played: list[Cards] = [() for _ in self.variant.seats]
        for leader, cards in self.tricks_begun:
            for seat, card in enumerate(cards, leader):
                played[seat % len(played)] += (card,)
        return tuple(played)

    @property
    def counts(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        seats = self.variant.seats
        before = HAND_SIZE + len(self.draws) // len(seats) - len(self.tricks)
        has_played = [(seat - self.trick_leader) % len(seats) < len(self.trick) for seat in seats]
        return tuple(before - each for each in has_played)

    @property
    def must_name_trumps(self) -> bool:
        """Is this seat to name trumps now?"""
        return self.variant.has_trumps and self.trumps is None and self.seat == self.leader

    @property
    def legal(self) -> Cards:
        """The cards this seat may play now: none before trumps, or once a side is out."""
        may_play = self.turn == self.seat and self.went_out is None and not self.must_name_trumps
        return legal_cards(self.hand, self.trick) if may_play else ()

    def check_turn(self) -> None:
        """Raise an `InputError` that says why, unless this seat is to play a card now."""
        if self.legal:
            return
        if self.is_over:
            raise InputError("the deal is over")
        if self.must_name_trumps:
            raise InputError(f"seat {self.seat} must name trumps first")
        raise InputError(f"it is seat {self.turn}'s turn, not seat {self.seat}'s")

    def holder_after(self, *cards: Card) -> int:
        """The seat that holds the trick on the table, once these cards are added to it."""
        return self.variant.trick_winner((*self.trick, *cards), self.trick_leader, self.trumps)

    @property
    def may_throw_in(self) -> bool:
        """May this seat send the deal *a monte* now?"""
        return self.rules.monte and not self.plays and is_worth_under_a_point(self.dealt)

    @property
    def has_signals(self) -> bool:
        """Under `silent` this is false, and `signals` has "" for every trick."""
        return self.variant.has_signals and not self.rules.silent

    def signals_for(self, card: Card) -> tuple[str, ...]:
        """What this seat may say with `card` now: nothing unless it leads."""
        may_speak = self.has_signals and not self.trick and bool(self.legal)
        return allowed_signals(self.hand, card) if may_speak else ()

    @property
    def accusi(self) -> Score:
        """The points that each side declared in this deal."""
        return self.variant.accusi(self.declared)

    @property
    def _standing(self) -> Standing:
        banked = tuple(map(sum, zip(self.score, self.accusi, strict=True)))
        return Standing(self.rules, banked, self.thirds, self.tricks)

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == self.variant.tricks or self.went_out is not None

    @property
    def points(self) -> Score | None:
        """The card points of a deal that is over, without accusi."""
        return self._standing.points

    @property
    def score_now(self) -> Score:
        """The match score: `score`, this deal's accusi, and its card points once it is over."""
        return self._standing.score

    @property
    def went_out(self) -> int | None:
        """The side that has won the match by calling out."""
        return self._standing.went_out if self.rules.out else None

    @property
    def made_cappotto(self) -> int | None:
        """The side that has won the match by the rule `cappotto`."""
        return self._standing.made_cappotto

    @property
    def winner(self) -> int | None:
        """The side that has won the match, if this deal has ended it."""
        return self._standing.winner

    def imagine_hands(self, hidden: Sequence[Cards], stock: Iterable[Card] = ()) -> Position:
        """The position if each other seat's face-down cards were its entry of `hidden`."""
        hands = tuple(
            self.hand if seat == self.seat else self.face_up[seat] + cards
            for seat, cards in zip(self.variant.seats, hidden, strict=True)
        )
        table = (self.turn, self.trick, self.thirds, self.tricks)
        return Position(hands, tuple(stock), *table, self.variant, self.trumps)

    @property
    def facts(self) -> tuple[object, ...]:
        return (
            *(self.rules, self.seat, self.leader, self.score),
            *(self.dealt, self.declared, self.plays, self.draws),
            *([self.signals] if self.signals else []),
            *([] if self.trumps is None else [self.trumps]),
        )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.facts == other.facts

    def __hash__(self) -> int:
        return hash(self.facts)

    def __repr__(self) -> str:
        return f"View{self.facts}"


def _finished_tricks(
    variant: Variant, leader: int, plays: Cards, draws: Cards, trumps: Suit | None
) -> tuple[Trick, ...]:
    tricks, seat_count = [], len(variant.seats)
    for end in range(seat_count, len(plays) + 1, seat_count):
        span = slice(end - seat_count, end)
        winner = variant.trick_winner(plays[span], leader, trumps)
        tricks.append(Trick(leader, plays[span], winner, draws[span]))
        leader = winner
    return tuple(tricks)


def _in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))
