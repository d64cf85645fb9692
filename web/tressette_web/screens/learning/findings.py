"""A reviewed deal summed up: the points lost, and the moments that decided it."""

from collections.abc import Iterator

from tressette_core.coach.judging.moments import DECIDING
from tressette_core.coach.judging.verdict import Verdict
from tressette_web.model.learning.study import NAMING, Study, shown_chance, to_halves
from tressette_web.model.table.turning import YOU
from tressette_web.screens.learning import grades
from tressette_web.screens.learning.review import seat_names, side_name
from tressette_web.screens.learning.verdicts import title_of, trumps_title
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, figures
from tressette_web.words.catalogue import Words
from tressette_web.words.figures import halves, in_points


def findings(words: Words, study: Study) -> Node:
    own, named = study.choices_of(YOU), study.trumps_of(YOU)
    found = [_moment(words, study, each) for each in study.moments]
    if named and named.blamed:
        mark = h(f"b.grade.{named.grade}", grades.mark(named.grade, named.cost))
        found.insert(0, _listed(study, NAMING, trumps_title(words, named), mark))
    shown = found if study.lists_all else found[:DECIDING]
    more = words("review.fewer" if study.lists_all else "review.more", n=len(found) - DECIDING)
    lead, *rest = _summary(words, study)
    return h(
        "section.findings",
        h("h3.summary", lead),
        bool(own) and grades.tally([each.grade for each in (*own, named) if each], words),
        bool(rest) and h("p", " ".join(rest)),
        bool(found) and h("ol.moments", shown, aria_label=words("review.moments")),
        len(found) > DECIDING and button("more", more, kind="aside", aria_expanded=study.lists_all),
    )


def _summary(words: Words, study: Study) -> Iterator[str]:
    own, name, lost = study.choices_of(YOU), seat_names(study, words)[YOU], study.lost(YOU)
    in_the_race = sum(each.blamed and bool(each.chances) for each in own)
    if points := to_halves(lost):
        is_exact = lost == sum(each.cost for each in own if each.exact)
        key = "review.lost.exact" if is_exact else "review.lost.estimate"
        yield words(key, name=name, n=1 if points <= 1 else 2, points=in_points(points, words))
    elif lost:
        yield words("review.lost.little", name=name)
    elif not in_the_race:
        yield words("review.lost.nothing", name=name) if own else words("review.moments")
    if in_the_race:
        yield words("review.lost.chance", name=name, n=in_the_race)
    if misled := sum(each.misleads for each in own):
        yield words("review.misled", n=misled)
    if shown := next(filter(study.is_solution, study.review.verdicts), None):
        yield words("review.solution.from", n=study.trick_of(shown))
    if study.deal.went_out is not None:
        name = side_name(study, study.deal.went_out, words)
        yield words("review.went_out", name=name, n=len(study.deal.position.tricks))


def _moment(words: Words, study: Study, verdict: Verdict) -> Node:
    title = f"{words('review.trick.short', n=study.trick_of(verdict))} · {title_of(words, verdict)}"
    mark: Child = not verdict.misleads and h("b", "★", aria_hidden=True)
    if verdict.grade and verdict.blamed:
        figure = grades.mark(verdict.grade, verdict.cost, study.deal.variant.lowest_wins)
        if verdict.chances:
            figure = (
                f"−{shown_chance(verdict, verdict.best) - shown_chance(verdict, verdict.card)}%"
            )
        mark = h(f"b.grade.{verdict.grade}", figure)
    return _listed(study, study.step_of(verdict), title, mark)


def _listed(study: Study, step: int, title: str, mark: Child) -> Node:
    label, is_current = h("span", title + " "), step == study.step or None
    return h("li", button("jump", label, mark, value=step, kind="moment", aria_current=is_current))


def others_losses(words: Words, study: Study) -> Child:
    """A seat that lost nothing to speak of has no row."""
    names = seat_names(study, words)
    lost = ((seat, to_halves(study.lost(seat))) for seat in study.deal.variant.seats if seat != YOU)
    rows = [[names[seat], "≈ " + halves(points)] for seat, points in lost if points]
    return bool(rows) and figures(["", words("split.lost")], rows)
