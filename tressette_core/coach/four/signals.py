"""What a move tells the partner."""

from tressette_core.ai.four.manners import MANNERED_PLAYS
from tressette_core.cards import Card, suit_of
from tressette_core.coach.four.pairs_maxims import LONG
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.reasons.suits import in_suit
from tressette_core.view import View


def misleads(view: View, card: Card, signal: str) -> bool:
    """*Busso* promises one of the two best cards left in the suit, and *liscio* denies both."""
    if signal not in ("busso", "liscio"):
        return False
    left = sorted(set(in_suit(view.hand + view.shown + view.unseen, card)) - {card})
    return (signal == "busso") != any(each in view.hand for each in left[-2:])


def told(sight: Sight, card: Card, signal: str) -> str:
    """What the partner learns from this move: a signal, or a habit that the cards bear out."""
    view = sight.view
    if misleads(view, card, signal):
        return ""
    if signal or sight.partner is None or len(sight.legal) == 1:
        return signal
    if len(view.plays) >= MANNERED_PLAYS:  # by then nobody reads a card as a message
        return ""
    if not sight.trick:
        is_first = not sight.is_trump(card) and all(
            trick.leader != view.seat for trick in view.tricks
        )
        is_longest = len(sight.suit(card)) == max(len(sight.suit(each)) for each in sight.hand)
        return "length" if is_first and is_longest and len(sight.suit(card)) >= LONG else ""
    has_discarded = any(
        suit_of(trick.played_by(view.seat)) != suit_of(trick.cards[0]) for trick in view.tricks
    )
    if not sight.is_discarding or has_discarded or sight.is_trump(card):
        return ""
    live = sorted((*in_suit(sight.out, card), *sight.suit(card)))
    return "" if set(live[-2:]).intersection(sight.hand) else "unwanted"
