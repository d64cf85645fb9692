"""The middle of the table: the trick, the stock, the piles, and what is laid down there."""

from functools import lru_cache

from tressette_core.cards import format_card
from tressette_core.claim import can_claim
from tressette_core.rules import SIGNALS
from tressette_web.model.state import State
from tressette_web.model.table.events import Declared, Named, Played
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table import seats, trumps
from tressette_web.screens.widgets import button
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

SIGNAL_KEYS = {"busso": "b", "liscio": "s", "volo": "v"}
#: Letters. A longer cry is set in smaller type, to leave room for its cards.
SHORT_CRY = 32


def trick(state: State, words: Words) -> Node:
    scene, look, cast = state.scene, cards.look(state, words), state.sitting.cast
    is_crowded = len(scene.counts) > 2

    def slot(play: Played) -> Node:
        is_winner = play == scene.holder and (is_crowded or scene.is_trick_full)
        is_led, is_trumping = play == scene.trick[0], play in scene.trumping
        flags = {f"at-{play.seat}": True, "winner": is_winner, "trumping": is_trumping}
        label = " ".join(narration.sentences(play, cast, words) + [words("trumped")] * is_trumping)
        tag = words("trumping") if is_trumping else words("led") * (is_led and is_crowded)
        card = cards.shown(look, play.card, label, tag, **flags)
        return card._replace(attributes=card.attributes | {"data-led": ""}) if is_led else card

    # Unseen marks, by which a card knows where to fly.
    places = (h(f"span.place.at-{seat}") for seat in scene.variant.seats)
    return h(
        classes("div.trick", covered=scene.laid and scene.trick, tagged=scene.variant.has_trumps),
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
        return h("div.stock", h("span.unseen", words("stock.empty")), id="stock")
    pile = cards.back(words.pack), h("b.count", str(count), aria_hidden=True)
    return h("div.stock", pile, id="stock", role="img", aria_label=words("stock", n=count))


def pile(state: State, words: Words, side: int) -> Node:
    """A side's tricks. What the last one was worth stays beside it until the next card."""
    scene, sitting = state.scene, state.sitting
    last = scene.last if not scene.trick or scene.is_gathering else None
    gain = last.thirds if last and scene.variant.side_of(last.trick.winner) == side else 0
    shows_points = state.settings.running_points or sitting.mode.is_practice or sitting.rules.out
    if state.heading:
        shows_points = state.heading.shows_points
    name = narration.side_names(scene.variant, sitting.cast, words)[side]
    thirds = scene.thirds[side] if shows_points or scene.variant.lowest_wins else None
    if state.is_purist:
        thirds, gain = None, 0
    return _pile(words, side, name, scene.variant.has_partners, scene.piles[side], thirds, gain)


@lru_cache(8)
def _pile(
    words: Words, side: int, name: str, is_shared: bool, tricks: int, thirds: int | None, gain: int
) -> Node:
    """An empty pile shows nothing, but keeps its place for the first trick to fly to."""
    count, shown = words("pile.tricks", n=tricks), ""
    if thirds is not None:
        shown = narration.thirds_figure(thirds)
        count = words("pile.points", figure=shown, n=thirds and max(thirds / 3, 1))
    label = f"{name} {shown}".strip() if is_shared else shown
    return h(
        classes(f"div.pile.of-{side}", empty=not tricks),
        h("span.heap", cards.back(words.pack) if tricks else h("span.card")),
        bool(tricks) and label and h("small", label),
        bool(gain) and h("b.gain", "+" + narration.thirds_figure(gain), data_key=tricks),
        id=f"pile-{side}",
        role="img",
        aria_label=f"{name}: {count}",
    )


def laid(state: State, words: Words) -> Child:
    """Trumps, accusi, a claim or a hand thrown in: said and laid down from the speaker's side."""
    scene, look = state.scene, cards.look(state, words)
    event, speaker = scene.laid, seats.speaker(scene)
    if event is None or speaker is None:
        return None
    points = isinstance(event, Declared) and h("b", f" +{event.points}")
    cry = narration.cry(event, words)
    if isinstance(event, Named):
        shown = trumps.token(words, event.suit)
    else:
        faces = (h("span.slot", cards.face(look, card)) for card in event.cards)
        shown = h("div.room", h("div.fan", faces))
    return h(
        f"div.laid.from-{seats.place_of(speaker, len(scene.counts))}",
        h(classes("p.speech", long=len(cry) > SHORT_CRY), cry, points),
        shown,
        data_key=speaker,
        id="laid",
    )


def lead_choices(state: State, words: Words) -> list[Node]:
    """What the player may do on a lead, besides playing a card."""
    scene = state.scene
    if not state.is_to_play or scene.trick or scene.laid:
        return []
    choices = []
    # That the rest are sure is for a purist to work out.
    if not (scene.stock or state.caption or state.is_purist) and can_claim(state.sitting.view):
        choices.append(button("claim", words("claim"), kind="primary"))
    if state.may_signal and not state.sitting.mode.has_open_cards:  # else nobody needs telling
        toggles = (_signal(words, name, name == state.signal) for name in SIGNALS)
        label = words("signals")
        choices.append(h("div.signals", toggles, id="signals", role="group", aria_label=label))
    return choices


def _signal(words: Words, name: str, is_chosen: bool) -> Node:
    return button(
        "signal",
        words(f"signal.{name}"),
        h("span.unseen", ": " + words(f"means.{name}")),
        value=name,
        kind="signal",
        data_signal=name,
        aria_pressed=is_chosen,
        aria_keyshortcuts=SIGNAL_KEYS[name],
    )
