"""Copies of one match from several devices: which give way, which are kept, and which counts."""

from collections.abc import Sequence
from hashlib import sha256

from tressette_core.cards import DECK, Cards
from tressette_web.model.keeping.summary import SPARE, is_spare, match_of
from tressette_web.model.table.game import Game
from tressette_web.model.table.sitting import Result

_LONGEST_STEM = 50  # an id has 64 characters at most


def reconciled(copies: Sequence[Game]) -> list[Game]:
    """Those that hold every card of these. The first counts, and has the id of the match.

    Where nothing else decides, an earlier copy is preferred.
    """
    by_trail: dict[tuple[object, ...], list[Game]] = {}
    for game in copies:
        by_trail.setdefault(_trail(game), []).append(game)
    distinct = [
        max(equals, key=_completeness)._replace(id=min((each.id for each in equals), key=is_spare))
        for equals in by_trail.values()
    ]
    furthest = [g for g in distinct if not any(g is not o and is_start_of(g, o) for o in distinct)]
    counting, *spares = sorted(furthest, key=_claim_to_count, reverse=True)
    kept = {match_of(counting.id): counting}
    for spare in spares:
        kept[_spare_id(spare, copies, kept)] = spare
    return [game._replace(id=name, aided=_aided(game, copies)) for name, game in kept.items()]


def _aided(game: Game, copies: Sequence[Game]) -> tuple[int, ...]:
    """Help with a deal's cards was had, whichever copy goes on: an undo makes a copy shorter."""
    helped = {(index, each.match.deals[index].deck) for each in copies for index in each.aided}
    return tuple(i for i, deal in enumerate(game.match.deals) if (i, deal.deck) in helped)


def is_start_of(copy: Game, other: Game) -> bool:
    """Has `other` every card that was played in `copy`, and perhaps more?"""
    trail = _trail(copy)
    return _trail(other)[: len(trail)] == trail


def _trail(game: Game) -> tuple[tuple[Cards, int], ...]:
    """All that was done. Trumps count as a card beyond the deck's."""
    return tuple(
        (deal.deck, step)
        for deal in game.match.deals
        for step in (deal.plays if deal.trumps is None else (len(DECK) + deal.trumps, *deal.plays))
    )


def _completeness(copy: Game) -> tuple[object, ...]:
    """Among copies that are equally far. An abandonment stands."""
    # A daily deal or a set has only one try, so one that was abandoned can be taken up again.
    stands = (copy.ended is None) == bool(copy.day or copy.set)
    costs = sum(cost is not None for cost in copy.costs)
    return stands, copy.mode.is_at_stake, -(copy.ended or 0), copy.progress, costs


def _claim_to_count(copy: Game) -> tuple[object, ...]:
    """Among copies that went different ways."""
    at_stake = copy.mode.is_at_stake  # one that went on as free play says nothing of its run
    if copy.is_played_out:
        is_loss = at_stake and copy.result is Result.LOST
        return at_stake, True, is_loss, -(copy.ended or 0), _trail(copy)
    left_at = (copy.progress, _trail(copy)) if copy.ended is not None else ()
    # To abandon a tournament's match is to lose it, and no restore undoes that.
    stands = (copy.ended is None) != copy.mode.is_tournament
    return at_stake, False, not is_spare(copy.id), stands, copy.is_touched, left_at


def _spare_id(spare: Game, copies: Sequence[Game], taken: dict[str, Game]) -> str:
    """The one that it had, or else one that any device would give it."""
    for earlier in copies:
        if is_spare(earlier.id) and earlier.id not in taken and is_start_of(earlier, spare):
            return earlier.id
    name, digest = match_of(spare.id), repr(_trail(spare))
    stem = name[:_LONGEST_STEM] + SPARE
    while name in taken:
        digest = sha256(digest.encode()).hexdigest()
        name = stem + digest[:8]
    return name
