"""The table. Its cards come from the Scene, so no hidden card can reach the page."""

from tressette_web.model.state import State
from tressette_web.model.turning import US, YOU
from tressette_web.screens import bars, hands, memory_aids, middle, sheet, slate
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, icon_button
from tressette_web.words import narration, remarks
from tressette_web.words.catalogue import Words


def table(state: State, words: Words) -> Node:
    settings, variant = state.settings, state.scene.variant
    seats = "two" if len(variant.seats) == 2 else "four"
    return h(
        classes(
            f"main.table.{settings.pack}.{seats}.{'fanned' if settings.one_fan else 'rows'}",
            over=state.is_at_result or state.is_elsewhere,
            taught=state.sitting.mode.is_guided,
            few=_is_short_exercise(state),
            held=state.is_held,
        ),
        h("h1.unseen", "Tressette"),
        h(
            "div.rail",
            bars.top(state, words),
            h("div.extras", bars.streak(state, words), bars.footnote(state, words)),
            state.device.is_wide and _side_column(state, words),
        ),
        hands.seat(state, words, len(variant.seats) // 2, _pile_across(state, words)),
        _middle(state, words),
        _lines(state, words),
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


def _pile_across(state: State, words: Words) -> Child:
    return len(state.scene.piles) > 2 and middle.pile(state, words, 2)


def _middle(state: State, words: Words) -> Node:
    def pile(side: int) -> Node:
        return middle.pile(state, words, side)

    def flanks(right: int, left: int) -> Child:
        return hands.seat(state, words, 1, pile(right)), hands.seat(state, words, 3, pile(left))

    if state.scene.variant.has_stock:
        around: Child = middle.stock(state, words), pile(1), pile(US)
    elif len(state.scene.piles) == 2:
        around = flanks(US, 1)
    else:
        around = flanks(1, 3), pile(US)
    centre = h("div.centre", middle.trick(state, words), middle.lead_choices(state, words))
    return h("div.middle", around, centre, middle.laid(state, words))


def _lines(state: State, words: Words) -> Node:
    scene, sitting, caption = state.scene, state.sitting, state.caption
    status = "" if state.is_held else remarks.status(scene, sitting.cast, words)
    has_tips = state.settings.tips and not sitting.mode.is_practice and not scene.laid
    tip = remarks.tip(scene, words) if has_tips and not scene.is_trick_full else ""
    said = state.remark or (caption.text if caption else tip)
    choices = caption and [
        button(each.action, each.label, value=each.value or None, kind="plain" if n else "primary")
        for n, each in enumerate(caption.choices)
    ]
    facts = _facts(state, words)
    return h(
        "div.lines",
        h(
            classes("div.words", remarking=said),
            h(classes("p.status", yours=scene.turn == YOU), status, id="status", tabindex=-1),
            said and h("p.remark", said, id="remark"),
            h("p.detail", (h("span", each + " ") for each in facts), id="draws"),
            choices and h("div.buttons", choices),
        ),
    )


def _facts(state: State, words: Words) -> list[str]:
    scene, sitting = state.scene, state.sitting
    if hands.just_drawn(state):
        return [
            text for each in scene.drawn for text in narration.sentences(each, sitting.cast, words)
        ]
    if scene.accusi and sum(scene.piles) <= scene.variant.tricks_before_accusi and not scene.laid:
        made = (f"{words.name(sitting.cast[each.seat])} {each.points}" for each in scene.accusi)
        return [words("accusi.brief", list=", ".join(made))]
    return [narration.aim(sitting, words)] if sitting.aim and not state.caption else []


def _cover(state: State, words: Words) -> Child:
    if state.is_elsewhere:
        take_over = button("take-over", words("take_over"), kind="primary")
        return h("section.sheet.elsewhere", h("h2", words("elsewhere")), take_over)
    return state.is_at_result and sheet.score_sheet(state, words)


def _side_column(state: State, words: Words) -> Node:
    is_playing = not state.is_at_result

    def part(name: str, content: Child) -> Node:
        return h("section", h("h2", words(f"panel.{name}")), content, data_key=name)

    return h(
        "div.column",
        not state.sitting.aim and part("slate", slate.slate(state, words, is_brief=True)),
        is_playing and part("last-trick", memory_aids.last_trick(state, words, is_brief=True)),
        is_playing
        and not state.settings.purist
        and part("tracker", memory_aids.tracker(state, words)),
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
