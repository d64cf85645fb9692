"""Showing a deal's events one by one, each with its pause, its sentence and its sound."""

from tressette_web.flow import registry
from tressette_web.flow.backstage import display, owner, table_task
from tressette_web.flow.jobs import pacing
from tressette_web.flow.session import Session
from tressette_web.model.table.events import (
    Declared,
    Drawn,
    Event,
    Named,
    Played,
    Scored,
    Signalled,
    Taken,
)
from tressette_web.model.table.sitting import Result, Sitting
from tressette_web.model.table.turning import YOU
from tressette_web.words import narration, remarks

_CUES = {Named: "trumps", Played: "card", Taken: "trick", Drawn: "draw", Declared: "accuso"}


async def catch_up(session: Session) -> None:
    pending = table_task(session).visit.pending
    while table_task(session).visit.showable(pending):
        await show_for_a_while(session, pending.pop(0))
    # This person's own turn is shown with its phase, unless that has to wait.
    if session.state.scene.turn not in (YOU, None) or session.pacer.noise_left:
        session.show()


async def show_for_a_while(session: Session, event: Event) -> None:
    _present(session, event)
    state = session.state
    if seconds := pacing.seconds_on_show(event, state.scene, state.settings):
        if state.remark and state.scene.is_trick_full:  # it goes with the trick
            seconds += pacing.seconds_to_read(state.remark)
        session.show()
        await session.pacer.pause(seconds, pacing.may_be_missed(state.scene))


def _present(session: Session, event: Event) -> None:
    display(session).advance(event)
    state, words = session.state, session.words
    cast, settings = state.sitting.cast, state.settings
    session.speech.narrate(*narration.sentences(event, cast, words))
    if cue := event.signal if isinstance(event, Signalled) else _CUES.get(type(event)):
        session.speech.cue(cue)
    match event:
        case Played(seat):
            if event in state.scene.trumping:
                session.speech.narrate(words("trumped"))
            if seat == YOU and not state.storage_fault:
                session.host.allow_reload()
            if seat == YOU and settings.offer_pack and state.sitting.own_pack:
                session.choose(settings._replace(offer_pack=False))
                session.save()
            if settings.tips and not state.is_purist:
                _remark(session, remarks.why_lost(state.scene, words))
        case Taken():  # a remark is about one trick
            owner(session).become(state.with_remark(""))
        case Signalled(seat) if seat != YOU and not state.is_purist:
            lesson = remarks.signal_lesson(event, state.scene)
            if lesson not in settings.signals_met:
                _remark(session, remarks.signal_explained(state.scene, cast, words))
                met = f"{settings.signals_met} {lesson}".strip()
                session.choose(settings._replace(signals_met=met))
                session.save()
        case Scored() if settings.tips and not state.sitting.mode.is_practice:
            session.choose(settings._replace(tips=False))
            session.save()


def _remark(session: Session, text: str) -> None:
    if text:
        owner(session).become(session.state.with_remark(text))
        session.speech.narrate(text)


def show_result(session: Session) -> None:
    state = session.state
    sitting = state.sitting
    owner(session).become(state.at_result())
    session.speech.narrate(*narration.outcome(sitting, session.words))
    session.speech.cue({Result.WON: "won", Result.LOST: "lost"}.get(sitting.result, "chalk"))
    session.show()
    if session.state.is_offering_sound and state.settings.offer_sound:
        session.choose(state.settings.changed(offer_sound=False))
        session.save()
    fills_bracket = sitting.mode.is_tournament and sitting.has_ended
    more = "fill-bracket" * fills_bracket, "comment" * session.state.awaits_comment
    for name in filter(None, (sitting.mode.after_deal, *more)):
        session.work.spawn(_after_deal(session, name, sitting))


async def _after_deal(session: Session, name: str, sitting: Sitting) -> None:
    await session.work.sliced(registry.load_features())
    registry.action[name](session, sitting.id)
