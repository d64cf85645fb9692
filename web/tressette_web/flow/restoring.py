"""Restoring a backup: all of it is read and compared first, then written once or not at all."""

from collections.abc import Callable, Container, Generator, Iterable, Iterator, Mapping
from typing import Any

from tressette_core.ai.thinking import Thinking
from tressette_core.errors import InputError
from tressette_core.variants import TWO
from tressette_web.flow import launch
from tressette_web.flow.backstage import display, owner, storage, table_task
from tressette_web.flow.keeping import history, knowledge
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.keeping import merging, runs
from tressette_web.model.keeping.account import Account, Counts, Damaged
from tressette_web.model.keeping.copies import reconciled
from tressette_web.model.keeping.merging import Holdings
from tressette_web.model.keeping.summary import Summary, match_of, summarise
from tressette_web.model.learning.knowledge import Learning
from tressette_web.model.modes import SETS, STREAK
from tressette_web.model.table.game import Game
from tressette_web.saving import entries, set_format
from tressette_web.saving.backups.archive import Archive, FinishedPractice
from tressette_web.saving.backups.backup_format import (
    Backup,
    MatchLine,
    backup_from_json,
    game_fields,
)
from tressette_web.saving.backups.damage import described
from tressette_web.saving.game_format import game_from_json
from tressette_web.saving.learning_format import for_learning, learning_from_json
from tressette_web.saving.vault import StaleError, StorageError
from tressette_web.saving.wrapping import wrapped

#: Of the time that a match takes to check, the share that finding its id does.
_SORTING = 0.05


async def prepare(
    session: Session, fields: Mapping[str, Any], on_progress: Callable[[float], None]
) -> "Restore":
    """From a backup's JSON. Raises InputError or StorageError."""
    unread: list[InputError] = []
    backup = backup_from_json(fields, unread.append)
    if storage(session).vault.closed_because:
        raise StorageError
    archive = Archive(storage(session).vault, await history.read(session, entries.MATCH))
    theirs = await session.work.sliced(learning_from_json(backup.learning, unread.append))
    ours = await knowledge.read(session)
    done = FinishedPractice(
        storage(session).vault, await history.read(session, entries.DONE), ours.attempts
    )
    learnt = ours.merged(theirs).beyond(ours)
    restore = Restore(session, backup, archive, done, learnt, len(unread))
    await session.work.sliced(restore.add_sets(await history.read(session, set_format.PREFIX)))
    if backup.slate and not await history.read(session, entries.SLATE):
        restore.add_slate()
    await session.work.sliced(restore.compare(), on_progress)
    return restore


class Restore:
    """What a backup brings. It holds while no match is shelved or abandoned here.

    Matches that are over on both sides are settled one by one, and only their text is kept.
    The few that are in play on either side are merged when asked, as the tables then stand.
    """

    def __init__(
        self,
        session: Session,
        backup: Backup,
        archive: Archive,
        done: FinishedPractice,
        learnt: Learning,
        unread: int,
    ) -> None:
        self._session, self._backup, self._archive, self._learnt = session, backup, archive, learnt
        self._done, self._unread = done, unread
        self._runs: dict[str, str] = {}  # by match, where the backup names none
        self._damaged: list[Damaged] = []
        self._changes: entries.Changes = {}
        self._counts = Counts()
        self._results: dict[str, Summary] = {}  # of streaks and tournaments
        self._last_order = 0
        self._there = Holdings()
        self._stored: list[Game] = []  # this device's copies of the matches in play

    def add_sets(self, held: Container[str]) -> Thinking[None]:
        """A person's result of a set that is here already stands. `held` has their keys."""
        news: entries.Changes = {}
        for value in self._backup.sets:
            try:
                kept = set_format.kept_from_json(value)
                if set_format.key_of(kept) not in held:
                    news |= set_format.for_kept(kept)
            except InputError:
                self._damaged.append(Damaged(SETS[TWO]))
            yield
        if news:
            self._changes |= news | {set_format.INDEX: None}
        self._counts = self._counts.plus(Counts(sets=len(news)))

    def add_slate(self) -> None:
        """The scorekeeper checks it when it is opened, and sets it aside if it is damaged."""
        self._changes[entries.SLATE] = wrapped(self._backup.slate)
        self._counts = self._counts.plus(Counts(slate=1))

    def compare(self) -> Generator[float, None, None]:
        """Yields how much is done."""
        backup, session = self._backup, self._session
        streak = backup.streak
        if streak is None:
            streak = yield from self._name_runs()
        seated = self._open(backup.tables)
        in_play = {match_of(game.id) for game in (*owner(session).games.values(), *seated)}
        in_play |= {match_of(each.id) for each in session.state.shelf}
        incoming: list[Game] = []
        matches = yield from self._news()
        for number, (name, values) in enumerate(matches.items()):
            theirs = self._open(values)
            if name in in_play or any(game.ended is None for game in theirs):
                in_play.add(name)
                incoming += theirs
            elif theirs:
                self._settle(self._archive.copies(name), theirs)
            yield _SORTING + (1 - _SORTING) * number / len(matches)
        for name in sorted(in_play):
            self._stored += self._archive.copies(name)
            yield 1
        # A free match that was never begun would only contradict the settings.
        seats = {g.table: g for g in seated if g.is_touched or not g.mode.is_free}
        self._there = Holdings(backup.settings, seats, streak=streak).with_history(incoming)
        for _ in self._gather():
            yield 1

    def account(self) -> Account:
        before, after = self._outcome()
        backup = self._backup
        return Account(
            backup.made,
            backup.part,
            backup.parts,
            (before.streak, after.streak),
            (before.settings, after.settings),
            self._counts.plus(merging.counted(before, after)),
            merging.changes(before, after),
            self._learnt,
            self._damaged,
            self._unread,
        )

    async def carry_out(self) -> None:
        """Raises StorageError, and then nothing has changed."""
        session, (before, after) = self._session, self._outcome()
        shelf = tuple(map(summarise, after.shelved))
        order = max(session.state.last_order, self._last_order, *(g.order for g in after.games))
        changes = self._changes | entries.for_holdings(before, after)
        table_task(session).stop()
        try:
            with display(session).frozen():
                await storage(session).vault.commit(
                    changes | entries.for_tallies(after.streak, shelf, order)
                )
            owner(session).set_games(after.tables)
            state = session.state.with_settings(after.settings).with_notice("")
            owner(session).become(state.with_history(after.streak, shelf, order))
            knowledge.forget(session)
            if before.settings != after.settings:
                tables.clear_unbegun(session)
        except StaleError:
            if session.state.storage_fault:
                launch.find_stale(session)
                raise StorageError(session.state.storage_fault) from None
            storage(session).stand_down()
        finally:
            if not session.state.is_elsewhere:
                tables.open_last_table(session)

    def _here(self) -> Holdings:
        state = self._session.state
        held = Holdings(state.settings, owner(self._session).games, streak=state.streak)
        return held.with_history(self._stored)

    def _outcome(self) -> tuple[Holdings, Holdings]:
        """What this device holds now, and what it would hold."""
        before = self._here()
        return before, merging.merged(before, self._there, self._results.values())

    def _open(self, values: Iterable[object]) -> list[Game]:
        """Without the practice that this device is done with."""
        here = [*owner(self._session).games.values()]
        going_on = {each.id for each in self._session.state.shelf} | {game.id for game in here}
        going_on -= {game.id for game in here if game.ended is not None}
        games = self._games(values)
        return [game for game in games if game.id in going_on or not self._done.holds(game)]

    def _games(self, values: Iterable[object]) -> Iterator[Game]:
        """Each is replayed as it is asked for. One that is damaged is noted, and left out."""
        for value in values:
            try:
                game = game_from_json(game_fields(value, self._backup.version))
                yield game._replace(run=self._runs.get(game.id, game.run))
            except InputError as error:
                self._damaged.append(described(value, error, self._session.host.date))

    def _name_runs(self) -> Generator[float, None, runs.Streak]:
        """From this file alone: among another device's, its runs could not be told apart."""
        backup, playing, noted = self._backup, None, len(self._damaged)
        found: dict[str, Summary] = {}
        for value in (*backup.tables, *backup.matches):
            if self._field(value, "mode") == STREAK.name:
                found |= {game.id: summarise(game) for game in self._games([value])}
            yield 0
        self._runs = runs.missing_runs(found.values())
        for game in self._games(backup.tables):
            playing = summarise(game) if game.mode.is_ranked else playing
        del self._damaged[noted:]  # each is met again
        named = (each._replace(run=self._runs.get(each.id, each.run)) for each in found.values())
        return runs.recounted(named, playing)

    def _news(self) -> Generator[float, None, dict[str, list[object]]]:
        """The copies of each match, but for those that are here just as they are."""
        matches: dict[str, list[object]] = {}
        values = self._backup.matches
        for number, value in enumerate(values):
            if not (isinstance(value, MatchLine) and self._archive.has_line(value)):
                matches.setdefault(match_of(self._field(value, "id")), []).append(value)
            elif number % 100:
                continue
            yield _SORTING * number / len(values)
        return matches

    def _field(self, value: object, name: str) -> str:
        try:
            return str(game_fields(value, self._backup.version).get(name))
        except InputError:
            return ""

    def _settle(self, ours: list[Game], theirs: list[Game]) -> None:
        before = Holdings().with_history(ours)
        after = Holdings().with_history(reconciled([*ours, *theirs]))
        self._changes |= entries.for_merged_history(before, after)
        self._counts = self._counts.plus(merging.counted(before, after))
        for game in after.ended:
            self._last_order = max(self._last_order, game.order)
            if game.mode.is_at_stake:
                self._results[game.id] = summarise(game)

    def _gather(self) -> Thinking[None]:
        """The results of the live runs, and what was learnt."""
        stored = yield from self._archive.results(self._here().runs | self._there.runs)
        self._results = {each.id: each for each in stored} | self._results
        for fact in for_learning(self._learnt):
            self._changes |= fact
            yield
