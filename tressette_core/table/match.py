"""A match is its rules and its deals; a deal is its deck and its plays. Scores follow."""

from typing import NamedTuple

from tressette_core.cards import Card, Cards, format_card
from tressette_core.errors import IllegalPlayError, InputError
from tressette_core.position import Position
from tressette_core.rules import (
    HAND_SIZE,
    Declaration,
    Move,
    Rules,
    Score,
    allowed_signals,
    declarations,
)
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
        variant = variant_of(rules)
        score = score if any(score) else variant.no_score
        return cls(rules, score, leader, deck, (), Position.deal(deck, leader, variant))

    @property
    def variant(self) -> Variant:
        return self.position.variant

    def play(self, card: Card, signal: str = "") -> "Deal":
        rules, score, leader, deck, plays, before, signals = self
        after = before.play(card)
        if signal:
            self._check_signal(card, signal)
        if before.variant.has_signals and not before.trick:
            signals = (*signals, signal)
        return Deal(rules, score, leader, deck, (*plays, card), after, signals)

    def _check_signal(self, card: Card, signal: str) -> None:
        seat, name = self.position.turn, format_card(card)
        allowed = allowed_signals(self.position.hands[seat], card)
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

    def rewound(self, play_count: int) -> "Deal":
        """This deal as it stood after its first `play_count` plays."""
        deal = Deal.start(self.rules, self.leader, self.deck, self.score_before)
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

    def dealt(self, seat: int) -> Cards:
        return self.variant.dealt(self.deck, seat)

    @property
    def declared(self) -> tuple[tuple[Declaration, ...], ...]:
        """Each seat's accusi: none until they are announced."""
        seats = self.variant.seats
        if not (self.rules.accusi and self.variant.accusi_are_known(len(self.position.tricks))):
            return ((),) * len(seats)
        return tuple(declarations(self.dealt(seat), self.rules) for seat in seats)

    @property
    def accusi(self) -> Score:
        return self.variant.accusi(self.declared)

    @property
    def is_over(self) -> bool:
        return self.position.is_over

    @property
    def points(self) -> Score | None:
        """The card points of a finished deal, without accusi."""
        return self.position.points if self.is_over else None

    @property
    def score(self) -> Score:
        """The match score: accusi count at once, card points when the deal ends."""
        parts = (self.score_before, self.accusi, self.points or self.variant.no_score)
        return tuple(map(sum, zip(*parts, strict=True)))

    def view(self, seat: int) -> View:
        draws = tuple(card for trick in self.position.tricks for card in trick.draws)
        known = (self.dealt(seat), self.declared, self.plays, draws, self.signals)
        return View(self.rules, seat, self.leader, self.score_before, *known)


class Match(NamedTuple):
    rules: Rules
    deals: tuple[Deal, ...] = ()

    @property
    def variant(self) -> Variant:
        return variant_of(self.rules)

    @property
    def deal(self) -> Deal:
        """The deal being played, or the last one."""
        return self.deals[-1]

    @property
    def score(self) -> Score:
        return self.deal.score if self.deals else self.variant.no_score

    @property
    def winner(self) -> int | None:
        if not self.deals or not self.deal.is_over:
            return None
        return self.variant.winner(self.score, self.rules.target)

    def start_deal(self, deck: Cards, leader: int | None = None) -> "Match":
        """Add a deal. The first needs its `leader`; each later one is led by the next seat."""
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
            raise ValueError("the first deal needs a leader")
        return Match(self.rules, (*self.deals, Deal.start(self.rules, leader, deck, self.score)))

    def play(self, card: Card, signal: str = "") -> "Match":
        return self.with_deal(self.deal.play(card, signal))

    def with_deal(self, deal: Deal) -> "Match":
        """This match with its last deal replaced."""
        return Match(self.rules, (*self.deals[:-1], deal))
