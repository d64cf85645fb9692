"""The one thing that a partner has to say when a deal is over."""

from collections.abc import Iterator
from typing import NamedTuple

from tressette_core.cards import ACE, Card, strength_of
from tressette_core.coach.grades import BEST
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.review import DealReview
from tressette_core.rules import DEAL_POINTS, beats
from tressette_core.table.match import Deal


class Comment(NamedTuple):
    kind: str
    play: int | None = None  # the one that it is about, by how many cards came before it
    card: Card | None = None  # the one that it names


def partners_comment(deal: Deal, review: DealReview, seat: int) -> Comment | None:
    """What the partner of `seat` says to them, if they have played a card that was reviewed.

    A mistake comes first, then thanks, then the lesser faults: a partner is not a nag.
    """
    own = [each for each in review.verdicts if each.seat == seat]
    if not own:
        return None
    position = deal.position
    if position.is_over and position.points[deal.variant.side_of(seat)] == DEAL_POINTS:
        return Comment("cappotto")  # no other card could have done better
    blamed = review.blamed(seat)
    sound = [each for each in own if each.grade and not (each.blamed or each.misleads)]
    comments = (
        *(Comment("otherwise", each.play, each.best) for each in blamed if each.mistake),
        *sorted((thanks for each in sound for thanks in _thanks(deal, each)), key=_warmth),
        *(Comment("misled", each.play) for each in own if each.misleads),
        *(Comment("otherwise", each.play, each.best) for each in blamed),
        Comment("flawless" if all(each.grade in (BEST, None) for each in own) else "content"),
    )
    return comments[0]


def _warmth(thanks: Comment) -> int:
    return ("saved_ace", "only_card", "gave_ace").index(thanks.kind)


def _thanks(deal: Deal, verdict: Verdict) -> Iterator[Comment]:
    variant, seat, card = deal.variant, verdict.seat, verdict.card
    number = verdict.play // len(variant.seats)
    if verdict.only_good and not verdict.obvious:
        yield Comment("only_card", verdict.play, card)
    if number >= len(deal.position.tricks):
        return
    trick = deal.position.tricks[number]
    partner = variant.next_seat(seat, 2)
    partners = trick.cards[(partner - trick.leader) % len(variant.seats)]
    if trick.winner == partner and strength_of(card) == ACE:
        yield Comment("gave_ace", verdict.play, card)
    if trick.winner == seat and strength_of(partners) == ACE:
        gone = deal.plays[: number * len(variant.seats)]
        theirs = {*deal.dealt(variant.next_seat(seat, 1)), *deal.dealt(variant.next_seat(seat, 3))}
        if any(beats(each, partners, deal.trumps) for each in theirs.difference(gone)):
            yield Comment("saved_ace", verdict.play, partners)
