"""A position with every hand face up, for looking back on."""

from collections.abc import Mapping, Sequence

from tressette_core.cards import Card, Cards
from tressette_core.coach.verdict import Verdict
from tressette_core.position import Position
from tressette_web.model.scene import in_hand_order
from tressette_web.model.turning import YOU
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Child, Node, classes, h


def board(
    look: Look,
    position: Position,
    names: Sequence[str],
    middle: Child,
    judged: Verdict | None = None,
) -> Node:
    """The other hands, `middle`, then the first seat's. The hand `judged` shows its values."""

    def hand(seat: int) -> Node:
        held, verdict = position.hands[seat], judged if judged and judged.seat == seat else None
        return h(
            classes("div.holding", moving=verdict, first=seat == YOU),
            h("small", names[seat]),
            _valued(look, held, verdict, names[seat])
            if verdict
            else _plain(look, held, names[seat]),
            data_key=seat,
        )

    others = position.variant.seats[1:]
    return h(
        "div.board.of-four" if len(others) > 1 else "div.board.of-two",
        map(hand, others),
        middle,
        hand(YOU),
    )


def on_table(look: Look, trick: Cards, labels: Mapping[Card, str], note: str) -> Node:
    """The cards of a trick, each under the name of its player."""
    plays = (
        h("figure", cards.shown(look, card), h("figcaption", labels[card]), data_key=card)
        for card in trick
    )
    return h("div.on-table", plays, note and h("p", note))


def _plain(look: Look, held: Cards, name: str) -> Node:
    return cards.fan((cards.shown(look, card) for card in in_hand_order(held)), aria_label=name)


def _valued(look: Look, held: Cards, verdict: Verdict, name: str) -> Node:
    words, values = look.words, dict(verdict.values)

    def slot(card: Card) -> Node:
        figure = words.number(values[card]) if card in values else ""
        flags = {
            "chosen": card == verdict.card,
            "faulty": card == verdict.card and verdict.mistake,
            "sound": card == verdict.best if verdict.mistake else card == verdict.card,
            "barred": card not in values,
        }
        label = [words.card(card, "name")]
        if figure:
            label.append(
                words(f"value.{verdict.certainty}", figure=figure, n=round(values[card], 1))
            )
        label += [words("value.chosen")] * (card == verdict.card)
        return cards.shown(look, card, ", ".join(label), figure, **flags)

    return cards.fan(map(slot, in_hand_order(held)), aria_label=name)
