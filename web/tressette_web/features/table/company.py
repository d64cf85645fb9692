"""After a deal, the computer has a word for the person whose partner it is."""

from tressette_core.coach.comment import partners_comment
from tressette_web.flow.learning import costs
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.table.turning import YOU
from tressette_web.screens.table.company import said


@action("comment")
def comment_on_the_deal(session: Session, _: str) -> None:
    if session.state.awaits_comment:
        session.work.for_position(_comment(session))


async def _comment(session: Session) -> None:
    sitting = session.state.sitting
    await session.host.sleep(session.state.settings.pace.reply)  # the result is read first
    start = sitting.aim.start if sitting.aim else 0
    review = await costs.reviewed(session, sitting.deal, start=start)
    comment = partners_comment(sitting.deal, review, YOU)
    if comment and session.state.awaits_comment:
        session.speech.comment(comment)
        text = said(session.state, session.words)
        session.speech.narrate(session.words("comment.heard", text=text))
        session.show()
