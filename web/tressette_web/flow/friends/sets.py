"""Sets: sitting down to one, and keeping people's results.

A result holds the cards of its set, so none leaves here until this player has finished that set.
"""

from tressette_core.ai.thinking import Thinking
from tressette_core.table.dealer import NameTrumps
from tressette_web.flow.backstage import owner
from tressette_web.flow.friends import set_store
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks, tables
from tressette_web.model.friends import standings
from tressette_web.model.friends.standings import IndexEntry, SentSet, SetResult, Standings
from tressette_web.model.modes import SETS
from tressette_web.model.sets import CardSet
from tressette_web.model.table.game import Game, set_game
from tressette_web.model.table.players import tidy_name
from tressette_web.model.table.turning import YOU
from tressette_web.saving.set_format import entry_of, result_link


def sit_down(session: Session, card_set: CardSet) -> None:
    """As it was left, since only the first try counts. Another set goes on the shelf."""

    async def make() -> Game:
        return set_game(card_set, session.host.chance, session.host.now())

    table = SETS[card_set.variant].table
    tables.open_once_only(session, table, card_set.game_id, lambda g: g.set == card_set, make)


async def note_invitation(session: Session, card_set: CardSet) -> None:
    """So that it is listed, and can be played, whenever its sender likes."""
    if all(each.set != card_set for each in await set_store.index(session)):
        await set_store.keep(session, SentSet(card_set, session.host.now()))
        await session.save()


async def receive(session: Session, result: SetResult) -> bool:
    """True if it is new. Of a person's second result of a set, only the name is taken."""
    held = await set_store.results(session, result.set)
    earlier = next((each for each in held if each.person == result.person), None)
    if not earlier:
        is_own = result.is_own or result.person == session.state.settings.person
        await set_store.keep(session, result._replace(time=session.host.now(), is_own=is_own))
    elif result.name not in ("", earlier.name):
        await set_store.keep(session, earlier._replace(name=result.name))
    await session.save()
    return not earlier


async def show_standings(session: Session) -> None:
    """Of the finished set on the table. They are shown again if a result proves to differ."""
    game = owner(session).game
    if not (game.set and game.is_played_out):
        return
    held = await set_store.results(session, game.set)
    if not any(each.is_own for each in held):
        await receive(session, SetResult(game.set, _person(session), "", game.match, is_own=True))
        held = await set_store.results(session, game.set)
    everyone = await set_store.index(session)
    _show(session, held, everyone)
    for index, each in enumerate(held):
        if not each.is_own and each.checked_by != session.host.version:
            await networks.wait_for(session, game.variant, says_so=False)
            is_same = await session.work.sliced(_has_our_replies(game, each))
            held[index] = each._replace(checked_by=session.host.version, is_same_computer=is_same)
            await set_store.keep(session, held[index])
            _show(session, held, everyone)
            await session.save()


def rename(session: Session, name: str) -> None:
    state = session.state
    session.choose(state.settings._replace(name=tidy_name(name)))
    if state.standings:
        link = _link(session, state.standings.own)
        owner(session).become(session.state.with_standings(state.standings._replace(link=link)))
    session.save()


def _show(session: Session, held: list[SetResult], everyone: list[IndexEntry]) -> None:
    names = standings.names_of(everyone)
    named = (each._replace(name=each.name or names.get(each.person, "")) for each in held)
    (results,) = standings.by_set(named).values()
    own = next(each for each in results if each.is_own)
    # This set's own figures come from its replay, whatever the index holds.
    entries = [*(each for each in everyone if each.set != own.set), *map(entry_of, held)]
    shown = Standings(tuple(results), standings.rivalries(entries), _link(session, own))
    owner(session).become(session.state.with_standings(shown))
    session.show()


def _link(session: Session, own: SetResult) -> str:
    named = own._replace(name=session.state.settings.name)
    return f"{session.host.address}#{result_link(named)}"


def _has_our_replies(game: Game, result: SetResult) -> Thinking[bool]:
    """Would the computer here have answered each of their cards as theirs did?"""
    deals = result.match.deals
    for number, deal in enumerate(deals, 1):
        so_far = result.match._replace(deals=(*deals[: number - 1], deal.as_dealt()))
        if deal.trumps is not None and deal.leader != YOU:
            named = yield from game._replace(match=so_far).computer_move()
            if named != NameTrumps(deal.trumps):
                return False
        replay = game._replace(match=so_far.with_deal(deal.rewound(0)))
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
