"""How much of a deal's result was luck, and how much play."""

from tressette_core.coach.course import EVEN
from tressette_core.coach.luck import Luck
from tressette_web.model.study import Study
from tressette_web.screens.markup import Child, h
from tressette_web.screens.review import seat_names
from tressette_web.screens.widgets import figures
from tressette_web.words.catalogue import Words


def split(words: Words, study: Study, luck: Luck) -> Child:
    (own, other), names = study.review.costs, seat_names(study, words)
    result = study.review.expected[-1]
    parts = [
        (words("split.deal"), round(luck.deal, 1)),
        (words("split.draws"), round(sum(luck.draws), 1)),
        (words("split.play", name=names[0]), round(-own, 1)),
        (words("split.play", name=names[1]), round(other, 1)),
    ]
    # The rest takes the rounding, so that the figures on screen add up too.
    parts.append((words("split.rest"), result - EVEN - sum(part for _, part in parts)))
    rows = [
        [words("split.even"), words.number(EVEN)],
        *([name, words.number(part, True)] for name, part in parts),
        [words("split.result", name=names[0]), words.number(result)],
    ]
    table = figures(["", words("points")], rows, "figures.tally")
    return table, h("p.aside", words("split.method"))


def costs_by_seat(words: Words, study: Study) -> Child:
    costs = zip(seat_names(study, words), study.review.costs, strict=True)
    rows = ([name, "≈ " + words.number(cost)] for name, cost in costs)
    return figures(["", words("split.lost")], rows)
