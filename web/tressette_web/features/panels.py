"""The panels that only show something: each is a screen, opened by the action of its name."""

from collections.abc import Callable

from tressette_web.flow.host import Panel
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.model.modes import FREE_PLAY, MATCH_TABLES
from tressette_web.model.state import State
from tressette_web.model.table.sitting import Sitting
from tressette_web.saving.links import OpenScreen
from tressette_web.screens import club, dialogs
from tressette_web.screens.markup import Child, Trusted, classes, h
from tressette_web.screens.preferences import preferences
from tressette_web.screens.table import memory_aids
from tressette_web.screens.table.results import count, slate
from tressette_web.screens.widgets import button, buttons
from tressette_web.words import house_rules, narration
from tressette_web.words.catalogue import Words, read_file

Screen = Callable[[State, Words], Child]


def _register(name: str, screen: Screen) -> None:
    @action(name)
    def show(session: Session, _: str) -> None:
        session.panels.open(Panel(name, lambda: screen(session.state, session.words)))


def _help(state: State, words: Words) -> Child:
    pages = read_file(words.language, "help.html").replace("/napoletane/", f"/{words.pack}/")
    # A bare "#…" passes for a jump within the help, which its buttons are not.
    pages = pages.replace('class="go" href="#', 'class="go" href="./#')
    plain = h("a", words("help.plain"), href=f"help/{words.language}.html")
    kind = classes("div.help", keyless=not state.device.has_keyboard)
    return _this_table(state, words), h(kind, Trusted(pages)), h("p", plain)


def _this_table(state: State, words: Words) -> Child:
    """The help is about every game, so it starts by saying which one is being played."""
    sitting = state.sitting
    game = words(f"mode.{FREE_PLAY[sitting.variant].name}")
    is_match = not (sitting.aim or sitting.set)
    rules = is_match and house_rules.summary(sitting.rules, words)
    low_wins = sitting.variant.lowest_wins and words("compared.low_wins")
    return h("p.this-table", h("b", words("help.here", game=game)), " ", rules or low_wins)


def _tracker(state: State, words: Words) -> Child:
    return memory_aids.tracker(state, words), memory_aids.voids(state, words)


def _slate(state: State, words: Words) -> Child:
    sitting = state.sitting
    if sitting.aim:
        return dialogs.message(narration.aim(sitting, words))
    accusi = [
        text
        for each in (() if state.is_purist else state.scene.accusi)
        for text in narration.sentences(each, sitting.cast, words)
    ]
    mode = sitting.mode
    offers = [button("fairness", words("offer.fairness"))] * mode.is_sealed
    if mode.is_set:
        offers.append(button("share-set", words("offer.share-set")))
    elif mode.is_tournament:
        offers.append(button("bracket", words("tool.bracket")))
    elif sitting.table in MATCH_TABLES:
        offers.append(button("new-match" if mode.is_free else "new", words("next.new")))
    return (
        slate.slate(state, words, shows_gains=True),
        not mode.is_set and h("p.aside", house_rules.summary(sitting.rules, words)),
        bool(sitting.aided) and h("p.aside", _aided(sitting, words)),
        bool(accusi) and dialogs.message(*accusi),
        buttons(offers),
    )


def _aided(sitting: Sitting, words: Words) -> str:
    numbers = words.listed(str(index + 1) for index in sitting.aided)
    key = "aided.unrated" if sitting.mode.is_rated and not sitting.linked else "aided.deals"
    return words(key, n=len(sitting.aided), numbers=numbers)


_register("help", _help)
_register("last-trick", memory_aids.last_trick)
_register("tracker", _tracker)
_register("slate", _slate)
_register("count", count.count)
_register("opponents", club.opponents)
_register("ladder", club.ladder)


@action("go")
def follow_from_panel(session: Session, fragment: str) -> None:
    """A link in the help. A screen opens on top of it, so that Back returns to the place."""
    kind, _, name = fragment.partition("=")
    if kind == "open":
        act(session, OpenScreen(name).action)
    else:
        act(session, "link", fragment)


@action("settings")
def settings(session: Session, _: str) -> None:
    version = session.host.version
    session.panels.open(
        Panel("settings", lambda: preferences(session.state, session.words, version))
    )
