"""Laying what one device holds over what another does, so that no match is lost or scored twice."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from tressette_web.model.game import Game
from tressette_web.model.runs import Streak
from tressette_web.model.settings import Settings
from tressette_web.model.summary import Summary, summarise


class Holdings(NamedTuple):
    """All that a device keeps, but for the matches that are over."""

    settings: Settings = Settings()
    tables: Mapping[str, Game] = {}
    shelved: tuple[Game, ...] = ()
    streak: Streak = Streak()

    @property
    def games(self) -> tuple[Game, ...]:
        return *self.tables.values(), *self.shelved


class Change(NamedTuple):
    """What a merge does to a game in progress."""

    kind: Literal["seated", "shelved", "unseated", "advanced", "ended"]
    game: Game


def finality(copy: Summary) -> tuple[object, ...]:
    """Of two copies of a match in the history, the greater stands.

    A streak loss is above all else, then a match played out, then the one that ended first.
    """
    is_ranked = copy.mode.is_ranked
    return (
        _is_over(copy),
        copy.result == "unfinished",
        is_ranked and copy.result != "won",
        copy.result != "abandoned",
        is_ranked,
        -copy.time,
        copy.score,
        len(copy.costs),
    )


def merged(
    here: Holdings, there: Holdings, history: Mapping[str, Summary], in_use: str = ""
) -> Holdings:
    """`history` is that of both, by id. The game `in_use` keeps its table though not yet begun."""
    copies: dict[str, Game] = {}
    for game in (*here.games, *there.games):
        copies[game.id] = max(copies.get(game.id, game), game, key=_advance)
    over = {name for name in copies if name in history and _is_over(history[name])}
    playing = {name: g for name, g in copies.items() if g.ended is None and name not in over}
    streak = here.streak.merged(there.streak, history.values())

    def claim(game: Game) -> tuple[bool, bool, bool, tuple[int, int]]:
        is_begun = game.is_touched or game.id == in_use
        return is_begun, _is_seated(game, here), _is_seated(game, there), game.progress

    def may_sit(game: Game) -> bool:
        if game.mode.is_ranked:
            return streak.awaits(summarise(game))
        was_shelved = any(each.id == game.id for each in here.shelved)
        return _is_seated(game, here) or (_is_seated(game, there) and not was_shelved)

    # A score sheet stays while it is true. One from elsewhere is wanted only for the daily deal.
    sheets = [g for g in there.tables.values() if g.day]
    sheets += [
        g for g in here.tables.values() if not g.mode.is_ranked or streak.run == here.streak.run
    ]
    tables = {game.table: game for game in sheets if _is_true_result(game, history)}
    for game in sorted(filter(may_sit, playing.values()), key=claim):
        has_sheet = game.table in tables and tables[game.table].ended is not None
        if game.is_touched or _is_seated(game, here) or not has_sheet:
            tables[game.table] = game
    shelved = tuple(
        game._replace(order=game.order or game.started)
        for game in playing.values()
        if game.is_touched and tables.get(game.table) is not game
    )
    return Holdings(_settings(here, there, tables), tables, shelved, streak)


def changes(before: Holdings, after: Holdings) -> list[Change]:
    """What the player must be told about games in progress."""
    was, now = ({g.id: g for g in each.games if g.ended is None} for each in (before, after))
    found = [Change("ended", g) for name, g in was.items() if g.is_touched and name not in now]
    for name, game in now.items():
        if not game.is_touched:
            continue
        if _is_seated(game, after) != _is_seated(game, before):
            found.append(Change("seated" if _is_seated(game, after) else "unseated", game))
        elif name not in was:
            found.append(Change("shelved", game))
        elif game.match != was[name].match:
            found.append(Change("advanced", game))
    return found


def _settings(here: Holdings, there: Holdings, tables: Mapping[str, Game]) -> Settings:
    """The other device's, where nothing was chosen here. The table moves only to a new match."""
    pairs = zip(Settings._fields, here.settings, Settings(), strict=True)
    unchosen = {name for name, value, default in pairs if value == default}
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


def _advance(copy: Game) -> tuple[object, ...]:
    """Of two copies of a game, the greater stands."""
    costs = sum(cost is not None for cost in copy.costs)
    plays = [deal.plays for deal in copy.match.deals]
    return copy.is_played_out, copy.progress, copy.mode.is_ranked, plays, costs


def _is_over(match: Summary) -> bool:
    """A daily deal that version 1 logged as abandoned can still be finished."""
    is_lapsed = match.result == "abandoned" and match.mode.is_practice
    return match.result != "unfinished" and not is_lapsed


def _is_true_result(game: Game, history: Mapping[str, Summary]) -> bool:
    if not game.is_played_out:
        return False
    kept = history.get(game.id)
    return kept is None or (kept.time, kept.result) == (game.ended, game.result)


def _is_seated(game: Game, holdings: Holdings) -> bool:
    return any(each.id == game.id for each in holdings.tables.values())
