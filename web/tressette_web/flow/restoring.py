"""Restoring a backup: all of it is read and compared first, then written once or not at all."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_web.flow import history, learning, tables
from tressette_web.flow.session import Session
from tressette_web.model import merging, runs
from tressette_web.model.game import Game
from tressette_web.model.learning import Learning
from tressette_web.model.merging import Holdings
from tressette_web.model.modes import STREAK
from tressette_web.model.summary import Summary, summarise
from tressette_web.saving import entries
from tressette_web.saving.backup_format import Backup, games_of
from tressette_web.saving.game_format import game_to_json
from tressette_web.saving.learning_format import for_learning, learning_from_json
from tressette_web.saving.vault import StaleError, StorageError
from tressette_web.saving.wrapping import unwrapped


class Plan(NamedTuple):
    """What a backup brings. It holds while no match ends or is shelved here."""

    there: Holdings
    shelved_here: tuple[Game, ...]
    history: dict[str, Summary]  # of both devices, as far as it bears on their games and runs
    last_order: int
    added: int  # matches that are over, and new here
    replaced: int  # those that are here with another ending
    learnt: Learning
    changes: entries.Changes  # for those three


class _Contents(NamedTuple):
    holdings: Holdings
    news: dict[str, Summary]  # the matches that are over, and outrank what is here
    changes: entries.Changes


async def plan(session: Session, backup: Backup, on_progress: Callable[[float], None]) -> Plan:
    """Raises InputError or StorageError."""
    if session.vault.closed_because:
        raise StorageError
    known = {each.id: each for each in await history.summaries(session)}
    theirs = await session.work(learning_from_json(backup.learning))
    ours = await learning.read(session)
    shelved = []
    for each in session.state.shelf:
        if game := await history.find(session, each.id):
            shelved.append(game)
    contents = await session.work(_replay(backup, known), on_progress)
    here = _holdings(session, tuple(shelved))
    return await session.work(_compare(here, known, contents, ours.merged(theirs).beyond(ours)))


def _replay(backup: Backup, known: dict[str, Summary]) -> Generator[float, None, _Contents]:
    found: dict[str, Summary] = {}
    shelved, changes, news = [], entries.Changes(), {}
    for number, game in enumerate(games_of(backup)):
        summary = summarise(game)
        if _outranks(summary, found):
            found[game.id] = summary
        if game.ended is None:
            shelved.append(game)
        elif game.mode.is_kept and found[game.id] is summary and _outranks(summary, known):
            news[game.id] = summary
            changes |= entries.for_match(summary, game_to_json(game))
        yield number / len(backup.matches)

    # From this file alone: among another device's matches, its runs could not be told apart.
    seated = {game.id: summarise(game) for game in backup.tables}
    names = runs.missing_runs((seated | found).values())
    for game_id in names.keys() & found.keys():
        found[game_id] = found[game_id]._replace(run=names[game_id])
        if game_id in news:
            news[game_id], key = found[game_id], entries.match_key(game_id)
            fields = entries.match_fields(unwrapped(key, changes[key] or ""))
            changes |= entries.for_match(news[game_id], fields | {"run": names[game_id]})
        yield 1

    def named(game: Game) -> Game:
        return game._replace(run=names.get(game.id, game.run))

    # A free match that was never begun would only contradict the settings.
    seats = {g.table: named(g) for g in backup.tables if g.is_touched or not g.mode.is_free}
    playing = summarise(seats[STREAK.table]) if STREAK.table in seats else None
    streak = backup.streak or runs.recounted(found.values(), playing)
    holdings = Holdings(backup.settings, seats, tuple(map(named, shelved)), streak)
    return _Contents(holdings, news, changes)


def _compare(
    here: Holdings, known: dict[str, Summary], contents: _Contents, learnt: Learning
) -> Thinking[Plan]:
    """Goes through the whole history in steps, so that the merge itself can be done at once."""
    there, news, changes = contents
    games = {game.id for game in (*here.games, *there.games)}
    live = {run.id for run in (*here.streak.live, *there.streak.live)}
    bearing, best, last_order, added, replaced = {}, there.streak.best, 0, 0, 0
    for each in (known | news).values():
        if each.id in games or each.run in live:
            bearing[each.id] = each
        best, last_order = max(best, runs.Streak().after(each).best), max(last_order, each.order)
        old = known.get(each.id)
        if old is None or (old is not each and old.result == "unfinished"):
            added += 1
        elif (old.time, old.result) != (each.time, each.result):
            replaced += 1
        yield
    for fact in for_learning(learnt):
        changes |= fact
        yield
    there = there._replace(streak=there.streak._replace(best=best))
    return Plan(there, here.shelved, bearing, last_order, added, replaced, learnt, changes)


def _outranks(summary: Summary, others: dict[str, Summary]) -> bool:
    other = others.get(summary.id)
    return other is None or merging.finality(summary) > merging.finality(other)


def outcome(session: Session, plan: Plan) -> tuple[Holdings, Holdings]:
    """What this device holds now, and what it would hold."""
    before = _holdings(session, plan.shelved_here)
    return before, merging.merged(before, plan.there, plan.history)


def _holdings(session: Session, shelved: tuple[Game, ...]) -> Holdings:
    state = session.state
    return Holdings(state.settings, session.games, shelved, state.streak)


async def carry_out(session: Session, plan: Plan, before: Holdings, after: Holdings) -> None:
    """Raises StorageError, and then nothing has changed."""
    shelf = tuple(map(summarise, after.shelved))
    order = max(session.state.last_order, plan.last_order)
    moved = entries.for_holdings(before, after)
    # A finished copy takes the place that a shelved one leaves.
    changes = moved | plan.changes | entries.for_tallies(after.streak, shelf, order)
    changes |= {key: text for key, text in moved.items() if text is not None}
    session.stop_flow()
    try:
        with session.frozen():
            await session.vault.commit(changes)
        session.set_games(after.tables)
        state = session.state._replace(settings=after.settings, streak=after.streak)
        session.become(state._replace(shelf=shelf, last_order=order, notice=""))
        learning.forget(session)
        if before.settings != after.settings:
            tables.clear_unbegun(session)
    except StaleError:
        session.stand_down()
    finally:
        if not session.state.is_elsewhere:
            tables.open_last_table(session)
