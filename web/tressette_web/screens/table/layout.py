"""The table. Its cards come from the Scene, so no hidden card can reach the page."""

from tressette_web.model.state import State
from tressette_web.model.table.turning import US, YOU
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table import bars, hands, memory_aids, middle, seats, sheet, slate
from tressette_web.screens.widgets import button, icon_button
from tressette_web.words import remarks
from tressette_web.words.catalogue import Words


def table(state: State, words: Words) -> Node:
    settings, variant = state.settings, state.scene.variant
    count = "two" if len(variant.seats) == 2 else "four"
    return h(
        classes(
            f"main.table.{settings.pack}.{count}.{'fanned' if settings.one_fan else 'rows'}",
            over=state.is_at_result or state.is_elsewhere,
            taught=state.sitting.mode.is_guided,
            few=_is_short_exercise(state),
            open=state.sitting.mode.has_open_cards,
            held=state.is_held,
        ),
        h("h1.unseen", "Tressette"),
        h(
            "div.rail",
            bars.top(state, words),
            h("div.extras", bars.streak(state, words), bars.footnote(state, words)),
            state.device.is_wide and not state.heading and _side_column(state, words),
        ),
        _far_side(state, words),
        _middle(state, words),
        _near_side(state, words),
        h("div.zone.yours", hands.hand(state, words)),
        _cover(state, words),
        bars.aids(state, words),
        _news(state, words),
        data_position=state.position_at_rest,
        data_speed=settings.speed,
    )


def _is_short_exercise(state: State) -> bool:
    sitting = state.sitting
    if not (sitting.mode.is_guided and sitting.aim) or state.is_at_result or state.is_elsewhere:
        return False
    return sitting.variant.tricks - sitting.aim.start // len(sitting.variant.seats) <= hands.ROW


def _far_side(state: State, words: Words) -> Node:
    """In pairs the pile here is the opponents', in the corner above one of them."""
    variant = state.scene.variant
    across = len(variant.seats) // 2
    pile = middle.pile(state, words, 1 if variant.has_partners else across)
    return h("div.far", seats.seat(state, words, across), pile)


def _middle(state: State, words: Words) -> Node:
    variant = state.scene.variant

    def flank(seat: int) -> Node:
        pile = not variant.has_partners and middle.pile(state, words, seat)
        return seats.seat(state, words, seat, pile)

    around = middle.stock(state, words) if variant.has_stock else (flank(1), flank(3))
    centre = h("div.centre", middle.trick(state, words), middle.laid(state, words))
    return h("div.middle", around, centre)


def _near_side(state: State, words: Words) -> Node:
    """Our pile, and one line: a remark takes the place of whose turn it is."""
    scene, sitting, caption = state.scene, state.sitting, state.caption
    status = "" if state.is_held else remarks.status(scene, sitting.cast, state.signal, words)
    has_tips = state.settings.tips and not sitting.mode.is_practice and not scene.laid
    tip = remarks.tip(scene, sitting.cast, words) if has_tips and not scene.is_trick_full else ""
    tip = remarks.first_lead(sitting, scene, words) or tip
    said = state.remark or (caption.text if caption else "" if state.signal else tip)
    choices = [
        button(each.action, each.label, value=each.value or None, kind="plain" if n else "primary")
        for n, each in enumerate(caption.choices if caption else ())
    ]
    buttons = choices or middle.lead_choices(state, words)
    is_covered = said and (buttons or not (sitting.mode.is_guided or said == tip))
    return h(
        classes(
            "div.lines", remarking=said, asking=len(choices) > 2 and not sitting.mode.is_guided
        ),
        middle.pile(state, words, US),
        h(
            "div.words",
            said and h("p.remark", said, id="remark"),
            h(
                classes("p.status", yours=scene.turn == YOU, unseen=is_covered),
                status,
                id="status",
                tabindex=-1,
            ),
            bool(buttons) and h("div.buttons", buttons),
        ),
        not said and seats.signal(scene, words, YOU),
    )


def _cover(state: State, words: Words) -> Child:
    if state.is_elsewhere:
        take_over = button("take-over", words("take_over"), kind="primary")
        return h("section.sheet.elsewhere", h("h2", words("elsewhere")), take_over)
    return state.is_at_result and sheet.score_sheet(state, words)


def _side_column(state: State, words: Words) -> Child:
    if state.is_at_result:
        return None

    def part(name: str, content: Child) -> Node:
        return h(f"section.of-{name}", h("h2", words(f"panel.{name}")), content, data_key=name)

    return h(
        "div.column",
        state.sitting.number > 1 and slate.slate(state, words),
        state.scene.last and part("last-trick", memory_aids.last_plays(state, words)),
        state.settings.tracker and part("tracker", memory_aids.tracker(state, words)),
        tabindex=0,
        role="group",
        aria_label=words("column"),
    )


def _news(state: State, words: Words) -> Node:
    """It lies over the top of the table, and takes no room from the cards."""
    dismiss = icon_button("close", words("dismiss"), value="notice")
    return h(
        "div.news", state.notice and h("div.message", h("p", state.notice), dismiss), id="news"
    )
