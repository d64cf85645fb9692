"""`tressette review`: judge each play of a record."""

import argparse
import json
from collections.abc import Iterator

from tqdm import tqdm

from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card, format_cards, format_suit
from tressette_core.coach import luck
from tressette_core.coach.chance import chances
from tressette_core.coach.judging.course import EVEN
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.puzzles.solver import hindsight
from tressette_core.coach.review import DealReview, review_deal
from tressette_core.table.match import Deal
from tressette_tools.record_files import load_record
from tressette_web.words.catalogue import Words
from tressette_web.words.reasons import explain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a match record")
    parser.add_argument("--json", action="store_true", help="print one JSON line")


def run(args: argparse.Namespace) -> int:
    deals = load_record(args.file).deals
    progress = tqdm(deals, unit="deal", leave=False, delay=1, disable=None)
    reviews = [finish(review_deal(deal)) for deal in progress]
    if args.json:
        print(json.dumps({"deals": list(map(_as_json, deals, reviews))}))
    elif not deals:
        print("the record has no deals")
    else:
        for number, (deal, review) in enumerate(zip(deals, reviews, strict=True), 1):
            print(f"deal {number}: {_result(deal)}", *_describe(deal, review), sep="\n  ")
    return 0


def _as_json(deal: Deal, review: DealReview) -> dict[str, object]:
    entry: dict[str, object] = {"plays": list(_plays(deal, review))}
    if deal.variant.has_trumps:
        entry["trumps"] = (named := review.trumps) and {
            "suit": format_suit(named.suit),
            "best": format_suit(named.best),
            "cost": named.cost,
            "grade": named.grade,
            "values": {format_suit(suit): value for suit, value in enumerate(named.values)},
        }
    return entry


def _plays(deal: Deal, review: DealReview) -> Iterator[dict[str, object]]:
    for verdict, chance in zip(review.verdicts, finish(chances(deal, review))[1:], strict=True):
        seen = finish(hindsight(deal.rewound(verdict.play)))
        yield {
            "seat": verdict.seat,
            "card": format_card(verdict.card),
            "best": format_card(verdict.best),
            "cost": verdict.cost,
            "exact": verdict.exact,
            "grade": verdict.grade,
            "misleads": verdict.misleads,
            "values": {format_card(card): value for card, value in verdict.values},
            "idea": verdict.idea if verdict.mistake or verdict.only_good else None,
            "line": verdict.line and format_cards(verdict.line),
            "chance": round(chance, 3),
            "chances": {format_card(c): round(each, 3) for c, each in verdict.chances} or None,
            "hindsight": seen
            and {format_card(card): points for card, points in sorted(seen.items())},
        }


def _result(deal: Deal) -> str:
    if deal.points:
        return "-".join(map(str, deal.points))
    return f"unfinished after {len(deal.plays)} {'play' if len(deal.plays) == 1 else 'plays'}"


def _sum_up(deal: Deal, review: DealReview) -> str:
    if not deal.variant.has_stock:
        return "points lost, by seat: " + ", ".join(f"~{each:.2f}" for each in review.costs)
    if deal.went_out is not None:
        return f"seat {deal.went_out} went out, so the points are not split into luck and play"
    own, other = review.costs
    measured = finish(luck.measure(deal))
    return (
        f"seat 0's card points: {review.expected[-1]:.2f} = {EVEN} even"
        f" {measured.deal:+z.2f} luck of the deal {sum(measured.draws):+z.2f} of the draws"
        f" -{own:.2f} its own play +{other:.2f} seat 1's play"
        f" {review.luck - measured.total:+z.2f} unexplained"
    )


def _describe(deal: Deal, review: DealReview) -> Iterator[str]:
    yield _sum_up(deal, review)
    plays = [(each.play // len(deal.variant.seats) + 1, each) for each in review.verdicts]
    words = Words()
    if named := review.trumps:
        yield f"trumps: {words.suit(named.suit)}, {named.grade}, cost ~{named.cost:.2f}"
        yield f"  {explain(named.reason, words)}"
    blamed = sorted((play for play in plays if play[1].blamed), key=lambda play: -play[1].cost)
    if blamed:
        yield "mistakes and inaccurate cards, costliest first (~ marks an estimate):"
    for trick, verdict in blamed:
        card, best = format_card(verdict.card), format_card(verdict.best)
        place = f"trick {trick}, seat {verdict.seat}"
        yield f"  {place}: {card} instead of {best}, {verdict.grade}, cost {_cost(verdict)}"
        if verdict.reason:
            yield f"    {explain(verdict.reason, words)}"
    if plays:
        yield "trick  seat  card  best   cost  seat 0 expects  grade"
    for (trick, verdict), expected in zip(plays, review.expected[1:], strict=True):
        cards = f"{format_card(verdict.card):>4}  {format_card(verdict.best):>4}"
        row = f"{trick:5}  {verdict.seat:4}  {cards}  {_cost(verdict):>5}  {expected:14.1f}"
        yield f"{row}  {verdict.grade or 'forced'}{', the signal misleads' * verdict.misleads}"


def _cost(verdict: Verdict) -> str:
    return f"{verdict.cost:.0f}" if verdict.exact else f"~{verdict.cost:.2f}"
