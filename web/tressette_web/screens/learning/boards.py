"""A position with every seat where it sat, for looking back on."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from tressette_core.cards import Card, Cards, Suit, format_card
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.trumps import TrumpsVerdict
from tressette_core.position import Position
from tressette_core.variants import Variant
from tressette_web.model.learning.study import shown_chance
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning import grades
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table.trumps import token
from tressette_web.screens.widgets import button
from tressette_web.words.figures import halves, in_points

#: The seats, anticlockwise from the bottom of the screen.
COMPASS = ("south", "east", "north", "west")


class Laid(NamedTuple):
    """The cards in the middle."""

    cards: Cards
    leader: int
    signal: str = ""
    winner: int | None = None


def compass_point(variant: Variant, seat: int) -> str:
    return COMPASS[seat * len(COMPASS) // len(variant.seats)]


def board(
    look: Look,
    position: Position,
    names: Sequence[str],
    laid: Laid,
    judged: Verdict | None = None,
    steps: Mapping[Card, int] = {},
    naming: TrumpsVerdict | None = None,
    others: Child = None,
    playable: Collection[Card] = (),
) -> Node:
    """The hand `judged` shows its grades. A tap on a card in `steps` goes to that step.

    `others` stands in place of every hand but seat 0's. A tap on a `playable` card is an answer.
    """
    variant = position.variant

    def slot(card: Card, seat: int, tag: str = "", **flags: object) -> Node:
        label = f"{names[seat]}: {look.words.card(card, 'name')}"
        if playable and seat == position.turn:
            flags = {"playable": card in playable, "barred": card not in playable}
        if card not in steps and card not in playable:
            return cards.shown(look, card, label, tag, **flags)
        return button(
            "answer" if playable else "why",
            cards.face(look, card),
            tag and h("span.tag", tag),
            value=steps.get(card, card),
            kind=classes("slot", **flags),
            aria_label=label,
            data_card=format_card(card),
        )

    def hand(seat: int) -> Node:
        is_moving = judged and judged.seat == seat
        slots = (
            _valued(look, card, judged, variant) if judged and is_moving else slot(card, seat)
            for card in in_hand_order(position.hands[seat])
        )
        is_naming = naming and naming.seat == seat
        return holding(variant, seat, names[seat], slots, bool(is_moving or is_naming))

    def play(order: int, card: Card) -> Child:
        seat = variant.next_seat(laid.leader, order)
        said = look.words(f"said.{laid.signal}") if laid.signal and not order else ""
        shown = slot(card, seat, said, signalled=said, winner=seat == laid.winner)
        return h(f"div.from-{compass_point(variant, seat)}", shown, data_key=card)

    others = others or map(hand, variant.seats[1:])
    on_table = (play(order, card) for order, card in enumerate(laid.cards))
    middle = (
        _suits(look, naming) if naming else h("div.on-table", _trumps(look, position), on_table)
    )
    return h(f"div.board.of-{'four' if len(variant.seats) > 2 else 'two'}", others, middle, hand(0))


def holding(variant: Variant, seat: int, name: str, slots: Child, is_moving: bool = False) -> Node:
    selector = classes(f"div.holding.{compass_point(variant, seat)}", moving=is_moving)
    return h(selector, h("small", name), cards.fan(slots, aria_label=name), data_key=seat)


def _trumps(look: Look, position: Position) -> Child:
    if (suit := position.trumps) is None:
        return None
    label = look.words("trumps.are", suit=look.words.suit(suit))
    return h("div.named", token(look.words, suit), role="img", aria_label=label, data_key="trumps")


def _suits(look: Look, naming: TrumpsVerdict) -> Node:
    """Each suit with its grade as trumps."""
    words = look.words

    def option(suit: Suit, grade: str) -> Node:
        cost = max(naming.values) - naming.values[suit]
        return h(
            classes(f"span.suit.{grade}", chosen=suit == naming.suit),
            token(words, suit),
            h("span.tag", grades.mark(grade, cost)),
            role="img",
            aria_label=f"{words.suit(suit)}, {grades.in_words(grade, cost, words)}",
        )

    return h("div.suits", (option(suit, grade) for suit, grade in enumerate(naming.grades)))


def _valued(look: Look, card: Card, verdict: Verdict, variant: Variant) -> Node:
    grade = dict(verdict.grades).get(card)
    tag, meaning = value_of(look, card, grade, verdict, variant) if grade else ("", "")
    label = [look.words.card(card, "name"), meaning]
    label += [look.words("value.chosen")] * (card == verdict.card)
    flags = {
        "chosen": card == verdict.card,
        "better": card == verdict.best and verdict.blamed,
        "barred": card not in dict(verdict.values),
        **({grade: True} if grade else {}),
    }
    return cards.shown(look, card, ", ".join(filter(None, label)), tag, **flags)


def value_of(
    look: Look, card: Card, grade: str, verdict: Verdict, variant: Variant
) -> tuple[str, str]:
    """A legal card's tag, and the same in words: its chance, its points, or its rough cost."""
    words, value = look.words, verdict.value(card)
    name = words(f"grade.{grade}")
    if verdict.chances:
        chance = shown_chance(verdict, card)
        return str(chance), f"{name}, {words('value.chance', n=chance)}"
    if verdict.exact:
        return halves(value), f"{name}, {words('value.exact', points=in_points(value, words))}"
    best_of = min if variant.lowest_wins else max
    cost = round(abs(best_of(each for _, each in verdict.values) - value), 2)
    return grades.mark(grade, cost, variant.lowest_wins), grades.in_words(grade, cost, words)
