"""What Master gains by its choice of trumps over naming the longest suit.

Where the two differ, four Masters play the deck with each.
"""

from collections.abc import Iterator
from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import SUITS, Cards, Suit, strength_of, suit_of
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS
from tressette_tools.figures.games import play_on
from tressette_tools.intervals import mean


def longest_suit(hand: Cards) -> Suit:
    """Of two as long, the one with the higher cards."""
    held = [[strength_of(card) for card in hand if suit_of(card) == suit] for suit in SUITS]
    return max(SUITS, key=lambda suit: (len(held[suit]), sorted(held[suit], reverse=True)))


def _edge(deal: Deal, trumps: Suit, rng: Random) -> int:
    ours, theirs = play_on(deal.name_trumps(trumps), ["master"] * 4, rng).score
    return ours - theirs


def gains(game: str, decks: int, seed: int) -> Iterator[int]:
    """The gain in the edge of the side that names, for each deck in which the two differ."""
    rng = Random(seed)
    for _ in range(decks):
        deal = Deal.start(Rules(game=game), 0, shuffled_deck(rng))
        view = deal.view(0)
        chosen, longest = finish(levels.name_trumps("master", view, rng)), longest_suit(view.hand)
        if chosen != longest:
            yield _edge(deal, chosen, rng) - _edge(deal, longest, rng)


def report(game: str, count: int, seed: int) -> Iterator[str]:
    if not VARIANTS[game].has_trumps:
        raise SystemExit(f"the game {game} has no trumps: give --game")
    found = list(gains(game, count, seed))
    yield f"Master names another suit in {len(found) / count:.1%}, and gains {mean(found):+.2f}"
    yield f"For each deal that it names: {mean(found + [0] * (count - len(found))):+.3f}"
