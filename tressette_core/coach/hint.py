"""A card to play and a reason, from the player's own View."""

from typing import NamedTuple

from tressette_core.ai.endgame import Table
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach.judging.advice import advise
from tressette_core.coach.judging.explaining import merit
from tressette_core.coach.reasons.reason import Reason
from tressette_core.coach.two.endings import idea_behind
from tressette_core.view import View


class Hint(NamedTuple):
    card: Card
    reason: Reason

    @property
    def signal(self) -> str:
        """What to say with the card, on a lead in pairs."""
        return self.reason.signal

    @property
    def idea(self) -> str | None:
        return self.reason.proof.idea if self.reason.proof else self.reason.idea


def hint(view: View) -> Thinking[Hint]:
    table = Table()
    advice = yield from advise(view, table)
    reason = merit(view, advice, advice.best, advice.signal)
    if advice.exact:
        costly = filter(advice.cost, view.legal)
        reason = reason._replace(proof=(yield from idea_behind(view, advice.best, costly, table)))
    return Hint(advice.best, reason)
