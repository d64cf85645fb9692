"""The rules and the score under which a hand was played. The player's settings stay as they are."""

from collections.abc import Callable
from functools import partial

from tressette_core.coach.asking.recollection import Recollection, Step
from tressette_core.rules import Rules, Score
from tressette_web.features.ask.correcting import Retell
from tressette_web.features.table.new_match import switched
from tressette_web.flow.host import Panel
from tressette_web.flow.session import Session
from tressette_web.screens.ask import panels


def choose_terms(session: Session, told: Recollection, retell: Retell) -> None:
    chosen = told.before(0)

    def choose(rules: Rules, score: Score) -> None:
        nonlocal chosen
        chosen = Recollection(rules, tuple(min(each, rules.target - 1) for each in score))
        session.show()

    def give(side: int, points: str) -> None:
        choose(chosen.rules, (*chosen.score[:side], int(points), *chosen.score[side + 1 :]))

    def finish(_: str) -> None:
        """What the new rules do without is left out."""
        rules, entries = chosen.rules, told.entries
        if rules.silent:
            entries = tuple(e._replace(word="") if e.step is Step.PLAY else e for e in entries)
        if told.rules.accusi and not rules.accusi:
            entries = tuple(each for each in entries if each.step is not Step.ACCUSI)
        retell(chosen, entries)

    actions: dict[str, Callable[[str], object]] = {
        "rule": lambda name: choose(switched(chosen.rules, name), chosen.score),
        "target": lambda target: choose(chosen.rules._replace(target=int(target)), chosen.score),
        "coda": lambda coda: choose(chosen.rules._replace(coda=coda), chosen.score),
        "done": finish,
    }
    actions |= {f"score-{side}": partial(give, side) for side in told.variant.sides}
    words = session.words.of(told.rules.game)
    session.panels.open(Panel("ask-rules", lambda: panels.terms(words, chosen), actions))
