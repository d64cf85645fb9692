"""A report as the rest of the page knows things: a Sitting, a Game for the history, a Lobby."""

from collections.abc import Mapping
from hashlib import sha256

from tressette_core.table.seal import seal, sealed_text
from tressette_core.variants import variant_of
from tressette_web.live.letters import Person, Report, may_say
from tressette_web.live.progress import Progress
from tressette_web.model.friends.evening import YOUR_TURN, Badge, Presence, TallyLine
from tressette_web.model.friends.lobby import Chair, Lobby
from tressette_web.model.modes import LIVE
from tressette_web.model.table.cast import Who, cast_of
from tressette_web.model.table.game import Game
from tressette_web.model.table.players import LONGEST_NAME, Lineup, players_of, tidy_name
from tressette_web.model.table.sitting import Result, Seal, Sitting
from tressette_web.model.table.turning import US, turned, turned_match, turned_view

#: Of the people in a report, by their numbers.
Names = Mapping[int, str]


def names_in(report: Report, unnamed: str) -> Names:
    """Namesakes are numbered in the order in which they first came, alike on every device."""
    everyone = sorted(each for each in (*report.people, *report.former) if each)

    def name(person: Person) -> str:
        same = [each.number for each in everyone if each.name.casefold() == person.name.casefold()]
        if len(same) == 1 or (not person.name and len(everyone) == 2):
            return person.name
        ending = f" {same.index(person.number) + 1}"
        return tidy_name(person.name or unnamed, LONGEST_NAME - len(ending)) + ending

    return {each.number: name(each) for each in everyone}


def others(report: Report) -> dict[int, Person]:
    """By seat."""
    return {seat: each for seat, each in enumerate(report.people) if each and seat != report.seat}


def who_is(person: Person, names: Names) -> Who:
    return Who("guest", names[person.number], face=person.face)


def sitting_of(report: Report, names: Names) -> Sitting:
    progress, seat, variant = report.progress, report.seat, variant_of(report.rules)
    assert progress, "there is nothing to sit at between matches"
    here = {s: each for s, each in others(report).items() if not each.is_replaced}
    match = turned_match(progress.finished, seat)
    sealed = zip(progress.finished.deals, progress.salts, strict=True)
    seals = tuple(
        Seal(seal(deal.deck, salt), sealed_text(deal.deck, salt)) for deal, salt in sealed
    )
    results = {None: Result.UNFINISHED, US: Result.WON}
    return Sitting(
        _game_id(report, progress),
        LIVE[variant],
        report.level,
        _lineup(report, here, names),
        turned_view(progress.view or progress.finished.deal.view(seat)),
        match,
        (*seals, Seal(progress.seal)) if progress.view else seals,
        result=results.get(match.winner, Result.LOST),
        is_touched=True,
        is_held=progress.is_held or bool(progress.view and not report.is_playing),
        is_asked=progress.is_asked and report.is_playing,
    )


def game_of(report: Report, names: Names, now: int) -> Game | None:
    """The finished deals, as a match that ended with them."""
    progress = report.progress
    if not progress or not progress.salts:
        return None
    mode, match = LIVE[variant_of(report.rules)], progress.finished
    known = _game_id(report, progress), mode, match, report.level, 0, progress.salts, now, now
    return Game(*known, seat=report.seat, friends=_by_seat(others(report), names))


def seated(lobby: Lobby, report: Report, names: Names) -> Lobby:
    """With all that the report says of the table."""
    variant, progress = variant_of(report.rules), report.progress
    cast = cast_of(variant, _lineup(report, others(report), names))

    def chair(seat: int, who: Who) -> Chair:
        person = report.people[seat]
        if not person:
            return Chair(seat, who)
        who = _self(person, names) if seat == report.seat else who
        return Chair(seat, who, person.is_host, person.presence)

    is_adjourned = progress and not report.is_playing and progress.finished.winner is None
    return lobby._replace(
        rules=report.rules,
        level=report.level,
        chairs=tuple(map(chair, turned(tuple(variant.seats), report.seat), cast)),
        is_playing=report.is_playing,
        adjourned=turned(progress.finished.score, report.seat)
        if progress and is_adjourned
        else None,
        tally=tally_of(report, names),
    )


def tally_of(report: Report, names: Names) -> tuple[TallyLine, ...]:
    """People, then pairs, each with the most wins first."""
    cast = {each.number: who_is(each, names) for each in (*report.people, *report.former) if each}
    if own := report.people[report.seat]:
        cast[own.number] = _self(own, names)
    rows = sorted(report.tally, key=lambda row: (len(row.numbers), -row.wins, row.played, row))
    return tuple(TallyLine(tuple(cast[n] for n in numbers), *rest) for numbers, *rest in rows)


def badges_of(report: Report) -> tuple[Badge, ...]:
    """Only its speaker and the one in turn see "your turn"."""
    progress = report.progress
    is_ours = bool(progress and progress.view and progress.view.turn == report.seat)

    def badge(seat: int, person: Person | None) -> Badge:
        if not person or person.is_replaced:
            return Badge()
        is_for_us = person.phrase != YOUR_TURN or is_ours or seat == report.seat
        is_heard = is_for_us and may_say(person.phrase, progress, seat)
        return Badge(person.presence, person.is_ready, person.phrase if is_heard else "")

    return turned(tuple(badge(*each) for each in enumerate(report.people)), report.seat)


def awaited(report: Report) -> dict[int, Person]:
    """The other people without whom the table cannot go on, by seat."""
    progress = report.progress
    here = {seat: each for seat, each in others(report).items() if not each.is_replaced}
    for seat, each in here.items():
        if each.is_host and each.presence is Presence.OFFLINE:
            return {seat: each}
    if not progress or not progress.view:
        return {seat: each for seat, each in here.items() if not each.is_ready}
    # Who is weighing a monte is not told, as that would give the hand away.
    return {s: each for s, each in here.items() if progress.is_held or s == progress.view.turn}


def _self(person: Person, names: Names) -> Who:
    """By the name that the others see, if this person has given one."""
    return Who("you", person.name and names[person.number], face=person.face)


def _game_id(report: Report, progress: Progress) -> str:
    """Each person's copy has its own, so that one device can restore another's backup."""
    return sha256(f"{report.first_key} {progress.serial}".encode()).hexdigest()[:32]


def _by_seat(people: Mapping[int, Person], names: Names) -> dict[int, str]:
    return {seat: names[each.number] for seat, each in people.items()}


def _lineup(report: Report, people: Mapping[int, Person], names: Names) -> Lineup:
    """Turned. The computer has the seats of all but these people and the reader."""
    seat = report.seat
    players = players_of(variant_of(report.rules), report.level, seat, _by_seat(people, names))
    faces = (
        each.face if each and s in (seat, *people) else "" for s, each in enumerate(report.people)
    )
    return turned(tuple(p._replace(face=f) for p, f in zip(players, faces, strict=True)), seat)
