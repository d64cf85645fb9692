"""The coach's notes on the choice that a review shows."""

from tressette_core.coach.grades import BEST, FAIR
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.trumps import TrumpsVerdict
from tressette_web.model.learning.study import Study, shown_chance
from tressette_web.model.table.scene import in_hand_order
from tressette_web.model.table.turning import YOU
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning import grades
from tressette_web.screens.learning.review import seat_names, side_name
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.table.trumps import token
from tressette_web.screens.widgets import button, buttons, icon
from tressette_web.words import reasons
from tressette_web.words.catalogue import Words
from tressette_web.words.figures import in_points

_ARROW = h("span", "→", aria_hidden=True)


def verdict_card(look: Look, study: Study, retry_note: str) -> Node:
    words, verdict = look.words, study.verdict
    if study.naming:
        return _on_trumps(words, study, study.naming)
    whole = verdict.blamed and reasons.what_changes_hands(verdict, words)
    watch = words("review.lines" if verdict.exact else "review.example")
    return h(
        "div.verdict",
        h(
            "div.said",
            _headline(look, study),
            h("p", _comment(words, study), whole and h("small", " " + whole)),
            verdict.misleads
            and h("p.misleads", reasons.misleading(study.deal.moves[verdict.play], words)),
            aria_live="polite",
        ),
        buttons(
            # An example counts only the points in the tricks.
            verdict.blamed
            and verdict.idea != "marafona"
            and button("lines", watch, kind="primary"),
            button("retry", words("review.retry"), retry_note and h("small", " " + retry_note)),
        ),
        _aside(words, study),
    )


def _on_trumps(words: Words, study: Study, naming: TrumpsVerdict) -> Node:
    pair = token(words, naming.suit), naming.blamed and (_ARROW, token(words, naming.best))
    about = seat_names(study, words)[naming.seat], grades.in_words(naming.grade, naming.cost, words)
    headline = _heading(
        words, pair, trumps_title(words, naming), " · ".join(about), naming.grade, None
    )
    reason = reasons.explain(naming.reason, words)
    comment = reason if naming.seat == YOU else words("quoted", reason=reason)
    return h("div.verdict", h("div.said", headline, h("p", comment), aria_live="polite"))


def _headline(look: Look, study: Study) -> Node:
    words, verdict = look.words, study.verdict
    pair = (
        cards.shown(look, verdict.card),
        verdict.blamed and (_ARROW, cards.shown(look, verdict.best)),
    )
    if study.is_solution(verdict):
        title, about = words("review.solution"), words.card(verdict.card, "name")
    else:
        title = title_of(words, verdict)
        about = f"{seat_names(study, words)[verdict.seat]} · {toll(words, verdict)}"
    return _heading(words, pair, title, about, verdict.grade, verdict.idea)


def _heading(
    words: Words, pair: Child, title: str, about: str, grade: str | None, idea: str | None
) -> Node:
    lesson = icon("lessons"), h("span.word", words("review.lesson"))
    return h(
        "div.headline",
        h("div.pair", pair),
        h("div.title", h("h3", title), h(f"small.{grade}" if grade else "small", about)),
        idea and button("lessons", lesson, value=idea, kind="tool"),
    )


def title_of(words: Words, verdict: Verdict) -> str:
    if verdict.blamed:
        return words(f"idea.{verdict.idea}" if verdict.idea else "review.mistake")
    if verdict.misleads:
        return words("review.misleading")
    if verdict.only_good and not verdict.obvious:
        return words("review.find")
    return words(f"review.{verdict.grade or 'forced'}")


def trumps_title(words: Words, naming: TrumpsVerdict) -> str:
    return words(f"review.trumps.{'blamed' if naming.blamed else naming.grade}")


def toll(words: Words, verdict: Verdict) -> str:
    if verdict.grade is None:
        return words.card(verdict.card, "name")
    name = words(f"grade.{verdict.grade}")
    if verdict.grade in (BEST, FAIR):
        return f"{name} · {words(f'idea.{verdict.idea}')}" if verdict.idea else name
    if verdict.chances:
        best, played = (shown_chance(verdict, card) for card in (verdict.best, verdict.card))
        return f"{name} · {words('review.cost.chance', best=best, played=played)}"
    if verdict.exact:
        return words("review.graded", grade=name, cost=in_points(verdict.cost, words))
    return grades.in_words(verdict.grade, verdict.cost, words)


def _comment(words: Words, study: Study) -> str:
    verdict = study.verdict
    signal = "" if verdict.misleads else study.deal.moves[verdict.play].signal
    said = signal and words("review.said", signal=words.signal(signal))
    alone = words("review.only") if verdict.only_good and not verdict.exact else ""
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
        h("div", h("h3", words("hindsight")), h("small", words("hindsight.about", name=name))),
        cards.fan(map(slot, in_hand_order(points)), aria_label=words("hindsight")),
    )
