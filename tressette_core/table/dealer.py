"""The dealer of any table: it holds the decks, and takes each seat's acts in turn.

A person alone and four people on their own devices differ only in `Dealer.people`.

>>> chance = Random(1)
>>> dealer = Dealer.of(first_deal(Rules(), chance), frozenset({0, 1}), chance)
>>> seat, move = dealer.deal.position.turn, Move(dealer.deal.legal[0])
>>> dealer.after(1 - seat, move, chance) == dealer
True
>>> dealer.after(seat, move, chance).deal.plays == (move.card,)
True
"""

from collections.abc import Callable
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from tressette_core.cards import Cards, Suit
from tressette_core.claim import can_claim, claim_order
from tressette_core.errors import InputError
from tressette_core.house_rules import first_leader, with_four_at
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal, Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import variant_of
from tressette_core.view import View

_SEEDS_A_DEAL = 64


class NameTrumps(NamedTuple):
    suit: Suit


class Call(StrEnum):
    CLAIM = auto()  # the rest of the tricks
    THROW_IN = auto()  # a hand that may go a monte
    KEEP = auto()  # such a hand
    READY = auto()  # for the next deal


Act = Move | NameTrumps | Call


class Thrown(NamedTuple):
    """A hand that sent the deal *a monte*."""

    seat: int
    cards: Cards


class ComputersTurn(NamedTuple):
    view: View
    seed: int  # fixed by the position, so that a reload cannot fish for another move
    throws_in: bool = False


class Dealer(NamedTuple):
    match: Match
    people: frozenset[int]  # the computer plays the other seats
    seed: int  # the computer's own randomness, apart from the shuffle's
    salts: tuple[str, ...]  # one a deal, for its seal
    kept: frozenset[int] = frozenset()  # the seats that will not throw this deal in
    ready: frozenset[int] = frozenset()  # for what follows a deal that is over
    thrown: Thrown | None = None  # on the way to this deal
    #: The deck of the deal with this index, where the cards are set beforehand.
    set_deck: Callable[[int], Cards] | None = None

    @classmethod
    def of(cls, match: Match, people: frozenset[int], chance: Random) -> "Dealer":
        return cls(match, people, chance.getrandbits(48), tuple(token(chance) for _ in match.deals))

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def asked(self) -> frozenset[int]:
        """The seats that must throw in or keep before play begins. The computer's go first."""
        undecided = frozenset(self.deal.may_throw_in) - self.kept
        return undecided - self.people or undecided

    @property
    def are_all_ready(self) -> bool:
        return self.deal.is_over and self.people <= self.ready

    @property
    def computers_turn(self) -> ComputersTurn | None:
        deal, asked = self.deal, self.asked
        seat = min(asked, default=deal.position.turn)
        if deal.is_over or seat in self.people:
            return None
        if self.set_deck:  # the same plays get the same replies, however the earlier deals went
            deal = deal.alone()
        seed = seed_of_deal(self.seed, len(self.match.deals) - 1) + len(deal.plays)
        return ComputersTurn(deal.view(seat), seed, bool(asked))

    def after(self, seat: int, act: Act, chance: Random) -> "Dealer":
        """The same dealer, unless the act is this seat's to make now and the rules allow it."""
        deal = self.deal
        if deal.is_over:
            ready = self.ready | {seat} if act is Call.READY else self.ready
            return self._replace(ready=ready)._dealt_if_due(chance)
        if asked := self.asked:
            if seat in asked and act is Call.THROW_IN:
                return self._thrown_in(seat, chance)
            is_kept = seat in asked and act is Call.KEEP
            return self._replace(kept=self.kept | {seat}) if is_kept else self
        if seat != deal.position.turn:
            return self
        try:
            return self._replace(match=self.match.with_deal(_played(deal, act)))
        except InputError:
            return self

    def among(self, people: frozenset[int], chance: Random) -> "Dealer":
        """Someone has come or gone. Nobody waits for a seat that the computer has taken."""
        return self._replace(people=people)._dealt_if_due(chance)

    def _dealt_if_due(self, chance: Random) -> "Dealer":
        match = self.match
        if not self.are_all_ready or match.winner is not None:
            return self
        deck = self.set_deck(len(match.deals)) if self.set_deck else shuffled_deck(chance)
        return self._anew(match.start_deal(deck), chance)

    def _thrown_in(self, seat: int, chance: Random) -> "Dealer":
        dealer = self._anew(self.match.thrown_in(seat, shuffled_deck(chance)), chance)
        return dealer._replace(thrown=Thrown(seat, tuple(sorted(self.deal.dealt(seat)))))

    def _anew(self, match: Match, chance: Random) -> "Dealer":
        salts = (*self.salts[: len(match.deals) - 1], token(chance))
        return Dealer(match, self.people, self.seed, salts, set_deck=self.set_deck)


def first_deal(
    rules: Rules, chance: Random, deck: Cards | None = None, leader: int | None = None
) -> Match:
    """A match begins. What is not given is left to chance."""
    if leader is None:
        deck = deck or shuffled_deck(chance)
        leader = first_leader(rules, deck, chance.choice(variant_of(rules).seats))
    deck = deck or with_four_at(rules, shuffled_deck(chance), leader)
    return Match(rules).start_deal(deck, leader)


def seed_of_deal(seed: int, index: int) -> int:
    return seed + _SEEDS_A_DEAL * index


def token(chance: Random) -> str:
    """A salt, or an id."""
    return f"{chance.getrandbits(128):032x}"


def _played(deal: Deal, act: Act) -> Deal:
    match act:
        case Move(card, signal):
            return deal.play(card, signal)
        case NameTrumps(suit):
            return deal.name_trumps(suit)
    seat = deal.position.turn
    if act is Call.CLAIM and can_claim(deal.view(seat)):
        while not deal.is_over:
            is_on_lead = deal.position.turn == seat
            deal = deal.play(claim_order(deal.view(seat))[0] if is_on_lead else min(deal.legal))
    return deal
