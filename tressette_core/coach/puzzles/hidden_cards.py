"""Practice with hidden cards, for seat 0, from deals that Masters play as it is asked for."""

from random import Random
from typing import NamedTuple

from tressette_core.ai import levels
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import ACE, SUITS, Card, Cards, Suit, suit_of, thirds_of
from tressette_core.coach.equals import equals
from tressette_core.coach.games import coaching_of
from tressette_core.coach.grades import BEST
from tressette_core.coach.judging.advice import Advice, advise
from tressette_core.coach.judging.verdict import Verdict, judge_all
from tressette_core.coach.odds.facts import Fact, facts_of
from tressette_core.coach.reasons.suits import in_suit
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS
from tressette_core.view import View

#: A card is clearly worse if it is blamed, and costs this much.
CLEAR_COST = 0.3
#: So many deals are searched for a card that a beginner's rules would miss.
CHOOSY_DEALS = 8
#: Without a stock, so many tricks are played with enough still hidden to matter.
OPEN_TRICKS = 7
FEWEST_TRICKS = 3

HOW_MANY, HIGHEST, WHERE = KINDS = ("how_many", "highest", "where")
COUNTS = tuple(range(8))
#: Answers to WHERE, beside the seats.
STOCK, PLAYED = -1, -2


class Problem(NamedTuple):
    """A lead or a card to choose. Those that are not blamed are right, and are all alike."""

    view: View
    verdicts: dict[Card, Verdict]


class Question(NamedTuple):
    """About the cards that seat 0 does not hold, after some whole tricks."""

    view: View
    kind: str
    suit: Suit
    card: Card | None  # for WHERE
    options: tuple[int, ...]  # counts, cards or places
    answer: int
    facts: tuple[Fact, ...] = ()  # the voids that settle where a hidden card is


def pose_problem(game: str, rng: Random) -> Thinking[Problem]:
    obvious: list[Deal] = []
    tried = 0
    while True:
        tried += 1
        deal = yield from _dealt(game, rng)
        while len(deal.position.tricks) < _last_trick(game):
            yield
            view = deal.view(deal.position.turn)
            if len({equals(view, card) for card in view.legal}) < 3:
                deal = deal.play(*(yield from levels.move("master", view, rng)))
                continue
            advice = yield from advise(view)
            if right := _clearly_best(advice):
                if set(coaching_of(game).method.natural_cards(view)) <= right:
                    obvious.append(deal)
                elif problem := (yield from _problem(deal)):
                    return problem
            deal = deal.play(advice.best, advice.signal)
        while tried >= CHOOSY_DEALS and obvious:
            if problem := (yield from _problem(obvious.pop())):
                return problem


def _clearly_best(advice: Advice) -> set[Card]:
    """The best cards, if they are of one suit and worth, and every other is clearly worse."""
    best = {card for card in advice.values if advice.grade(card) == BEST}
    others = [advice.cost(card) for card in advice.values if card not in best]
    are_alike = len({(suit_of(card), thirds_of(card)) for card in best}) == 1
    return best if are_alike and len(others) > 1 and min(others) >= CLEAR_COST else set()


def _problem(deal: Deal) -> Thinking[Problem | None]:
    """With the table turned to the seat that is to play. None if a wrong card is excused."""
    while deal.position.turn:
        yield
        deal = deal.swapped()
    verdicts = yield from judge_all(view := deal.view(0))
    is_clear = all(each.blamed or each.grade == BEST for each in verdicts.values())
    blamed = sum(each.blamed for each in verdicts.values())
    return Problem(view, verdicts) if is_clear and blamed > 1 else None


def pose_question(game: str, rng: Random, run: int = 0) -> Thinking[Question]:
    """A longer `run` of right answers gives more tricks to remember."""
    kind, last = rng.choice(KINDS), _last_trick(game)
    wanted = min(FEWEST_TRICKS + run // 2, last)
    # Left to chance, most cards that can be placed would be ones that have been played.
    is_gone = rng.random() < 0.3
    while True:
        deal = yield from _dealt(game, rng)
        while len(deal.position.tricks) < last:
            yield
            deal = deal.play(
                *(yield from levels.move("master", deal.view(deal.position.turn), rng))
            )
            if len(deal.position.tricks) >= wanted and not deal.position.trick:
                view = deal.view(0)
                found = _where(view, is_gone) if kind == WHERE else _about_suits(view, kind)
                if found:
                    return rng.choice(found)


def _about_suits(view: View, kind: str) -> list[Question]:
    """Of each suit that has been led. Its highest card is asked for once a higher one has gone."""
    found = []
    for suit in {suit_of(trick.cards[0]) for trick in view.tricks}:
        out = still_out(view, suit)
        others = tuple(sorted((*out, *in_suit(view.plays, 10 * suit)), reverse=True))
        if kind == HOW_MANY and len(out) in COUNTS:
            found.append(Question(view, kind, suit, None, COUNTS, len(out)))
        elif kind == HIGHEST and out and others[0] != out[0]:
            found.append(Question(view, kind, suit, None, others, out[0]))
    return found


def _where(view: View, is_gone: bool) -> list[Question]:
    """Of each 3, 2 and Ace whose place is settled: by its play, its draw, or the others' voids."""
    seats = view.variant.seats[1:]
    places = (*seats, *[STOCK] * view.variant.has_stock)
    voids, found = [fact for fact in facts_of(view) if fact.is_void], []
    for suit in SUITS:
        facts = tuple(fact for fact in voids if fact.suit == suit)
        open_to = [place for place in places if place not in (fact.seat for fact in facts)]
        for card in range(10 * suit + ACE, 10 * suit + 10):
            asked = view, WHERE, suit, card, (*places, PLAYED)
            if is_gone:
                found += [Question(*asked, PLAYED)] * (card in view.plays)
            elif card in view.unseen and len(open_to) == 1:
                found.append(Question(*asked, open_to[0], facts))
            elif card in view.draws:
                found += [Question(*asked, seat) for seat in seats if card in view.face_up[seat]]
    return found


def after_tricks(view: View, count: int) -> View:
    """The view as it stood when so many tricks, one or more, were over."""
    plays = count * len(view.variant.seats)
    start = view.rules, view.seat, view.leader, view.score, view.dealt, view.declared
    return View(*start, view.plays[:plays], view.draws[:plays], view.signals[:count], view.trumps)


def still_out(view: View, suit: Suit) -> Cards:
    """The cards of a suit that are neither played nor in the seat's hand, from the highest."""
    return tuple(sorted(in_suit(view.shown + view.unseen, 10 * suit), reverse=True))


def _last_trick(game: str) -> int:
    variant = VARIANTS[game]
    return variant.stock_size // len(variant.seats) - 1 if variant.has_stock else OPEN_TRICKS


def _dealt(game: str, rng: Random) -> Thinking[Deal]:
    deal = Deal.start(Rules(game=game), rng.choice(VARIANTS[game].seats), shuffled_deck(rng))
    if deal.must_name_trumps:
        return deal.name_trumps(
            (yield from levels.name_trumps("master", deal.view(deal.leader), rng))
        )
    return deal
