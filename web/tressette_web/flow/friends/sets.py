"""Sets: sitting down to one, and keeping people's results.

A result holds the cards of its set, so none leaves here until this player has finished that set.
"""

from tressette_core.ai.thinking import Thinking
from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks, tables
from tressette_web.model.friends import standings
from tressette_web.model.friends.standings import Listed, Rivalry, SetResult, Standings
from tressette_web.model.modes import SETS
from tressette_web.model.sets import CardSet
from tressette_web.model.table.game import Game, set_game
from tressette_web.model.table.players import tidy_name
from tressette_web.model.table.turning import YOU
from tressette_web.saving.set_format import (
    PREFIX,
    for_result,
    key_of,
    result_from_json,
    result_link,
)
from tressette_web.saving.vault import StorageError


def sit_down(session: Session, card_set: CardSet) -> None:
    """As it was left, since only the first try counts. Another set goes on the shelf."""

    async def make() -> Game:
        return set_game(card_set, session.host.chance, session.host.now())

    table = SETS[card_set.variant].table
    tables.open_once_only(session, table, card_set.game_id, lambda g: g.set == card_set, make)


async def read(session: Session) -> list[SetResult]:
    """Raises StorageError."""
    return await _parsed(session, await history.read(session, PREFIX))


async def receive(session: Session, result: SetResult) -> bool:
    """Keep a result, unless that person's is here already. True if it is new."""
    is_new = all(key_of(each) != key_of(result) for each in await _held(session))
    if is_new:
        is_own = result.is_own or result.person == session.state.settings.person
        _keep(session, result._replace(time=session.host.now(), is_own=is_own))
        await session.save()
    return is_new


async def overview(session: Session) -> tuple[list[Listed], tuple[Rivalry, ...]]:
    held = await _held(session)
    return standings.listed(held), standings.rivalries(held)


async def show_standings(session: Session) -> None:
    """Of the finished set on the table. They are shown again if a result proves to differ."""
    game = owner(session).game
    if not (game.set and game.is_played_out):
        return
    held = await _held(session)
    if not any(each.is_own and each.set == game.set for each in held):
        await receive(session, SetResult(game.set, _person(session), "", game.match, is_own=True))
        held = await _held(session)
    _show(session, game.set, held)
    for index, each in enumerate(held):
        if each.set == game.set and not each.is_own and each.checked_by != session.host.version:
            await networks.wait_for(session, game.variant, says_so=False)
            is_same = await session.work.sliced(_has_our_replies(game, each))
            held[index] = each._replace(checked_by=session.host.version, is_same_computer=is_same)
            _keep(session, held[index])
            _show(session, game.set, held)
            await session.save()


def rename(session: Session, name: str) -> None:
    state = session.state
    session.choose(state.settings._replace(name=name))
    if state.standings:
        link = _link(session, state.standings.own)
        owner(session).become(session.state.with_standings(state.standings._replace(link=link)))
    session.save()


def _show(session: Session, card_set: CardSet, held: list[SetResult]) -> None:
    results = tuple(standings.by_set(held)[card_set])
    own = next(each for each in results if each.is_own)
    shown = Standings(results, standings.rivalries(held), _link(session, own))
    owner(session).become(session.state.with_standings(shown))
    session.show()


def _link(session: Session, own: SetResult) -> str:
    named = own._replace(name=tidy_name(session.state.settings.name))
    return f"{session.host.address}#{result_link(named)}"


def _has_our_replies(game: Game, result: SetResult) -> Thinking[bool]:
    """Would the computer here have answered each of their cards as theirs did?"""
    deals = result.match.deals
    for number, deal in enumerate(deals, 1):
        so_far = result.match._replace(deals=(*deals[: number - 1], deal.rewound(0)))
        replay = game._replace(match=so_far)
        for move in deal.moves:
            if replay.deal.position.turn != YOU and move != (yield from replay.computer_move()):
                return False
            replay = replay.play(move)
            yield
    return True


def _person(session: Session) -> str:
    settings = session.state.settings
    if not settings.person:
        session.choose(settings._replace(person=f"{session.host.chance.getrandbits(48):012x}"))
    return session.state.settings.person


def _keep(session: Session, result: SetResult) -> None:
    storage(session).stage(for_result(result))


async def _held(session: Session) -> list[SetResult]:
    """While the store cannot be read, those that are waiting to be written."""
    try:
        return await read(session)
    except StorageError:
        return await _parsed(session, storage(session).vault.with_unwritten(PREFIX, {}))


async def _parsed(session: Session, stored: dict[str, str]) -> list[SetResult]:
    def parse() -> Thinking[list[SetResult]]:
        found = []
        for key, text in stored.items():
            if result := storage(session).vault.parse(key, text, result_from_json):
                found.append(result)
            yield
        return found

    return await session.work.sliced(parse())
