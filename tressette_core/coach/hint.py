"""A card to play and a reason, from the player's own View."""

from typing import NamedTuple

from tressette_core.ai.endgame import Table
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach import four_reasons
from tressette_core.coach.advice import advise
from tressette_core.coach.contrast import idea_behind
from tressette_core.coach.merits import merits
from tressette_core.coach.reason import Reason
from tressette_core.view import View


class Hint(NamedTuple):
    card: Card
    reason: Reason

    @property
    def signal(self) -> str:
        """What to say with the card, on a lead in pairs."""
        return self.reason.signal


def hint(view: View) -> Thinking[Hint]:
    table = Table()
    advice = yield from advise(view, table)
    card = advice.best
    if not advice.exact or len(view.legal) == 1:
        claims = merits if view.variant.has_stock else four_reasons.merits
        reason = next(claims(view, card), Reason("best_estimate", card))
        return Hint(card, reason._replace(signal=advice.signal))
    equals = sum(not advice.cost(each) for each in view.legal)
    kind = "all_equal" if equals == len(view.legal) else "only_way" if equals == 1 else "secures"
    proof = yield from idea_behind(view, advice, table)
    return Hint(card, Reason(kind, card, number=int(advice.expected), proof=proof))
