"""The settings panel."""

from collections.abc import Iterable

from tressette_core.ai.levels import LEVELS
from tressette_core.cards import parse_cards
from tressette_core.rules import CODAS, TARGETS
from tressette_web.model.settings import PACES, PACKS
from tressette_web.model.state import State
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, section
from tressette_web.words import narration
from tressette_web.words.catalogue import Words, catalogue, languages

_PREVIEW = parse_cards("Ad Nc Ks")
_AT_THE_TABLE = ("corner_index", "one_fan", "running_points", "tracker", "purist", "show_seal")
_HANDLING = ("tap_twice", "shortcuts", "sounds", "haptics", "tips", "explain_tricks")


def preferences(state: State, words: Words, version: str) -> Child:
    """The level and the rules shown are those of the next match of free play."""
    values = state.settings._asdict()
    is_fixed = not state.sitting.mode.is_free

    def choice(name: str, options: Iterable[tuple[object, Child]], disabled: bool = False) -> Node:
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

    def preview(pack: str) -> Node:
        return h(f"span.preview.{pack}", cards.spread(pack, _PREVIEW), words(f"pack.{pack}"))

    tongues = [(code, catalogue(code)["language"]) for code in languages()]
    return (
        choice("pack", ((pack, preview(pack)) for pack in PACKS)),
        choice("language", [("auto", words("language.auto")), *tongues]),
        section(
            words("settings.match"),
            h("p", _about_rules(state, words)),
            named("level", LEVELS, is_fixed),
            choice("target", ((target, str(target)) for target in TARGETS), is_fixed),
            switch("accusi", "accusi", is_fixed),
            named("coda", CODAS, is_fixed),
        ),
        section(words("settings.table"), named("speed", PACES), map(switch, _AT_THE_TABLE)),
        section(words("settings.handling"), map(switch, _HANDLING)),
        _data(state, words),
        h("p.version", words("version", text=version)),
    )


def _about_rules(state: State, words: Words) -> str:
    sitting, settings = state.sitting, state.settings
    rules = sitting.rules
    if not sitting.mode.is_free:
        return f"{narration.why_fixed(sitting.mode, words)} {words('settings.for_free_play')}"
    if sitting.has_ended or (sitting.level, rules) == (
        settings.level,
        settings.rules(sitting.variant),
    ):
        return words("settings.rules_note")
    level = narration.level_name(sitting.level, words)
    accusi = words("with_accusi" if rules.accusi else "without_accusi")
    return words("settings.differs", n=rules.target, level=level, accusi=accusi)


def _data(state: State, words: Words) -> Node:
    return section(
        words("settings.data"),
        h("p", words("storage.warning" if state.storage_fault else "settings.data_note")),
        buttons(
            button("backup", words("backup"), id="backup"),
            button("open-file", words("restore")),
            button("export", words("export")),
            button("install", words("install.game")),
        ),
        h("p.aside", words("persist.about")),
        buttons(button("persist", words("persist"))),
    )
