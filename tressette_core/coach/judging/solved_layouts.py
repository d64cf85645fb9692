"""The last tricks of a game in pairs, where the network's costs are at their least reliable.

There the cards are few enough to solve many layouts of them, with every hand open.
"""

from collections import Counter
from random import Random

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.four.open_hands import OpenHands
from tressette_core.coach.judging.advice import Advice
from tressette_core.coach.odds.estimate import odds_of
from tressette_core.view import View

LAYOUTS = 24
#: By the cards in hand: the weights of the network's cost and of the solver's. They come to less
#: than 1 where open hands find plays that nobody at the table could.
WEIGHTS = {2: (0.0, 1.0), 3: (0.1, 0.85), 4: (0.35, 0.6)}


def corrected(view: View, advice: Advice) -> Thinking[Advice]:
    """The best card stays Master's, so that a hint is never blamed."""
    has_choice = len(view.legal) > 1 and not advice.chances
    if not (view.variant.has_partners and len(view.hand) in WEIGHTS and has_choice):
        return advice
    odds, rng = (yield from odds_of(view)), Random(f"{view.dealt} {view.plays} solved")
    drawn = (odds.layouts.draw(rng)[:-1] for _ in range(LAYOUTS))
    solver, lost = OpenHands(), dict.fromkeys(view.legal, 0)
    for hidden, times in Counter(tuple(tuple(sorted(h)) for h in each) for each in drawn).items():
        points = yield from solver.solve(view.imagine_hands(hidden))
        for card in lost:
            lost[card] += times * (points[advice.best] - points[card])
    of_network, of_solver = WEIGHTS[len(view.hand)]
    costs = {c: of_network * advice.cost(c) + of_solver * lost[c] / LAYOUTS for c in lost}
    return advice._replace(values={c: advice.expected - max(0, costs[c]) for c in costs})
