"""Restoring a backup: all of it is read and compared first, then written once or not at all."""

from collections.abc import Callable, Generator
from typing import NamedTuple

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
    history: dict[str, Summary]  # of both devices
    added: int  # matches that are over, and new here
    replaced: int  # those that are here with another ending
    learnt: Learning
    changes: entries.Changes  # for those three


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
    learnt = ours.merged(theirs).beyond(ours)
    return await session.work(_compare(backup, known, tuple(shelved), learnt), on_progress)


def _compare(
    backup: Backup, known: dict[str, Summary], shelved_here: tuple[Game, ...], learnt: Learning
) -> Generator[float, None, Plan]:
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
    for game_id, run in names.items():
        if game_id in found:
            found[game_id] = found[game_id]._replace(run=run)
        if game_id in news:
            news[game_id], key = found[game_id], entries.match_key(game_id)
            fields = unwrapped(key, changes[key] or "")
            assert isinstance(fields, dict)
            changes |= entries.for_match(news[game_id], fields | {"run": run})
        yield 1
    for fact in for_learning(learnt):
        changes |= fact
        yield 1

    def named(game: Game) -> Game:
        return game._replace(run=names.get(game.id, game.run))

    # A free match that was never begun would only contradict the settings.
    seats = {g.table: named(g) for g in backup.tables if g.is_touched or not g.mode.is_free}
    playing = summarise(seats[STREAK.table]) if STREAK.table in seats else None
    streak = backup.streak or runs.recounted(found.values(), playing)
    there = Holdings(backup.settings, seats, tuple(map(named, shelved)), streak)
    ended_here = [known[n] for n in news if n in known and known[n].result != "unfinished"]
    replaced = sum(each.time != news[each.id].time for each in ended_here)
    return Plan(
        there, shelved_here, known | news, len(news) - len(ended_here), replaced, learnt, changes
    )


def _outranks(summary: Summary, others: dict[str, Summary]) -> bool:
    other = others.get(summary.id)
    return other is None or merging.finality(summary) > merging.finality(other)


def outcome(session: Session, plan: Plan) -> tuple[Holdings, Holdings]:
    """What this device holds now, and what it would hold."""
    state = session.state
    before = Holdings(state.settings, state.tables, plan.shelved_here, state.streak)
    return before, merging.merged(before, plan.there, plan.history)


async def carry_out(session: Session, plan: Plan, before: Holdings, after: Holdings) -> None:
    """Raises StorageError, and then nothing has changed."""
    shelf = tuple(map(summarise, after.shelved))
    order = max([session.state.last_order, *(each.order for each in plan.history.values())])
    moved = entries.for_holdings(before, after)
    # A finished copy takes the place that a shelved one leaves.
    changes = moved | plan.changes | entries.for_tallies(after.streak, shelf, order)
    changes |= {key: text for key, text in moved.items() if text is not None}
    session.stop_flow()
    session.is_frozen = True
    try:
        await session.vault.commit(changes)
        session.update(settings=after.settings, tables=after.tables, streak=after.streak)
        session.update(shelf=shelf, last_order=order, notice="")
        learning.forget(session)
        ours, theirs = before.settings, after.settings
        if (ours.level, ours.rules("two")) != (theirs.level, theirs.rules("two")):
            tables.clear_unbegun(session)
    except StaleError:
        session.stand_down()
    finally:
        session.is_frozen = False
        if not session.state.is_elsewhere:
            tables.open_last_table(session)
