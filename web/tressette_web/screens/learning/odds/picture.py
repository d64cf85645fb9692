"""Who probably holds the cards that matter: a row for each suit, and a column for each place."""

from collections.abc import Iterator, Sequence

from tressette_core.cards import ACE, SUITS, Card, Suit, strength_of, suit_of
from tressette_core.coach.odds.estimate import Odds
from tressette_core.coach.odds.facts import DISCARD, NAMED, UNDECLARED, VOID, Fact, facts_of
from tressette_core.view import View
from tressette_web.model.learning.study import in_percent
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Node, classes, h
from tressette_web.words.catalogue import Words

STOCK = None


def picture(look: Look, odds: Odds, names: Sequence[str]) -> Node:
    """For the felt. It shows nothing but what follows from `odds.view`; `names` are by seat."""
    view, words = odds.view, look.words.of(odds.view.rules.game)
    look, facts = look._replace(is_small=True), facts_of(view)
    # From left to right, as they sit.
    seats = [view.variant.next_seat(view.seat, -steps) for steps in view.variant.seats[1:]]
    places = [*seats, *[STOCK] * bool(view.stock_count)]

    def heading(place: int | None) -> Node:
        if place is STOCK:
            name, count = words("odds.stock"), view.stock_count
        else:
            name, count = names[place], view.counts[place] - len(view.face_up[place])
        label = words("odds.hidden", n=count)
        backs = h("span.face-down", cards.back(look.pack), str(count), role="img", aria_label=label)
        return h("th", h("span.holder", name), bool(count) and backs, scope="col")

    def cell(suit: Suit, place: int | None) -> Node:
        held = [_card(look, *each) for each in _held(odds, suit, place)]
        told = (
            _fact(words, view, each) for each in facts if (each.suit, each.seat) == (suit, place)
        )
        return h("td", bool(held) and cards.fan(held), told)

    def row(suit: Suit) -> Node | None:
        cells, is_trumps = [cell(suit, place) for place in places], suit == view.trumps
        name = words("trumps.are", suit=words.suit(suit)) if is_trumps else words.suit(suit)
        pip = h(classes("span.of-suit", trump=is_trumps), cards.pip(look.pack, suit))
        head = h("th", pip, h("span.unseen", name), scope="row")
        return h("tr", head, cells, data_key=suit) if any(c.children for c in cells) else None

    return h(
        "table.odds",
        h("caption", words("odds.caption")),
        h("thead", h("tr", h("td"), map(heading, places))),
        h("tbody", map(row, SUITS)),
    )


def _held(odds: Odds, suit: Suit, place: int | None) -> Iterator[tuple[Card, float]]:
    """Each 3, 2 and Ace, the highest card that is out, and any that a seat is sure to hold."""
    view = odds.view
    out = in_hand_order(card for card in view.shown + view.unseen if suit_of(card) == suit)
    for card in out:
        known = [float(card in each) for each in view.face_up]
        by_seat = odds.chances.get(card, known)
        chance = 1 - sum(by_seat) if place is STOCK else by_seat[place]
        matters = strength_of(card) >= ACE or card == out[0] or (chance == 1 and place is not STOCK)
        if chance and matters:
            yield card, chance


def _card(look: Look, card: Card, chance: float) -> Node:
    name, percent = look.words.card(card, "name"), in_percent(chance)
    if chance == 1:
        return cards.shown(look, card, look.words("odds.certain", card=name))
    label = look.words("odds.chance", card=name, n=percent)
    shade = "likely" if percent >= 50 else "possible" if percent >= 20 else "unlikely"
    return cards.shown(look, card, label, f"{percent}%", **{shade: True})


def _fact(words: Words, view: View, fact: Fact) -> Node:
    if fact.kind == VOID:
        has_drawn = fact.suit in map(suit_of, view.face_up[fact.seat])
        text = words("fact.void.stock" if has_drawn else "fact.void")
    elif fact.kind in (DISCARD, NAMED, UNDECLARED):
        text = words(f"fact.{fact.kind}", rank=words.rank(strength_of(fact.card or 0)))
    else:
        text = words(f"signal.{fact.kind}")
    return h(classes("span.fact", void=fact.is_void), text)
