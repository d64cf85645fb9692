"""The plays of a deal that a learner should look at first."""

from collections.abc import Iterable

from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.two.method import ACE_IDEAS

DECIDING = 3
#: An Ace lost on the spot is the easiest fault to see and to stop making, so it goes first.
ACE_THROWN = 3.0
#: A mistake counts for less when it takes more than this many plays to see, or has no idea.
FORESEEABLE_FROM, HARD_TO_SEE = 28, 0.7
_ACES_THROWN = {*ACE_IDEAS, "ace_dropped.broken"}


def moments(verdicts: Iterable[Verdict], seat: int = 0) -> list[Verdict]:
    """A seat's blamed cards, misleading signals and finds, the most instructive first.

    The first `DECIDING` hold its best find, if it made one. A fault repeated on later turns comes
    after those that are new.
    """
    own = [each for each in verdicts if each.seat == seat]
    new: list[Verdict] = []
    repeated: list[Verdict] = []
    for verdict in sorted((each for each in own if each.blamed), key=_weight, reverse=True):
        is_repeat = any(_is_same_fault(verdict, each) for each in new)
        (repeated if is_repeat else new).append(verdict)
    finds = [each for each in own if each.only_good and not (each.obvious or each.misleads)]
    finds.sort(key=_margin, reverse=True)
    faults = sorted(new + repeated, key=lambda each: not each.mistake)
    faults += [each for each in own if each.misleads and not each.blamed]
    return faults[: DECIDING - 1] + finds[:1] + faults[DECIDING - 1 :] + finds[1:]


def _weight(verdict: Verdict) -> float:
    weight = verdict.cost
    if verdict.exact:
        weight *= HARD_TO_SEE ** ((verdict.play < FORESEEABLE_FROM) + (verdict.idea is None))
    return weight + ACE_THROWN * bool(verdict.reason and verdict.reason.kind in _ACES_THROWN)


def _is_same_fault(one: Verdict, other: Verdict) -> bool:
    if one.reason and other.reason and one.reason.idea:
        return one.reason.kind == other.reason.kind
    if one.proof is None or other.proof is None or one.idea != other.idea:
        return False
    return one.proof.key == other.proof.key or one.best == other.best


def _margin(verdict: Verdict) -> float:
    """What the next best card would have cost."""
    played = verdict.value(verdict.card)
    return min(abs(played - value) for card, value in verdict.values if card != verdict.card)
