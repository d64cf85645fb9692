"""A hint, which marks the match as aided."""

from tressette_core.coach.hint import hint as find_hint
from tressette_web.flow import filing, turns
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.words import narration, reasons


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
    filing.put(session, session.state.game._replace(aided=True))
    words, proof = session.words, advice.reason.proof
    # A puzzle's first hint names the idea, and leaves the card to be found.
    if proof and asked.mode.has_open_cards and not asked.aided:
        nudge = words("hint.idea", idea=words(f"idea.{proof.idea}"))
        session.tell(f"{narration.aim(asked, words)} {nudge}")
        await session.save()
        return
    turns.raise_card(session, advice.card)
    turns.choose_signal(session, advice.signal)
    session.tell(reasons.advice(advice, words))
    await session.save()
    session.host.focus_card(advice.card)
