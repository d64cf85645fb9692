"""The scorekeeper: the slate, for an evening with real cards."""

import asyncio
from collections.abc import Callable
from functools import partial

from tressette_core.variants import PAIRS
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import evening_store
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.scorekeeping import GAMES, MOST_LINES, ChalkedDeal, Slate
from tressette_web.model.table.players import tidy_name
from tressette_web.saving.vault import StorageError
from tressette_web.screens import dialogs, scorekeeper
from tressette_web.screens.markup import Child
from tressette_web.screens.widgets import progress
from tressette_web.words.catalogue import Words

Actions = dict[str, Callable[[str], object]]


class Pad:
    """Fills in a line, and tells `on_change`."""

    def __init__(self, evening: Slate, line: ChalkedDeal, on_change: Callable[[], object]) -> None:
        self._variant, self._on_change = evening.variant, on_change
        self.line, self.side = line, 0

    def choose(self, side: str) -> None:
        self.side = int(side)
        self._on_change()

    def give(self, points: str) -> None:
        """While the line is not whole, the turn passes to a side that has no points yet."""
        if int(points) <= self.line.room_for(self.side):
            self.line = line = self.line.giving(self.side, int(points))
            if not line.is_whole:
                later = (*self._variant.sides[self.side :], *self._variant.sides)
                self.side = next(side for side in later if line.given[side] is None)
            self._on_change()

    def declare(self, side_and_points: str) -> None:
        side, points = map(int, side_and_points.split())
        self.line = self.line.declaring(side, points, self._variant)
        self._on_change()

    def actions(self) -> Actions:
        return {"side": self.choose, "points": self.give, "accusi": self.declare}


class SettingUp:
    """Chooses the game, the names and the target, starting from those of `evening`."""

    def __init__(self, session: Session, evening: Slate) -> None:
        self._session, self._before = session, evening
        self._chosen = evening
        self._typed = dict(enumerate(evening.names))

    @property
    def evening(self) -> Slate:
        names = (tidy_name(self._typed.get(side, "")) for side in self._chosen.variant.sides)
        return self._chosen._replace(names=tuple(names))

    def form(self) -> Child:
        return scorekeeper.form(self._session.words, self._chosen, self._typed)

    def actions(self) -> Actions:
        sides = max(variant.sides for variant in GAMES.values())
        names = {f"name-{side}": partial(self._typed.__setitem__, side) for side in sides}
        return {"game": self._choose_game, "target": self._choose_target, **names}

    def _choose_game(self, game: str) -> None:
        is_as_before = GAMES[game] is self._before.variant
        self._chosen = self._before if is_as_before else Slate.of(GAMES[game])
        self._session.show()

    def _choose_target(self, target: str) -> None:
        self._chosen = self._chosen._replace(target=int(target))
        self._session.show()


class Scorekeeper:
    """One panel, which holds the form until there is an evening, and then the slate."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._evening = Slate.of(PAIRS)
        self._pad = Pad(self._evening, self._evening.draft, self._keep_draft)
        self._body: Callable[[], Child] = lambda: progress(session.words("keeper.reading"), None)
        self._actions: Actions = {}

    def open(self) -> None:
        session = self._session
        session.panels.open(Panel("scorekeeper", lambda: self._body(), self._actions))
        session.work.for_panel(self._stay_open())

    async def _stay_open(self) -> None:
        session = self._session
        try:
            evening = await evening_store.read(session)
        except StorageError:
            self._body = lambda: dialogs.message(session.words("keeper.unreadable"))
            session.show()
            return
        if evening:
            self._show_slate(evening)
        else:
            self._show_form()
        self._note_open(True)
        try:
            await asyncio.Future()  # closing the panel cancels it
        finally:
            self._note_open(any(panel.name == "scorekeeper" for panel in session.panels))

    def _note_open(self, is_open: bool) -> None:
        """The screen stays awake, and a reload comes back here."""
        session = self._session
        session.host.keep_awake(is_open)
        session.choose(session.state.settings.changed(at_slate=is_open))
        session.save()

    @property
    def _words(self) -> Words:
        return self._session.words.of(self._evening.variant.name)

    def _show_form(self) -> None:
        setting_up = SettingUp(self._session, self._evening)
        self._body = lambda: (setting_up.form(), scorekeeper.begin(self._words))
        self._actions |= setting_up.actions() | {"done": lambda _: self._keep(setting_up.evening)}

    def _show_slate(self, evening: Slate) -> None:
        self._evening, self._pad = evening, Pad(evening, evening.draft, self._keep_draft)
        self._body = lambda: scorekeeper.scorekeeper(
            self._words, self._evening, self._pad.side, self._session.state.storage_fault
        )
        self._actions |= self._pad.actions() | {
            "write": lambda _: self._write(self._evening.draft),
            "go-out": lambda side: self._write(self._evening.draft._replace(went_out=int(side))),
            "correct": self._correct,
            "another": lambda _: self._begin_another(),
            "set-up": lambda _: self._set_up(),
        }

    def _keep(self, evening: Slate) -> None:
        self._show_slate(evening)
        evening_store.keep(self._session, evening)

    def _keep_draft(self) -> None:
        self._evening = self._evening._replace(draft=self._pad.line)
        evening_store.keep(self._session, self._evening)

    def _write(self, line: ChalkedDeal) -> None:
        evening = self._evening
        if line.is_whole and evening.winner is None and len(evening.lines) < MOST_LINES:
            self._keep(evening.with_line(line))

    def _begin_another(self) -> None:
        if self._evening.winner is not None:
            self._keep(self._evening.next_match())

    def _return_with(self, evening: Slate) -> None:
        """To the slate, from the panels over it."""
        self._keep(evening)
        while self._session.panels.top.name != "scorekeeper":
            self._session.panels.close()

    def _correct(self, line_and_side: str) -> None:
        session, evening = self._session, self._evening
        index, side = map(int, line_and_side.split())
        pad = Pad(evening, evening.lines[index], session.show)
        pad.side = side

        def write(_: str) -> None:
            if pad.line.is_whole:
                self._return_with(evening.corrected(index, pad.line))

        def body() -> Child:
            return scorekeeper.correction(self._words, evening, index, pad.line, pad.side)

        actions = pad.actions() | {
            "write": write,
            "rub-out": lambda _: self._return_with(evening.corrected(index, None)),
        }
        session.panels.open(Panel("scorekeeper-line", body, actions))

    def _set_up(self) -> None:
        session, before = self._session, self._evening
        setting_up = SettingUp(session, before)

        def wipe(_: str) -> None:
            wiped = setting_up.evening.wiped()
            text = session.words("wipe.question")
            tables.ask(session, "wipe", text, lambda: self._return_with(wiped))

        def finish(_: str) -> None:
            if before.is_blank or setting_up.evening.variant is before.variant:
                self._return_with(setting_up.evening)
            else:
                wipe("")

        def body() -> Child:
            return setting_up.form(), scorekeeper.finish(self._words, not before.is_blank)

        actions = setting_up.actions() | {"done": finish, "wipe": wipe}
        session.panels.open(Panel("scorekeeper-form", body, actions))


@action("scorekeeper")
def open_scorekeeper(session: Session, _: str) -> None:
    Scorekeeper(session).open()
