"""What moves are truly worth: Masters play each out, side by side, in the same deals."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.four import ledger as book
from tressette_core.ai.thinking import finish
from tressette_core.cards import DECK, Cards
from tressette_core.coach.judging.imagining import played_on
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal
from tressette_core.variants import VARIANTS
from tressette_tools.training.compiled import Array
from tressette_tools.training.four.choices import Chooser, count_legal
from tressette_tools.training.four.deals import Deals
from tressette_tools.training.weights import read_weights, shipped_path

BATCH = 500


class Fork(NamedTuple):
    """Two moves from one position, in its real deck or in others that fit its mover's view."""

    deal: Deal
    move: Move
    better: Move
    decks: Sequence[Cards] = ()


def losses(game: str, forks: Sequence[Fork]) -> list[list[float]]:
    """For each fork and deck, the points that `move` loses against `better`."""
    forks = [each._replace(decks=each.decks or [each.deal.deck]) for each in forks]
    ends = _for_two(forks) if VARIANTS[game].has_stock else _for_four(game, forks)
    sign, found = -1 if VARIANTS[game].lowest_wins else 1, []
    for deal, move, better, decks in forks:
        worse, best = list(islice(ends, len(decks))), list(islice(ends, len(decks)))
        # What is declared counts for half: the other side does not lose it, as it does card points.
        declared = (sum(deal.play(*better).accusi) - sum(deal.play(*move).accusi)) / 2
        found.append([sign * (a - b) + declared for a, b in zip(best, worse, strict=True)])
    return found


def _for_two(forks: Sequence[Fork]) -> Iterator[int]:
    for number, (deal, *moves, decks) in enumerate(forks):
        for move in moves:
            for index, deck in enumerate(decks):
                start = deal._replace(deck=deck).rewound(len(deal.plays))
                end = finish(played_on(start, move, number + index / len(decks)))
                yield end.position.points[deal.position.turn]


def _for_four(game: str, forks: Sequence[Fork]) -> Iterator[int]:
    """By the trainer's compiled Master, which is some fifty times as quick."""
    chooser, starts = Chooser(read_weights(shipped_path(game), game), BATCH), _starts(forks)
    while batch := list(islice(starts, BATCH)):
        seats, ledgers, hands = map(np.array, zip(*batch, strict=True))
        yield from _played_out(game, chooser, ledgers, hands)[np.arange(len(batch)), seats].tolist()


def _starts(forks: Sequence[Fork]) -> Iterator[tuple[int, list[int], list[int]]]:
    for deal, *moves, decks in forks:
        variant, seat = deal.variant, deal.position.turn
        dealt = [[mask_of(variant.dealt(deck, each)) for each in variant.seats] for deck in decks]
        for move in moves:
            ledger = book.ledger_of(deal.play(*move).view(seat))
            for hands in dealt:
                yield seat, ledger, [hand & ~ledger[book.GONE] for hand in hands]


def _played_out(game: str, chooser: Chooser, ledgers: Array, hands: Array) -> Array:
    """A deal joins in when the others have come as far, so the earliest go first."""
    order, count = np.argsort(ledgers[:, book.PLAYS]), len(ledgers)
    ledgers, hands, moves, counts = ledgers[order], hands[order], *np.zeros((2, count), np.int64)
    deals = Deals(np.arange(len(DECK))[None], np.zeros(1), [Rules(game=game)])
    begun = ledgers[:, book.PLAYS].copy()
    deals.played = book.ALL_PLAYS  # so that it adds no declarations: the ledgers have them
    for play in range(begun[0], book.ALL_PLAYS):
        playing = slice(np.searchsorted(begun, play, "right"))
        deals.ledgers, deals.hands, deals.moves = ledgers[playing], hands[playing], moves[playing]
        count_legal(deals.ledgers, deals.hands, counts, deals.moves)
        chooser.make_best(deals, np.flatnonzero(counts[playing] > 1))
        deals.play()
    deals.ledgers, deals.hands = ledgers, hands
    return np.asarray(deals.points()[np.argsort(order)])
