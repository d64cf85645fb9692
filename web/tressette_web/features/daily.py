"""The daily deal: the same cards for everyone, against what Master makes with them."""

from datetime import date, timedelta
from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import Thinking
from tressette_core.coach.daily import daily_deal
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_web.features import home, practice, sharing
from tressette_web.flow import filing, history, tables, turns
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.model.game import Aim, Game
from tressette_web.model.modes import DAILY
from tressette_web.saving import links
from tressette_web.saving.vault import StorageError

LEVEL = "master"


def today(session: Session) -> str:
    return session.host.date(session.host.now())


def check_date(session: Session, day: str) -> None:
    """A friend further east may be a day ahead, but no more."""
    if date.fromisoformat(day) > date.fromisoformat(today(session)) + timedelta(days=1):
        raise InputError("that day has not come yet", "future_date")


@action("daily")
def open_daily(session: Session, day: str) -> None:
    """The deal of `day`, or of today. An unfinished one of another day is kept, after asking."""
    day, words = day or today(session), session.words
    earlier = session.state.tables.get(DAILY.table)

    def go_ahead() -> None:
        turns.prepare(session, lambda: _fetch(session, day))

    if earlier and earlier.aim and earlier.in_progress and earlier.aim.label != day:
        text = words("other_day", old=words.date(earlier.aim.label), new=words.date(day))
        tables.ask(session, "other_day", text, go_ahead)
    else:
        go_ahead()


async def _fetch(session: Session, day: str) -> Game:
    earlier, name = session.state.tables.get(DAILY.table), f"daily-{day}"
    if earlier and earlier.aim and earlier.aim.label == day:
        name = earlier.id
    try:
        game = await history.look_up(session, name) or (await _new(session, day))._replace(id=name)
    except StorageError:
        # The day may have been played, so this try keeps an id of its own and replaces nothing.
        game = await _new(session, day)
    earlier = session.state.tables.get(DAILY.table)
    if earlier and earlier.in_progress and earlier.id != game.id:
        filing.shelve(session, earlier)
    # One that an earlier release logged as abandoned goes on from where it stopped.
    return game if game.is_played_out else game._replace(ended=None)


async def _new(session: Session, day: str) -> Game:
    deck, leader, seed = daily_deal(day)
    deal = Deal.start(Rules(), leader, deck)
    aim = Aim(await session.work(masters_points(deal, seed)), 0, day)
    return practice.practice_game(session, DAILY, deal, LEVEL, seed, aim)


def masters_points(deal: Deal, seed: int) -> Thinking[int]:
    """What Master makes from the player's seat, against the Master that the player meets."""
    while not deal.is_over:
        view = deal.view(deal.position.turn)
        deal = deal.play((yield from levels.think(LEVEL, view, Random(seed + len(deal.plays)))))
        yield
    return deal.position.points[YOU]


@action("share-daily")
def share_result(session: Session, _: str) -> None:
    game, words = session.state.game, session.words
    if aim := game.aim:
        points = game.deal.position.points[YOU]
        text = words("share.daily.text", date=words.date(aim.label), n=points, goal=aim.goal)
        sharing.share(session, text, links.daily_link(aim.label))


@home.note("daily")
def standing(session: Session) -> str:
    game, words = session.state.tables.get(DAILY.table), session.words
    if game and game.aim and game.aim.label == today(session) and game.is_played_out:
        return words("daily.done", n=game.deal.position.points[YOU], goal=game.aim.goal)
    return words("about.daily")
