"""Imagining the other three hands, as the signals describe them."""

from random import Random

from tressette_core.ai.four.sampling import Worlds
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK, Cards
from tressette_core.coach.reasons.suits import in_suit
from tressette_core.view import View

#: Of so many layouts that fit, the one that best bears out the signals is taken.
CANDIDATES = 12


def imagine_deck(view: View, rng: Random) -> Thinking[Cards]:
    worlds, played = Worlds(view), view.played
    layouts: list[list[Cards]] = []
    while len(layouts) < (CANDIDATES if any(view.signals) else 1):
        yield
        if worlds.fits_the_talk(world := worlds.draw(rng)):
            hands = view.imagine_hands(list(map(tuple, world))).hands
            layouts.append([gone + hand for gone, hand in zip(played, hands, strict=True)])
    return sum(max(layouts, key=lambda dealt: _signals_meant(view, dealt)), ())


def _signals_meant(view: View, dealt: list[Cards]) -> int:
    """How many leaders kept one of the two best cards if, and only if, they said *busso*."""
    leaders, count = [*(trick.leader for trick in view.tricks), view.trick_leader], 0
    for number, (seat, signal) in enumerate(zip(leaders, view.signals, strict=False)):
        gone = view.plays[: number * len(dealt) + 1]
        best_two = [card for card in in_suit(DECK, gone[-1]) if card not in gone][-2:]
        count += bool(signal) and (signal == "busso") == any(c in dealt[seat] for c in best_two)
    return count
