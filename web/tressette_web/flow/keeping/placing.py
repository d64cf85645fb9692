"""Putting games on their tables, on the shelf and into the history."""

from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.session import Session
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.table.game import Game
from tressette_web.saving import entries


def put(session: Session, game: Game) -> None:
    """Set a game on its table. One that has just been played out is scored, once."""
    if game.ended is None and game.is_played_out:
        game = retire(session, game)
    elif any(each.id == game.id for each in session.state.shelf):
        forget(session, game.id)
    owner(session).set_games({**owner(session).games, game.table: game})
    storage(session).stage(entries.for_table(game) | entries.for_owed(game))


def clear(session: Session, table: str) -> None:
    owner(session).set_games(
        {name: game for name, game in owner(session).games.items() if name != table}
    )
    storage(session).stage({entries.TABLE + table: None})


def retire(session: Session, game: Game) -> Game:
    """End a game, played out or not."""
    return _into_history(session, game._replace(ended=session.host.now()))


def shelve(session: Session, game: Game) -> None:
    """Keep an unfinished game that must leave its table, so that it can be resumed."""
    _into_history(session, game)


def discard(session: Session, game: Game) -> None:
    """Abandon a game that is on the shelf."""
    forget(session, game.id)
    # A streak match is shelved only when its run is not the one that counts.
    retire(session, game.as_free_play() if game.mode.is_ranked else game)


def forget(session: Session, game_id: str) -> None:
    """Take a game off the shelf, and out of the history."""
    _take_off_shelf(session, game_id)
    storage(session).stage(entries.out_of_history(game_id))
    stage_tallies(session)


def amend(session: Session, game: Game) -> None:
    """Keep what has been learnt of a game, wherever it now is."""
    seated = owner(session).games.get(game.table)
    is_seated = seated is not None and seated.id == game.id
    if is_seated:
        put(session, game)
    if game.mode.is_kept and (game.ended is not None or not is_seated):
        storage(session).stage(entries.for_history(game))


def stage_tallies(session: Session) -> None:
    state = session.state
    storage(session).stage(entries.for_tallies(state.streak, state.shelf, state.last_order))


def _into_history(session: Session, game: Game) -> Game:
    if not game.mode.is_kept and game.ended is not None:
        if game.is_played_out:
            storage(session).stage(entries.for_done(game))
        return game
    # Near the clock, so that two devices' matches interleave, but never going back with it.
    game = game._replace(order=max(session.host.now(), session.state.last_order + 1))
    summary = summarise(game)
    _take_off_shelf(session, game.id)
    state = session.state
    shelf = (*state.shelf, summary) if game.ended is None else state.shelf
    owner(session).become(state.with_history(state.streak.after(summary), shelf, game.order))
    storage(session).stage(entries.for_history(game))
    stage_tallies(session)
    return game


def _take_off_shelf(session: Session, game_id: str) -> None:
    owner(session).become(session.state.unshelved(game_id))
