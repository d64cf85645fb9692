"""All that the table says in words. Each message takes room of its own, so it covers nothing.

In play they stand above the hand, and news at the top. A score sheet has only the top.
"""

from collections.abc import Iterable

from tressette_core.cards import SUITS, Card
from tressette_web.model.state import Choice, State
from tressette_web.model.table.turning import US, YOU
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table import hands, middle, seats
from tressette_web.screens.widgets import button, icon_button
from tressette_web.words import remarks
from tressette_web.words.catalogue import Words


def above_the_hand(state: State, words: Words) -> Node:
    """Our pile, the words, and our own signal."""
    scene, is_guided = state.scene, state.sitting.mode.is_guided
    choices = _buttons(state.caption.choices if state.caption else ())
    buttons = choices or middle.lead_choices(state, words)
    said = "" if state.is_covered else state.remark or (state.caption and state.caption.text)
    tip = "" if said or state.is_covered or state.is_purist else _tip(state, words)
    drawn = _drawn(state, words)
    # Whose turn it is can be seen from the cards, so those words give way to any others.
    gives_way = drawn or state.waiting or (said and not is_guided) or ((said or tip) and buttons)
    is_unwanted = state.is_purist and scene.turn == YOU and not scene.awaits_trumps
    status = "" if state.is_held else remarks.status(scene, state.sitting.cast, state.signal, words)
    return h(
        classes("div.lines", asking=len(choices) > 2 and not is_guided),
        middle.pile(state, words, US),
        h(
            "div.words",
            not _waits_at_the_top(state) and _waiting(state),
            (said or tip) and h("p.remark", said or tip, id="remark"),
            h("p.draws", drawn, id="drawn"),
            h(
                classes("p.status", yours=scene.turn == YOU, unseen=gives_way or is_unwanted),
                status,
                id="status",
                tabindex=-1,
            ),
            bool(buttons) and h("div.buttons", buttons),
        ),
        seats.signal(scene, words, YOU),
    )


def at_the_top(state: State, words: Words) -> Node:
    dismiss = icon_button("close", words("dismiss"), value="notice")
    # A practice deal's sheet has a place of its own for what its guide says.
    caption = "" if state.sitting.aim or not state.caption else state.caption.text
    said = state.is_covered and (state.remark or caption)
    return h(
        "div.news",
        h("div", state.notice and h("div.message", h("p", state.notice), dismiss), id="news"),
        _waiting(state) if _waits_at_the_top(state) else _pack_offer(state, words),
        said and h("p.remark", said, id="remark"),
    )


def _pack_offer(state: State, words: Words) -> Child:
    """Until it is answered, or the player's first card in that game."""
    settings, pack = state.settings, state.sitting.own_pack
    if not settings.offer_pack or pack in ("", settings.pack) or state.notice or state.caption:
        return None
    return h(
        "div.message.pack-offer",
        h("span.suits", (cards.pip(pack, suit) for suit in SUITS)),
        h("p", words(f"pack.offer.{pack}")),
        button("take-pack", words("pack.take"), value=pack, kind="primary"),
        icon_button("close", words("dismiss"), value="pack"),
        id="pack-offer",
    )


def _waits_at_the_top(state: State) -> bool:
    """Only what comes and goes with the turns stands above the hand."""
    waiting = state.waiting or state.reminder
    return state.is_covered or bool(waiting and (waiting.is_trouble or waiting.choices))


def _waiting(state: State) -> Node:
    """A lobby covers the table, and says for itself what it waits for."""
    text, choices, is_trouble = state.waiting or state.reminder or ("", (), False)
    return h(
        classes("div.standing", trouble=is_trouble, silent=not text),
        h("p", text, id=None if state.settings.in_lobby else "waiting"),
        bool(choices) and h("div.buttons", _buttons(choices)),
    )


def _buttons(choices: Iterable[Choice]) -> list[Node]:
    return [
        button(each.action, each.label, value=each.value or None, kind="plain" if n else "primary")
        for n, each in enumerate(choices)
    ]


def _has_played(state: State) -> bool:
    return any(seat == YOU for seat, _ in state.scene.trick)


def _tip(state: State, words: Words) -> str:
    """It helps to choose a card, so it is gone once that is played."""
    scene, sitting = state.scene, state.sitting
    if _has_played(state) or scene.laid or state.signal or state.caption:
        return ""
    has_tips = state.settings.tips and not sitting.mode.is_practice and scene.turn == YOU
    tip = remarks.tip(scene, sitting.cast, words) if has_tips else ""
    return remarks.first_lead(sitting, scene, words) or tip


def _drawn(state: State, words: Words) -> list[Node]:
    """The player's card first, whoever drew first, so that the eye finds each in one place."""
    scene, cast = state.scene, state.sitting.cast
    if len(hands.just_drawn(state)) < len(cast) or _has_played(state) or scene.laid:
        return []

    def part(seat: int, card: Card) -> Child:
        name, who = words.card(card), seat != YOU and words.the(cast[seat])
        text = words("drawn.other" if who else "drawn.you", who=who, card=name)
        before, _, after = text.rpartition(name)
        return before, h("b", name), after + " "

    return [h("span", part(*each)) for each in sorted(scene.drawn)]
