"""Aids to memory: the last trick, and where every card is known to be."""

from functools import cache

from tressette_core.cards import JACK, KING, KNIGHT, SUITS, Card, make_card, suit_of
from tressette_web.model.state import State
from tressette_web.model.table.events import Event, Played, Signalled
from tressette_web.model.table.scene import Scene
from tressette_web.model.table.turning import YOU
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.words import narration, remarks
from tressette_web.words.catalogue import Words

_STRENGTHS = range(9, -1, -1)
_MARKS = {"yours": "●", "theirs": "▲", "unseen": "?", "played": "·"}


def last_trick(state: State, words: Words) -> Child:
    scene, cast = state.scene, state.sitting.cast
    if not scene.last:
        return h("p.aside", words("no_trick_yet"))
    trick = scene.last.trick
    signal = [Signalled(trick.leader, scene.last_signal)] if scene.last_signal else []
    events: list[Event] = [*signal, scene.last, *(() if state.is_purist else scene.drawn)]
    told = [narration.said_of(trick.leader, "led", cast, words)]
    told += [text for event in events for text in narration.sentences(event, cast, words)]
    why = remarks.why_lost(scene._replace(trick=_plays(scene)), words)
    return last_plays(state, words), h("p", " ".join(told)), why and h("p", why)


def last_plays(state: State, words: Words) -> Node:
    """From the lead on."""
    scene, cast, look = state.scene, state.sitting.cast, cards.look(state, words)
    assert scene.last
    winner, trumping = scene.last.trick.winner, scene._replace(trick=_plays(scene)).trumping

    def play(seat: int, card: Card) -> Node:
        name = h("figcaption", words.short_name(cast[seat]))
        face = cards.shown(look, card, winner=seat == winner, trump=(seat, card) in trumping)
        return h("figure", face, name, data_key=card)

    return h("div.plays", (play(*each) for each in _plays(scene)))


def _plays(scene: Scene) -> tuple[Played, ...]:
    assert scene.last
    trick = scene.last.trick
    seats = (scene.variant.next_seat(trick.leader, order) for order in range(len(trick.cards)))
    return tuple(map(Played, seats, trick.cards))


def tracker(state: State, words: Words) -> Child:
    scene = state.scene
    places = dict.fromkeys(scene.played, "played")
    for seat, known in enumerate(scene.known):
        places |= dict.fromkeys(known, "yours" if seat == YOU else "theirs")

    def row(suit: int) -> Node:
        found = (places.get(make_card(suit, strength), "unseen") for strength in _STRENGTHS)
        return _row(words, suit, tuple(found), suit == scene.trumps)

    grid = h("table.grid", _ranks(words), h("tbody", map(row, SUITS)))
    return grid, _key(words), _trumps_out(scene, words)


def _trumps_out(scene: Scene, words: Words) -> Child:
    if scene.trumps is None:
        return None
    seen = sum(suit_of(card) == scene.trumps for card in (*scene.played, *scene.known[YOU]))
    left = len(_STRENGTHS) - seen
    count = words("trumps.out", n=left) if left else words("trumps.none_out")
    return h("p.trumps-out", words("trumps.are", suit=words.suit(scene.trumps)), ". ", count)


def voids(state: State, words: Words) -> Child:
    """The suits that each seat is known to have no face-down card of."""
    scene, cast = state.scene, state.sitting.cast
    return [
        h("p", narration.said_of(seat, "void", cast, words, suits=words.listed(suits)))
        for seat in scene.variant.seats[1:]
        if scene.counts[seat] > len(scene.known[seat])
        and (suits := [words.suit(suit) for suit in sorted(scene.voids[seat])])
    ]


def _row(words: Words, suit: int, places: tuple[str, ...], is_trumps: bool) -> Node:
    name = cards.pip(words.pack, suit), h("span.unseen", words.suit(suit))
    cells = (_cell(words, place) for place in places)
    return h(classes("tr", gilt=is_trumps), h("th", name, scope="row"), cells)


@cache
def _cell(words: Words, place: str) -> Node:
    return h(
        "td",
        h(f"span.mark.is-{place}", _MARKS[place], role="img", aria_label=words(f"tracker.{place}")),
    )


@cache
def _ranks(words: Words) -> Node:
    ranks = (
        h("th", words.rank(strength, "index"), scope="col", abbr=words.rank(strength))
        for strength in _STRENGTHS
    )
    return h("thead", h("tr", h("td"), ranks))


@cache
def _key(words: Words) -> Node:
    marks = [(mark, f"span.mark.is-{n}", words(f"tracker.{n}")) for n, mark in _MARKS.items()]
    courts = [(words.rank(each, "index"), "b", words.rank(each)) for each in (KING, KNIGHT, JACK)]
    items = (h("li", h(kind, mark), " " + name) for mark, kind, name in marks + courts)
    return h("ul.key", items)
