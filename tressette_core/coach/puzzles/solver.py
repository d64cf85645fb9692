"""Endings with every card face up, for two or in pairs: puzzles, and a review's hindsight.

These functions see the whole deal, so no verdict or hint in a match may use them.
"""

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two.ending import best_card
from tressette_core.cards import Card, strength_of, thirds_of
from tressette_core.coach.four import maxims
from tressette_core.coach.four.method import MethodForFour
from tressette_core.coach.four.open_hands import OpenHands
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.games import coaching_of
from tressette_core.coach.grades import BEST, MISTAKE
from tressette_core.coach.hint import Hint, hint
from tressette_core.coach.judging.explaining import secured
from tressette_core.coach.judging.verdict import Verdict, judge
from tressette_core.coach.reasons.lines import Line, line_between
from tressette_core.coach.reasons.reason import Reason
from tressette_core.rules import DEAL_POINTS
from tressette_core.table.match import Deal

#: An ending in pairs is solved quickly with so many tricks left.
OPEN_TRICKS = 5


def hindsight(deal: Deal) -> Thinking[dict[Card, int] | None]:
    """In pairs, from the sixth trick: the points with which each legal card ends the deal for the
    mover's side, if all four saw every card and played their best. Otherwise None.
    """
    tricks_left = deal.variant.tricks - len(deal.position.tricks)
    if not deal.variant.has_partners or deal.is_over or tricks_left > OPEN_TRICKS:
        return None
    return (yield from OpenHands().solve(deal.position))


class Solver:
    """Exact answers about endings, which share their work."""

    def __init__(self) -> None:
        self._table, self._open = endgame.Table(), OpenHands()

    def values(self, deal: Deal) -> Thinking[dict[Card, int]]:
        """The whole points with which each legal card ends the deal for the mover's side."""
        if deal.variant.has_partners:
            return (yield from self._open.solve(deal.position))
        return (yield from endgame.solve(deal.position, self._table))

    def points(self, deal: Deal) -> Thinking[int]:
        """Those with which side 0 ends it."""
        if deal.is_over:
            return deal.position.points[0]
        if deal.variant.has_partners:
            return (yield from self._open.points(deal.position))
        points = yield from endgame.best_points(deal.position, self._table)
        return DEAL_POINTS - points if deal.position.turn else points

    def best_card(self, deal: Deal) -> Thinking[Card]:
        """Of the cards that make the most, the one a person would expect."""
        view = deal.view(deal.position.turn)
        if not deal.variant.has_partners:
            return (yield from best_card(view, self._table))
        values = yield from self.values(deal)
        best = [card for card in view.legal if values[card] == max(values.values())]
        natural = _method(deal).natural_cards(view)
        return min(best, key=lambda c: (c not in natural, thirds_of(c), strength_of(c)))

    def line(self, deal: Deal, card: Card | None = None) -> Thinking[Line]:
        """The rest of the deal after `card`, or after the best one, with no further error."""
        end = deal if card is None else deal.play(card)
        while not end.is_over:
            end = end.play((yield from self.best_card(end)))
            yield
        return line_between(deal.position, end.position)

    def hint(self, deal: Deal) -> Thinking[Hint]:
        """A best card, with the idea that the cards which fail go against."""
        view = deal.view(deal.position.turn)
        if not deal.variant.has_partners:
            return (yield from hint(view))
        values, card = (yield from self.values(deal)), (yield from self.best_card(deal))
        if len(values) == 1:
            return Hint(card, Reason("only_card", card))
        costs = {each: values[card] - points for each, points in values.items()}
        maxim = maxims.kept(_method(deal).maxims, _sight(deal), card, costs)
        return Hint(card, maxim or secured(values, card))

    def judge(self, deal: Deal, card: Card) -> Thinking[Verdict]:
        """The exact verdict on a card that was played with every hand on show."""
        view = deal.view(deal.position.turn)
        if not deal.variant.has_partners:
            return (yield from judge(view, card, table=self._table))
        values, given = (yield from self.values(deal)), (yield from self.hint(deal))
        cost = values[given.card] - values[card]
        points = tuple(sorted(values.items()))
        grades = {c: BEST if each == values[given.card] else MISTAKE for c, each in points}
        grades = grades if len(grades) > 1 else {}
        judged = (view.seat, card, given.card if cost else card, cost, True, grades.get(card), None)
        verdict = Verdict(*judged, len(deal.plays), points, tuple(grades.items()))
        if cost:
            known, sight = _method(deal).maxims, _sight(deal)
            reason = maxims.broken(known, sight, card, given.card)
            reason = reason or Reason("finish_points", card, given.card, number=cost)
            better, worse = (
                (yield from self.line(deal, given.card)),
                (yield from self.line(deal, card)),
            )
            return verdict._replace(reason=reason, idea=reason.idea, better=better, worse=worse)
        merit = given.reason if card == given.card else secured(values, card)
        if len(values) > 1 and secured(values, card).kind == "only_way":
            obvious = card in _method(deal).natural_cards(view)
            verdict = verdict._replace(only_good=True, obvious=obvious, idea=merit.idea)
        return verdict._replace(merit=merit)


def _sight(deal: Deal) -> Sight:
    return Sight(deal.view(deal.position.turn), deal.position.hands)


def _method(deal: Deal) -> MethodForFour:
    method = coaching_of(deal.rules.game).method
    if not isinstance(method, MethodForFour):
        raise ValueError(f"{deal.rules.game} is not coached as a game of four")
    return method
