"""One play, judged on what its player could know."""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.ai.endgame import Table
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, Cards
from tressette_core.coach.equals import equals
from tressette_core.coach.four.signals import misleads
from tressette_core.coach.games import coaching_of
from tressette_core.coach.grades import BEST, BLAMED, FAIR, MISTAKE
from tressette_core.coach.judging.advice import Advice, advise
from tressette_core.coach.judging.examples import Trials
from tressette_core.coach.judging.explaining import fault, merit
from tressette_core.coach.judging.settled import beyond_blame
from tressette_core.coach.judging.solved_layouts import corrected
from tressette_core.coach.reasons.lines import Line
from tressette_core.coach.reasons.reason import Proof, Reason
from tressette_core.coach.two.endings import by_temptation, fault_between, idea_behind, play_out
from tressette_core.coach.two.ideas import prove
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View

#: With more cards in hand, some layout bears out every mistake, and trying them is slow.
TRIED_WITH = 5
#: With more, too much else happens in a play-out for it to show the cause of a loss.
TRACED_WITH = 7


class Verdict(NamedTuple):
    seat: int
    card: Card
    best: Card  # `card` itself when nothing is better
    cost: float  # the card points lost against `best`: whole when `exact`
    exact: bool
    grade: str | None  # one of `GRADES`; None for a forced card
    reason: Reason | None  # set for every card that is blamed
    play: int = 0  # how many cards of the deal came before it
    #: The points with which the mover's side ends the deal, after each legal card.
    values: tuple[tuple[Card, float], ...] = ()
    grades: tuple[tuple[Card, str], ...] = ()  # of each legal card, where there is a choice
    misleads: bool = False  # the signal said with it is untrue of the hand
    idea: str | None = None  # of a blamed or an only good card, where one is proven
    proof: Proof | None = None  # how the lines show that idea
    only_good: bool = False  # every other legal card would have been a mistake
    obvious: bool = False  # and a beginner's rules would have found it
    better: Line | None = None  # for an exact cost, the rest of the deal after `best`
    worse: Line | None = None  # and after `card`
    merit: Reason | None = None  # set for every card that is not blamed: what speaks for it
    #: Where a house rule is about to settle the match: its chance for the mover's side after each
    #: legal card. `cost` and `values` then follow from these, and are not card points.
    chances: tuple[tuple[Card, float], ...] = ()

    @property
    def mistake(self) -> bool:
        return self.grade == MISTAKE

    @property
    def blamed(self) -> bool:
        return self.grade in BLAMED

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
    advice = yield from _borne_out(view, advice or (yield from advise(view, table)), [card])
    return (yield from _verdict(view, card, signal, advice, table))


def judge_all(view: View) -> Thinking[dict[Card, Verdict]]:
    """Each legal card, with the grade and the cost that `judge` would give it."""
    table, verdicts = Table(), {}
    advice = yield from _borne_out(view, (yield from advise(view, table)), view.legal)
    for card in view.legal:
        signal = advice.signal if card == advice.best else ""
        verdicts[card] = yield from _verdict(view, card, signal, advice, table)
    return verdicts


def _borne_out(view: View, advice: Advice, cards: Iterable[Card]) -> Thinking[Advice]:
    """Without the blame that any of `cards` has from an estimate which no layout bears out."""
    if advice.exact or view.stock_count or len(view.hand) > TRIED_WITH:
        return advice
    advice = yield from corrected(view, advice)
    trials = Trials(view, advice)
    for alike in {equals(view, card) for card in cards if advice.grade(card) in BLAMED}:
        for card in alike:
            if not (yield from trials.bear_out(card)):
                values, chances = advice.values, advice.chances
                advice = advice._replace(
                    values=values | dict.fromkeys(alike, values[advice.best]),
                    chances=chances and chances | dict.fromkeys(alike, chances[advice.best]),
                )
                break
    return advice


def _verdict(
    view: View, card: Card, signal: str, advice: Advice, table: Table
) -> Thinking[Verdict]:
    yield
    cost, grades = advice.cost(card), _grades(view, advice)
    judged = (view.seat, card, advice.best if cost else card, cost, advice.exact, grades.get(card))
    verdict = Verdict(
        *judged,
        None,
        len(view.plays),
        _values(view, advice),
        tuple(grades.items()),
        misleads(view, card, signal),
        chances=tuple(sorted((advice.chances or {}).items())),
    )
    if advice.exact and cost:
        better = yield from play_out(view, verdict.best, table)
        verdict = verdict._replace(better=better, worse=(yield from play_out(view, card, table)))
    if verdict.blamed:
        return (yield from _blamed(view, verdict, advice))
    excuse = advice.grade(card) in BLAMED and beyond_blame(view, card)
    verdict = verdict._replace(merit=excuse or merit(view, advice, card, signal))
    if list(grades.values()).count(MISTAKE) == len(grades) - 1 and verdict.grade == BEST:
        return (yield from _credited(view, verdict, advice, table))
    return verdict


def _grades(view: View, advice: Advice) -> dict[Card, str]:
    grades = {card: advice.grade(card) for card in view.legal if len(view.legal) > 1}
    excused = (card for card in grades if grades[card] in BLAMED and beyond_blame(view, card))
    return grades | dict.fromkeys(excused, FAIR)


def _values(view: View, advice: Advice) -> tuple[tuple[Card, float], ...]:
    """The best card's value less each cost, so that the figures shown agree with each other."""
    top, sign = round(advice.expected, 2), 1 if view.variant.lowest_wins else -1
    values = {card: round(top + sign * advice.cost(card), 2) for card in view.legal}
    return tuple((card, min(max(value, 0), DEAL_POINTS)) for card, value in values.items())


def _blamed(view: View, verdict: Verdict, advice: Advice) -> Thinking[Verdict]:
    if better := verdict.better:
        worse = verdict.worse or better
        verdict = verdict._replace(reason=fault_between(view, better, worse))
        return _with_proof(verdict, prove(view, better, worse))
    reason = fault(view, advice, verdict.card, verdict.best)
    is_late = view.variant.has_partners and len(view.hand) <= TRACED_WITH
    if is_late and verdict.mistake and not (reason.idea or advice.chances):
        reason = (yield from Trials(view, advice).cause(verdict.card)) or reason
    return verdict._replace(reason=reason, idea=reason.idea)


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
