"""The two kinds of practice with hidden cards: a card to choose, and a question on the play."""

from collections.abc import Iterator

from tressette_core.cards import Card, suit_of
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.odds.estimate import Odds
from tressette_core.coach.puzzles import hidden_cards as practice
from tressette_core.coach.puzzles.hidden_cards import Problem, Question
from tressette_core.variants import VARIANTS
from tressette_core.view import View
from tressette_web.model.modes import FREE_PLAY
from tressette_web.model.table.cast import Cast, cast_against
from tressette_web.model.table.turning import YOU, turned
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning import boards
from tressette_web.screens.learning.odds import seen
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons, row
from tressette_web.words import reasons
from tressette_web.words.catalogue import Words


def games(words: Words, name: str) -> Child:
    rows = (row(name, _title(words, game), value=game) for game in VARIANTS)
    return h("p", words(f"home.{name}.about") + "."), h("div.syllabus", rows)


def problem(look: Look, posed: Problem, odds: Odds, chosen: Card | None, run: int) -> Node:
    words, view = look.words, posed.view
    names, notes = _names(words, view), list[Child]()
    if chosen is None:
        table = seen.face_down(look, view, names, seen.on_the_table(view), view.shown, view.legal)
        notes.append(_said(h("p.task", words("choose.reply" if view.trick else "choose.lead"))))
    else:
        verdict = posed.verdicts[chosen]
        table, told = seen.with_odds(look, odds, names, verdict), [_reason(look, verdict)]
        if verdict.blamed:
            told.append(_reason(look, posed.verdicts[verdict.best], words("choose.better")))
        notes += _outcome(words, not verdict.blamed, run, told)
    return _frame(
        words, view, _trick_of(words, view), table, *notes, seen.record(look, view, names)
    )


def _reason(look: Look, verdict: Verdict, label: str = "") -> Node:
    if verdict.merit and verdict.merit.signal:  # only the card is asked for
        verdict = verdict._replace(merit=verdict.merit._replace(signal="", tells=""))
    text = h("span", label and h("b", label + " "), reasons.why(verdict, look.words))
    return h("p.beside-card", cards.face(look, verdict.card), text)


def trick(look: Look, posed: Question, number: int) -> Node:
    """One of those that lead up to a question, counted from 1."""
    words, last = look.words, len(posed.view.tricks)
    view = practice.after_tricks(posed.view, number)
    played, signal = view.tricks[-1], view.signals[-1] if view.signals else ""
    laid = boards.Laid(played.cards, played.leader, signal, played.winner)
    onward = button(
        "forward", words("recall.next" if number < last else "recall.ask"), kind="primary"
    )
    order = turned(tuple(_names(words, view)), played.leader)
    fallen = zip(order, played.cards, strict=True)
    heard = "".join(f"{name}: {words.card(card, 'name')}. " for name, card in fallen)
    told = h("p.unseen", heard), h("div.just-drawn", _draws(look, view))
    where = words("review.trick", n=number, last=last)
    notes = _said(told), buttons(onward), h("p", h("small", words("recall.watch")))
    return _frame(words, view, where, _from_memory(look, view, laid), notes)


def question(look: Look, posed: Question, chosen: int | None, run: int) -> Node:
    words, view = look.words, posed.view
    about = {"suit": words.suit(posed.suit), "card": words.card(posed.card or 0)}
    asked = h("p.task", words(f"recall.{posed.kind}", **about))
    table = _from_memory(look, view, seen.on_the_table(view))
    options = h(
        f"div.options.answers.{posed.kind}",
        (_option(look, posed, each, chosen) for each in posed.options),
    )
    if chosen is None:
        return _frame(words, view, "", table, _said(asked), options, _said())
    out = [cards.shown(look, card) for card in practice.still_out(view, posed.suit)]
    left = posed.kind == practice.HOW_MANY and bool(out)
    told = h("p", " ".join(_explained(words, posed)))
    shown = left and cards.fan(out, aria_label=words("recall.out"))
    outcome = _outcome(words, chosen == posed.answer, run, told, shown)
    record = seen.record(look, view, _names(words, view), posed.suit)
    return _frame(words, view, "", table, _said(asked), options, outcome, record)


def _option(look: Look, posed: Question, value: int, chosen: int | None) -> Node:
    words = look.words
    label: Child = str(value)
    if posed.kind == practice.HIGHEST:
        label = cards.shown(look, value)
    elif posed.kind == practice.WHERE:
        places = {practice.STOCK: words("recall.stock"), practice.PLAYED: words("recall.played")}
        label = places.get(value) or words.name(_cast(posed.view)[value])
    is_right = chosen is not None and value == posed.answer
    kind = classes("option", right=is_right, wrong=value == chosen and not is_right)
    mark = "✓ " if is_right else "✗ " if value == chosen else ""
    return button("answer", mark, label, value=value, kind=kind, aria_disabled=chosen is not None)


def _explained(words: Words, posed: Question) -> Iterator[str]:
    view, cast, suit = posed.view, _cast(posed.view), words.suit(posed.suit)
    if posed.kind == practice.HOW_MANY:
        played, held = (
            list(map(suit_of, each)).count(posed.suit) for each in (view.plays, view.hand)
        )
        yield words("recall.count", played=played, held=held, n=posed.answer)
    elif posed.kind == practice.HIGHEST:
        yield words.sentence("recall.top", card=words.card(posed.answer))
    elif posed.facts:
        for fact in posed.facts:
            who = words.the(cast[fact.seat])
            yield words.sentence(f"recall.{fact.kind}", who=who, suit=suit, n=fact.trick)
        place = "stock" if posed.answer == practice.STOCK else "seat"
        yield words(f"recall.so.{place}", who=words.the(cast[posed.answer]))
    for number, each in enumerate(view.tricks, 1):
        if posed.card in each.cards:
            yield words.sentence("recall.fell", card=words.card(posed.card), n=number)
        elif posed.card in each.draws and posed.answer in view.variant.seats:
            yield words.sentence("recall.drawn", who=words.the(cast[posed.answer]), n=number)


def _from_memory(look: Look, view: View, laid: boards.Laid) -> Node:
    """A drawn card goes into the hand, as at a real table."""
    declared = [card for card in view.shown if card not in view.draws]
    return seen.face_down(look, view, _names(look.words, view), laid, declared)


def _draws(look: Look, view: View) -> list[Node]:
    words, last, shown = look.words, view.tricks[-1], []
    for seat, who in enumerate(_cast(view)):
        if (card := last.drawn_by(seat)) is not None:
            text = words("drew.you", card=words.card(card))
            if seat != YOU:
                text = words.sentence("drew.other", who=words.the(who), card=words.card(card))
            shown.append(h("p.beside-card", cards.face(look, card), text + " "))
    return shown


def _outcome(words: Words, is_right: bool, run: int, *told: Child) -> tuple[Node, Node]:
    title = words("hidden.right" if is_right else "hidden.wrong")
    count = run > 1 and h("small", " " + words("hidden.run", n=run))
    said = _said(h(classes("h3", wrong=not is_right), title, count, id="outcome"), told)
    return said, buttons(button("another", words("hidden.another"), kind="primary"))


def _said(*told: Child) -> Node:
    return h("div.said", told, aria_live="polite")


def _frame(words: Words, view: View, where: str, table: Node, *notes: Child) -> Node:
    heading = " · ".join(filter(None, (_title(words, view.rules.game), where)))
    felt = h("div.replay", h("p.outlook", heading), table, id="replay")
    return h(classes("div.study", crowded=len(view.variant.seats) > 2), felt, h("div.notes", notes))


def _trick_of(words: Words, view: View) -> str:
    return words("review.trick", n=len(view.tricks) + 1, last=view.variant.tricks)


def _title(words: Words, game: str) -> str:
    return words(f"mode.{FREE_PLAY[VARIANTS[game]].name}")


def _cast(view: View) -> Cast:
    return cast_against(view.variant, "master")


def _names(words: Words, view: View) -> list[str]:
    return list(map(words.short_name, _cast(view)))
