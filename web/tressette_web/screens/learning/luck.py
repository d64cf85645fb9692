"""How much of a deal's result was luck, and how much play."""

from tressette_core.coach.judging.course import EVEN
from tressette_core.coach.luck import Luck
from tressette_web.model.learning.study import Study, to_halves
from tressette_web.screens.learning.review import seat_names
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import figures
from tressette_web.words.catalogue import Words
from tressette_web.words.figures import halves


def split(words: Words, study: Study, luck: Luck) -> Child:
    names, result = seat_names(study, words), study.deal.position.points[0]
    parts = [
        (words("split.deal"), to_halves(luck.deal)),
        (words("split.draws"), to_halves(sum(luck.draws))),
        (words("split.play", name=names[0]), -to_halves(study.lost(0))),
        (words("split.play", name=names[1]), to_halves(study.lost(1))),
    ]
    # The rest takes the rounding, so that the figures on screen add up too.
    parts.append((words("split.rest"), result - EVEN - sum(part for _, part in parts)))
    rows = [
        [words("split.even"), halves(EVEN)],
        *([name, halves(part, is_signed=True)] for name, part in parts),
        [words("split.result", name=names[0]), halves(result)],
    ]
    table = figures(["", words("points")], rows, "figures.tally")
    return table, h("p.aside", words("split.method"))
