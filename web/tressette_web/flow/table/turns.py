"""The flow of a deal: an act goes to the dealer and is saved, and its events are shown in turn."""

from collections.abc import Awaitable, Callable

from tressette_core.cards import Card, Suit
from tressette_core.claim import can_claim
from tressette_core.rules import Move
from tressette_core.table.dealer import Act, Call, ComputersTurn, NameTrumps, Thrown
from tressette_web.flow import registry
from tressette_web.flow.backstage import display, owner, table_task
from tressette_web.flow.jobs import pacing
from tressette_web.flow.jobs.tasks import Job
from tressette_web.flow.jobs.visit import Remote, Visit
from tressette_web.flow.keeping import placing
from tressette_web.flow.session import Session
from tressette_web.flow.table import monte, networks
from tressette_web.flow.table.presenting import catch_up, show_result
from tressette_web.model.modes import HOME_TABLES
from tressette_web.model.state import Phase
from tressette_web.model.table.computer import computers_act
from tressette_web.model.table.events import Claimed, Event, Played, Signalled, ThrownIn
from tressette_web.model.table.game import Game
from tressette_web.model.table.scene import opening, story
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import YOU
from tressette_web.words import narration, remarks

#: Someone who has missed more tricks than this is shown a live table as it stands.
MOST_TRICKS_REPLAYED = 2


def sit_down(session: Session, game: Game) -> None:
    """Make `game` the one on screen, and play on from where it stands."""
    placing.put(session, game)
    take_seat(session, game.table)


def take_seat(
    session: Session, table: str, remote: Remote | None = None, is_new_deal: bool = False
) -> None:
    """Show the sitting that is on this table, and play on from where it stands.

    At a live table the others may have begun a new deal already, which is shown from its start.
    """
    settings, sitting = session.state.settings, session.state.tables[table]
    home = table if table in HOME_TABLES else settings.home
    session.choose(settings._replace(table=table, home=home))
    mode, events = sitting.mode, _story(sitting)
    guide = registry.guide[mode.name](session) if mode.is_guided else None
    visit = Visit(guide, remote)
    visit.followed, visit.told = sitting, events
    table_task(session).begin(visit)
    monte.withdraw_question(session)
    display(session).unspoken.clear()
    # A deal not yet begun still has its accusi to show.
    replayed = MOST_TRICKS_REPLAYED * len(sitting.players) if is_new_deal else 0
    is_begun = len(sitting.view.plays) > replayed or sitting.has_named_trumps
    seen = visit.showable(events) if is_begun else 0
    scene = opening(sitting).through(events[:seen])
    owner(session).become(session.state.seated_at(scene, guide.heading if guide else None))
    visit.add(*events[seen:])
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
    table_task(session).start(_drive(session))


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


def raise_suit(session: Session, suit: Suit) -> None:
    owner(session).become(session.state.raising_suit(suit))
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
    if not state.awaits_player or session.panels or card not in state.scene.hand:
        return
    view, signal = state.sitting.view, state.raising(card).signal
    if view.must_name_trumps:
        _refuse(session, session.words("trumps.first"))
    elif card not in view.legal:
        _refuse(session, remarks.must_follow(state.scene, session.words))
    elif signal and signal not in view.signals_for(card):
        _refuse(session, remarks.signal_refused(signal, card, session.words))
    else:
        owner(session).become(state.having_played())
        make(session, Move(card, signal))


def name_trumps(session: Session, suit: Suit) -> None:
    if session.state.phase is Phase.NAME_TRUMPS and not session.panels:
        owner(session).become(session.state.having_played())
        make(session, NameTrumps(suit))


def claim(session: Session) -> None:
    """Take the rest of the tricks at once. The record still gets every play."""
    state = session.state
    if state.phase is Phase.YOUR_TURN and can_claim(state.sitting.view):
        table_task(session).visit.is_claiming = True
        owner(session).become(state.having_played())
        make(session, Call.CLAIM)


def make(session: Session, *acts: Act) -> None:
    """Make these acts, whosever turn it is, and show them at the table's pace."""
    for act in acts:
        _send(session, act)
    carry_on(session)


def next_deal(session: Session) -> None:
    """This person is ready for it."""
    _send(session, Call.READY)


def follow(session: Session, thrown: Thrown | None = None, seat: int = YOU) -> None:
    """The sitting on screen has moved on: line up what happened, or else sit down afresh.

    `thrown` is what led to its deal, and `seat` is this person's as the dealer numbers them.
    """
    visit, sitting = table_task(session).visit, session.state.sitting
    before, events = visit.followed or sitting, _story(sitting)
    is_same_deal = (sitting.id, sitting.number) == (before.id, before.number)
    has_same_cards = sitting.seals[-1].digest == before.seals[-1].digest
    is_new = not has_same_cards
    missed = len(sitting.view.plays) - len(session.state.scene.played)
    is_far = visit.remote and missed > MOST_TRICKS_REPLAYED * len(sitting.players)
    is_far = is_far and not sitting.is_deal_over
    if is_same_deal and not has_same_cards and thrown:
        if not visit.thrown:
            visit.thrown = ThrownIn(sitting.variant.next_seat(thrown.seat, -seat), thrown.cards)
            monte.withdraw_question(session)
            carry_on(session)
    elif is_new or is_far or events[: len(visit.told)] != visit.told:
        take_seat(session, sitting.table, visit.remote, is_new_deal=is_new)
    else:
        news, visit.followed, visit.told = events[len(visit.told) :], sitting, events
        if visit.is_claiming and news and sitting.is_deal_over:
            news = Claimed(tuple(session.state.scene.hand), news[:-1]), news[-1]
        visit.add(*news)


def undo(session: Session) -> None:
    """Take back this person's last card, or else the trumps that they named."""
    sitting = session.state.sitting
    if "undo" in sitting.mode.aids and sitting.has_acts_to_undo:
        news = remarks.cost_of_aid(sitting, session.words)
        sit_down(session, owner(session).game.undone())
        session.speech.tell(session.words("undone" if sitting.your_plays else "trumps.undone"))
        session.speech.notify(news or session.state.notice)


def accept_aid(session: Session) -> None:
    """This person has been given a hint."""
    news = remarks.cost_of_aid(session.state.sitting, session.words)
    placing.put(session, owner(session).game.with_aid())
    session.speech.notify(news or session.state.notice)


def _refuse(session: Session, why: str) -> None:
    owner(session).become(session.state.raising(None))
    session.speech.cue("refused")
    session.speech.tell(why)


def _send(session: Session, act: Act) -> None:
    """Alone, a move is taken as that of the seat in turn, and any other act as this person's."""
    if remote := table_task(session).visit.remote:
        remote.send(act)
    else:
        game = owner(session).game
        _deal(session, game.deal.position.turn if isinstance(act, Move) else game.seat, act)


def _deal(session: Session, seat: int, act: Act) -> None:
    game = owner(session).game
    dealer = game.dealer.after(seat, act, session.host.chance)
    placing.put(session, game.dealt_by(dealer))
    follow(session, dealer.thrown, game.seat)


def _story(sitting: Sitting) -> tuple[Event, ...]:
    """A card that is on its way to the dealer is shown as played."""
    if not isinstance(move := sitting.sent, Move):
        return story(sitting)
    said = [Signalled(YOU, move.signal)] * bool(move.signal)
    return (*story(sitting), Played(YOU, move.card), *said)


async def _drive(session: Session) -> None:
    """Show what happens, alone or among friends, until the table needs this person."""
    visit = table_task(session).visit
    while True:
        await session.save()
        if visit.thrown:
            why = await monte.show(session, visit.thrown)
            take_seat(session, session.state.settings.table, visit.remote, is_new_deal=True)
            owner(session).become(session.state.with_remark(why))
            return
        if not session.state.sitting.is_held:  # accusi wait until the cards are sure to be played
            await catch_up(session)
        if visit.guide and not await visit.guide.before_turn():
            return
        visit.has_news.clear()
        sitting = session.state.sitting
        if sitting.is_asked and not sitting.sent:
            _send(session, Call.THROW_IN if await monte.is_wanted(session) else Call.KEEP)
        elif sitting.is_deal_over or sitting.is_to_act:
            await session.pacer.quiet()
            if not visit.showable(visit.pending):
                break
        elif visit.remote:
            session.show()
            await visit.has_news.wait()
        else:
            await _reply(session)
    if sitting.is_deal_over:
        show_result(session)
    else:
        owner(session).become(session.state.awaiting_player())
        session.speech.narrate(*remarks.your_turn(sitting, session.words))
        session.show()


async def think(session: Session, turn: ComputersTurn, level: str) -> Act:
    """The computer's act, at any table."""
    if level == "master" and not turn.throws_in:
        await networks.wait_for(session, turn.view.variant)
    return await session.work.sliced(computers_act(turn, level))


async def _reply(session: Session) -> None:
    started, game = session.host.clock(), owner(session).game
    guide, turn = table_task(session).visit.guide, game.dealer.computers_turn
    assert turn, "alone, a turn that is not this person's is the computer's"
    seat = turn.view.seat
    if scripted := guide and guide.reply():
        act: Act = await session.work.sliced(scripted)
    else:
        act = await think(session, turn, game.players[seat].level)
    state = session.state
    left = started + pacing.seconds_to_reply(state.scene, state.settings) - session.host.clock()
    await session.pacer.pause(left, turn.throws_in or pacing.may_be_missed(state.scene))
    _deal(session, seat, act)
