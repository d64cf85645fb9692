"""The table. Its cards come from the Scene, so no hidden card can reach the page."""

from tressette_web.model.state import State
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table import (
    bars,
    company,
    hands,
    memory_aids,
    messages,
    middle,
    seats,
    trumps,
)
from tressette_web.screens.table.results import sheet, slate
from tressette_web.screens.widgets import button
from tressette_web.words.catalogue import Words


def table(state: State, words: Words) -> Node:
    settings, variant = state.settings, state.scene.variant
    footnote = bars.footnote(state, words)
    count = "two" if len(variant.seats) == 2 else "four"
    return h(
        classes(
            f"main.table.{settings.pack}.{count}.{'fanned' if settings.one_fan else 'rows'}",
            over=state.is_covered,
            taught=state.sitting.mode.is_guided,
            few=_is_short_exercise(state),
            open=state.sitting.mode.has_open_cards,
            held=state.is_held,
            noted=footnote,
        ),
        h("h1.unseen", "Tressette"),
        h(
            "div.rail",
            bars.top(state, words),
            h("div.extras", bars.streak(state, words), footnote),
            state.device.is_wide and not state.heading and _side_column(state, words),
        ),
        messages.at_the_top(state, words),
        _far_side(state, words),
        _middle(state, words),
        messages.above_the_hand(state, words),
        h("div.zone.yours", hands.hand(state, words)),
        _cover(state, words),
        bars.aids(state, words),
        data_position=state.position_at_rest,
        data_speed=settings.speed,
    )


def _is_short_exercise(state: State) -> bool:
    sitting = state.sitting
    if not (sitting.mode.is_guided and sitting.aim) or state.is_covered:
        return False
    return sitting.variant.tricks - sitting.aim.start // len(sitting.variant.seats) <= hands.ROW


def _far_side(state: State, words: Words) -> Node:
    """In pairs the pile here is the opponents', in the corner above one of them."""
    variant, suit = state.scene.variant, state.scene.trumps
    across = len(variant.seats) // 2
    pile = middle.pile(state, words, 1 if variant.has_partners else across)
    named = suit is not None and trumps.badge(words, suit, "trumps")
    seat = seats.seat(state, words, across, company.comment(state, words))
    return h(classes("div.far", named=named), seat, pile, named)


def _middle(state: State, words: Words) -> Node:
    variant = state.scene.variant

    def flank(seat: int) -> Child:
        if state.is_at_result:  # the score sheet has them, on either side of the slate
            return None
        pile = not variant.has_partners and middle.pile(state, words, seat)
        return seats.seat(state, words, seat, pile)

    around = middle.stock(state, words) if variant.has_stock else (flank(1), flank(3))
    centre = middle.trick(state, words), middle.laid(state, words), trumps.choice(state, words)
    return h("div.middle", around, h("div.centre", centre))


def _cover(state: State, words: Words) -> Child:
    if state.is_elsewhere:
        take_over = button("take-over", words("take_over"), kind="primary")
        return h("section.sheet.elsewhere", h("h2", words("elsewhere")), take_over)
    return state.is_at_result and sheet.score_sheet(state, words)


def _side_column(state: State, words: Words) -> Child:
    if state.is_at_result:
        return None

    shows_last_trick = state.scene.last and not state.is_purist

    def part(name: str, content: Child) -> Node:
        return h(f"section.of-{name}", h("h2", words(f"panel.{name}")), content, data_key=name)

    return h(
        "div.column",
        state.sitting.number > 1 and slate.slate(state, words),
        shows_last_trick and part("last-trick", memory_aids.last_plays(state, words)),
        state.has_tracker and part("tracker", memory_aids.tracker(state, words)),
        tabindex=0,
        role="group",
        aria_label=words("column"),
    )
