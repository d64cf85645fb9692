"""The felt of the review: the course of the deal, and the position before the play on show."""

from tressette_core.cards import Card
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.rules import DEAL_POINTS
from tressette_web.model.learning.study import Study, in_percent, shown_chance, to_halves
from tressette_web.model.modes import FREE_PLAY
from tressette_web.model.table.turning import US, YOU
from tressette_web.screens.cards import Look
from tressette_web.screens.learning import boards, grades
from tressette_web.screens.learning.odds import seen
from tressette_web.screens.markup import Node, h
from tressette_web.screens.widgets import button, icon_button
from tressette_web.words.catalogue import Words
from tressette_web.words.figures import in_points

CHART_WIDTH, CHART_HEIGHT, CHART_MARGIN = 260, 40, 5


def seat_names(study: Study, words: Words, is_short: bool = False) -> list[str]:
    """Short names are for the narrow places at a table of four."""
    variant = study.deal.variant
    if study.cast:
        name = words.short_name if is_short and len(study.cast) > 2 else words.name
        return list(map(name, study.cast))
    return [words(f"compass.{boards.compass_point(variant, seat)}") for seat in variant.seats]


def side_name(study: Study, seat: int, words: Words) -> str:
    variant, names = study.deal.variant, seat_names(study, words)
    side = variant.side_of(seat)
    if not variant.has_partners:
        return names[seat]
    if study.is_own:
        return words("side.us" if side == US else "side.them")
    return "–".join(names[side::2])


def replay(look: Look, study: Study, is_as_seen: bool | None = None) -> Node:
    """`is_as_seen` is how the switch stands: None where the player saw every card anyway."""
    words, verdict, before = look.words, study.verdict, study.before
    position = before.position
    signal = study.deal.signals[len(position.tricks)] if before.signals and position.trick else ""
    laid = boards.Laid(position.trick, position.leader, signal)
    names, naming = seat_names(study, words, is_short=True), study.naming
    judged, where = None if naming else verdict, h("p.outlook", _whereabouts(words, study))
    if is_as_seen is not None:
        title = words("seen.own") if study.is_own else words("seen.other", name=names[YOU])
        switch = button("as-seen", title, kind="switch", role="switch", aria_checked=is_as_seen)
        where = h("div.whereabouts", where, switch)
    return h(
        "div.replay",
        _stepper(words, study),
        where,
        seen.with_odds(look, study.odds[study.step], names, judged, naming)
        if study.odds
        else boards.board(look, position, names, laid, judged, _tappable(study), naming),
        _legend(words, study),
        h("p.outlook.expected", _outlook(words, study)),
        id="replay",
    )


def _legend(words: Words, study: Study) -> Node:
    verdict = study.verdict
    if study.naming or not (verdict.chances or verdict.exact):
        return grades.key(words, study.deal.variant.lowest_wins)
    return h(
        "p.legend", words("review.values.chance" if verdict.chances else "review.values.exact")
    )


def _tappable(study: Study) -> dict[Card, int]:
    """The partner's choices, and the others' on the table, each with the step that played it."""
    variant, trick = study.deal.variant, study.before.position.trick
    return {
        each.card: study.step_of(each)
        for each in study.review.verdicts
        if each.grade
        if each.card in trick or (each.seat != YOU and variant.side_of(each.seat) == US)
    }


def _stepper(words: Words, study: Study) -> Node:
    step, last = study.stop, len(study.stops) - 1
    slider = h(
        "input",
        type="range",
        min=0,
        max=last,
        value=step,
        data_action="step",
        aria_label=words("review.step"),
        aria_valuetext=words("review.play", n=step + 1, last=last + 1),
    )
    return h(
        "div.stepper",
        icon_button("back", words("review.back"), aria_disabled=step == 0),
        h("div.course", _chart(words, study), slider),
        icon_button("forward", words("review.forward"), aria_disabled=step == last),
    )


def _chart(words: Words, study: Study) -> Node:
    """Seat 0's expected points. Up is always good, and each mark stands after its choice."""
    stops, variant = study.stops, study.deal.variant
    expected = [*(study.review.expected[max(step, 0)] for step in stops), study.review.expected[-1]]
    even = DEAL_POINTS / len(variant.sides)
    reach = max(2.0, *(abs(each - even) for each in expected))
    upward = -1 if variant.lowest_wins else 1
    middle = CHART_HEIGHT / 2

    def x(index: int) -> float:
        return round(
            CHART_MARGIN + (CHART_WIDTH - 2 * CHART_MARGIN) * index / (len(expected) - 1), 1
        )

    def y(index: int) -> float:
        return round(
            middle - upward * (middle - CHART_MARGIN) * (expected[index] - even) / reach, 1
        )

    def mark(verdict: Verdict) -> Node:
        index = stops.index(study.step_of(verdict)) + 1
        return h(f"circle.{verdict.grade}", cx=x(index), cy=y(index), r=3.5)

    return h(
        "svg",
        h("path.even", d=f"M0 {middle}H{CHART_WIDTH}"),
        h("path.now", d=f"M{x(study.stop + 1)} 0V{CHART_HEIGHT}"),
        h("polyline", points=" ".join(f"{x(i)},{y(i)}" for i in range(len(expected)))),
        (mark(each) for each in study.moments if each.blamed or not each.misleads),
        viewBox=f"0 0 {CHART_WIDTH} {CHART_HEIGHT}",
        role="img",
        aria_label=words("review.chart"),
    )


def _whereabouts(words: Words, study: Study) -> str:
    variant = study.deal.variant
    game = words("review.game", name=words(f"mode.{FREE_PLAY[variant].name}"))
    trick = words("review.trick", n=study.trick_of(study.verdict), last=variant.tricks)
    return f"{game} · {words('trumps') if study.naming else trick}"


def _outlook(words: Words, study: Study) -> str:
    """Of the mover's side, after the card on show, so that it agrees with the cards' figures."""
    verdict = study.verdict
    if study.naming:
        return words("trumps.are", suit=words.suit(study.naming.suit))
    name, points = side_name(study, verdict.seat, words), to_halves(verdict.expected)
    if verdict.chances:
        return words("review.expected.chance", name=name, n=shown_chance(verdict, verdict.card))
    key = f"review.expected.{verdict.certainty if points or verdict.exact else 'nothing'}"
    parts = [words(key, name=name, points=in_points(points, words))]
    if study.chances:
        chance = in_percent(study.chances[study.step + 1])
        parts.append(words("review.chance", name=side_name(study, YOU, words), n=chance))
    return " · ".join(parts)
