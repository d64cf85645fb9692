"""A hint, which marks the match as aided."""

from tressette_core.coach.hint import hint as find_hint
from tressette_core.coach.puzzles.solver import Solver
from tressette_core.coach.trumps import trumps_hint
from tressette_core.rules import Move
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks, turns
from tressette_web.words import narration, reasons


@action("hint")
def hint(session: Session, _: str) -> None:
    state = session.state
    if "hint" not in state.sitting.mode.aids:
        return
    if state.is_to_name_trumps:
        session.work.for_position(_advise_trumps(session))
    elif state.is_to_play:
        session.work.for_position(_advise(session))


async def _advise_trumps(session: Session) -> None:
    asked = session.state.sitting
    await networks.wait_for(session, asked.variant)
    suit, reason = await session.work.sliced(trumps_hint(asked.view))
    await turns.settled(session)
    turns.accept_aid(session)
    turns.raise_suit(session, suit)
    words = session.words
    advice = words("trumps.hint", suit=words.suit(suit))
    session.speech.tell(f"{advice} {reasons.explain(reason, words)}")
    await session.save()
    session.host.focus_suit(suit)


async def _advise(session: Session) -> None:
    asked = session.state.sitting
    if asked.mode.has_open_cards:
        advice = await session.work.sliced(Solver().hint(asked.deal))
    else:
        await networks.wait_for(session, asked.variant)
        advice = await session.work.sliced(find_hint(asked.view))
    await turns.settled(session)
    turns.accept_aid(session)
    if asked.mode.has_open_cards:
        act(session, "helped")
    words = session.words
    # A puzzle's first hint names the idea, and leaves the card to be found.
    if advice.idea and asked.mode.has_open_cards and not asked.aided:
        nudge = words("hint.idea", idea=words(f"idea.{advice.idea}"))
        session.speech.tell(f"{narration.aim(asked, words)} {nudge}")
        await session.save()
        return
    turns.advise(session, Move(advice.card, advice.signal))
    session.speech.tell(reasons.advice(advice, words))
    await session.save()
    session.host.focus_card(advice.card)
