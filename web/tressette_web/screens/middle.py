"""The middle of the table: the trick, the stock, the piles, and what is laid down there."""

from functools import lru_cache

from tressette_core.cards import format_card
from tressette_core.claim import can_claim
from tressette_core.rules import SIGNALS
from tressette_web.model.events import Played
from tressette_web.model.state import State
from tressette_web.model.turning import YOU
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

SIGNAL_KEYS = {"busso": "b", "liscio": "s", "volo": "v"}


def trick(state: State, words: Words) -> Node:
    scene, look, cast = state.scene, cards.look(state, words), state.sitting.cast
    is_crowded = len(scene.counts) > 2

    def slot(play: Played) -> Node:
        is_lead = play == scene.trick[0]
        tag = words(f"said.{scene.signal}") if scene.signal else is_crowded and words("led")
        flags = {
            f"at-{play.seat}": True,
            "winner": play == scene.holder and (is_crowded or scene.is_trick_full),
            "signalled": is_lead and scene.signal,
        }
        label = narration.sentences(play, cast, words)[0]
        return cards.shown(look, play.card, label, (is_lead and tag) or "", **flags)

    # Unseen marks, by which a card knows where to fly.
    places = (
        h(classes(f"span.place.at-{seat}", due=seat == scene.turn == YOU and scene.trick))
        for seat in scene.variant.seats
    )
    return h(
        "div.trick",
        places,
        map(slot, scene.trick),
        _gathered(state, look),
        id="trick",
        role="group",
        aria_label=words("trick"),
    )


def _gathered(state: State, look: cards.Look) -> list[Node]:
    """Only pictures, on their way to a pile."""
    scene = state.scene
    if not (scene.is_gathering and scene.last):
        return []
    taken = scene.last.trick
    return [
        h(
            f"span.slot.at-{scene.variant.next_seat(taken.leader, order)}.gathered",
            cards.face(look, card),
            aria_hidden=True,
            data_key=format_card(card),
        )
        for order, card in enumerate(taken.cards)
    ]


def stock(state: State, words: Words) -> Node:
    count = state.scene.stock
    if not count:
        return h("div.stock.empty", h("small", words("stock.empty")), id="stock")
    pile = cards.back(words.pack), h("b.count", str(count), aria_hidden=True)
    return h("div.stock", pile, id="stock", role="img", aria_label=words("stock", n=count))


def pile(state: State, words: Words, side: int) -> Node:
    """A side's tricks. What the last one was worth stays beside it until the next card."""
    scene, sitting = state.scene, state.sitting
    last = scene.last if not scene.trick or scene.is_gathering else None
    gain = last.thirds if last and scene.variant.side_of(last.trick.winner) == side else 0
    shows_points = state.settings.running_points or sitting.mode.is_practice
    name = narration.side_names(scene.variant, sitting.cast, words)[side]
    thirds = scene.thirds[side] if shows_points or scene.variant.lowest_wins else None
    return _pile(words, side, name, scene.piles[side], thirds, gain)


@lru_cache(8)
def _pile(words: Words, side: int, name: str, tricks: int, thirds: int | None, gain: int) -> Node:
    count = words("pile.tricks", n=tricks)
    if thirds is not None:
        count = words(
            "pile.points", figure=narration.thirds_figure(thirds), n=thirds and max(thirds / 3, 1)
        )
    return h(
        classes(f"div.pile.of-{side}", empty=not tricks),
        h("span.heap", cards.back(words.pack) if tricks else h("span.card")),
        h("small", h("span.owner", name + " "), count),
        bool(gain) and h("b.gain", "+" + narration.thirds_figure(gain), data_key=tricks),
        id=f"pile-{side}",
        role="img",
        aria_label=f"{name}: {count}",
    )


def laid(state: State, words: Words) -> Child:
    """Accusi, or the cards of a claim."""
    event, look = state.scene.laid, cards.look(state, words)
    if not event:
        return None
    (sentence,) = narration.sentences(event, state.sitting.cast, words)
    faces = (h("span.slot", cards.face(look, card)) for card in event.cards)
    return h("div.laid", h("div.fan", faces), h("p", sentence), data_key=sentence, id="laid")


def lead_choices(state: State, words: Words) -> Child:
    """On the player's lead the middle is empty, so it holds the signals and the claim."""
    scene = state.scene
    if not state.is_to_play or scene.trick or scene.laid:
        return None
    may_claim = not scene.stock and can_claim(state.sitting.view)
    signals = state.may_signal and h(
        "div.signals",
        (_signal(words, name, name == state.signal) for name in SIGNALS),
        id="signals",
        role="group",
        aria_label=words("signals"),
    )
    claim = may_claim and not state.caption and button("claim", words("claim"), kind="primary")
    return (signals or claim) and h("div.choices", signals, claim)


def _signal(words: Words, name: str, is_chosen: bool) -> Node:
    return button(
        "signal",
        h("b", words(f"signal.{name}")),
        h("small", " " + words(f"means.{name}")),
        value=name,
        kind="signal",
        data_signal=name,
        aria_pressed=is_chosen,
        aria_keyshortcuts=SIGNAL_KEYS[name],
    )
