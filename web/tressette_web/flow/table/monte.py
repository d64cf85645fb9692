"""Throwing in a worthless hand, before the first card. The computer always does."""

from tressette_web.flow.backstage import owner
from tressette_web.flow.host import Panel
from tressette_web.flow.session import Session
from tressette_web.flow.table.presenting import show_for_a_while
from tressette_web.model.table.events import ThrownIn
from tressette_web.model.table.players import Role
from tressette_web.screens import cards, dialogs
from tressette_web.screens.markup import Child, h


def is_possible(session: Session) -> bool:
    """Only the dealer can tell. A practice deal is played as it was set."""
    game = owner(session).games.get(session.state.sitting.table)
    return bool(game and not game.mode.is_practice and game.deal.may_throw_in)


async def thrower(session: Session) -> int | None:
    """The seat that sends the deal on the table *a monte*, once its hand has been shown."""
    game = owner(session).game
    seats = game.deal.may_throw_in
    seat = next((each for each in seats if game.players[each].role is Role.COMPUTER), None)
    if seat is None and game.seat in seats and await is_wanted(session):
        seat = game.seat
    if seat is not None:
        place = game.variant.next_seat(seat, -game.seat)
        await show_for_a_while(session, ThrownIn(place, game.deal.dealt(seat)))
    return seat


async def is_wanted(session: Session) -> bool:
    """Put the question to this person. Closing it keeps the hand."""
    answers = []

    def body() -> Child:
        state, words = session.state, session.words
        look = cards.look(state, words)
        hand = h("div.card-row", (cards.shown(look, card) for card in state.scene.hand))
        return hand, dialogs.question(words, "monte", words("monte.question"))

    def agree(_: str) -> None:
        answers.append(True)
        session.panels.close()

    session.show()
    await session.pacer.quiet()
    await session.pacer.pause(0, may_be_missed=True)
    session.panels.open(Panel("monte", body, {"confirm": agree}))
    await session.pacer.pause(0, may_be_missed=True)
    return bool(answers)
