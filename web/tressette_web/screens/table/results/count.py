"""How a deal's points add up: the cards that counted, the thirds and what is left over."""

from collections.abc import Iterator

from tressette_core.cards import ACE, Card, strength_of, thirds_of
from tressette_core.rules import DEAL_POINTS
from tressette_core.table.match import Deal
from tressette_web.model.state import State
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

#: Those of a mode's offers that are made here, and not on the sheet.
OFFERS = ("fairness",)


def count(state: State, words: Words) -> Child:
    sitting = state.sitting
    if not sitting.is_deal_over:
        return h("p", words("count.later"))
    deal, variant = sitting.deal, sitting.variant
    names = narration.side_names(variant, sitting.cast, words)
    hauls = (
        h("div.haul", h("h3", name), haul(deal, side, words.pack), h("p", _sum(deal, side, words)))
        for side, name in enumerate(names)
    )
    is_cut_short = not deal.position.is_over
    key = "count.out" if is_cut_short else "count.key"
    return (
        h("div.hauls", hauls),
        h("p.aside", words(key, n=len(deal.position.tricks))),
        buttons(button(n, words(f"offer.{n}")) for n in OFFERS if n in sitting.mode.offers),
    )


def haul(deal: Deal, side: int, pack: str) -> Node:
    """A side's Aces, then its other cards that count."""

    def strip(some: list[Card]) -> Child:
        faces = (h("span.slot", cards.plain_face(pack, card)) for card in some)
        return bool(some) and h("div.fan", faces)

    return h("div.strips", map(strip, _counting(deal, side)))


def _counting(deal: Deal, side: int) -> tuple[list[Card], list[Card]]:
    tricks = [t for t in deal.position.tricks if deal.variant.side_of(t.winner) == side]
    counting = in_hand_order(card for trick in tricks for card in trick.cards if thirds_of(card))
    aces = [card for card in counting if strength_of(card) == ACE]
    return aces, [card for card in counting if card not in aces]


def _sum(deal: Deal, side: int, words: Words) -> Iterator[Node | str]:
    position, variant = deal.position, deal.variant
    aces, thirds = map(len, _counting(deal, side))
    took_last = position.is_over and variant.side_of(position.tricks[-1].winner) == side
    takes_rest = took_last and variant.lowest_wins
    terms = [
        aces and words("sum.aces", n=aces),
        words("sum.figures", n=thirds / 3, figure=narration.thirds_figure(thirds))
        if thirds > 2
        else thirds and words("sum.thirds", n=thirds),
        took_last and words("sum.last_and_rest" if takes_rest else "last_trick"),
    ]
    is_cappotto = sum(position.points) > DEAL_POINTS
    yield " + ".join(term for term in terms if term) or words("sum.nothing")
    yield f" → {words('sum.cappotto')}: " if is_cappotto else " = "
    yield h("b", str(position.points[side]))
    if (dropped := position.thirds[side] % 3) and not (takes_rest or is_cappotto):
        yield h("small", f" ({words('sum.rest', figure=narration.thirds_figure(dropped))})")
    if accusi := deal.accusi[side]:
        yield h("span.with-accusi", " " + words("sum.accusi", n=accusi) + " ")
        yield h("b", str(narration.gains(deal)[side]))
