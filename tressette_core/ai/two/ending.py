"""The card that a perfect player chooses once the stock is empty."""

from tressette_core.ai.endgame import Questions, Table
from tressette_core.ai.race.goals import Goals, race_to_go_out, sure_results, worth_playing
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two.beginner import preference, risks_ace
from tressette_core.ai.two.opponent import deduce
from tressette_core.cards import Card
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View

#: With this few cards in hand, ties in points are worth a search for the most thirds.
MOST_THIRDS_HAND = 7


def best_card(view: View, table: Table | None = None) -> Thinking[Card]:
    """Of the cards that end the deal with the most points, the one a person would expect."""
    cards = sorted(view.legal, key=lambda card: preference(view, card))
    if len(cards) == 1:
        return cards[0]
    root = Questions(deduce(view), table or Table())
    goal = 3 * (yield from root.most_points())
    counts_thirds = len(view.hand) <= MOST_THIRDS_HAND
    best = None
    for card in cards:
        if best is not None and risks_ace(view, card):
            break
        while (yield from root.reaches(card, goal)):
            if not counts_thirds:
                return card
            best, goal = card, goal + 1
    assert best is not None
    return best


def race_winners(view: View, goals: Goals) -> Thinking[list[Card]]:
    """The cards with which the seat to move is sure to reach its goal first."""
    table = Table(slack=3 * (DEAL_POINTS + 1 - sum(goals)))
    root, winners = Questions(deduce(view), table), []
    for card in view.legal:
        if (yield from root.reaches(card, 3 * goals.ours)):
            winners.append(card)
    return winners


def card_for_match(view: View) -> Thinking[Card]:
    """`best_card`, unless another goes out. The most points also make or escape a cappotto."""
    cards = [card for card, result in sure_results(view).items() if result]
    if not cards and (goals := race_to_go_out(view)):
        # In a lost race it holds out, in case the other slips.
        cards = (yield from race_winners(view, goals)) or worth_playing(view, view.legal)
    if cards:
        return min(cards, key=lambda card: preference(view, card))
    return (yield from best_card(view))
