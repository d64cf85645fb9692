"""A first visit's questions. The loader asks them; those left open are asked at the table."""

import json

from tressette_core.rules import SIGNALS
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.settings import PACKS
from tressette_web.model.state import Caption, Choice

#: Does the person know the game, and which one?
ANSWERS = ("no", "two", "pairs")


@action("greet")
def greet(session: Session, given: str) -> None:
    """`given` is JSON, with "knows" and "pack" as far as they were answered during the launch."""
    answers = json.loads(given)
    if pack := answers.get("pack"):
        _choose(session, pack=pack)
    if knows := answers.get("knows"):
        _take_answer(session, knows, has_pack=bool(pack))
    elif _is_newcomer(session):
        _ask(session, "welcome-has-pack" if pack else "welcome")


def _is_newcomer(session: Session) -> bool:
    """The loader also asks someone whose table it merely has no note of."""
    state = session.state
    is_fresh = not (state.last_order or state.sitting.is_touched or state.sitting.mode.is_practice)
    return is_fresh and state.settings.tips


@action("welcome-ask")
def _ask(session: Session, name: str) -> None:
    """`name` is that of the action which takes the answer."""
    words, is_pack = session.words, name == "welcome-pack"
    topic, values = ("pack", PACKS) if is_pack else ("welcome", ANSWERS)
    choices = tuple(Choice(words(f"{topic}.{value}"), name, value) for value in values)
    question = words("welcome.pack" if is_pack else "welcome.ask")
    session.speech.teach(Caption(question, choices, is_passing=True, again=("welcome-ask", name)))


@action("welcome")
def answer(session: Session, knows: str) -> None:
    _take_answer(session, knows, has_pack=False)


@action("welcome-has-pack")
def answer_with_pack_chosen(session: Session, knows: str) -> None:
    _take_answer(session, knows, has_pack=True)


def _take_answer(session: Session, knows: str, has_pack: bool) -> None:
    if knows == "no":
        act(session, "lessons")
        return
    _choose(session, tips=False, signals_met=" ".join(SIGNALS))
    if knows == "pairs":
        tables.open_table(session, "pairs")
    if has_pack:
        session.speech.teach(None)
    else:
        _ask(session, "welcome-pack")


@action("welcome-pack")
def choose_pack(session: Session, pack: str) -> None:
    _choose(session, pack=pack)
    session.speech.teach(None)


def _choose(session: Session, **settings: object) -> None:
    session.choose(session.state.settings.changed(**settings))
    session.save()
