"""A deal as one player tells it, an entry at a time. That player is seat 0."""

from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from tressette_core.cards import DECK, Card, Cards, Suit, parse_suit
from tressette_core.rules import HAND_SIZE, TOP_RANKS, Declaration, Rules, Score
from tressette_core.variants import variant_of
from tressette_core.view import View

TELLER = 0


class Step(StrEnum):
    """What is to be told next."""

    HAND = auto()
    LEADER = auto()
    TRUMPS = auto()
    ACCUSI = auto()  # the others' only: the teller's follow from the hand
    PLAY = auto()
    DRAW = auto()
    OVER = auto()


class Entry(NamedTuple):
    step: Step
    seat: int = TELLER
    cards: Cards = ()  # the one dealt, played or drawn, or those of a declaration
    word: str = ""  # the signal said with a lead, or the letter of trumps


NO_MORE_ACCUSI = Entry(Step.ACCUSI)


class Recollection:
    """Treat it as immutable. Its entries are trusted: `possible_entries` checks them."""

    def __init__(self, rules: Rules, score: Score = (), entries: Iterable[Entry] = ()) -> None:
        self.rules, self.variant = rules, variant_of(rules)
        #: Of the match, before this deal.
        self.score = score or self.variant.no_score
        self.entries = tuple(entries)
        self.dealt, self.plays, self.draws = (
            tuple([each.cards[0] for each in self.told(step)])
            for step in (Step.HAND, Step.PLAY, Step.DRAW)
        )
        self.leader = next((each.seat for each in self.told(Step.LEADER)), None)
        self.trumps: Suit | None = next((parse_suit(e.word) for e in self.told(Step.TRUMPS)), None)

    def told(self, step: Step) -> list[Entry]:
        return [each for each in self.entries if each.step is step]

    def then(self, entry: Entry) -> "Recollection":
        return Recollection(self.rules, self.score, (*self.entries, entry))

    def before(self, index: int) -> "Recollection":
        return Recollection(self.rules, self.score, self.entries[:index])

    @cached_property
    def step(self) -> Step:
        if len(self.dealt) < HAND_SIZE:
            return Step.HAND
        if self.leader is None:
            return Step.LEADER
        if self.variant.has_trumps and self.trumps is None:
            return Step.TRUMPS
        told = self.told(Step.ACCUSI)
        is_all_told = NO_MORE_ACCUSI in told or (told and self.variant.has_trumps)  # one marafona
        if not is_all_told and self.declared_with(set(DECK).difference(self.dealt)):
            return Step.ACCUSI
        if self.view.is_over:
            return Step.OVER
        due = min(self.variant.stock_size, len(self.plays) - len(self.view.trick))
        return Step.DRAW if len(self.draws) < due else Step.PLAY

    @property
    def seat(self) -> int:
        """Whose entry is next, where that is settled."""
        if self.step in (Step.TRUMPS, Step.PLAY):
            return self.view.turn
        if self.step is Step.DRAW:
            return self.variant.next_seat(self.view.turn, len(self.draws))
        return TELLER

    @property
    def is_to_choose(self) -> bool:
        """Is the teller to play, or to name trumps?"""
        return self.step in (Step.TRUMPS, Step.PLAY) and self.seat == TELLER

    @cached_property
    def view(self) -> View:
        """Once the leader is known. While accusi or draws are being told, it has those so far."""
        assert self.leader is not None, "nobody leads yet"
        told = {(each.seat, each.cards) for each in self.told(Step.ACCUSI)}
        every = self.declarations if told else []
        others = [
            tuple([each for each in every if (seat, each.cards) in told])
            for seat in self.variant.seats[1:]
        ]
        declared = self.declared_with(self.dealt), *others
        leads = self.told(Step.PLAY)[:: len(self.variant.seats)]
        known = self.plays, self.draws, tuple([each.word for each in leads]), self.trumps
        return View(self.rules, TELLER, self.leader, self.score, self.dealt, declared, *known)

    def declared_with(self, dealt: Iterable[Card]) -> tuple[Declaration, ...]:
        """What a seat that was dealt these cards has declared by now."""
        return self.variant.declared(set(dealt), self.rules, self.plays, self.trumps)

    @cached_property
    def declarations(self) -> list[Declaration]:
        """Every one that the rules know at this point, in the order of declaring."""
        return [
            whole._replace(cards=cards)
            for whole in self.declared_with(DECK)
            for size in range(len(TOP_RANKS), len(whole.cards) + 1)
            for cards in (
                combinations(whole.cards, size)
                if whole.kind == "buongioco"
                else [whole.cards[:size]]
            )
        ]

    @property
    def choices(self) -> list[int]:
        """Where among the entries the teller played or named trumps."""
        return [
            index
            for index, each in enumerate(self.entries)
            if each.step in (Step.TRUMPS, Step.PLAY) and each.seat == TELLER
        ]
