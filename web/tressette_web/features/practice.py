"""Single deals played for their own sake: second tries, swapped seats and challenges."""

from tressette_core.table.match import Deal, Match
from tressette_web.flow import tables
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model import modes
from tressette_web.model.cast import YOU
from tressette_web.model.game import Aim, Game, new_game
from tressette_web.model.modes import Mode


def practice_game(
    session: Session, mode: Mode, deal: Deal, level: str, seed: int, aim: Aim
) -> Game:
    """A game of one deal, taken out of its match and wound back to `aim.start`."""
    host = session.host
    game = new_game(mode, deal.rules, level, host.chance, host.now(), deal.deck, deal.leader)
    alone = deal._replace(score_before=game.deal.score_before).rewound(aim.start)
    return game._replace(match=Match(deal.rules, (alone,)), seed=seed, aim=aim)


def start(session: Session, mode: Mode, deal: Deal, level: str, seed: int, aim: Aim) -> None:
    def make() -> Game:
        return practice_game(session, mode, deal, level, seed, aim)

    tables.replace(session, mode.table, make, "practice")


@action("again")
def try_again(session: Session, _: str) -> None:
    """The practice deal just finished, once more. One that is kept has only one scored try."""
    game = session.state.game
    if game.aim and game.mode.is_kept:
        aim = Aim(game.deal.position.points[YOU])
        start(session, modes.RETRY, game.deal, game.level, game.seed, aim)
    elif game.aim:
        start(session, game.mode, game.deal, game.level, game.seed, game.aim)


@action("swap")
def swap_seats(session: Session, _: str) -> None:
    game = session.state.game
    if game.deal.is_over:
        swapped, seed = game.deal.swapped(), session.host.chance.getrandbits(48)
        start(session, modes.SWAP, swapped, game.level, seed, Aim(swapped.position.points[YOU]))
