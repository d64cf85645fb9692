"""One play, judged on what its player could know."""

from typing import NamedTuple

from tressette_core.ai.endgame import Table
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, Cards
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.advice import Advice, advise
from tressette_core.coach.judging.explaining import fault, merit
from tressette_core.coach.reasons.lines import Line
from tressette_core.coach.reasons.reason import Proof, Reason
from tressette_core.coach.two.endings import by_temptation, fault_between, idea_behind, play_out
from tressette_core.coach.two.ideas import prove
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View


class Verdict(NamedTuple):
    seat: int
    card: Card
    best: Card  # `card` itself when nothing is better
    cost: float  # the card points lost against `best`: whole when `exact`
    exact: bool
    mistake: bool
    reason: Reason | None  # set for every mistake
    play: int = 0  # how many cards of the deal came before it
    #: The points with which the mover's side ends the deal, after each legal card.
    values: tuple[tuple[Card, float], ...] = ()
    idea: str | None = None  # of a mistake or an only good card, where one is proven
    proof: Proof | None = None  # how the lines show that idea
    only_good: bool = False  # every other legal card would have been a mistake
    obvious: bool = False  # and a beginner's rules would have found it
    better: Line | None = None  # for an exact mistake, the rest of the deal after `best`
    worse: Line | None = None  # and after `card`
    merit: Reason | None = None  # set for every play that is no mistake: what speaks for it
    #: Where a house rule is about to settle the match: its chance for the mover's side after each
    #: legal card. `cost` and `values` then follow from these, and are not card points.
    chances: tuple[tuple[Card, float], ...] = ()

    @property
    def line(self) -> Cards | None:
        return self.better.cards if self.better else None

    @property
    def certainty(self) -> str:
        return "exact" if self.exact else "estimate"

    @property
    def expected(self) -> float:
        """The points with which the mover's side ends the deal, after the card that was played."""
        return self.value(self.card)

    def value(self, card: Card) -> float:
        return dict(self.values)[card]


def judge(
    view: View,
    card: Card,
    advice: Advice | None = None,
    table: Table | None = None,
    signal: str = "",
) -> Thinking[Verdict]:
    """Judge `card`, played from `view`. The view's `advice` and a shared `table` save work."""
    table = table or Table()
    advice = advice or (yield from advise(view, table))
    costs = {each: round(advice.cost(each), 2) for each in view.legal}
    threshold = coaching_of(view.rules.game).threshold
    bad = {each for each, cost in costs.items() if cost >= threshold}
    best = advice.best if costs[card] else card
    judged = (view.seat, card, best, costs[card], advice.exact, card in bad, None)
    verdict = Verdict(*judged, len(view.plays), _values(view, advice, costs))
    verdict = verdict._replace(chances=tuple(sorted((advice.chances or {}).items())))
    if card in bad:
        return (yield from _blamed(view, verdict, advice, table))
    verdict = verdict._replace(merit=merit(view, advice, card, signal))
    if len(bad) == len(costs) - 1 > 0:
        return (yield from _credited(view, verdict, advice, table))
    return verdict


def _values(view: View, advice: Advice, costs: dict[Card, float]) -> tuple[tuple[Card, float], ...]:
    """The best card's value less each cost, so that the figures shown agree with each other."""
    top, sign = round(advice.expected, 2), 1 if view.variant.lowest_wins else -1
    values = {card: round(top + sign * cost, 2) for card, cost in costs.items()}
    return tuple((card, min(max(value, 0), DEAL_POINTS)) for card, value in values.items())


def _blamed(view: View, verdict: Verdict, advice: Advice, table: Table) -> Thinking[Verdict]:
    if not verdict.exact:
        reason = fault(view, advice, verdict.card, verdict.best)
        return verdict._replace(reason=reason, idea=reason.idea)
    better = yield from play_out(view, verdict.best, table)
    worse = yield from play_out(view, verdict.card, table)
    verdict = verdict._replace(reason=fault_between(view, better, worse))
    return _with_proof(verdict, prove(view, better, worse))._replace(better=better, worse=worse)


def _credited(view: View, verdict: Verdict, advice: Advice, table: Table) -> Thinking[Verdict]:
    natural = coaching_of(view.rules.game).method.natural_cards(view)
    verdict = verdict._replace(only_good=True, obvious=verdict.card in natural)
    costly = filter(advice.cost, view.legal)
    if advice.exact:
        return _with_proof(verdict, (yield from idea_behind(view, advice.best, costly, table)))
    if view.variant.has_stock:
        tempting = by_temptation(view, costly)[0]
        return verdict._replace(idea=fault(view, advice, tempting, verdict.card).idea)
    return verdict._replace(idea=verdict.merit.idea if verdict.merit else None)


def _with_proof(verdict: Verdict, proof: Proof | None) -> Verdict:
    return verdict._replace(idea=proof.idea, proof=proof) if proof else verdict
