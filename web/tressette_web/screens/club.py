"""The computer's characters: choosing a level, and the streak's ladder."""

from tressette_core.ai.levels import LEVELS, RUNGS
from tressette_web.model.state import State
from tressette_web.model.table.cast import LADDER, Who, cast_against
from tressette_web.model.table.players import PARTNER_LEVEL
from tressette_web.model.table.turning import US
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons, portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def opponents(state: State, words: Words) -> Child:
    sitting = state.sitting
    variant, is_free = sitting.variant, sitting.mode.is_free
    chosen = (
        state.settings.terms_of(variant).level if is_free and sitting.has_ended else sitting.level
    )

    if sitting.has_friends:  # the faces of a level are not those at this table
        return h("p", narration.why_fixed(sitting.mode, words))

    def option(level: str) -> Node:
        cast = cast_against(variant, level)
        rivals = [name for seat, name in enumerate(cast) if variant.side_of(seat) != US]
        names = words.listed(map(words.name, rivals))
        is_named = len(rivals) == 1
        line = words(f"plays.{rivals[0].character}" if is_named else f"play.{level}")
        strength = narration.level_name(level, words)
        title = names if names.startswith(strength) else f"{strength} · {names}"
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
        is_free and buttons(button("new-match", words("opponents.rules"))),
    )


def ladder(state: State, words: Words) -> Child:
    streak = state.shown_streak
    reached = min(streak.current, RUNGS - 1)
    rival = Who(LADDER[reached])

    def rung(number: int) -> Node:
        who = Who(LADDER[number])
        is_met = number < max(streak.best, reached)
        standing = "next" if number == reached else "beaten" if number < reached else "once"
        return h(
            classes("li.rung", beaten=number < reached, unmet=not is_met and number > reached),
            portrait(who),
            h("b", words.name(who)),
            (is_met or number == reached) and h("span.unseen", " " + words(f"ladder.{standing}")),
            aria_current="step" if number == reached else None,
            data_rung="✓" if number < reached else number + 1,
        )

    about = h("b", words.name(rival)), " ", h("span", words(f"plays.{rival.character}"))
    return (
        h("div.next-rival", portrait(rival), h("p", about)),
        buttons(
            button("table", words("ladder.play"), value="streak", kind="primary"),
            state.sitting.mode.is_ranked and button("new", words("next.new")),
        ),
        h("p.final", words("ladder.tally", current=streak.current, best=streak.best or "—")),
        h("ol.ladder", map(rung, range(RUNGS))),
        h("p.aside", words("about.streak")),
    )
