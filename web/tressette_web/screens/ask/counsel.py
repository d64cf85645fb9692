"""What the coach says: the card to play, every other card, the odds, and the earlier choices."""

from tressette_core.cards import SUIT_LETTERS
from tressette_core.coach.asking.recollection import Recollection
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.trumps import TrumpsVerdict
from tressette_core.rules import Move
from tressette_web.model.learning.counsel import Counsel
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.ask.choices import Grade
from tressette_web.screens.cards import Look
from tressette_web.screens.learning import boards, grades, verdicts
from tressette_web.screens.learning.odds.picture import picture
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.table.trumps import token
from tressette_web.screens.widgets import progress, section
from tressette_web.words import asking, reasons


def grades_now(look: Look, told: Recollection, counsel: Counsel) -> dict[int, Grade]:
    """By card, or by suit where trumps are to be named."""
    words = look.words
    if not told.is_to_choose:
        return {}
    if told.view in counsel.trumps:
        naming = counsel.trumps[told.view][1]
        costs = (max(naming.values) - value for value in naming.values)
        return {
            suit: Grade(grade, grades.mark(grade, cost), grades.in_words(grade, cost, words))
            for suit, (grade, cost) in enumerate(zip(naming.grades, costs, strict=True))
        }
    return {
        card: Grade(each.grade, *boards.value_of(look, card, each.grade, each, told.variant))
        for card, each in counsel.verdicts.get(told.view, {}).items()
        if each.grade
    }


def advice(look: Look, told: Recollection, counsel: Counsel, notice: str) -> Child:
    """`notice` says why the coach cannot think yet, if that is so."""
    if not told.is_to_choose:
        return None
    words, view = look.words, told.view
    if hint := counsel.hints.get(view):
        shown, text = cards.shown(look, hint.card), reasons.advice(hint, words)
        play = words("hint", card=words.card(hint.card))
        said = h("span", h("b", play), " " + text.removeprefix(play).strip())
    elif view in counsel.trumps:
        suit, reason = counsel.trumps[view][0]
        shown = h("span", token(words, suit), data_suit=SUIT_LETTERS[suit])
        name = h("b", words("trumps.hint", suit=words.suit(suit)))
        said = h("span", name, " " + reasons.explain(reason, words))
    else:
        return h("div.advice", progress(notice or words("ask.thinking"), None), id="advice")
    return h("div.advice", h("p.beside-card", shown, said), id="advice")


def odds(look: Look, told: Recollection, counsel: Counsel) -> Child:
    if not told.is_to_choose or not (found := counsel.odds.get(told.view)):
        return None
    shown = picture(look, found, asking.names(told.variant, look.words))
    return bool(found.view.unseen or found.view.shown) and h("div.replay.chances", shown)


def each_card(look: Look, told: Recollection, counsel: Counsel) -> Child:
    judged = counsel.verdicts.get(told.view, {}) if told.is_to_choose else {}
    best_first = sorted(in_hand_order(judged), key=lambda card: judged[card].cost)
    rows = (_card(look, judged[card], look.words.card(card, "name")) for card in best_first)
    return len(judged) > 1 and section(look.words("ask.each"), rows)


def earlier(look: Look, told: Recollection, counsel: Counsel) -> Child:
    words = look.words

    def row(index: int) -> Child:
        verdict, entry = counsel.on_choice(told, index), told.entries[index]
        if isinstance(verdict, TrumpsVerdict):
            toll = grades.in_words(verdict.grade, verdict.cost, words)
            why = reasons.explain(verdict.reason, words)
            return _row(token(words, verdict.suit), words("trumps"), verdict.grade, toll, " " + why)
        if not verdict:
            return None
        number = verdict.play // len(told.variant.seats) + 1
        untrue = verdict.misleads and reasons.misleading(Move(verdict.card, entry.word), words)
        note = h("span.misleads", " ", untrue) if untrue else None
        return _card(look, verdict, words("review.trick.short", n=number), note)

    rows = [each for each in map(row, told.choices) if each]
    is_due = len(rows) < len(told.choices) and not told.is_to_choose
    waiting = is_due and progress(words("ask.thinking"), None)
    method = "stock" if told.variant.has_stock else "hidden"
    return bool(rows or is_due) and section(
        words("ask.earlier"), rows, waiting, h("p", h("small", words(f"review.method.{method}")))
    )


def _card(look: Look, verdict: Verdict, title: str, note: Child = None) -> Node:
    words, face = look.words, cards.shown(look._replace(is_small=True), verdict.card)
    if not verdict.grade:
        return _row(face, title, "", words("review.forced"), note)
    why = reasons.why(verdict, words)
    if verdict.blamed and words.card(verdict.best, "name") not in why:
        why += " " + words("ask.better", card=words.card(verdict.best))
    return _row(face, title, verdict.grade, verdicts.toll(words, verdict), (" " + why, note))


def _row(shown: Node, title: str, grade: str, toll: str, why: Child) -> Node:
    heading = h("b", title[:1].upper() + title[1:]), " ", h(f"span.grade.{grade}".rstrip("."), toll)
    text = h("span", h("span.graded", heading), why)
    return h("p.beside-card", shown, text, data_key=title)
