"""The one holder of the State, the open panels, and the games with their decks."""

from collections.abc import Callable, Mapping
from functools import cache

from tressette_web.flow.host import Host, Panel
from tressette_web.model.settings import Settings
from tressette_web.model.state import State
from tressette_web.model.table.game import Game
from tressette_web.model.table.sitting import Sitting
from tressette_web.words.catalogue import Words, languages, pick_language


class StateOwner:
    def __init__(self, host: Host) -> None:
        self.state = State(Settings())
        self.panels: tuple[Panel, ...] = ()
        #: By table. The State has only their sittings.
        self.games: Mapping[str, Game] = {}
        self._watchers: list[Callable[[], None]] = []
        self._language = pick_language(host.languages)
        self._words = cache(lambda language, pack: Words(language, pack, host.locale(language)))

    @property
    def game(self) -> Game:
        return self.games[self.state.settings.table]

    @property
    def words(self) -> Words:
        """Those of the game on the table."""
        settings = self.state.settings
        language = settings.language if settings.language in languages() else self._language
        words, sitting = self._words(language, settings.pack), self.state.tables.get(settings.table)
        return words.of(sitting.rules.game) if sitting else words

    def watch(self, on_change: Callable[[], None]) -> None:
        self._watchers.append(on_change)

    def become(self, state: State) -> None:
        """`state` comes from one of the State's own transitions."""
        self.state = state
        self._changed()

    def set_panels(self, panels: tuple[Panel, ...]) -> None:
        self.panels = panels
        self._changed()

    def set_games(self, games: Mapping[str, Game]) -> None:
        """A sitting that has no game here, as a guest's at a live table, stays as it is."""
        before, sittings = self.games, self.state.tables

        def sitting(table: str) -> Sitting:
            game = games[table]
            return sittings[table] if game is before.get(table) else game.sitting

        kept = {table: each for table, each in sittings.items() if table not in before}
        self.games = games
        self.become(self.state.with_tables(kept | {table: sitting(table) for table in games}))

    def _changed(self) -> None:
        for on_change in self._watchers:
            on_change()
