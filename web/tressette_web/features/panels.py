"""The panels that only show something: each is a screen, opened by the action of its name."""

from collections.abc import Callable

from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.state import State
from tressette_web.screens import club, count, dialogs, memory_aids, slate
from tressette_web.screens.markup import Child, Trusted, h
from tressette_web.screens.preferences import preferences
from tressette_web.screens.widgets import button, buttons
from tressette_web.words import narration
from tressette_web.words.catalogue import Words, read_file

Screen = Callable[[State, Words], Child]


def _register(name: str, screen: Screen) -> None:
    @action(name)
    def show(session: Session, _: str) -> None:
        session.open(Panel(name, lambda: screen(session.state, session.words)))


def _help(_: State, words: Words) -> Child:
    pages = read_file(words.language, "help.html").replace("/napoletane/", f"/{words.pack}/")
    # A bare "#…" passes for a jump within the help, which its buttons are not.
    pages = pages.replace('class="go" href="#', 'class="go" href="./#')
    plain = h("a", words("help.plain"), href=f"help/{words.language}.html")
    return h("div.help", Trusted(pages)), h("p", plain)


def _tracker(state: State, words: Words) -> Child:
    return memory_aids.tracker(state, words), memory_aids.voids(state, words)


def _slate(state: State, words: Words) -> Child:
    sitting = state.sitting
    if sitting.aim:
        return dialogs.message(narration.aim(sitting, words))
    accusi = [
        text
        for each in state.scene.accusi
        for text in narration.sentences(each, sitting.cast, words)
    ]
    return (
        slate.slate(state, words, shows_gains=True),
        bool(accusi) and dialogs.message(*accusi),
        buttons(
            button("fairness", words("offer.fairness")),
            button("new-match" if sitting.mode.is_free else "new", words("next.new")),
        ),
    )


_register("help", _help)
_register("last-trick", memory_aids.last_trick)
_register("tracker", _tracker)
_register("slate", _slate)
_register("count", count.count)
_register("opponents", club.opponents)
_register("ladder", club.ladder)


@action("settings")
def settings(session: Session, _: str) -> None:
    version = session.host.version
    session.open(Panel("settings", lambda: preferences(session.state, session.words, version)))
