"""A worthless hand on screen: the question to its holder, and the hand that is thrown in."""

from tressette_web.flow.backstage import owner
from tressette_web.flow.host import Panel
from tressette_web.flow.session import Session
from tressette_web.flow.table.presenting import show_for_a_while
from tressette_web.model.table.events import ThrownIn
from tressette_web.screens import cards, dialogs
from tressette_web.screens.markup import Child, h
from tressette_web.words import narration


async def show(session: Session, thrown: ThrownIn) -> str:
    """Gives the reason, which is worth leaving on the table beside the new cards."""
    why = " ".join(narration.sentences(thrown, session.state.sitting.cast, session.words))
    owner(session).become(session.state.with_remark(why))
    await show_for_a_while(session, thrown)
    return why


def withdraw_question(session: Session) -> None:
    session.panels.set(*(each for each in session.panels if each.name != "monte"))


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
