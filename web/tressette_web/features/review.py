"""Reviewing a match: choosing a deal, stepping through it, and trying it again."""

import asyncio
from collections.abc import Callable

from tressette_core.coach import luck
from tressette_core.coach.chance import chances
from tressette_core.table.match import Match
from tressette_web.features import fairness, links, sharing
from tressette_web.flow import costs, practising
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model import modes
from tressette_web.model.aims import Aim, Practice
from tressette_web.model.cast import Cast, cast_against
from tressette_web.model.sitting import Sitting
from tressette_web.model.study import Study
from tressette_web.model.turning import US
from tressette_web.saving.links import SharedDeal, challenge_link, review_link
from tressette_web.screens import cards, lines, review
from tressette_web.screens import luck as luck_screen
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import button, buttons, progress, row, section
from tressette_web.words import narration


@action("review")
def review_the_table(session: Session, _: str) -> None:
    open_review(session, session.state.sitting.open, session.state.sitting)


@links.viewer("review")
def review_shared(session: Session, shared: SharedDeal) -> None:
    match = Match(shared.deal.rules, (shared.deal,))
    Reviewing(session, match, None, shared.level, is_whole=False).open()


def open_review(session: Session, match: Match, sitting: Sitting | None = None) -> None:
    """`sitting` is the match's own, where it was played here."""
    is_whole = not (sitting and sitting.mode.is_practice)
    Reviewing(session, match, sitting, sitting and sitting.level, is_whole).open()


class Reviewing:
    """`is_whole` says that the deals make up a match, so that there is a chance of winning it."""

    def __init__(
        self,
        session: Session,
        match: Match,
        sitting: Sitting | None,
        level: str | None,
        is_whole: bool,
    ) -> None:
        self.session, self.match, self.sitting = session, match, sitting
        self.known_level, self.is_whole = level, is_whole
        self.start = sitting.aim.start if sitting and sitting.aim else 0
        # A deal that anyone might still play on keeps its hidden cards hidden.
        has_ended = sitting is not None and sitting.has_ended
        self.indexes = [
            index
            for index, deal in enumerate(match.deals)
            if (deal.is_over or has_ended) and len(deal.plays) > self.start
        ]
        self.index = 0
        self.done = 0.0
        self._study: Study | None = None
        self._task: asyncio.Task[None] | None = None

    def open(self) -> None:
        session, sitting = self.session, self.sitting
        actions: dict[str, Callable[[str], object]] = {
            "deal": lambda value: self._choose(int(value)),
            "export": lambda _: self._export(),
        }
        once_studied: dict[str, Callable[[Study, str], object]] = {
            "step": lambda study, value: self._show(study.at(int(value))),
            "jump": lambda study, value: self._show(study.at(int(value)), reveal=True),
            "back": lambda study, _: self._show(study.at(study.step - 1)),
            "forward": lambda study, _: self._show(study.at(study.step + 1)),
            "retry": lambda study, _: self._retry(study),
            "lines": lambda study, _: _open_lines(session, study),
            "luck": lambda study, _: _open_luck(session, study),
            "share-challenge": lambda study, _: self._share_challenge(study),
            "share-review": lambda study, _: self._share_review(study),
        }
        actions |= {name: self._with_study(do) for name, do in once_studied.items()}
        if sitting:
            actions["fairness"] = lambda _: fairness.show(session, sitting)
        session.open(Panel("review", self._body, actions))
        if self.indexes:
            self._choose(self.indexes[-1])

    def _export(self) -> None:
        if self.sitting:
            sharing.export_game(self.session, self.sitting.id)
        else:
            sharing.export_match(self.session, self.match)

    def _with_study(self, do: Callable[[Study, str], object]) -> Callable[[str], object]:
        return lambda value: self._study and do(self._study, value)

    def _choose(self, index: int) -> None:
        self.index, self._study, self.done = index, None, 0.0
        if self._task:
            self._task.cancel()
        self._task = self.session.for_panel(self._analyse())

    async def _analyse(self) -> None:
        session, deal = self.session, self.match.deals[self.index]
        session.show()
        found = await costs.reviewed(session, deal, self._progress, self.start)
        odds = await session.work(chances(deal, found)) if self.is_whole else ()
        study = Study(deal, found, odds, self._cast())
        self._show(study.at(next(map(study.step_of, study.moments), 0)), reveal=True)

    def _cast(self) -> Cast | None:
        """Those who played this deal, whoever has come to the table since."""
        sitting = self.sitting
        if sitting and self.index + 1 < sitting.number and not sitting.has_friends:
            return cast_against(sitting.variant, sitting.opponents[self.index].level)
        return sitting and sitting.cast

    def _progress(self, done: float) -> None:
        if done - self.done >= 0.05:
            self.done = done
            self.session.show()

    def _show(self, study: Study, reveal: bool = False) -> None:
        self._study = study
        self.session.show()
        if reveal:
            self.session.host.reveal("replay")

    def _opponent(self) -> tuple[str, int]:
        """The level and seed that played this deal, so that the same cards get the same replies."""
        if self.sitting and self.sitting.opponents:
            return self.sitting.opponents[self.index]
        level = self.known_level or self.session.state.settings.level
        return level, self.session.host.chance.getrandbits(48)

    def _retry(self, study: Study) -> None:
        points = study.deal.points
        aim = Aim(points[US] if points else None, study.verdict.play)
        practising.start(self.session, Practice(modes.RETRY, study.deal, *self._opponent(), aim))

    def _share_challenge(self, study: Study) -> None:
        text = self.session.words("share.challenge.text", n=study.deal.position.points[US])
        sharing.share(self.session, text, challenge_link(study.deal, *self._opponent()))

    def _share_review(self, study: Study) -> None:
        text = self.session.words("share.review.text")
        sharing.share(
            self.session, text, review_link(study.deal, self.known_level and self._opponent()[0])
        )

    def _body(self) -> Child:
        words, study = self.session.words, self._study
        if study is None:
            nothing = h("p", words("review.nothing"))
            waiting = progress(words("review.working"), self.done) if self.indexes else nothing
            return h("div.notes", waiting, self._deals(), self._keeping())
        look = cards.look(self.session.state, words)
        level = narration.level_name(self.session.state.settings.level, words)
        is_played_whole = study.deal.is_over and not self.start
        return h(
            "div.study",
            review.replay(look, study),
            h(
                "div.notes",
                review.verdict_card(look, study, "" if self.known_level else f"({level})"),
                review.findings(words, study),
                is_played_whole and self._skill(study),
                self._deals(),
                h("p.aside", words(f"review.method.{len(study.deal.variant.seats)}")),
                self._keeping(),
            ),
        )

    def _skill(self, study: Study) -> Child:
        words = self.session.words
        if study.deal.variant.has_stock:
            return row("luck", words("panel.luck"), words("split.about"))
        return luck_screen.costs_by_seat(words, study)

    def _deals(self) -> Child:
        label = self.session.words("review.deal")
        tabs = (
            button("deal", str(i + 1), value=i, kind="option", aria_pressed=i == self.index)
            for i in self.indexes
        )
        options = h("div.options", tabs, role="group", aria_label=label)
        return len(self.indexes) > 1 and section(label, options)

    def _keeping(self) -> Child:
        words, sitting, study = self.session.words, self.sitting, self._study
        is_shelved = sitting and any(each.id == sitting.id for each in self.session.state.shelf)
        kinds = ["challenge"] * bool(sitting and not self.start) + ["review"]
        return section(
            words("review.keep"),
            buttons(
                bool(study and study.deal.is_over)
                and (button(f"share-{kind}", words(f"share.{kind}")) for kind in kinds),
                button("export", words("export")),
                bool(sitting and sitting.mode.is_sealed)
                and button("fairness", words("offer.fairness")),
                button("resume", words("review.resume"), value=sitting.id)
                if sitting and is_shelved
                else None,
            ),
        )


def _open_lines(session: Session, study: Study) -> None:
    verdict, tricks = study.verdict, 1
    if not verdict.better:
        return
    last = len(verdict.better.tricks)

    def move(step: int) -> None:
        nonlocal tricks
        tricks = min(max(tricks + step, 1), last)
        session.show()

    def play_out(_: str) -> None:
        aim = Aim(int(verdict.value(verdict.best)), verdict.play)
        practising.start(session, Practice(modes.ENDING, study.deal, "master", 0, aim))

    def body() -> Child:
        return lines.side_by_side(cards.look(session.state, session.words), study, tricks)

    actions = {"back": lambda _: move(-1), "forward": lambda _: move(1), "play-out": play_out}
    session.open(Panel("lines", body, actions))


def _open_luck(session: Session, study: Study) -> None:
    measured: luck.Luck | None = None

    async def measure() -> None:
        nonlocal measured
        measured = await session.work(luck.measure(study.deal))
        session.show()

    def body() -> Child:
        words = session.words
        if measured is None:
            return progress(words("review.working"), None)
        return luck_screen.split(words, study, measured)

    session.open(Panel("luck", body))
    session.for_panel(measure())
