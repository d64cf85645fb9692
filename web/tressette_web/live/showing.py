"""A report as the rest of the page knows games: a Sitting to draw, and a Game for the history."""

from collections.abc import Mapping
from hashlib import sha256

from tressette_core.table.seal import seal, sealed_text
from tressette_core.variants import variant_of
from tressette_web.live.letters import Person, Progress, Report
from tressette_web.model.friends.lobby import Place
from tressette_web.model.modes import LIVE
from tressette_web.model.table.cast import cast_of
from tressette_web.model.table.game import Game
from tressette_web.model.table.players import players_of
from tressette_web.model.table.sitting import Result, Seal, Sitting
from tressette_web.model.table.turning import US, turned, turned_match, turned_view


def game_id(key: str, progress: Progress) -> str:
    """Each person's copy has its own, so that one device can restore another's backup."""
    return sha256(f"{key} {progress.serial}".encode()).hexdigest()[:32]


def sitting_of(key: str, report: Report, names: Mapping[int, str]) -> Sitting:
    """`names` are those of the others, by seat."""
    progress, seat, variant = report.progress, report.seat, variant_of(report.rules)
    assert progress, "there is nothing to sit at before the first deal"
    here = {
        s: names[s] for s, p in enumerate(report.people) if s in names and p and not p.is_replaced
    }
    match = turned_match(progress.finished, seat)
    sealed = zip(progress.finished.deals, progress.salts, strict=True)
    seals = tuple(
        Seal(seal(deal.deck, salt), sealed_text(deal.deck, salt)) for deal, salt in sealed
    )
    results = {None: Result.UNFINISHED, US: Result.WON}
    return Sitting(
        game_id(key, progress),
        LIVE[variant],
        report.level,
        turned(players_of(variant, report.level, seat, here), seat),
        turned_view(progress.view or progress.finished.deal.view(seat)),
        match,
        (*seals, Seal(progress.seal)) if progress.view else seals,
        result=results.get(match.winner, Result.LOST),
        is_touched=True,
        is_held=progress.is_held,
        is_asked=progress.is_asked,
    )


def game_of(key: str, report: Report, names: Mapping[int, str], now: int) -> Game | None:
    """The finished deals, as a match that ended with them."""
    progress = report.progress
    if not progress or not progress.salts:
        return None
    mode, match = LIVE[variant_of(report.rules)], progress.finished
    known = game_id(key, progress), mode, match, report.level, 0, progress.salts, now, now
    return Game(*known, seat=report.seat, friends=names)


def places_of(report: Report, names: Mapping[int, str]) -> tuple[Place, ...]:
    """From this person's seat on."""
    variant = variant_of(report.rules)
    players = turned(players_of(variant, report.level, report.seat, names), report.seat)
    seated = zip(turned(tuple(variant.seats), report.seat), cast_of(variant, players), strict=True)
    people = [each or Person() for each in report.people]
    return tuple(Place(s, who, people[s].is_host, people[s].is_away) for s, who in seated)


def awaited(report: Report) -> list[int]:
    """The seats of the other people without whom the table cannot go on."""
    progress = report.progress
    others = {
        seat: each
        for seat, each in enumerate(report.people)
        if each and seat != report.seat and not each.is_replaced
    }
    if absent_host := [seat for seat, each in others.items() if each.is_host and each.is_away]:
        return absent_host
    if not progress or not progress.view:
        return [seat for seat, each in others.items() if not each.is_ready]
    # Who is weighing a monte is not told, as that would give the hand away.
    return [seat for seat in others if progress.is_held or seat == progress.view.turn]
