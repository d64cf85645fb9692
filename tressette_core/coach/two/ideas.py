"""The ideas of the ending, each recognised in the two lines that follow a good and a bad card.

An idea points at some tricks. It is named only if what changes hands in those tricks would alone
make up the whole cost of the bad card.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tressette_core.cards import Card, suit_of, thirds_of
from tressette_core.coach.reasons.lines import Line, Spoils
from tressette_core.coach.reasons.reason import Proof
from tressette_core.coach.reasons.suits import LONG_SUIT, above, in_suit, is_ace
from tressette_core.position import Trick
from tressette_core.view import View


class Sign(NamedTuple):
    """Where an idea shows: its key card, and the tricks of `line` that follow from it."""

    key: Card
    line: Line
    tricks: tuple[Trick, ...]


class Fork:
    """One position, with the line of its best card and that of a worse one."""

    def __init__(self, view: View, better: Line, worse: Line) -> None:
        self.better, self.worse = better, worse
        self.best, self.card = better.cards[0], worse.cards[0]
        self.seat = view.seat
        self.mine, self.theirs = view.hand, view.shown + view.unseen
        self.on_lead = not view.trick
        self.gained = better.beyond(worse)

    def scores(self, card: Card) -> bool:
        """Does this card of ours take a trick only in the better line?"""
        return self.better.takes_with(card) and not self.worse.takes_with(card)

    def run_of(self, card: Card) -> Sign:
        """The trick that `card` takes in the better line, and those straight after it."""
        return Sign(card, self.better, self.better.run_from(self.better.trick_with(card)))

    def makes_up_the_cost(self, sign: Sign) -> bool:
        there = sign.line.spoils(sign.tricks)
        cards = tuple(card for card in there.cards if card in self.gained.cards)
        stake = Spoils(cards, there.last_trick and self.gained.last_trick)
        return (self.worse.thirds + stake.thirds) // 3 >= self.better.thirds // 3


def prove(view: View, better: Line, worse: Line) -> Proof | None:
    """The most telling idea that accounts for all the points between the two lines."""
    fork = Fork(view, better, worse)
    for idea, find in _FINDERS:
        for sign in find(fork):
            if fork.makes_up_the_cost(sign):
                return Proof(idea, fork.card, fork.best, sign.key, len(sign.tricks))
    return None


def _is_discard(trick: Trick) -> bool:
    return suit_of(trick.cards[0]) != suit_of(trick.cards[1])


def _guard_ace(fork: Fork) -> Iterator[Sign]:
    """Our Ace, in the suit of one of the two cards, comes home only in the better line."""
    for sign in _ace_comes_home(fork):
        if in_suit((fork.card, fork.best), sign.key):
            yield sign


def _ace_comes_home(fork: Fork) -> Iterator[Sign]:
    for ace in filter(is_ace, fork.gained.cards):
        if ace in fork.mine:
            yield Sign(ace, fork.better, (fork.better.trick_with(ace),))


def _catch_ace(fork: Fork) -> Iterator[Sign]:
    """Their Ace falls to a higher card of ours only in the better line."""
    for ace in filter(is_ace, fork.gained.cards):
        trick = fork.better.trick_with(ace)
        if ace not in fork.mine and not _is_discard(trick):
            yield Sign(ace, fork.better, (trick,))


def _ace_squeezed_out(fork: Fork) -> Iterator[Sign]:
    """Only in the better line do they have to discard their Ace on a card that we lead."""
    for ace in filter(is_ace, fork.gained.cards):
        trick = fork.better.trick_with(ace)
        if ace not in fork.mine and _is_discard(trick):
            yield Sign(ace, fork.better, (trick,))


def _cash_winners(fork: Fork) -> Iterator[Sign]:
    """The worse line gives up the lead sooner, and a card that was a winner never scores."""
    first, other = fork.better.tricks[0], fork.worse.tricks[0]
    run = fork.better.run_from(first)
    kept = len(fork.worse.run_from(other)) if other.winner == fork.seat else 0
    if fork.on_lead and first.winner == fork.seat and kept < len(run):
        for trick in run:
            if fork.scores(trick.cards[0]) and not above(fork.theirs, trick.cards[0]):
                yield Sign(trick.cards[0], fork.better, run)


def _force_discards(fork: Fork) -> Iterator[Sign]:
    """They cannot follow our lead, and discard from a suit in which we then take one more trick."""
    first = fork.better.tricks[0]
    if fork.on_lead and _is_discard(first):
        run = fork.better.run_from(first)
        thrown = tuple(trick.cards[1] for trick in run if _is_discard(trick))
        for card in fork.mine:
            if fork.scores(card) and above(fork.theirs, card) and in_suit(thrown, card):
                yield fork.run_of(card)


def _long_suit(fork: Fork) -> Iterator[Sign]:
    """The better line leads, or keeps, a long suit, whose low cards end by taking tricks."""
    suit = in_suit(fork.mine, fork.best if fork.on_lead else fork.card)
    if len(suit) >= LONG_SUIT and len(suit) > len(in_suit(fork.theirs, suit[0])):
        for card in filter(fork.scores, suit):
            trick = fork.better.trick_with(card)
            if _is_discard(trick) and above(fork.theirs, card):
                runs = map(fork.better.run_from, fork.better.won)
                yield Sign(card, fork.better, next(run for run in runs if trick in run))


def _way_back(fork: Fork) -> Iterator[Sign]:
    """The card that the worse line spends, or leaves bare, wins the lead back for more tricks."""
    for card in in_suit(fork.mine, fork.card):
        trick = fork.better.trick_with(card)
        later = trick != fork.better.tricks[0] and trick.leader != fork.seat
        spent = card == fork.card or not fork.worse.takes_with(card)
        if later and spent and trick.winner == fork.seat and len(fork.run_of(card).tricks) > 1:
            yield fork.run_of(card)


def _stop_their_suit(fork: Fork) -> Iterator[Sign]:
    """The worse card turns one of theirs in its suit, which we could beat, into a winner."""
    for card in in_suit(fork.theirs, fork.card):
        trick = fork.worse.trick_with(card)
        freed = fork.worse.takes_with(card) and not fork.better.takes_with(card)
        if freed and above(fork.mine, card) and trick != fork.worse.tricks[0]:
            yield Sign(card, fork.worse, fork.worse.run_from(trick))


def _throw_in(fork: Fork) -> Iterator[Sign]:
    """The better card loses this trick, and they must then lead to a card of ours.

    The worse card either keeps the lead, or opens that card's suit itself.
    """
    if fork.better.tricks[0].winner != fork.seat:
        keeps_lead = fork.worse.tricks[0].winner == fork.seat
        for trick in fork.better.won:
            card = trick.played_by(fork.seat)
            opens = fork.on_lead and suit_of(fork.card) == suit_of(card) != suit_of(fork.best)
            if trick.leader != fork.seat and (keeps_lead or opens):
                yield fork.run_of(card)


def _keep_winner(fork: Fork) -> Iterator[Sign]:
    """The worse card is lost on this trick, and in the better line takes a later one."""
    if not fork.on_lead and fork.scores(fork.card):
        yield fork.run_of(fork.card)


def _keep_guard(fork: Fork) -> Iterator[Sign]:
    """The worse card is a discard, without which a higher one of its suit takes no trick."""
    if not fork.on_lead and suit_of(fork.best) != suit_of(fork.card):
        for card in above(fork.mine, fork.card):
            if fork.scores(card) and above(fork.theirs, card):
                yield fork.run_of(card)


def _last_trick(fork: Fork) -> Iterator[Sign]:
    last = fork.better.tricks[-1]
    if fork.gained.last_trick:
        yield Sign(last.played_by(fork.seat), fork.better, (last,))


def _count_thirds(fork: Fork) -> Iterator[Sign]:
    """One third, given or missed in this very trick, is the one that completes a point."""
    if (fork.worse.thirds + 1) // 3 < fork.better.thirds // 3:
        return
    for line in (fork.worse, fork.better):
        trick = line.tricks[0]
        if (trick.winner == fork.seat) == (line is fork.better):
            for card in trick.cards:
                if card in fork.gained.cards and thirds_of(card) == 1:
                    yield Sign(card, line, (trick,))


#: The most telling first: what the two cards do themselves, then what follows from them.
_FINDERS: tuple[tuple[str, Callable[[Fork], Iterator[Sign]]], ...] = (
    ("guard_ace", _guard_ace),
    ("catch_ace", _catch_ace),
    ("cash_winners", _cash_winners),
    ("keep_guard", _keep_guard),
    ("keep_winner", _keep_winner),
    ("long_suit", _long_suit),
    ("force_discards", _force_discards),
    ("way_back", _way_back),
    ("last_trick", _last_trick),
    ("throw_in", _throw_in),
    ("stop_their_suit", _stop_their_suit),
    ("guard_ace", _ace_comes_home),
    ("catch_ace", _ace_squeezed_out),
    ("count_thirds", _count_thirds),
)
IDEAS = tuple(dict(_FINDERS))
