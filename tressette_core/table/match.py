"""A match is its rules and its deals; a deal is its deck and its plays. Scores follow."""

from typing import NamedTuple

from tressette_core.cards import SUITS, Card, Cards, Suit, checked_deck, format_card
from tressette_core.errors import IllegalPlayError, InputError, one_of, quoted
from tressette_core.house_rules import first_leader, with_four_at
from tressette_core.position import Position
from tressette_core.rules import (
    HAND_SIZE,
    Declaration,
    Move,
    Rules,
    Score,
    allowed_signals,
    is_worth_under_a_point,
)
from tressette_core.standing import Standing
from tressette_core.variants import Variant, variant_of
from tressette_core.view import View


class Deal(NamedTuple):
    """Make one with `Deal.start` and `play`, which keep `position` in step with `plays`."""

    rules: Rules
    score_before: Score
    leader: int
    deck: Cards
    plays: Cards
    position: Position
    signals: tuple[str, ...] = ()  # one for each trick begun, in a game that has them

    @classmethod
    def start(cls, rules: Rules, leader: int, deck: Cards, score: Score = (0, 0)) -> "Deal":
        """A deal that starts from no score is the first of its match."""
        variant = variant_of(rules)
        variant.check(rules)
        one_of(leader, variant.seats, "leader")
        deck, score = checked_deck(deck), tuple(score)
        if any(score):
            _check_score(score, variant)
        else:
            score = variant.no_score
            if leader != (due := first_leader(rules, deck, leader)):
                message = f"seat {leader} cannot lead: seat {due} holds the 4 of coins"
                raise InputError(message, "lacks_four")
        return cls(rules, score, leader, deck, (), Position.deal(deck, leader, variant))

    @property
    def variant(self) -> Variant:
        return self.position.variant

    @property
    def trumps(self) -> Suit | None:
        """None in a game without them, and until they are named."""
        return self.position.trumps

    @property
    def must_name_trumps(self) -> bool:
        """Does the deal wait for `leader` to name trumps?"""
        return self.position.must_name_trumps

    def name_trumps(self, suit: Suit) -> "Deal":
        if not self.variant.has_trumps:
            raise IllegalPlayError(
                f"there are no trumps in the game {self.rules.game}", "no_trumps"
            )
        if self.trumps is not None:
            raise IllegalPlayError("trumps are already named", "trumps_named")
        if suit not in SUITS:
            message = f"unknown suit {quoted(suit)}: a suit is a number from 0 to 3"
            raise InputError(message, "unknown_suit", text=quoted(suit))
        return self._replace(position=self.position._replace(trumps=int(suit)))

    def play(self, card: Card, signal: str = "") -> "Deal":
        rules, score, leader, deck, plays, before, signals = self
        if type(card) is float:  # which would pass for the card that it equals
            raise InputError(f"unknown card {card}", "unknown_card", text=str(card))
        if rules.out and (side := self.went_out) is not None:
            name = format_card(card)
            message = f"illegal play {name}: side {side} has gone out, and the deal is over"
            raise IllegalPlayError(message, "after_out", text=name)
        after = before.play(card)
        if signal:
            self._check_signal(card, signal)
        if before.variant.has_signals and not before.trick:
            signals = (*signals, signal)
        return Deal(rules, score, leader, deck, (*plays, card), after, signals)

    def _check_signal(self, card: Card, signal: str) -> None:
        seat, name = self.position.turn, format_card(card)
        allowed = allowed_signals(self.position.hands[seat], card)
        if self.rules.silent:
            message = f"illegal signal {signal} with {name}: the rule silent allows none"
            raise IllegalPlayError(message, "silent_signal", name=signal)
        if not self.variant.has_signals:
            reason = "this game has no signals"
        elif self.position.trick:
            reason = "only the leader of a trick may signal"
        elif signal not in allowed:
            reason = f"the cards that seat {seat} holds allow only {' or '.join(allowed)}"
        else:
            return
        message = f"illegal signal {signal} with {name}: {reason}"
        raise IllegalPlayError(message, "illegal_signal", name=signal, text=name)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The plays, each lead with its signal."""
        return tuple(map(Move, self.plays, self._signals_by_play()))

    def _signals_by_play(self) -> list[str]:
        said, seat_count = [""] * len(self.plays), len(self.variant.seats)
        if self.signals:
            said[::seat_count] = self.signals
        return said

    def as_dealt(self) -> "Deal":
        """This deal before anything was done in it, even naming trumps."""
        return Deal.start(self.rules, self.leader, self.deck, self.score_before)

    def rewound(self, play_count: int) -> "Deal":
        """This deal as it stood after its first `play_count` plays. Trumps stay named."""
        if not isinstance(play_count, int) or play_count < 0:
            raise InputError(f"cannot go back to {quoted(play_count)} plays")
        deal = self.as_dealt()
        if self.trumps is not None:
            deal = deal.name_trumps(self.trumps)
        for card, signal in zip(self.plays[:play_count], self._signals_by_play(), strict=False):
            deal = deal.play(card, signal)
        return deal

    def swapped(self) -> "Deal":
        """The same deal and plays, with each seat given the cards and score of the next.

        For two that exchanges the seats, and in pairs the sides.
        """
        in_hands, score = HAND_SIZE * len(self.variant.seats), self.score_before
        deck = self.deck[HAND_SIZE:in_hands] + self.deck[:HAND_SIZE] + self.deck[in_hands:]
        leader = self.variant.next_seat(self.leader, -1)
        moved = self._replace(leader=leader, deck=deck, score_before=score[1:] + score[:1])
        return moved.rewound(len(self.plays))

    def alone(self) -> "Deal":
        """The same cards and plays as a first deal, without the rules that rest on the match."""
        rules = self.rules
        if any(self.score_before):
            rules = rules._replace(out=False, first="lots")
        return self._replace(rules=rules, score_before=self.variant.no_score)

    def dealt(self, seat: int) -> Cards:
        return self.variant.dealt(self.deck, seat)

    @property
    def declared(self) -> tuple[tuple[Declaration, ...], ...]:
        """Each seat's accusi, or its marafona: none until they are announced."""
        variant, so_far = self.variant, (self.rules, self.plays, self.trumps)
        return tuple([variant.declared(self.dealt(seat), *so_far) for seat in variant.seats])

    @property
    def accusi(self) -> Score:
        return self.variant.accusi(self.declared)

    @property
    def is_over(self) -> bool:
        """Are all the cards played, or is a side out? `position` knows only of the first."""
        return self.position.is_over or self.went_out is not None

    @property
    def legal(self) -> Cards:
        return () if self.is_over else self.position.legal

    @property
    def may_throw_in(self) -> tuple[int, ...]:
        """The seats that may send the deal *a monte* now."""
        seats = self.variant.seats if self.rules.monte and not self.plays else ()
        return tuple(seat for seat in seats if is_worth_under_a_point(self.dealt(seat)))

    @property
    def _standing(self) -> Standing:
        banked = tuple(map(sum, zip(self.score_before, self.accusi, strict=True)))
        return Standing(self.rules, banked, self.position.thirds, self.position.tricks)

    @property
    def went_out(self) -> int | None:
        """The side that has won the match by calling out."""
        return self._standing.went_out if self.rules.out and not self.position.trick else None

    @property
    def made_cappotto(self) -> int | None:
        """The side that has won the match by the rule `cappotto`."""
        return self._standing.made_cappotto

    @property
    def winner(self) -> int | None:
        """The side that has won the match, if this deal has ended it."""
        return self._standing.winner if self.is_over else None

    @property
    def points(self) -> Score | None:
        """The card points of a deal that is over, without accusi. Going out stops the count."""
        return self.position.points if self.is_over else None

    @property
    def score(self) -> Score:
        """The match score: accusi count at once, card points when the deal ends."""
        return self._standing.score

    def view(self, seat: int) -> View:
        one_of(seat, self.variant.seats, "seat")
        draws = tuple(card for trick in self.position.tricks for card in trick.draws)
        known = (self.dealt(seat), self.declared, self.plays, draws, self.signals, self.trumps)
        return View(self.rules, seat, self.leader, self.score_before, *known)


def _check_score(score: Score, variant: Variant) -> None:
    sides = len(variant.sides)
    if len(score) != sides or not all(isinstance(each, int) and each >= 0 for each in score):
        message = f"the score must be {sides} whole numbers from 0, not {quoted(score)}"
        raise InputError(message, "bad_value", name="score", text=quoted(score))


class Match(NamedTuple):
    rules: Rules
    deals: tuple[Deal, ...] = ()

    @property
    def variant(self) -> Variant:
        return variant_of(self.rules)

    @property
    def deal(self) -> Deal:
        """The deal being played, or the last one."""
        if not self.deals:
            raise InputError("the match has no deal yet")
        return self.deals[-1]

    @property
    def score(self) -> Score:
        return self.deal.score if self.deals else self.variant.no_score

    @property
    def winner(self) -> int | None:
        return self.deal.winner if self.deals else None

    def start_deal(self, deck: Cards, leader: int | None = None) -> "Match":
        """Add a deal. The first needs its `leader`, unless the 4 of coins decides.

        Each later one is led by the next seat.
        """
        if self.deals:
            if not self.deal.is_over:
                raise InputError("the deal before it is unfinished", "unfinished_deal")
            if self.winner is not None:
                raise InputError("a deal after the match ended", "match_ended")
            due = self.variant.next_seat(self.deal.leader)
            if leader not in (None, due):
                raise InputError(f"leader out of turn: seat {due} leads", "wrong_leader")
            leader = due
        elif leader is None:
            if self.rules.first == "lots":
                raise InputError("the first deal needs a leader")
            leader = first_leader(self.rules, deck, 0)
        return Match(self.rules, (*self.deals, Deal.start(self.rules, leader, deck, self.score)))

    def thrown_in(self, seat: int, deck: Cards) -> "Match":
        """Replace the deal that `seat` sends *a monte* with one from `deck`, for the same leader.

        Where that leader must hold the 4 of coins, the new hands go round until it does.
        """
        deal = self.deal
        if seat not in deal.may_throw_in:
            raise IllegalPlayError(f"seat {seat} may not throw this hand in", "illegal_monte")
        if not any(deal.score_before):
            deck = with_four_at(self.rules, checked_deck(deck), deal.leader)
        return self.with_deal(Deal.start(self.rules, deal.leader, deck, deal.score_before))

    def name_trumps(self, suit: Suit) -> "Match":
        return self.with_deal(self.deal.name_trumps(suit))

    def play(self, card: Card, signal: str = "") -> "Match":
        return self.with_deal(self.deal.play(card, signal))

    def with_deal(self, deal: Deal) -> "Match":
        """This match with its last deal replaced."""
        return Match(self.rules, (*self.deals[:-1], deal))
