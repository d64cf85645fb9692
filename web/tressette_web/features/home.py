"""The Menu and the lists under it, and going back to a match that is on the shelf."""

from collections.abc import Callable, Container, Mapping

from tressette_core.variants import VARIANTS, Variant
from tressette_web.features import shelf
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import Registry, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.modes import DAILIES, FREE_PLAY, TOURNAMENTS
from tressette_web.screens import dialogs, home
from tressette_web.screens.home import MenuLine
from tressette_web.screens.markup import Child
from tressette_web.words.catalogue import catalogue

#: The actions under a game, after free play and Streak, each with the games that have it.
WAYS: Mapping[str, Container[Variant]] = {"tournament": TOURNAMENTS, "daily": DAILIES}
#: The actions under learning.
LEARNING = ("lessons", "puzzles", "which-card", "count-cards", "ask", "glossary")
#: The small print of an entry that has no "home.<action>.about", given the game's name if any.
note: Registry[Callable[[Session, str], str]] = Registry()


def _entry(session: Session, name: str, game: str = "") -> MenuLine:
    key = f"home.{name}.about"
    is_fixed = key in catalogue(session.words.language)
    return MenuLine(name, session.words(key) if is_fixed else note[name](session, game), game)


@action("home")
def open_home(session: Session, _: str) -> None:
    def body() -> Child:
        return home.home(session.state, session.words, shelf.rows(session))

    session.panels.open(Panel("home", body))


@action("in-progress")
def open_games_in_progress(session: Session, _: str) -> None:
    def body() -> Child:
        return home.in_progress(session.state, session.words, shelf.rows(session))

    session.panels.open(Panel("home-in-progress", body))


@action("game")
def open_game(session: Session, game: str) -> None:
    variant = VARIANTS[game]

    def body() -> Child:
        ways = (_entry(session, name, game) for name in WAYS if variant in WAYS[name])
        return home.ways_to_play(session.state, session.words, variant, ways)

    session.panels.open(Panel(f"home-{FREE_PLAY[variant].name}", body))


@action("learn")
def open_learning(session: Session, _: str) -> None:
    def body() -> Child:
        return home.listed(session.words, (_entry(session, name) for name in LEARNING))

    session.panels.open(Panel("home-learn", body))


@action("resume")
def resume(session: Session, game_id: str) -> None:
    async def fetch() -> None:
        if not await tables.resume(session, game_id):
            text = session.words("storage.match_unreadable")
            session.panels.open(Panel("problem", lambda: dialogs.message(text)))

    session.work.for_panel(fetch())
