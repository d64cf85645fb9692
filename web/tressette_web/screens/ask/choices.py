"""The buttons for one entry. Each has the action "enter", and spells its entry as its value."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

from tressette_core.cards import (
    DECK,
    SUIT_LETTERS,
    SUITS,
    Card,
    format_card,
    format_cards,
    parse_cards,
    suit_of,
)
from tressette_core.coach.asking.recollection import NO_MORE_ACCUSI, Entry, Recollection, Step
from tressette_core.rules import SIGNALS, TOP_RANKS
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning.boards import compass_point
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table.trumps import token
from tressette_web.screens.widgets import button, options
from tressette_web.words import asking
from tressette_web.words.catalogue import Words

_BY_SUIT = [in_hand_order(card for card in DECK if suit_of(card) == suit) for suit in SUITS]


class Grade(NamedTuple):
    """Of a card or a suit."""

    name: str
    mark: str
    meaning: str


class Offer(NamedTuple):
    """What may be entered after `told`."""

    told: Recollection
    entries: Collection[Entry]
    #: For the lead that is on show: where it stands among the entries, and what it may say.
    lead: int | None = None
    signals: Collection[str] = ()


def entry_spelt(told: Recollection, value: str) -> Entry:
    """The entry that a button's value stands for, at the step that `told` has reached."""
    step = told.step
    if step is Step.LEADER:
        return Entry(step, int(value))
    if step is Step.TRUMPS:
        return Entry(step, told.seat, word=value)
    if step is Step.ACCUSI:
        seat, _, declared = value.partition(" ")
        return Entry(step, int(seat), parse_cards(declared))
    return Entry(step, told.seat, parse_cards(value))


def choices(
    look: Look,
    offer: Offer,
    declarer: int,
    grades: Mapping[int, Grade] = {},
    was: Entry | None = None,
) -> Node:
    """`declarer` is the seat whose accusi are listed. `was` is the entry being corrected."""
    told, words = offer.told, look.words
    if told.step is Step.LEADER:
        shown = _seats(words, offer, was)
    elif told.step is Step.TRUMPS:
        shown = _suits(words, grades, was)
    elif told.step is Step.ACCUSI:
        shown = _accusi(words, offer, declarer)
    elif told.is_to_choose:
        shown = _hand(look, offer, grades, was)
    else:
        shown = _pack(look, offer, was)
    return h("div.choices", shown, data_key=told.step)


def _pack(look: Look, offer: Offer, was: Entry | None) -> Node:
    """Every card keeps its place, so that the thumb learns where it is."""
    told, look = offer.told, look._replace(is_small=True)
    possible = {card for each in offer.entries for card in each.cards}
    picked = was.cards if was else told.dealt if told.step is Step.HAND else ()

    def key(card: Card) -> Node:
        state = "picked" if card in picked else "open" if card in possible else "barred"
        return _key(look, card, "gone" if card in told.plays else state, told.step is Step.HAND)

    suits = (h("div.of-a-suit", map(key, each)) for each in _BY_SUIT)
    return h("div.whole-pack", suits, role="group", aria_label=look.words("ask.pack"))


@lru_cache(4 * len(DECK))
def _key(look: Look, card: Card, state: str, is_toggle: bool) -> Node:
    is_off = state in ("barred", "gone")
    return button(
        "enter",
        cards.face(look, card),
        value=format_card(card),
        kind=f"slot.{state}",
        aria_label=look.words.card(card, "name"),
        aria_pressed=state == "picked" if is_toggle else None,
        aria_disabled=is_off,
        tabindex=-1 if is_off else None,
        data_card=format_card(card),
    )


def _hand(look: Look, offer: Offer, grades: Mapping[int, Grade], was: Entry | None) -> Node:
    view, words = offer.told.view, look.words

    def slot(card: Card) -> Node:
        grade, is_legal = grades.get(card), card in view.legal
        flags = {"playable": is_legal, "barred": not is_legal, "picked": was and card in was.cards}
        return button(
            "enter",
            cards.face(look, card),
            h("span.unseen", words.card(card, "name")),
            _tag(grade),
            value=format_card(card),
            kind=classes("slot", **flags),
            aria_disabled=not is_legal,
            data_card=format_card(card),
            data_grade=grade and grade.name,
        )

    slots = map(slot, in_hand_order(view.hand))
    return h("div.own-cards", slots, role="group", aria_label=words("ask.cards"))


def _tag(grade: Grade | None) -> Child:
    return grade and (
        h(f"span.tag.{grade.name}", grade.mark, aria_hidden=True),
        h("span.unseen", f", {grade.meaning}"),
    )


def _big(value: object, *label: Child, kind: str = "", **attributes: object) -> Node:
    return button("enter", *label, value=value, kind=f"big{kind}", **attributes)


def _seats(words: Words, offer: Offer, was: Entry | None) -> Node:
    """Where they sat."""
    variant = offer.told.variant

    def seat(number: int, name: str) -> Node:
        entry = Entry(Step.LEADER, number)
        kind = classes(f".{compass_point(variant, number)}", picked=entry == was)
        return _big(number, name, kind=kind, aria_disabled=entry not in offer.entries)

    return h("div.round-the-table", (seat(*e) for e in enumerate(asking.names(variant, words))))


def _suits(words: Words, grades: Mapping[int, Grade], was: Entry | None) -> Node:
    def suit(number: int, letter: str) -> Node:
        label = token(words, number), h("span", words.suit(number)), _tag(grades.get(number))
        return _big(letter, label, kind=classes("", picked=was and was.word == letter))

    return h("div.four-suits", (suit(*each) for each in enumerate(SUIT_LETTERS)))


def _accusi(words: Words, offer: Offer, declarer: int) -> Node:
    told, variant = offer.told, offer.told.variant
    has_tabs = len(variant.seats) > 2 and not variant.has_trumps
    listed = [e for e in offer.entries if e.cards and (e.seat == declarer or not has_tabs)]
    long = [
        each
        for each in listed
        if len(each.cards) > len(TOP_RANKS) and len(set(map(suit_of, each.cards))) == 1
    ]

    def declaration(entry: Entry) -> Node:
        text = asking.declaration(told, entry, words)
        return _big(f"{entry.seat} {format_cards(entry.cards)}", text[:1].upper() + text[1:])

    label = words("ask.accusi.done" if told.told(Step.ACCUSI) else "ask.accusi.none")
    done = _big(0, label, kind=".closing", aria_disabled=NO_MORE_ACCUSI not in offer.entries)
    others = list(enumerate(asking.names(variant, words)))[:0:-1]
    return h(
        "div.declaring",
        done,
        has_tabs and options("declarer", others, declarer, aria_label=words("ask.accusi.who")),
        h("div.listed", (declaration(each) for each in listed if each not in long)),
        not listed and h("p", words("ask.accusi.nothing")),
        bool(long)
        and h(
            "details",
            h("summary", words("ask.accusi.long")),
            h("div.listed", map(declaration, long)),
        ),
    )


def signals(words: Words, offer: Offer, said: str) -> Node:
    """The row stays while there is no lead, so that nothing moves under the thumb."""

    def signal(name: str) -> Node:
        return button(
            "say",
            words(f"signal.{name}"),
            value=name,
            kind="option",
            aria_pressed=name == said,
            aria_disabled=name not in offer.signals,
        )

    return h("div.saying", map(signal, SIGNALS), role="group", aria_label=words("ask.signals"))
