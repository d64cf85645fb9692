"""The daily deal of each game: the same cards for everyone, against what Master makes with them."""

from random import Random

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.daily import daily_deal
from tressette_core.rules import Rules
from tressette_core.table.dealer import Dealer
from tressette_core.table.match import Deal, Match
from tressette_core.variants import TWO, VARIANTS
from tressette_web.features import home, sharing
from tressette_web.flow.learning import days, practising
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks, tables
from tressette_web.model.modes import DAILIES, Mode
from tressette_web.model.table.aims import Aim, Day, Practice
from tressette_web.model.table.computer import computers_act
from tressette_web.model.table.sitting import Result
from tressette_web.model.table.turning import US
from tressette_web.saving import links

LEVEL = "master"


@action("daily")
def open_daily(session: Session, which: str) -> None:
    """`which` is a game's name, then its date unless that is today.

    An unfinished deal of another day is kept, after asking.
    """
    game, _, day = which.partition(" ")
    mode, day, words = (
        DAILIES[VARIANTS[game or TWO.name]],
        day or days.today(session),
        session.words,
    )
    earlier = session.state.tables.get(mode.table)

    def go_ahead() -> None:
        practising.open_day(session, mode, day, lambda: _new(session, mode, day))

    if earlier and earlier.in_progress and earlier.day != day:
        text = words("other_day", old=words.date(earlier.day), new=words.date(day))
        tables.ask(session, "other_day", text, go_ahead)
    else:
        go_ahead()


async def _new(session: Session, mode: Mode, day: str) -> Practice:
    deck, leader, seed = daily_deal(day, mode.variant)
    deal = Deal.start(Rules(game=mode.variant.name), leader, deck)
    await networks.wait_for(session, mode.variant)
    aim = Aim(await session.work.sliced(masters_points(deal, seed)), 0, Day(day))
    return Practice(mode, deal, LEVEL, seed, aim)


def masters_points(deal: Deal, seed: int) -> Thinking[int]:
    """What Master makes from the player's seat, among the Masters that the player meets."""
    dealer, unused = Dealer(Match(deal.rules, (deal,)), frozenset(), seed, ("",)), Random(0)
    while turn := dealer.computers_turn:
        dealer = dealer.after(turn.view.seat, (yield from computers_act(turn, LEVEL)), unused)
        yield
    return dealer.deal.position.points[US]


@action("share-daily")
def share_result(session: Session, _: str) -> None:
    sitting, words = session.state.sitting, session.words
    if aim := sitting.aim:
        game, points = sitting.variant.name, sitting.deal.position.points[US]
        named, date = words(f"share.game.{game}"), words.date(aim.day)
        text = words("share.daily.text", game=named, date=date, n=points, goal=aim.goal)
        sharing.share(session, text, links.daily_link(aim.day, game))


@home.note("daily")
def note(session: Session, game: str) -> str:
    played = days.known(session, DAILIES[VARIANTS[game]], days.today(session))
    if played and played.result == Result.PRACTISED:
        return session.words("daily.done", n=played.score[US], goal=played.goal)
    return session.words("about.daily")
