"""The lesson on the cards themselves: pages of pictures, then a quiz."""

from typing import NamedTuple

from tressette_core.cards import Card, Cards, parse_card, parse_cards, strength_of, thirds_of

KEY = "cards"
PAGES = ("suits", "courts", "letters", "order", "worth")


class Quiz(NamedTuple):
    kind: str  # it is put by the catalogue's "cards.ask.<kind>"
    cards: Cards
    right: Card


def _named(right: str, among: str) -> Quiz:
    return Quiz("named", parse_cards(among), parse_card(right))


_STRONG, _RICH = parse_cards("Kd Ad 3d 7d"), parse_cards("3b Kb 2b Ab")
QUIZ = (
    _named("4b", "4d 4s 4c 4b"),
    _named("Js", "Ks Js Jb Ns"),
    _named("Ad", "Ad Ab As Ac"),
    _named("7s", "6s 7b 7s 5s"),
    Quiz("strongest", _STRONG, max(_STRONG, key=strength_of)),
    Quiz("richest", _RICH, max(_RICH, key=thirds_of)),
)
STEPS = len(PAGES) + len(QUIZ)


class LessonPage(NamedTuple):
    number: int = 1
    picked: Card | None = None

    @property
    def question(self) -> Quiz | None:
        return QUIZ[self.number - len(PAGES) - 1] if self.number > len(PAGES) else None

    @property
    def is_passed(self) -> bool:
        return self.question is None or self.picked == self.question.right
