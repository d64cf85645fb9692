"""A position with every hand face up and every seat where it sat, for looking back on."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tressette_core.cards import Card, Cards, format_card
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.position import Position
from tressette_core.variants import Variant
from tressette_web.model.learning.study import shown_chance, shown_cost, to_halves
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Child, Node, classes, h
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
) -> Node:
    """The hand `judged` shows its values. A tap on a card in `steps` goes to that step."""
    variant = position.variant

    def slot(card: Card, seat: int, tag: str = "", **flags: object) -> Node:
        label = f"{names[seat]}: {look.words.card(card, 'name')}"
        if card not in steps:
            return cards.shown(look, card, label, tag, **flags)
        return button(
            "why",
            cards.face(look, card),
            tag and h("span.tag", tag),
            value=steps[card],
            kind=classes("slot", **flags),
            aria_label=label,
            data_card=format_card(card),
        )

    def hand(seat: int) -> Node:
        held, point = in_hand_order(position.hands[seat]), compass_point(variant, seat)
        is_moving = judged and judged.seat == seat
        slots = (
            _valued(look, card, judged, variant) if judged and is_moving else slot(card, seat)
            for card in held
        )
        return h(
            classes(f"div.holding.{point}", moving=is_moving),
            h("small", names[seat]),
            cards.fan(slots, aria_label=names[seat]),
            data_key=seat,
        )

    def play(order: int, card: Card) -> Child:
        seat = variant.next_seat(laid.leader, order)
        said = look.words(f"said.{laid.signal}") if laid.signal and not order else ""
        shown = slot(card, seat, said, signalled=said, winner=seat == laid.winner)
        return h(f"div.from-{compass_point(variant, seat)}", shown, data_key=card)

    first, *others = map(hand, variant.seats)
    middle = h("div.on-table", (play(order, card) for order, card in enumerate(laid.cards)))
    return h(f"div.board.of-{'four' if len(others) > 1 else 'two'}", others, middle, first)


def _valued(look: Look, card: Card, verdict: Verdict, variant: Variant) -> Node:
    is_legal = card in dict(verdict.values)
    tag, meaning = _value(look, card, verdict, variant) if is_legal else ("", "")
    label = [look.words.card(card, "name"), meaning]
    label += [look.words("value.chosen")] * (card == verdict.card)
    flags = {
        "chosen": card == verdict.card,
        "faulty": card == verdict.card and verdict.mistake,
        "sound": card == verdict.best if verdict.mistake else card == verdict.card,
        "barred": not is_legal,
        "harmless": tag == "✓",
    }
    return cards.shown(look, card, ", ".join(filter(None, label)), tag, **flags)


def _value(look: Look, card: Card, verdict: Verdict, variant: Variant) -> tuple[str, str]:
    """A legal card's tag, and the same in words: its chance, its points, or its rough cost."""
    words, value = look.words, verdict.value(card)
    if verdict.chances:
        chance = shown_chance(verdict, card)
        return str(chance), words("value.chance", n=chance)
    if verdict.exact:
        return halves(value), words("value.exact", points=in_points(value, words))
    cost = round(abs(verdict.value(verdict.best) - value), 2)
    if card == verdict.card:
        cost = shown_cost(verdict) if verdict.mistake else 0
    elif cost < coaching_of(variant.name).bands.mistake:
        cost = 0
    if not (cost := to_halves(cost)):
        return "✓", words("value.sound")
    tag = halves(cost if variant.lowest_wins else -cost, is_signed=True)
    return tag, words("value.estimate", points=in_points(cost, words))
