"""The faces that the others pull, and what the partner says after a deal."""

from tressette_web.model.state import State
from tressette_web.model.table.company import Mood, mood_at_the_end, mood_over_the_trick
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import button, icon
from tressette_web.words.catalogue import Words


def mood(state: State, seat: int) -> Mood | None:
    if state.is_purist:
        return None
    if state.is_at_result:
        return mood_at_the_end(state.sitting, seat)
    return mood_over_the_trick(state.scene, seat)


def said(state: State, words: Words) -> str:
    assert state.comment
    kind, play, card = state.comment
    trick = (play or 0) // len(state.sitting.cast) + 1
    return words.sentence(f"comment.{kind}", n=trick, card=card is not None and words.card(card))


def comment(state: State, words: Words) -> Child:
    """One that is about a card opens the review there."""
    if not (state.comment and state.is_at_result) or state.is_purist:
        return None
    text, play = said(state, words), state.comment.play
    if play is None:
        return h("p.speech.comment", text, id="comment")
    label = h("span", text), icon("forward")
    return button(
        "review", label, value=play, kind="speech.comment", id="comment", aria_haspopup="dialog"
    )
