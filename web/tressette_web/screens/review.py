"""The review: one play at a time, with its verdict, and the moments that decided the deal."""

from collections.abc import Sequence

from tressette_core.coach.moments import DECIDING
from tressette_core.coach.verdict import Verdict
from tressette_core.rules import DEAL_POINTS
from tressette_web.model.study import Study
from tressette_web.model.turning import YOU
from tressette_web.screens import boards, cards
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons, icon, icon_button, section
from tressette_web.words import reasons
from tressette_web.words.catalogue import Words

#: The seats of a deal that others played, anticlockwise from the bottom of the screen.
COMPASS = ("south", "east", "north", "west")
CHART_WIDTH, CHART_HEIGHT, CHART_MARGIN = 260, 40, 5


def seat_names(study: Study, words: Words) -> list[str]:
    if study.cast:
        return list(map(words.name, study.cast))
    points = COMPASS[:: len(COMPASS) // len(study.deal.variant.seats)]
    return [words(f"compass.{each}") for each in points]


def replay(look: Look, study: Study) -> Node:
    """The felt: the course of the deal, and the position before the play on show."""
    words, verdict, before = look.words, study.verdict, study.before
    position, names = before.position, seat_names(study, words)
    if study.cast and len(names) > 2:
        names = [words.short_name(each) for each in study.cast]
    labels = {
        card: names[position.variant.next_seat(position.leader, order)]
        for order, card in enumerate(position.trick)
    }
    signals = study.deal.signals
    said = signals[len(position.tricks)] if signals else ""
    note = [words("review.trick", n=study.trick_of(verdict), last=position.variant.tricks)]
    note += [words(f"said.{said}")] if said else []
    middle = boards.on_table(look, position.trick, labels, " · ".join(note))
    return h(
        "div.replay",
        _stepper(words, study),
        h("p.outlook", _outlook(words, study, names)),
        boards.board(look, position, names, middle, verdict),
        h("p.legend", words(f"review.values.{verdict.certainty}")),
        id="replay",
    )


def _stepper(words: Words, study: Study) -> Node:
    step, last = study.step, len(study.review.verdicts) - 1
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
    """Seat 0's expected points. Up is always good, and each mark stands after its play."""
    expected, variant = study.review.expected, study.deal.variant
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
        index = study.step_of(verdict) + 1
        return h(classes("circle", faulty=verdict.mistake), cx=x(index), cy=y(index), r=3.5)

    return h(
        "svg",
        h("path.even", d=f"M0 {middle}H{CHART_WIDTH}"),
        h("path.now", d=f"M{x(study.step + 1)} 0V{CHART_HEIGHT}"),
        h("polyline", points=" ".join(f"{x(i)},{y(i)}" for i in range(len(expected)))),
        map(mark, study.moments),
        viewBox=f"0 0 {CHART_WIDTH} {CHART_HEIGHT}",
        role="img",
        aria_label=words("review.chart"),
    )


def _outlook(words: Words, study: Study, names: Sequence[str]) -> str:
    points, name = study.review.expected[study.step + 1], names[YOU]
    if study.deal.variant.has_partners:
        name = words("side.us") if study.cast else "–".join(names[::2])
    parts = [words("review.expected", name=name, figure=words.number(points), n=round(points, 1))]
    if study.chances:
        parts.append(words("review.chance", n=_percent(study.chances[study.step + 1])))
    return " · ".join(parts)


def _percent(chance: float) -> int:
    """Only a certainty reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def verdict_card(look: Look, study: Study, retry_note: str) -> Node:
    words, verdict = look.words, study.verdict
    whole = reasons.what_changes_hands(verdict, words)
    return h(
        "div.verdict",
        h(
            "div.said",
            _headline(look, verdict, seat_names(study, words)[verdict.seat]),
            h("p", _comment(words, verdict), whole and h("small", " " + whole)),
            aria_live="polite",
        ),
        buttons(
            bool(verdict.better) and button("lines", words("review.lines"), kind="primary"),
            button("retry", words("review.retry"), retry_note and h("small", " " + retry_note)),
        ),
    )


def _headline(look: Look, verdict: Verdict, name: str) -> Node:
    words = look.words
    better = verdict.mistake and (h("span", "→", aria_hidden=True), cards.shown(look, verdict.best))
    title = h("h3", _title(words, verdict)), h("small", f"{name} · {_toll(words, verdict)}")
    lesson = icon("lessons"), h("span.word", words("review.lesson"))
    return h(
        "div.headline",
        h("div.pair", cards.shown(look, verdict.card), better),
        h("div.title", title),
        verdict.idea and button("lessons", lesson, value=verdict.idea, kind="tool"),
    )


def _title(words: Words, verdict: Verdict) -> str:
    if verdict.mistake:
        return words(f"idea.{verdict.idea}" if verdict.idea else "review.mistake")
    if verdict.only_good and not verdict.obvious:
        return words("review.find")
    return words("review.forced" if len(verdict.values) == 1 else "review.sound")


def _toll(words: Words, verdict: Verdict) -> str:
    if not verdict.mistake:
        return words(f"idea.{verdict.idea}") if verdict.idea else words.card(verdict.card, "name")
    cost = round(verdict.cost, 1)
    return words(f"review.cost.{verdict.certainty}", n=cost, figure=words.number(cost))


def _comment(words: Words, verdict: Verdict) -> str:
    if verdict.mistake:
        return reasons.why_wrong(verdict, words)
    if len(verdict.values) == 1:
        key = "reason.only_card"
    else:
        key = f"review.{'only' if verdict.only_good else 'fine'}.{verdict.certainty}"
    return words.sentence(key, card=words.card(verdict.card))


def findings(words: Words, study: Study) -> Child:
    found = study.moments
    flawless = not any(each.mistake for each in found)
    return section(
        words("review.moments"),
        flawless and h("p", words("review.flawless")),
        _listed(words, study, found[:DECIDING]),
        bool(found[DECIDING:])
        and h(
            "details",
            h("summary", words("review.more", n=len(found) - DECIDING)),
            _listed(words, study, found[DECIDING:]),
        ),
    )


def _listed(words: Words, study: Study, found: Sequence[Verdict]) -> Child:
    def item(verdict: Verdict) -> Node:
        trick = words("review.trick.short", n=study.trick_of(verdict))
        cost = "≈ " * (not verdict.exact) + words.number(-verdict.cost)
        figure = h("b.faulty", cost) if verdict.mistake else h("b", "★", aria_hidden=True)
        label = h("span", f"{trick} · {_title(words, verdict)} "), figure
        is_current = verdict == study.verdict or None
        step = study.step_of(verdict)
        return h("li", button("jump", label, value=step, kind="moment", aria_current=is_current))

    return bool(found) and h("ol.moments", map(item, found))
