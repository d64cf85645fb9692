"""The coach's notes in a review: the verdict on one play, and the moments that decided the deal."""

from collections.abc import Sequence

from tressette_core.coach.judging.moments import DECIDING
from tressette_core.coach.judging.verdict import Verdict
from tressette_web.model.learning.study import Study, shown_chance, shown_cost
from tressette_web.model.table.scene import in_hand_order
from tressette_web.model.table.turning import YOU
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning.review import seat_names, side_name
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, figures, icon, section
from tressette_web.words import reasons
from tressette_web.words.catalogue import Words
from tressette_web.words.figures import halves, in_points


def verdict_card(look: Look, study: Study, retry_note: str) -> Node:
    words, verdict = look.words, study.verdict
    whole = reasons.what_changes_hands(verdict, words)
    watch = words("review.lines" if verdict.exact else "review.example")
    return h(
        "div.verdict",
        h(
            "div.said",
            _headline(look, study),
            h("p", _comment(words, study), whole and h("small", " " + whole)),
            aria_live="polite",
        ),
        buttons(
            verdict.mistake and button("lines", watch, kind="primary"),
            button("retry", words("review.retry"), retry_note and h("small", " " + retry_note)),
        ),
        _aside(words, study),
    )


def _headline(look: Look, study: Study) -> Node:
    words, verdict = look.words, study.verdict
    better = verdict.mistake and (h("span", "→", aria_hidden=True), cards.shown(look, verdict.best))
    name = seat_names(study, words)[verdict.seat]
    if study.is_solution(verdict):
        title, about = words("review.solution"), words.card(verdict.card, "name")
    else:
        title, about = _title(words, verdict), f"{name} · {_toll(words, verdict)}"
    lesson = icon("lessons"), h("span.word", words("review.lesson"))
    return h(
        "div.headline",
        h("div.pair", cards.shown(look, verdict.card), better),
        h("div.title", h("h3", title), h("small.faulty" if verdict.mistake else "small", about)),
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
    if verdict.chances:
        best, played = (shown_chance(verdict, card) for card in (verdict.best, verdict.card))
        return words("review.cost.chance", best=best, played=played)
    cost = in_points(verdict.cost, words) if verdict.exact else reasons.toll(verdict.cost, words)
    return words("review.cost", cost=cost)


def _comment(words: Words, study: Study) -> str:
    verdict = study.verdict
    signal = study.deal.moves[verdict.play].signal
    said = signal and words("review.said", signal=signal)
    card = words.card(verdict.card)
    is_alone = verdict.only_good and not verdict.exact
    alone = words.sentence("review.only", card=card) if is_alone else ""
    return " ".join(filter(None, (said, reasons.why(verdict, words, verdict.seat != YOU), alone)))


def _aside(words: Words, study: Study) -> Child:
    """The way to the partner's reason, and back from it."""
    if study.came_from is not None:
        return button("jump", "‹ " + words("review.return"), value=study.came_from, kind="aside")
    if last := study.partners_last:
        card, name = words.card(last.card), seat_names(study, words)[last.seat]
        question = words("review.why" if study.is_own else "review.why.seat", card=card, name=name)
        return button("why", question + " ›", value=study.step_of(last), kind="aside")
    return None


def hindsight(look: Look, study: Study) -> Child:
    words, verdict = look.words, study.verdict
    if not (points := study.hindsight.get(verdict.play)):
        return None

    def slot(card: int) -> Node:
        label = f"{words.card(card, 'name')}: {in_points(points[card], words)}"
        return cards.shown(look, card, label, str(points[card]), chosen=card == verdict.card)

    name = side_name(study, verdict.seat, words)
    return h(
        "section.hindsight",
        h("h3", words("hindsight")),
        cards.fan(map(slot, in_hand_order(points)), aria_label=words("hindsight")),
        h("p", h("small", words("hindsight.about", name=name))),
    )


def findings(words: Words, study: Study) -> Child:
    found = study.moments
    return section(
        words("review.moments"),
        h("p.summary", _summary(words, study)),
        _listed(words, study, found[:DECIDING]),
        bool(found[DECIDING:])
        and h(
            "details",
            h("summary", words("review.more", n=len(found) - DECIDING)),
            _listed(words, study, found[DECIDING:]),
        ),
    )


def _summary(words: Words, study: Study) -> str:
    own = [each for each in study.played if each.seat == YOU]
    mistakes = [each for each in own if each.mistake and not each.chances]
    in_the_race = sum(each.mistake and bool(each.chances) for each in own)
    name, parts = seat_names(study, words)[YOU], []
    if mistakes:
        certainty = "exact" if all(each.exact for each in mistakes) else "estimate"
        points = in_points(study.lost(YOU), words)
        parts.append(words(f"review.lost.{certainty}", name=name, n=len(mistakes), points=points))
    if in_the_race:
        parts.append(words("review.lost.chance", name=name, n=in_the_race))
    elif own and not mistakes:
        parts.append(words("review.flawless", name=name))
    if shown := next(filter(study.is_solution, study.review.verdicts), None):
        parts.append(words("review.solution.from", n=study.trick_of(shown)))
    if study.deal.went_out is not None:
        name = side_name(study, study.deal.went_out, words)
        parts.append(words("review.went_out", name=name, n=len(study.deal.position.tricks)))
    return " ".join(parts)


def _change(study: Study, verdict: Verdict) -> str:
    if verdict.chances:
        return f"−{shown_chance(verdict, verdict.best) - shown_chance(verdict, verdict.card)}%"
    return halves(shown_cost(verdict) * (1 if study.deal.variant.lowest_wins else -1), True)


def _listed(words: Words, study: Study, found: Sequence[Verdict]) -> Child:
    def item(verdict: Verdict) -> Node:
        trick = words("review.trick.short", n=study.trick_of(verdict))
        cost = "≈ " * (not verdict.exact) + _change(study, verdict)
        figure = h("b.faulty", cost) if verdict.mistake else h("b", "★", aria_hidden=True)
        label = h("span", f"{trick} · {_title(words, verdict)} "), figure
        is_current = verdict == study.verdict or None
        step = study.step_of(verdict)
        return h("li", button("jump", label, value=step, kind="moment", aria_current=is_current))

    return bool(found) and h("ol.moments", map(item, found))


def others_mistakes(words: Words, study: Study) -> Child:
    """A seat that made none has no row."""
    names = seat_names(study, words)
    lost = ((seat, study.lost(seat)) for seat in study.deal.variant.seats if seat != YOU)
    rows = [[names[seat], "≈ " + halves(points)] for seat, points in lost if points]
    return bool(rows) and figures(["", words("split.lost")], rows)
