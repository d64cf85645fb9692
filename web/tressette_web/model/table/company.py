"""How the others take what has just happened. It follows from what is on the table for all."""

from typing import Literal

from tressette_core.cards import ACE, strength_of
from tressette_core.rules import DEAL_POINTS
from tressette_web.model.table.scene import Scene
from tressette_web.model.table.sitting import Sitting

Mood = Literal["glad", "sorry"]


def mood_over_the_trick(scene: Scene, seat: int) -> Mood | None:
    """While a finished trick lies there with an Ace in it that goes to another side."""
    if not (scene.is_trick_full and scene.holder):
        return None
    variant = scene.variant
    takers = variant.side_of(scene.holder.seat)
    losers = [
        owner
        for owner, card in scene.trick
        if strength_of(card) == ACE and variant.side_of(owner) != takers
    ]
    has_taken = variant.side_of(seat) == takers
    if not (losers and (has_taken or seat in losers)):
        return None
    return "glad" if has_taken != variant.lowest_wins else "sorry"


def mood_at_the_end(sitting: Sitting, seat: int) -> Mood | None:
    """Over a match that is won, or else a cappotto."""
    position, variant = sitting.deal.position, sitting.variant
    winner = None if sitting.aim or sitting.set else sitting.open.winner
    if winner is None and position.is_over and DEAL_POINTS in position.points:
        winner = position.points.index(0 if variant.lowest_wins else DEAL_POINTS)
    if winner is None:
        return None
    return "glad" if variant.side_of(seat) == winner else "sorry"
