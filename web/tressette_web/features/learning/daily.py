"""The daily deal: the same cards for everyone, against what Master makes with them."""

from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import Thinking
from tressette_core.coach.daily import daily_deal
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_web.features import home, sharing
from tressette_web.flow.learning import days, practising
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.aims import Aim, Day, Practice
from tressette_web.model.modes import DAILY
from tressette_web.model.table.sitting import Result
from tressette_web.model.table.turning import US
from tressette_web.saving import links

LEVEL = "master"


@action("daily")
def open_daily(session: Session, day: str) -> None:
    """The deal of `day`, or of today. An unfinished one of another day is kept, after asking."""
    day, words = days.today(session) if day in ("", DAILY.variant.name) else day, session.words
    earlier = session.state.tables.get(DAILY.table)

    def go_ahead() -> None:
        practising.open_day(session, day, lambda: _new(session, day))

    if earlier and earlier.in_progress and earlier.day != day:
        text = words("other_day", old=words.date(earlier.day), new=words.date(day))
        tables.ask(session, "other_day", text, go_ahead)
    else:
        go_ahead()


async def _new(session: Session, day: str) -> Practice:
    deck, leader, seed = daily_deal(day)
    deal = Deal.start(Rules(), leader, deck)
    aim = Aim(await session.work.sliced(masters_points(deal, seed)), 0, Day(day))
    return Practice(DAILY, deal, LEVEL, seed, aim)


def masters_points(deal: Deal, seed: int) -> Thinking[int]:
    """What Master makes from the player's seat, against the Master that the player meets."""
    while not deal.is_over:
        view = deal.view(deal.position.turn)
        deal = deal.play((yield from levels.think(LEVEL, view, Random(seed + len(deal.plays)))))
        yield
    return deal.position.points[US]


@action("share-daily")
def share_result(session: Session, _: str) -> None:
    sitting, words = session.state.sitting, session.words
    if aim := sitting.aim:
        points = sitting.deal.position.points[US]
        text = words("share.daily.text", date=words.date(aim.day), n=points, goal=aim.goal)
        sharing.share(session, text, links.daily_link(aim.day))


@home.note("daily")
def standing(session: Session, _: str) -> str:
    played, words = days.known(session, days.today(session)), session.words
    if played and played.result == Result.PRACTISED:
        return words("daily.done", n=played.score[US], goal=played.goal)
    return words("about.daily")
