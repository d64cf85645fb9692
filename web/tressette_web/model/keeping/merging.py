"""Laying what one device holds over what another does, so that no card is lost or scored twice."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tressette_web.model.keeping.account import Change, Counts
from tressette_web.model.keeping.copies import is_start_of, reconciled
from tressette_web.model.keeping.runs import Streak
from tressette_web.model.keeping.summary import Summary, is_spare, match_of, summarise
from tressette_web.model.keeping.tournaments import tournaments_of
from tressette_web.model.settings import Settings
from tressette_web.model.table.game import Game
from tressette_web.model.table.sitting import Result


class Holdings(NamedTuple):
    """All that a device keeps, but for most of the matches that are over."""

    settings: Settings = Settings()
    tables: Mapping[str, Game] = {}
    shelved: tuple[Game, ...] = ()
    streak: Streak = Streak()
    ended: tuple[Game, ...] = ()  # of the history, those that may have another copy

    @property
    def games(self) -> tuple[Game, ...]:
        return *self.tables.values(), *self.shelved, *self.ended

    @property
    def runs(self) -> set[str]:
        """The ids of the streaks and the tournaments that may go on."""
        entered = (
            game for game in (*self.tables.values(), *self.shelved) if game.mode.is_tournament
        )
        return {run.id for run in self.streak.live} | {game.run for game in entered}

    def with_history(self, games: Iterable[Game]) -> "Holdings":
        kept = tuple(games)
        return self._replace(
            shelved=tuple(game for game in kept if game.ended is None),
            ended=tuple(game for game in kept if game.ended is not None and game.mode.is_kept),
        )


def merged(
    here: Holdings, there: Holdings, history: Iterable[Summary], in_use: str = ""
) -> Holdings:
    """`history` has the other results of both, as far as they bear on their runs.

    The game `in_use` keeps its table though not yet begun.
    """
    matches: dict[str, list[Game]] = {}
    for side in (here, there):
        for game in sorted(side.games, key=lambda game: is_spare(game.id)):
            matches.setdefault(match_of(game.id), []).append(game)
    kept = {game.id: game for copies in matches.values() for game in reconciled(copies)}
    playing = [game for game in kept.values() if game.ended is None]
    ended = tuple(game for game in kept.values() if game.ended is not None and game.mode.is_kept)
    results = [each for each in history if match_of(each.id) not in matches]
    results += map(summarise, ended)
    streak = here.streak.merged(there.streak, results)
    lost = {name for name, each in tournaments_of(results).items() if each.lost_in is not None}

    def is_knocked_out(game: Game) -> bool:
        """Is it a tournament's match that can lead to no cup?"""
        return game.mode.is_tournament and (game.run in lost or is_spare(game.id))

    def claim(game: Game) -> tuple[bool, bool, bool, tuple[int, int]]:
        is_begun = game.is_touched or game.id == in_use
        return is_begun, _is_seated(game, here), _is_seated(game, there), game.progress

    def may_sit(game: Game) -> bool:
        if game.mode.is_ranked:
            return streak.awaits(summarise(game))
        if is_knocked_out(game):
            return False
        was_shelved = any(each.id == game.id for each in here.shelved)
        return _is_seated(game, here) or (_is_seated(game, there) and not was_shelved)

    # A score sheet stays while it is true. One from elsewhere is wanted only for the daily deal.
    sheets = [g for g in there.tables.values() if g.day]
    sheets += [
        g
        for g in here.tables.values()
        if (not g.mode.is_ranked or streak.run == here.streak.run)
        and not (is_knocked_out(g) and g.result is Result.WON)
    ]
    tables = {
        game.table: kept[game.id]
        for game in sheets
        if game.is_played_out and game.id in kept and kept[game.id].match == game.match
    }
    for game in sorted(filter(may_sit, playing), key=claim):
        has_sheet = game.table in tables and tables[game.table].ended is not None
        if game.is_touched or _is_seated(game, here) or not has_sheet:
            tables[game.table] = game
    shelved = tuple(
        (game.as_free_play() if is_knocked_out(game) else game)._replace(
            order=game.order or game.started
        )
        for game in playing
        if game.is_touched and tables.get(game.table) is not game
    )
    return Holdings(_settings(here, there, tables), tables, shelved, streak, ended)


def counted(before: Holdings, after: Holdings) -> Counts:
    was = {game.id: game for game in before.ended}
    now = [game for game in after.ended if not is_spare(game.id)]
    spares = [len({g.id for g in each.games if is_spare(g.id)}) for each in (before, after)]
    return Counts(
        added=sum(game.id not in was for game in now),
        replaced=sum(_ending(was.get(game.id, game)) != _ending(game) for game in now),
        forked=max(spares[1] - spares[0], 0),
    )


def changes(before: Holdings, after: Holdings) -> list[Change]:
    """What the player must be told about games in progress."""
    was, now = (
        [g for g in each.games if g.ended is None and g.is_touched] for each in (before, after)
    )

    def goes_on(old: Game, new: Game) -> bool:
        return match_of(old.id) == match_of(new.id) and is_start_of(old, new)

    over = (old for old in was if not any(goes_on(old, new) for new in now))
    found = [Change("ended", summarise(game)) for game in over]
    for game in now:
        old = next((old for old in was if goes_on(old, game)), None)
        is_seated = _is_seated(game, after)
        if old and old.mode.is_tournament and not game.mode.is_tournament:
            found.append(Change("knocked_out", summarise(old)))
        elif is_seated != (old is not None and _is_seated(old, before)):
            found.append(Change("seated" if is_seated else "unseated", summarise(game)))
        elif old is None:
            found.append(Change("shelved", summarise(game)))
        elif game.match != old.match:
            found.append(Change("advanced", summarise(game)))
    return found


def _settings(here: Holdings, there: Holdings, tables: Mapping[str, Game]) -> Settings:
    """The other device's, where nothing was chosen here. The table moves only to a new match."""
    pairs = zip(Settings._fields, here.settings, Settings(), strict=True)
    unchosen = {name for name, value, default in pairs if value == default} - {
        "in_lobby",
        "at_live_table",
        "at_slate",
        "at_ask",
    }
    ours, theirs = here.tables.get(here.settings.table), tables.get(there.settings.table)
    is_busy = ours is not None and ours.is_touched
    has_arrived = theirs is not None and theirs.is_touched and not _is_seated(theirs, here)
    if is_busy or not has_arrived or "table" not in unchosen:
        unchosen -= {"table", "home"}
    chosen = {name: getattr(there.settings, name) for name in unchosen}
    # A choice made before each game had terms of its own holds for every game.
    if unchosen >= {"level", "target", "accusi", "coda"}:
        chosen["terms"] = {**there.settings.terms, **here.settings.terms}
    else:
        chosen["terms"] = here.settings.terms
    return here.settings.changed(**chosen)


def _ending(game: Game) -> object:
    return game.ended, game.match


def _is_seated(game: Game, holdings: Holdings) -> bool:
    return any(each.id == game.id for each in holdings.tables.values())
