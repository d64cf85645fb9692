"""The cards in pictures, and a quiz on cards as a real pack prints them."""

from collections.abc import Callable

from tressette_core.cards import (
    DECK,
    RANK_LETTERS,
    SUIT_LETTERS,
    Card,
    format_card,
    parse_cards,
    strength_of,
    suit_of,
    thirds_of,
)
from tressette_web.model.learning.first_lesson import PAGES, STEPS, LessonPage, Quiz
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning.glossary import ITALIAN, in_italian
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons
from tressette_web.words.catalogue import FRENCH_PACK, Words

_ONE_SUIT = in_hand_order(card for card in DECK if SUIT_LETTERS[suit_of(card)] == "c")


def page(words: Words, shown: LessonPage, following: str) -> Child:
    """`following` is the key of the next lesson."""
    question, is_last = shown.question, shown.number == STEPS
    if question:
        title, text, picture = _asked(words, question, shown)
    else:
        name = PAGES[shown.number - 1]
        title, (text, picture) = words(f"cards.{name}"), _PAGES[name](words)
    if is_last and shown.is_passed:
        onward = button("lessons", words("lessons.next"), value=following, kind="primary")
    else:
        is_barred = not shown.is_passed or None
        onward = button(
            "forward", words("lessons.continue"), kind="primary", aria_disabled=is_barred
        )
    step = h("small", " " + words("lessons.step", n=shown.number, last=STEPS))
    return h(
        "div.primer",
        h("div.told", h("h3", title, step), h("p", text), aria_live="polite"),
        h("div.baize", picture),
        buttons(
            button("back", words("cards.back"), aria_disabled=shown.number == 1 or None), onward
        ),
    )


def _pattern(words: Words) -> str:
    return "french" if words.pack == FRENCH_PACK else "italian"


def _asked(words: Words, question: Quiz, shown: LessonPage) -> tuple[str, Child, Child]:
    def option(card: Card) -> Node:
        is_picked = card == shown.picked
        return button(
            "pick",
            cards.plain_face(words.pack, card),
            value=format_card(card),
            kind=classes(
                "slot",
                winner=is_picked and shown.is_passed,
                barred=is_picked and not shown.is_passed,
            ),
            aria_label=words.card(card, "name"),
        )

    answer = ""
    if shown.picked is not None:
        answer = words(
            "cards.right" if shown.is_passed else "cards.wrong", card=words.card(shown.picked)
        )
    if shown.is_passed and shown.number == STEPS:
        answer += " " + words("lessons.finished")
    ask = h("b", words(f"cards.ask.{question.kind}", card=words.card(question.right)))
    text = ask, h("span.answer", " " + answer)
    return (
        words(f"cards.quiz.{_pattern(words)}"),
        text,
        h("div.specimens.quiz", map(option, question.cards)),
    )


def _specimen(words: Words, card: Card, *label: Child, has_index: bool = False) -> Node:
    return h("figure", cards.shown(Look(words, has_index), card), h("figcaption", *label))


def _both_names(words: Words, key: str) -> Child:
    italian = in_italian(words, key)
    return words(key), italian and h("i", " " + italian, lang=ITALIAN)


def _suits(words: Words) -> tuple[Child, Child]:
    def specimen(card: Card) -> Node:
        key = f"suit.{_pattern(words)}.{SUIT_LETTERS[suit_of(card)]}"
        return _specimen(words, card, _both_names(words, key))

    aces = (cards.shown(Look(words, False), card) for card in parse_cards("Ad Ac As Ab"))
    picture = h("div.specimens", aces, map(specimen, parse_cards("4d 4c 4s 4b")))
    return words("cards.suits.about"), picture


def _courts(words: Words) -> tuple[Child, Child]:
    def specimen(card: Card) -> Node:
        letter = RANK_LETTERS[strength_of(card)]
        letter = "Q" if (letter, words.pack) == ("N", FRENCH_PACK) else letter
        return _specimen(words, card, _both_names(words, f"rank.name.{letter}"))

    picture = h("div.specimens.three", map(specimen, parse_cards("Jc Nc Kc")))
    return words(f"cards.courts.{_pattern(words)}"), picture


def _letters(words: Words) -> tuple[Child, Child]:
    def specimen(card: Card) -> Node:
        rank = strength_of(card)
        letter = h("b", words.rank(rank, "index") + " ")
        return _specimen(words, card, letter, words.rank(rank), has_index=True)

    picture = h("div.specimens", map(specimen, parse_cards("Ad Jc Ns Kb")))
    return words(f"cards.letters.{_pattern(words)}"), picture


def _order(words: Words) -> tuple[Child, Child]:
    def specimen(card: Card) -> Node:
        return _specimen(words, card, words.rank(strength_of(card)))

    return words("cards.order.about"), h("div.specimens.five", map(specimen, _ONE_SUIT))


def _worth(words: Words) -> tuple[Child, Child]:
    def group(thirds: int) -> Node:
        worth = (card for card in _ONE_SUIT if thirds_of(card) == thirds)
        shown = (cards.shown(Look(words, False), card) for card in worth)
        return h("figure", cards.fan(shown), h("figcaption", words(f"cards.worth.{thirds}")))

    return words("cards.worth.about"), h("div.worths", map(group, (3, 1, 0)))


_PAGES: dict[str, Callable[[Words], tuple[Child, Child]]] = dict(
    zip(PAGES, (_suits, _courts, _letters, _order, _worth), strict=True)
)
