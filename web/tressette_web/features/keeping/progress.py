"""The progress screen. It is drawn afresh whenever the history has changed."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.variants import TWO
from tressette_web.features.learning import review
from tressette_web.flow import registry
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import history, knowledge, totals
from tressette_web.flow.learning import days
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.keeping.progress import KEPT_APART, Totals, added_up, game_of
from tressette_web.model.keeping.summary import Summary
from tressette_web.model.learning.knowledge import Learning
from tressette_web.saving.vault import StorageError
from tressette_web.screens import dialogs
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.progress import luck, matches, mistakes, results
from tressette_web.screens.progress.calendar import calendar
from tressette_web.screens.progress.cups import cups
from tressette_web.screens.progress.rating import rating_card
from tressette_web.screens.widgets import progress
from tressette_web.words.locale import DATE_STYLES

PAGE = 10
AT_A_TIME = 2  # sections
FRAME_SECONDS = 0.017


class Figures(NamedTuple):
    games: dict[str, Totals]
    latest: list[Summary]  # oldest first: enough for the first pages of each game
    learnt: Learning


class ProgressScreen:
    """Reading, adding up and drawing are each done in slices, and shown when whole."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = ""
        self.month = self._today().replace(day=1)
        self.count = PAGE
        self._read: Figures | None = None
        self._sections: list[Child] = [h("p.working", session.words("progress.working"))]
        self._done = 0.0
        self._rows: dict[str, Node] = {}
        self._read_from: object = None
        self._drawn_from: object = None
        self._is_working = False

    def open(self) -> None:
        actions = {
            "game": self._choose_game,
            "month": self._turn_to,
            "more": self._show_more,
            "match": lambda game_id: self.session.work.for_panel(self._review(game_id)),
        }
        self.session.panels.open(Panel("progress", self._body, actions))
        self.session.work.spawn(self._warm_up())
        registry.action["measure"](self.session, "")

    async def _warm_up(self) -> None:
        """A browser is slow to write its first number and dates: do it while the store reads."""
        session = self.session
        await session.host.sleep(0)
        session.words.number(0)
        for style in DATE_STYLES:
            await session.host.sleep(0)
            session.words.date(self.month.isoformat(), style)

    def _body(self) -> Child:
        if not self._is_working and self._drawn_from != self._wanted():
            self._is_working = True
            self.session.work.spawn(self._catch_up())
        return self._sections

    def _sources(self) -> object:
        """Changes when costs arrive late, a backup is restored or a match ends."""
        session = self.session
        tables = [game.costs for game in session.state.tables.values() if game.costs]
        return history.revision(session), tables, session.words

    def _wanted(self) -> object:
        return self._sources(), self.game, self.month, self.count

    async def _catch_up(self) -> None:
        session, sources = self.session, self._sources()
        if sources != self._read_from:
            self._read, self._rows = await self._figures(), {}
            self._read_from = sources = self._sources()
        if self._read:
            self.game = self.game or _first_game(session, self._read.games)
            self._read = await _with_enough(session, self._read, self.game, self.count)
        self._drawn_from = sources, self.game, self.month, self.count
        sections = await session.work.sliced(self._draw())
        await session.host.sleep(0)
        # All of it at once would hold up a slow phone.
        for count in range(len(self._sections) + AT_A_TIME, len(sections), AT_A_TIME):
            self._sections = sections[:count]
            session.show()
            await session.host.sleep(FRAME_SECONDS)
        self._sections = sections
        self._is_working = False
        await session.save()  # with any summary that had to be made again

    async def _figures(self) -> Figures | None:
        """None if the store cannot be read."""
        session = self.session
        learnt = await knowledge.load(session)
        while True:
            try:
                ledger = await totals.ledger(session, self._on_rebuilding)
            except StorageError:
                return None
            sources, playing = self._sources(), history.seated(session)
            games = await session.work.sliced(added_up(ledger, playing))
            if sources == self._sources():
                seated = {each.id for each in playing}
                return Figures(games, [e for e in ledger.recent if e.id not in seated], learnt)

    def _on_rebuilding(self, done: float) -> None:
        """A bar is worth showing only for a history that takes many slices to read."""
        before, self._done = self._done, done
        if not self._read and done - before < 0.05 and int(50 * done) > int(50 * before):
            self._sections = [progress(self.session.words("progress.working"), done)]
            self.session.show()

    def _draw(self) -> Thinking[list[Child]]:
        if not self._read:
            return [h("p", self.session.words("storage.unreadable"))]
        sections: list[Child] = []
        for section in self._parts(self._read):
            if section:
                sections.append(section)
            yield
        return sections

    def _parts(self, figures: Figures) -> Iterator[Child]:
        session, game = self.session, figures.games[self.game]
        words, date_of = session.words, session.host.date
        yield results.games(words, self.game)
        yield rating_card(words, game)
        yield results.results(words, game, session.state.shown_streak)
        yield cups(words, figures.games.values(), date_of)
        yield mistakes.costs(words, game.costs, date_of)
        yield mistakes.ideas(words, game, figures.learnt)
        yield calendar(words, game, self.month, self._today())
        yield luck.luck(words, game)
        latest = [each for each in reversed(figures.latest) if game_of(each) == self.game]
        for each in latest[: self.count]:
            if each.id not in self._rows:
                self._rows[each.id] = matches.match(words, each, date_of)
                yield None
        rows = [self._rows[each.id] for each in latest[: self.count]]
        yield matches.history(words, rows, game.listed)

    def _today(self) -> date:
        return date.fromisoformat(days.today(self.session))

    def _choose_game(self, game: str) -> None:
        self.game, self.count = game, PAGE
        self.session.show()

    def _turn_to(self, month: str) -> None:
        if month:
            self.month = date.fromisoformat(month)
            self.session.show()

    def _show_more(self, _: str) -> None:
        self.count += 2 * PAGE
        self.session.show()

    async def _review(self, game_id: str) -> None:
        session = self.session
        if sitting := await history.sitting(session, game_id):
            review.open_review(session, sitting.open, sitting)
        else:
            text = session.words("storage.match_unreadable")
            session.panels.open(Panel("problem", lambda: dialogs.message(text)))


async def _with_enough(session: Session, figures: Figures, game: str, count: int) -> Figures:
    """The whole history is read only for a list that goes back beyond its latest matches."""
    held = sum(game_of(each) == game for each in figures.latest)
    if held >= figures.games[game].listed or count <= KEPT_APART:
        return figures
    try:
        everything = await history.summaries(session)
    except StorageError:
        return figures
    seated = {each.id for each in history.seated(session)}
    return figures._replace(latest=[e for e in everything if e.mode.is_kept and e.id not in seated])


def _first_game(session: Session, games: dict[str, Totals]) -> str:
    """The game on the table, if there is anything to say of it."""
    game = session.state.sitting.mode.variant.name
    return game if games[game].deals or games[game].listed else TWO.name


@action("progress")
def open_progress(session: Session, _: str) -> None:
    ProgressScreen(session).open()
