"""The settings panel."""

from collections.abc import Iterable

from tressette_core.cards import parse_cards
from tressette_web.model.settings import PACES, PACKS
from tressette_web.model.state import State
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, options, section, switch
from tressette_web.words.catalogue import Words, catalogue, languages

_PREVIEW = parse_cards("Ad Nc Ks")
_AT_THE_TABLE = ("corner_index", "one_fan", "show_seal", "purist", "running_points", "tracker")
#: The purist table does without these. They keep their values for when it is turned off.
_NOT_FOR_PURISTS = ("running_points", "tracker", "tips")
_HANDLING = ("tap_twice", "shortcuts", "sounds", "haptics", "tips")


def preferences(state: State, words: Words, version: str) -> Child:
    values = state.settings._asdict()

    def choice(name: str, choices: Iterable[tuple[object, Child]]) -> Node:
        legend = h("legend", words(f"setting.{name}"))
        return h("fieldset", legend, options(f"set-{name}", choices, values[name]))

    def toggle(name: str) -> Child:
        if state.settings.purist and name in _NOT_FOR_PURISTS:
            return None
        title, about = words(f"setting.{name}"), words(f"explain.{name}")
        return switch("switch", name, title, about, values[name])

    def preview(pack: str) -> Node:
        return h(f"span.preview.{pack}", cards.spread(pack, _PREVIEW), words(f"pack.{pack}"))

    handling = (each for each in _HANDLING if each != "shortcuts" or state.device.has_keyboard)
    speeds = ((each, words(f"speed.{each}")) for each in PACES)
    tongues = [(code, catalogue(code)["language"]) for code in languages()]
    return (
        choice("pack", ((pack, preview(pack)) for pack in PACKS)),
        choice("language", [("auto", words("language.auto")), *tongues]),
        section(words("settings.table"), choice("speed", speeds), map(toggle, _AT_THE_TABLE)),
        section(words("settings.handling"), map(toggle, handling)),
        _data(state, words),
        h("p.version", words("version", text=version)),
    )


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
