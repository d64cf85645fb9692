"""The settings panel."""

from collections.abc import Iterable

from tressette_core.rules import CODAS, TARGETS
from tressette_web.app.markup import Child, Node, h
from tressette_web.app.screens.widgets import button, buttons, section
from tressette_web.app.settings import LEVELS, PACES, PACKS
from tressette_web.app.state import State
from tressette_web.app.words import Words, languages


def preferences(state: State, version: str) -> Child:
    words, game = state.words, state.game
    is_fixed = game.mode != "free"
    values = state.settings._asdict() | game.match.rules._asdict() | {"level": state.level}

    def choice(name: str, options: Iterable[tuple[object, str]], disabled: bool = False) -> Node:
        each = (
            button(
                f"set-{name}",
                label,
                value=value,
                kind="option",
                aria_pressed=value == values[name],
                disabled="" if disabled else None,
            )
            for value, label in options
        )
        return h("fieldset", h("legend", words(f"setting.{name}")), h("div.options", each))

    def named(name: str, options: Iterable[str], disabled: bool = False) -> Node:
        return choice(name, ((each, words(f"{name}.{each}")) for each in options), disabled)

    def switch(name: str, action: str = "switch", disabled: bool = False) -> Node:
        return button(
            action,
            h("span", words(f"setting.{name}"), h("small", " " + words(f"explain.{name}"))),
            value=name,
            kind="switch",
            role="switch",
            aria_checked=values[name],
            disabled="" if disabled else None,
        )

    tongues = [(code, Words(code)("language")) for code in languages()]
    return (
        choice("language", [("auto", words("language.auto")), *tongues]),
        section(
            words("settings.match"),
            h("p", words(f"fixed.{game.mode}" if is_fixed else "settings.rules_note")),
            named("level", LEVELS, is_fixed),
            choice("target", ((target, str(target)) for target in TARGETS), is_fixed),
            switch("accusi", "accusi", is_fixed),
            named("coda", CODAS, is_fixed),
        ),
        section(
            words("settings.table"),
            named("pack", PACKS),
            named("speed", PACES),
            map(switch, ("corner_index", "running_points", "tracker", "purist", "show_seal")),
        ),
        section(
            words("settings.handling"),
            map(switch, ("tap_twice", "shortcuts", "sounds", "haptics", "tips")),
        ),
        section(
            words("settings.data"),
            h("p", words("storage.warning" if state.is_unsaved else "settings.data_note")),
            buttons(
                button("backup", words("backup")),
                button("open-file", words("restore")),
                button("export", words("export")),
                button("install", words("install.game")),
            ),
        ),
        h("p.version", words("version", text=version)),
    )
