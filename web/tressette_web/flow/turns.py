"""The flow of a deal: a move is made and saved, and its events are shown one by one."""

from collections.abc import Awaitable, Callable

from tressette_core.ai import levels
from tressette_core.cards import Card
from tressette_core.claim import can_claim
from tressette_core.rules import Move, allowed_signals
from tressette_web.flow import filing, pacing, registry
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.model.events import Claimed, Event, Played, Scored, Signalled, Taken
from tressette_web.model.game import Game
from tressette_web.model.scene import opening, story
from tressette_web.words import narration, remarks

NETWORK_RETRY_SECONDS = 5
_CUES = {Played: "card", Taken: "trick"}


def sit_down(session: Session, game: Game) -> None:
    """Make `game` the one on screen, and play on from where it stands."""
    filing.put(session, game)
    home = session.state.settings.home if game.mode.is_practice else game.table
    session.choose(table=game.table, home=home)
    events = story(game.deal)
    # A deal not yet begun still has its accusi to show.
    seen = len(events) if game.deal.plays else 0
    session.pending = list(events[seen:])
    scene = opening(game.deal, game.mode.has_open_cards).through(events[:seen])
    streak = session.state.streak
    session.update(shown=scene, shown_streak=streak, signal="", remark="", caption=None)
    session.unspoken = list(narration.situation(session.state.game, scene, session.words))
    session.guide = registry.guide[game.mode.name](session) if game.mode.is_guided else None
    carry_on(session)


def prepare(session: Session, make: Callable[[], Awaitable[Game]], is_quick: bool = False) -> None:
    """Sit down at a game that takes a while to make. Leaving for another table drops it."""

    async def make_and_sit() -> None:
        sit_down(session, await make())

    session.set_panels()
    session.start_flow(make_and_sit())
    if not is_quick:
        session.tell(session.words("preparing"))


def carry_on(session: Session) -> None:
    """Play on, thinking again if the computer was at it."""
    session.start_flow(_drive(session))


def raise_card(session: Session, card: Card | None) -> None:
    if card != session.state.raised:
        session.update(raised=card)
        session.show()


def choose_signal(session: Session, signal: str) -> None:
    session.update(signal=signal, remark="")
    session.show()


def play(session: Session, card: Card) -> None:
    """The player has picked a card."""
    state = session.state
    if state.phase != "your-turn" or session.panels or card not in state.scene.hand:
        return
    deal, hand = state.game.deal, state.scene.known[YOU]
    if card not in deal.position.legal:
        _refuse(session, remarks.must_follow(state.scene, session.words))
    elif state.signal and state.signal not in allowed_signals(hand, card):
        _refuse(session, remarks.signal_refused(state.signal, card, session.words))
    else:
        notice = state.notice if state.storage_fault else ""
        session.update(is_newly_offline=False, notice=notice, remark="", signal="")
        make(session, Move(card, state.signal))


def make(session: Session, *moves: Move) -> None:
    """Play these moves, whosever turn it is, and show them at the table's pace."""
    for move in moves:
        _lay(session, move)
    carry_on(session)


def claim(session: Session) -> None:
    """Take the rest of the tricks at once. The record still gets every play."""
    state = session.state
    if state.phase != "your-turn" or not can_claim(state.game.deal.view(YOU)):
        return
    game, before = state.game, len(story(state.game.deal))
    while not game.deal.is_over:
        position = game.deal.position
        game = game.play(Move((max if position.turn == YOU else min)(position.legal)))
    filing.put(session, game)
    *rest, scored = story(game.deal)[before:]
    session.pending = [Claimed(tuple(state.scene.hand), tuple(rest)), scored]
    session.update(remark="", signal="")
    carry_on(session)


async def prepare_network(session: Session, game: str) -> None:
    """Wait until Master can play `game`, saying so if that takes the internet."""
    text = session.words("network.missing")
    while not await session.host.load_network(game):
        if session.state.notice != text:
            session.notify(text)
        await session.host.sleep(NETWORK_RETRY_SECONDS)
    if session.state.notice == text:
        session.notify("")


def _refuse(session: Session, why: str) -> None:
    session.update(raised=None)
    session.cue("refused")
    session.tell(why)


def _lay(session: Session, move: Move) -> None:
    game = session.state.game
    played = game.play(move)
    filing.put(session, played)
    told = len(story(game.deal))
    session.pending += story(played.deal)[told:]


async def _drive(session: Session) -> None:
    while True:
        await session.save()
        await _catch_up(session)
        if session.guide and not await session.guide.before_turn():
            return
        game = session.state.game
        if game.deal.is_over or game.deal.position.turn == YOU:
            break
        _lay(session, await _reply(session, game))

    await session.pacer.quiet()
    if game.deal.is_over:
        await _show_result(session)
    else:
        session.update(phase="your-turn")
        session.unspoken.append(session.words("turn.you"))
        session.show()


async def _catch_up(session: Session) -> None:
    while session.pending:
        event = session.pending.pop(0)
        _present(session, event)
        state = session.state
        if seconds := pacing.seconds_on_show(event, state.scene, state.settings):
            session.show()
            await session.pacer.pause(seconds, pacing.may_be_missed(state.scene))
    # The player's own turn is shown with its phase, unless that has to wait.
    if session.state.scene.turn not in (YOU, None) or session.pacer.noise_left:
        session.show()


def _present(session: Session, event: Event) -> None:
    session.advance(event)
    state, words = session.state, session.words
    cast, settings = state.game.cast, state.settings
    session.unspoken += narration.sentences(event, cast, words)
    if cue := _CUES.get(type(event)):
        session.cue(cue)
    match event:
        case Played(seat):
            if seat == YOU and not state.storage_fault:
                session.host.allow_reload()
            if settings.explain_tricks:
                _remark(session, remarks.why_lost(state.scene, words))
        case Signalled(seat, signal) if seat != YOU and signal not in settings.signals_met:
            _remark(session, remarks.signal_explained(event, state.scene, cast, words))
            session.choose(signals_met=f"{settings.signals_met} {signal}".strip())
            session.save()
        case Scored() if settings.tips and not state.game.mode.is_practice:
            session.choose(tips=False)
            session.save()


def _remark(session: Session, text: str) -> None:
    if text:
        session.update(remark=text)
        session.unspoken.append(text)


async def _reply(session: Session, game: Game) -> Move:
    started, seat = session.host.clock(), game.deal.position.turn
    thinking = session.guide and session.guide.reply()
    if not thinking:
        level = game.level_of(seat)
        if level == "master":
            await prepare_network(session, game.variant.name)
        thinking = levels.move(level, game.deal.view(seat), game.computer_rng())
    move = await session.work(thinking)
    state = session.state
    least = pacing.seconds_to_reply(state.scene, state.settings)
    left = started + least - session.host.clock()
    await session.pacer.pause(left, pacing.may_be_missed(state.scene))
    return move


async def _show_result(session: Session) -> None:
    game = session.state.game
    phase = "match-over" if game.is_played_out else "deal-over"
    session.update(phase=phase, shown_streak=session.state.streak)
    session.unspoken += narration.outcome(game, session.words)
    if game.result == "won":
        session.cue("won")
    session.show()
    if game.mode.after_deal:
        session.spawn(_after_deal(session, game))


async def _after_deal(session: Session, game: Game) -> None:
    await session.work(registry.load_features())
    registry.action[game.mode.after_deal](session, game.id)
