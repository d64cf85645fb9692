"""A hint, which marks the match as aided."""

from tressette_core.coach.hint import hint as find_hint
from tressette_web.flow import ledger, turns
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.words.reasons import explain


@action("hint")
def hint(session: Session, _: str) -> None:
    state = session.state
    if "hint" in state.game.mode.aids and state.scene.turn == YOU:
        session.spawn(_advise(session))


async def _advise(session: Session) -> None:
    asked = session.state.game
    await turns.prepare_network(session, asked.variant.name)
    advice = await session.work(find_hint(asked.deal.view(YOU)))
    await session.settled()
    if session.state.game.position_token != asked.position_token:
        return
    ledger.put(session, session.state.game._replace(aided=True))
    words = session.words
    turns.raise_card(session, advice.card)
    session.tell(f"{words('hint', card=words.card(advice.card))} {explain(advice.reason, words)}")
    await session.save()
    session.host.focus_card(advice.card)
