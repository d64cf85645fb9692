"""The player's hand, and the other seats."""

from functools import lru_cache

from tressette_core.cards import Card, format_card
from tressette_core.rules import legal_cards
from tressette_web.model.cast import Who
from tressette_web.model.players import Player
from tressette_web.model.scene import in_hand_order
from tressette_web.model.state import Phase, State
from tressette_web.model.turning import US, YOU
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

ROW = 5


def just_drawn(state: State) -> list[Card]:
    """The purist table shows the draws only until somebody is to play."""
    scene = state.scene
    is_past = scene.is_trick_full or (
        state.settings.purist and (scene.turn, scene.trick) != (None, ())
    )
    return [] if is_past else [card for _, card in scene.drawn]


def hand(state: State, words: Words) -> Node:
    scene, look, fresh = state.scene, cards.look(state, words), just_drawn(state)
    held, trick = scene.hand, tuple(card for _, card in scene.trick)
    # The cards light up with the turn, a moment before a tap is accepted.
    legal = legal_cards(scene.known[YOU], trick) if scene.turn == YOU and not state.is_held else ()
    marked = state.caption.marked if state.caption else ()
    upper = len(held) // 2 if len(held) > ROW else 0

    def slot(index: int, card: Card) -> Node:
        start, size = (0, upper) if index < upper else (upper, len(held) - upper)
        selector = classes(
            "button.slot",
            upper=index < upper,
            playable=card in legal,
            barred=legal and card not in legal,
            drawn=card in fresh,
            marked=card in marked,
            raised=card == state.raised,
        )
        is_accepted = card in legal and state.phase is Phase.YOUR_TURN
        column = 2 * (index - start) - size + 1  # in half cards from the middle
        return _slot(look, card, selector, column, card in fresh, is_accepted)

    slots = [slot(index, card) for index, card in enumerate(held)]
    return cards.fan(slots, id="hand", aria_label=words("hand.you"), data_count=len(slots))


@lru_cache(cards.RECENT_SLOTS)
def _slot(
    look: cards.Look, card: Card, selector: str, column: int, is_fresh: bool, is_accepted: bool
) -> Node:
    name = look.words.card(card, "name")
    return h(
        selector,
        cards.face(look, card),
        type="button",
        data_card=format_card(card),
        data_column=column,
        aria_label=look.words("just_drawn", card=name) if is_fresh else name,
        aria_disabled=not is_accepted,
    )


def seat(state: State, words: Words, number: int, *more: Child) -> Node:
    """Another player: who it is, and its cards."""
    sitting, scene = state.sitting, state.scene
    is_partner = sitting.variant.side_of(number) == US
    role = words("role.partner") if is_partner else _level(sitting.players[number], words)
    place = "across" if 2 * number == len(scene.counts) else "right" if number == 1 else "left"
    character = sitting.cast[number]
    name = words.name(character) if place == "across" else words.short_name(character)
    return h(
        classes(f"div.seat.{place}", acting=scene.turn == number),
        _who(words, character, name, role, "ladder" if sitting.mode.is_ranked else "opponents"),
        h("div.zone", _held(state, words, number)),
        *more,
        data_key=number,
    )


def _level(player: Player, words: Words) -> str:
    return player.level and narration.level_name(player.level, words)


@lru_cache(4)
def _who(words: Words, character: Who, name: str, role: str, action: str) -> Node:
    computer = words("role.computer")
    # In Italian the Maestro's name is that of his level.
    machine = character.is_computer and h("span.machine", computer + " · ")
    about = computer if role == name else (machine, role)
    label = h("span.label", h("b", name), " ", h("small", about))
    return button(action, portrait(character), label, kind="who", aria_haspopup="dialog")


def zone_of(seat: int, seat_count: int) -> str:
    """The id of the element that holds a seat's cards."""
    return "hand" if seat == YOU else "opponent" if seat_count == 2 else f"seat-{seat}"


def _held(state: State, words: Words, number: int) -> Node:
    scene, look, fresh = state.scene, cards.look(state, words), just_drawn(state)
    face_up = in_hand_order(scene.known[number])
    if state.settings.purist and not state.sitting.mode.is_guided:
        declared = [card for each in scene.accusi for card in each.cards]
        face_up = [card for card in face_up if card in declared or card in fresh]
    # Backs come first, so where a face-up card stands says nothing of the hidden ones.
    backs = scene.counts[number] - len(face_up)
    marked = state.caption.marked if state.caption else ()
    return cards.fan(
        [h("span.slot.hidden", cards.back(look.pack), aria_hidden=True)] * backs,
        (cards.shown(look, card, drawn=card in fresh, marked=card in marked) for card in face_up),
        id=zone_of(number, len(scene.counts)),
        aria_label=words("hand.other", name=words.name(state.sitting.cast[number]), n=backs),
        data_count=scene.counts[number],
        data_backs=backs,
    )
