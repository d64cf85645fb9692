"""The other players: each portrait with its cards, and what it says."""

from functools import lru_cache

from tressette_web.model.state import State
from tressette_web.model.table.cast import Who
from tressette_web.model.table.company import Mood
from tressette_web.model.table.scene import Scene, in_hand_order
from tressette_web.model.table.turning import YOU
from tressette_web.screens import at_table, cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.moods import portrait_in
from tressette_web.screens.table import company
from tressette_web.screens.table.hands import ROW, just_drawn
from tressette_web.screens.widgets import button
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def place_of(seat: int, seat_count: int) -> str:
    """
    >>> [place_of(seat, 4) for seat in range(4)], place_of(1, 2)
    (['near', 'right', 'across', 'left'], 'across')
    """
    return ("near", "right", "across", "left")[seat * 4 // seat_count]


def zone_of(seat: int, seat_count: int) -> str:
    """The id of the element that holds a seat's cards."""
    return "hand" if seat == YOU else "opponent" if seat_count == 2 else f"seat-{seat}"


def seat(state: State, words: Words, number: int, *more: Child) -> Node:
    sitting, scene = state.sitting, state.scene
    level, is_alone = sitting.players[number].level, len(scene.counts) == 2
    mode = sitting.mode
    action = "ladder" if mode.is_ranked else "bracket" if mode.is_tournament else "opponents"
    return h(
        classes(
            f"div.seat.{place_of(number, len(scene.counts))}",
            acting=number in (scene.turn, speaker(scene)),
        ),
        _held(state, words, number),
        _who(words, sitting.cast[number], level, is_alone, action, company.mood(state, number)),
        signal(scene, words, number),
        at_table.badges(state, words, number),
        *more,
        data_key=number,
    )


def speaker(scene: Scene) -> int | None:
    """Whoever is laying cards down."""
    return getattr(scene.laid, "seat", YOU) if scene.laid else None


def signal(scene: Scene, words: Words, number: int) -> Child:
    """It stays beside the speaker for the whole trick, and a tap explains it."""
    if not (scene.signal and scene.trick[0].seat == number):
        return None
    return button("explain-signal", words(f"said.{scene.signal}"), kind="speech")


@lru_cache(8)
def _who(
    words: Words, who: Who, level: str, is_alone: bool, action: str, mood: Mood | None
) -> Node:
    name = words.name(who) if is_alone else words.short_name(who)
    strength = level and narration.level_name(level, words)
    # In Italian the Maestro's name is that of his level.
    shows_level = is_alone and strength not in ("", name)
    label = h(
        "span.label",
        h("b", name),
        who.is_computer and h("span.unseen", f" {words('role.computer')} "),
        strength not in ("", name) and h("small" if shows_level else "span.unseen", strength),
    )
    return button(action, portrait_in(mood, who), label, kind="who", aria_haspopup="dialog")


def _held(state: State, words: Words, number: int) -> Node:
    """The backs fan out behind the portrait, and the face-up cards lie on the felt."""
    scene, fresh = state.scene, just_drawn(state)
    face_up = in_hand_order(scene.known[number])
    if state.is_purist:  # accusi are laid down in the middle, and then taken back
        face_up = [card for card in face_up if card in fresh]
    backs = scene.counts[number] - len(face_up)
    marked = state.caption.marked if state.caption else ()
    look = cards.Look(words, state.settings.corner_index, is_small=len(scene.counts) > 2)
    faces = (
        cards.shown(look, card, drawn=card in fresh, marked=card in marked) for card in face_up
    )
    return h(
        "div.zone",
        h("div.backs", [h("span.slot.hidden", cards.back(look.pack))] * backs, data_count=backs),
        h(classes("div.tray", many=len(face_up) > ROW), faces),
        id=zone_of(number, len(scene.counts)),
        role="group",
        data_count=scene.counts[number],
        aria_label=words("hand.other", name=words.name(state.sitting.cast[number]), n=backs),
    )
