"""The flow of a deal: a move is made and saved, and its events are shown one by one."""

from collections.abc import Awaitable, Callable

from tressette_core.cards import Card
from tressette_core.claim import can_claim
from tressette_core.rules import Move
from tressette_web.flow import registry
from tressette_web.flow.backstage import display, owner, table_task
from tressette_web.flow.jobs import pacing
from tressette_web.flow.jobs.tasks import Job
from tressette_web.flow.jobs.visit import Remote, Visit
from tressette_web.flow.keeping import placing
from tressette_web.flow.session import Session
from tressette_web.flow.table import monte, networks
from tressette_web.flow.table.presenting import catch_up, show_result
from tressette_web.model.modes import MATCH_TABLES
from tressette_web.model.state import Phase
from tressette_web.model.table.events import Claimed
from tressette_web.model.table.game import Game
from tressette_web.model.table.players import Role
from tressette_web.model.table.scene import opening, story
from tressette_web.model.table.turning import YOU
from tressette_web.words import narration, remarks


def sit_down(session: Session, game: Game) -> None:
    """Make `game` the one on screen, and play on from where it stands."""
    placing.put(session, game)
    take_seat(session, game.table)


def take_seat(session: Session, table: str, remote: Remote | None = None) -> None:
    """Show the sitting that is on this table, and play on from where it stands."""
    settings, sitting = session.state.settings, session.state.tables[table]
    home = table if table in MATCH_TABLES else settings.home
    session.choose(settings._replace(table=table, home=home))
    mode, events = sitting.mode, story(sitting)
    guide = registry.guide[mode.name](session) if mode.is_guided else None
    table_task(session).begin(Visit(guide, remote))
    display(session).unspoken.clear()
    # A deal not yet begun still has its accusi to show.
    seen = table_task(session).visit.showable(events) if sitting.view.plays else 0
    scene = opening(sitting).through(events[:seen])
    owner(session).become(session.state.seated_at(scene, guide.heading if guide else None))
    table_task(session).visit.add(*events[seen:])
    session.speech.narrate(*narration.situation(sitting, scene, session.words))
    carry_on(session)


def prepare(session: Session, make: Callable[[], Awaitable[Game]], is_quick: bool = False) -> None:
    """Sit down at a game that takes a while to make. Leaving for another table drops it."""

    async def make_and_sit() -> None:
        sit_down(session, await make())

    session.panels.clear()
    table_task(session).start(make_and_sit())
    if not is_quick:
        session.speech.tell(session.words("preparing"))


def take_over_with(session: Session, job: Job) -> None:
    """A guide does something of its own, in place of whatever the table was doing."""
    table_task(session).start(job)


async def settled(session: Session) -> None:
    """Wait until the table needs the player."""
    await table_task(session).settled()


def carry_on(session: Session) -> None:
    """Play on, thinking again if the computer was at it."""
    remote = table_task(session).visit.remote
    table_task(session).start(remote.drive() if remote else _drive(session))


def say_again(session: Session) -> None:
    """The language or the pack has changed, so nothing stays that was said in the one before."""
    fault = session.state.storage_fault
    notice = fault and session.words(f"storage.{fault}")
    owner(session).become(session.state.with_remark("").with_notice(notice))
    if table_task(session).visit.guide:
        carry_on(session)


def raise_card(session: Session, card: Card | None) -> None:
    if card != session.state.raised:
        owner(session).become(session.state.raising(card))
        session.show()


def choose_signal(session: Session, signal: str) -> None:
    """For whichever card this person leads next."""
    owner(session).become(session.state.signalling(signal))
    session.show()


def advise(session: Session, move: Move) -> None:
    """Raise a hint's card. Its signal goes out with that card and no other."""
    owner(session).become(session.state.advising(move))


def play(session: Session, card: Card) -> None:
    """This person has picked a card."""
    state = session.state
    if state.phase is not Phase.YOUR_TURN or session.panels or card not in state.scene.hand:
        return
    view, signal = state.sitting.view, state.raising(card).signal
    if card not in view.legal:
        _refuse(session, remarks.must_follow(state.scene, session.words))
    elif signal and signal not in view.signals_for(card):
        _refuse(session, remarks.signal_refused(signal, card, session.words))
    else:
        owner(session).become(state.having_played())
        make(session, Move(card, signal))


def make(session: Session, *moves: Move) -> None:
    """Play these moves, whosever turn it is, and show them at the table's pace."""
    for move in moves:
        if remote := table_task(session).visit.remote:
            remote.send(move)
        else:
            lay(session, owner(session).game, move)
    carry_on(session)


def lay(session: Session, game: Game, move: Move) -> None:
    """Make a move at any table. If that table is on screen, its events wait their turn."""
    is_shown = game.table == session.state.settings.table
    told = len(story(session.state.sitting))
    placing.put(session, game.play(move))
    if is_shown:
        table_task(session).visit.add(*story(session.state.sitting)[told:])


def claim(session: Session) -> None:
    """Take the rest of the tricks at once. The record still gets every play."""
    state, game = session.state, owner(session).game
    if state.phase is not Phase.YOUR_TURN or not can_claim(state.sitting.view):
        return
    told = len(story(state.sitting))
    while not game.deal.is_over:
        position = game.deal.position
        game = game.play(Move((max if position.turn == game.seat else min)(position.legal)))
    placing.put(session, game)
    *rest, scored = story(session.state.sitting)[told:]
    table_task(session).visit.add(Claimed(tuple(state.scene.hand), tuple(rest)), scored)
    owner(session).become(session.state.having_played())
    carry_on(session)


def undo(session: Session) -> None:
    """Back to just before this person's last card."""
    if "undo" not in session.state.sitting.mode.aids:
        return
    game = owner(session).game
    if game.your_plays and not game.deal.is_over:
        news = remarks.cost_of_aid(session.state.sitting, session.words)
        sit_down(session, game.rewound(game.your_plays[-1]))
        session.speech.tell(session.words("undone"))
        session.speech.notify(news or session.state.notice)


def accept_aid(session: Session) -> None:
    """This person has been given a hint."""
    news = remarks.cost_of_aid(session.state.sitting, session.words)
    placing.put(session, owner(session).game._replace(aided=True))
    session.speech.notify(news or session.state.notice)


def next_deal(session: Session) -> None:
    sit_down(session, owner(session).game.next_deal(session.host.chance))


def _refuse(session: Session, why: str) -> None:
    owner(session).become(session.state.raising(None))
    session.speech.cue("refused")
    session.speech.tell(why)


async def _drive(session: Session) -> None:
    visit = table_task(session).visit
    if not visit.is_dealt_for_good and monte.is_possible(session):
        await session.save()
        if (seat := await monte.thrower(session)) is not None:
            sit_down(session, owner(session).game.thrown_in(seat, session.host.chance))
            return
        visit.is_dealt_for_good = True
    while True:
        await session.save()
        await catch_up(session)
        if visit.guide and not await visit.guide.before_turn():
            return
        sitting = session.state.sitting
        if sitting.is_deal_over or sitting.view.turn == YOU:
            break
        if sitting.players[sitting.view.turn].role is Role.COMPUTER:
            move = await _reply(session)
            lay(session, owner(session).game, move)
        elif not visit.pending:
            visit.has_news.clear()
            await visit.has_news.wait()
    await session.pacer.quiet()
    if sitting.is_deal_over:
        show_result(session)
    else:
        offer_turn(session)


def offer_turn(session: Session) -> None:
    owner(session).become(session.state.awaiting_player())
    session.speech.narrate(session.words("turn.you"))
    session.show()


async def _reply(session: Session) -> Move:
    started, game, guide = (
        session.host.clock(),
        owner(session).game,
        table_task(session).visit.guide,
    )
    thinking = guide and guide.reply()
    if not thinking:
        if game.players[game.deal.position.turn].level == "master":
            await networks.wait_for(session, game.variant)
        thinking = game.computer_move()
    move = await session.work.sliced(thinking)
    state = session.state
    least = pacing.seconds_to_reply(state.scene, state.settings)
    left = started + least - session.host.clock()
    await session.pacer.pause(left, pacing.may_be_missed(state.scene))
    return move
