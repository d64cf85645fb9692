"""The flow of a deal: a card is saved, shown, answered, and the trick is taken."""

from tressette_core.ai import levels
from tressette_core.cards import Card, suit_of
from tressette_core.claim import can_claim
from tressette_web.app import costs, narration
from tressette_web.app.game import COMPUTER, YOU, Game
from tressette_web.app.session import Session

ACCUSI_PAUSE_TRICKS = 1.5


def sit_down(session: Session, game: Game) -> None:
    """Make `game` the one on screen, and play on from where it stands."""
    state = session.state
    session.put(game)
    home = state.settings.home if game.practice else game.table
    session.choose(table=game.table, home=home)
    state.holding_trick = state.drawing = state.showing_draws = False
    state.remark = ""
    session.start_flow(_begin(session))


def carry_on(session: Session) -> None:
    """Think again, after a change that bears on the computer's next card."""
    session.start_flow(_drive(session))


def play(session: Session, card: Card) -> None:
    """The player has picked a card."""
    state = session.state
    if state.phase != "your-turn" or state.panels:
        return
    view = state.game.deal.view(YOU)
    if card in view.legal:
        session.host.ask_to_persist()
        state.is_newly_offline = False
        if not state.is_unsaved:
            state.notice = ""
        session.stop_flow()
        _lay(session, card)
        carry_on(session)
    elif card in view.hand:
        state.raised = None
        session.signal("refused")
        session.tell(state.words("must_follow", suit=state.words.suit(suit_of(view.trick[0]))))


def claim(session: Session) -> None:
    """Take the rest of the tricks at once. The record still gets every play."""
    game = session.state.game
    if session.state.phase != "your-turn" or not can_claim(game.deal.view(YOU)):
        return
    while not game.deal.is_over:
        position = game.deal.position
        game = game.play((max if position.turn == YOU else min)(position.legal))
    session.host.announce(session.state.words("claimed"))
    sit_down(session, game)


def _lay(session: Session, card: Card) -> None:
    state = session.state
    seat = state.game.deal.position.turn
    session.put(state.game.play(card))
    position = state.game.deal.position
    state.holding_trick = not position.trick
    state.showing_draws = False
    state.remark = ""
    state.unspoken.append(narration.played(seat, card, state.words))
    if state.holding_trick:
        state.unspoken.append(narration.taken(position.tricks[-1], state.words))
    session.signal("card")


async def _begin(session: Session) -> None:
    state = session.state
    deal, pace = state.game.deal, state.settings.pace
    state.unspoken = list(narration.situation(state.game, state.words))
    await session.save()
    if not deal.plays and deal.leader == COMPUTER:
        await session.pause(pace.trick * ACCUSI_PAUSE_TRICKS if any(deal.accusi) else pace.glide)
    await _drive(session)


async def _drive(session: Session) -> None:
    state = session.state
    while True:
        await session.save()
        if state.holding_trick:
            await _take_trick(session)
        await _finish_drawing(session)  # a change of level may have cut in
        game = state.game
        if game.deal.is_over or game.deal.position.turn == YOU:
            break
        started = session.host.clock()
        thinking = levels.think(game.level, game.deal.view(COMPUTER), game.computer_rng())
        card = await session.work(thinking)
        await session.pause(started + state.settings.pace.reply - session.host.clock())
        _lay(session, card)

    await session.quiet()
    state.showing_draws = False
    if game.deal.is_over:
        _show_result(session)
    else:
        state.phase = "your-turn"
        state.unspoken.append(state.words("turn.you"))
        session.show()


async def _take_trick(session: Session) -> None:
    state = session.state
    pace = state.settings.pace
    await session.pause(pace.glide + pace.trick)
    trick = state.game.deal.position.tricks[-1]
    state.holding_trick = False
    state.drawing, state.showing_draws = bool(trick.draws), True
    state.unspoken += narration.draws(trick, state.words)
    session.signal("trick")
    session.show()
    await _finish_drawing(session)
    await session.pause(pace.glide + (pace.trick if state.settings.purist and trick.draws else 0))


async def _finish_drawing(session: Session) -> None:
    if session.state.drawing:
        await session.host.sleep(session.state.settings.pace.glide / 2)
        session.state.drawing = False
        session.show()


def _show_result(session: Session) -> None:
    state = session.state
    game = state.game
    state.phase = "match-over" if game.is_played_out else "deal-over"
    state.unspoken += narration.outcome(game, state.words)
    if game.result == "won":
        session.signal("won")
    if state.settings.tips and not game.practice:
        session.choose(tips=False)
        session.save()
    session.show()
    costs.measure_last_deal(session, game)
