"""The computer's characters: choosing a level, and the streak's ladder."""

from tressette_core.ai.levels import LEVELS, RUNGS
from tressette_web.model.cast import LADDER, Who, cast_against
from tressette_web.model.players import PARTNER_LEVEL
from tressette_web.model.state import State
from tressette_web.model.turning import US
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons, portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def opponents(state: State, words: Words) -> Child:
    sitting = state.sitting
    variant, is_free = sitting.variant, sitting.mode.is_free
    chosen = state.settings.level if is_free and sitting.has_ended else sitting.level

    def option(level: str) -> Node:
        cast = cast_against(variant, level)
        rivals = [name for seat, name in enumerate(cast) if variant.side_of(seat) != US]
        names = words.listed(map(words.name, rivals))
        is_named = len(rivals) == 1
        line = words(f"plays.{rivals[0].character}" if is_named else f"play.{level}")
        title = " · ".join(dict.fromkeys([narration.level_name(level, words), names]))
        return button(
            "set-level",
            h("span.faces", map(portrait, rivals)),
            h("span", h("b", title), h("small", " " + line)),
            value=level,
            kind="way",
            aria_pressed=level == chosen,
            disabled=None if is_free else "",
        )

    return (
        h("p", words("opponents.about") if is_free else narration.why_fixed(sitting.mode, words)),
        h("div.ways", map(option, LEVELS if is_free else [sitting.level])),
        variant.has_partners
        and h("p.aside", words("opponents.partner", level=words(f"level.{PARTNER_LEVEL}"))),
        is_free
        and buttons(button("new", words("next.new")), button("settings", words("opponents.rules"))),
    )


def ladder(state: State, words: Words) -> Child:
    streak = state.shown_streak

    def rung(number: int) -> Node:
        name = LADDER[number]
        is_next = number == min(streak.current, RUNGS - 1)
        is_beaten = number < streak.current and not is_next
        standing = (
            "next" if is_next else "beaten" if is_beaten else "once" if number < streak.best else ""
        )
        return h(
            classes("li.rung", beaten=is_beaten),
            portrait(Who(name)),
            h(
                "span",
                h("b", f"{number + 1}. {words(f'name.{name}')} "),
                standing and h("em", words(f"ladder.{standing}")),
                h("small", " " + words(f"plays.{name}")),
            ),
            aria_current="step" if is_next else None,
        )

    is_seated = state.sitting.mode.is_ranked
    return (
        h("p", words("about.streak")),
        h("p.final", words("ladder.tally", current=streak.current, best=streak.best or "—")),
        buttons(
            button("table", words("ladder.play"), value="streak", kind="primary"),
            is_seated and button("new", words("next.new")),
        ),
        h("ol.ladder", map(rung, range(RUNGS))),
    )
