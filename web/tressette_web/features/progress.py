"""The progress screen. It adds the history up afresh whenever that has changed."""

from collections.abc import Iterator
from datetime import date

from tressette_core.ai.thinking import Thinking
from tressette_core.variants import TWO
from tressette_web.features import daily, home, review
from tressette_web.flow import history, learning
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.learning import Learning
from tressette_web.model.progress import Progress, add_up
from tressette_web.saving.vault import StorageError
from tressette_web.screens import dialogs
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.progress import mistakes, results
from tressette_web.screens.progress.calendar import calendar
from tressette_web.screens.progress.rating import standing
from tressette_web.words.locale import DATE_STYLES

PAGE = 10
AT_A_TIME = 2  # sections
FRAME_SECONDS = 0.017


class Screen:
    """Reading, adding up and drawing are each done in slices, and shown when whole."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.game = ""
        self.month = self._today().replace(day=1)
        self.count = PAGE
        self._read: tuple[Progress, Learning] | None = None
        self._sections: list[Child] = [h("p.working", session.words("progress.working"))]
        self._rows: dict[str, Node] = {}
        self._read_from: object = None
        self._drawn_from: object = None
        self._is_working = False

    def open(self) -> None:
        actions = {
            "game": self._choose_game,
            "month": self._turn_to,
            "more": self._show_more,
            "match": lambda game_id: self.session.for_panel(self._review(game_id)),
        }
        self.session.open(Panel("progress", self._body, actions))
        self.session.spawn(self._warm_up())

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
            self.session.spawn(self._catch_up())
        return self._sections

    def _sources(self) -> object:
        """Changes when costs arrive late, a backup is restored or a match ends."""
        session = self.session
        tables = [game.costs for game in session.state.tables.values() if game.costs]
        return session.vault.revision, tables, session.words

    def _wanted(self) -> object:
        return self._sources(), self.game, self.month, self.count

    async def _catch_up(self) -> None:
        session, sources = self.session, self._sources()
        if sources != self._read_from:
            self._read_from, self._read, self._rows = sources, await _read(session), {}
        if self._read:
            self.game = self.game or _first_game(session, self._read[0])
        self._drawn_from = sources, self.game, self.month, self.count
        sections = await session.work(self._draw())
        await session.host.sleep(0)
        # All of it at once would hold up a slow phone.
        for count in range(len(self._sections) + AT_A_TIME, len(sections), AT_A_TIME):
            self._sections = sections[:count]
            session.show()
            await session.host.sleep(FRAME_SECONDS)
        self._sections = sections
        self._is_working = False
        await session.save()  # with any summary that had to be made again

    def _draw(self) -> Thinking[list[Child]]:
        if not self._read:
            return [h("p", self.session.words("storage.unreadable"))]
        sections: list[Child] = []
        for section in self._parts(*self._read):
            if section:
                sections.append(section)
            yield
        return sections

    def _parts(self, progress: Progress, learnt: Learning) -> Iterator[Child]:
        session, totals = self.session, progress.games[self.game]
        words, date_of = session.words, session.host.date
        is_for_two = totals.variant == TWO
        yield results.games(words, self.game)
        yield is_for_two and standing(words, progress.rating, progress.rated_deals)
        yield mistakes.costs(words, totals, date_of)
        yield mistakes.ideas(words, totals, learnt)
        yield is_for_two and calendar(words, progress.days, self.month, self._today())
        yield results.results(words, totals, session.state.shown_streak)
        yield results.luck(words, totals)
        latest = totals.history[: -self.count - 1 : -1]
        for each in latest:
            if each.id not in self._rows:
                self._rows[each.id] = results.match(words, each, date_of)
                yield None
        yield results.history(words, [self._rows[each.id] for each in latest], len(totals.history))

    def _today(self) -> date:
        return date.fromisoformat(daily.today(self.session))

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
            session.open(Panel("problem", lambda: dialogs.message(text)))


async def _read(session: Session) -> tuple[Progress, Learning] | None:
    try:
        summaries = await history.summaries(session)
    except StorageError:
        return None
    playing = history.seated(session)
    await session.host.sleep(0)
    return await session.work(add_up(summaries, playing)), await learning.load(session)


def _first_game(session: Session, progress: Progress) -> str:
    """The game on the table, if there is anything to say of it."""
    game = session.state.sitting.mode.variant.name
    return game if progress.games[game].deals else TWO.name


@action("progress")
def open_progress(session: Session, _: str) -> None:
    Screen(session).open()


@home.note("progress")
def about(session: Session) -> str:
    return session.words("progress.about")
