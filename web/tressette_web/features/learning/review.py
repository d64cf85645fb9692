"""Reviewing a match: choosing a deal, stepping through it, and trying it again."""

import asyncio
from collections.abc import Callable, Iterator

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach.chance import chances
from tressette_core.coach.puzzles import solver
from tressette_core.coach.review import review_deal
from tressette_core.table.match import Deal, Match
from tressette_web.features import links, sharing
from tressette_web.features.learning import as_seen, second_look
from tressette_web.features.table import fairness
from tressette_web.flow.host import Panel
from tressette_web.flow.jobs.tasks import Job
from tressette_web.flow.learning import costs, practising
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model import modes
from tressette_web.model.learning.study import Study
from tressette_web.model.modes import Mode
from tressette_web.model.table.aims import Aim, Practice
from tressette_web.model.table.cast import Cast, cast_against
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import US
from tressette_web.saving.links import SharedDeal, challenge_link, review_link
from tressette_web.screens import cards
from tressette_web.screens.learning import findings, review, verdicts
from tressette_web.screens.markup import Child, classes, h
from tressette_web.screens.widgets import button, buttons, progress, row, section
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

#: A review is put up in parts, a frame apart, from the top: all at once it holds up the page.
FELT, VERDICT, WHOLE = range(3)
FRAME_SECONDS = 0.02


@action("review")
def review_the_table(session: Session, play: str) -> None:
    sitting = session.state.sitting
    open_review(session, sitting.open, sitting, int(play) if play else None)


@links.viewer("review")
def review_shared(session: Session, shared: SharedDeal) -> None:
    match = Match(shared.deal.rules, (shared.deal,))
    Reviewing(session, match, None, shared.level, is_whole=False).open()


def open_review(
    session: Session, match: Match, sitting: Sitting | None = None, play: int | None = None
) -> None:
    """`sitting` is the match's own, where it was played here. `play` is one of its last deal."""
    is_whole = not (sitting and sitting.mode.is_practice)
    Reviewing(session, match, sitting, sitting and sitting.level, is_whole).open(play)


class Reviewing:
    """`is_whole` says that the deals make up a match, so that there is a chance of winning it."""

    def __init__(
        self,
        session: Session,
        match: Match,
        sitting: Sitting | None,
        level: str | None,
        is_whole: bool,
        cast: Cast | None = None,
    ) -> None:
        self.known_cast = cast
        self.session, self.match, self.sitting = session, match, sitting
        self.known_level, self.is_whole = level, is_whole
        self.start = sitting.aim.start if sitting and sitting.aim else 0
        # A deal that can still be played on here keeps its hidden cards hidden.
        has_ended = sitting is None or sitting.has_ended
        # An earlier release stored a second try with the deals that gave it its score.
        is_retry = sitting and sitting.mode in (modes.RETRY, modes.REPLAY)
        first = len(match.deals) - 1 if is_retry else 0
        self.indexes = [
            index
            for index, deal in enumerate(match.deals)
            if (deal.is_over or has_ended) and len(deal.plays) > self.start and index >= first
        ]
        self.index = 0
        self.done = 0.0
        self.is_as_seen = False
        self._study: Study | None = None
        self._drawn = WHOLE
        self._task: asyncio.Task[None] | None = None

    def open(self, play: int | None = None) -> None:
        session, sitting = self.session, self.sitting
        actions: dict[str, Callable[[str], object]] = {
            "deal": lambda value: self._choose(int(value)),
            "export": lambda _: self._export(),
        }
        once_studied: dict[str, Callable[[Study, str], object]] = {
            "step": lambda study, value: self._show(study.at_stop(int(value))),
            "jump": lambda study, value: self._show(study.at(int(value)), reveal=True),
            "why": lambda study, value: self._show(study.at(int(value), _origin(study))),
            "back": lambda study, _: self._show(study.at_stop(study.stop - 1)),
            "forward": lambda study, _: self._show(study.at_stop(study.stop + 1)),
            "more": lambda study, _: self._show(study._replace(lists_all=not study.lists_all)),
            "retry": lambda study, _: self._retry(study),
            "lines": lambda study, _: second_look.Watching(session, study).open(),
            "as-seen": lambda study, _: self._switch_sight(study),
            "luck": lambda study, _: second_look.open_luck(session, study),
            "share-challenge": lambda study, _: self._share_challenge(study),
            "share-review": lambda study, _: self._share_review(study),
        }
        actions |= {name: self._with_study(do) for name, do in once_studied.items()}
        if sitting:
            actions["fairness"] = lambda _: fairness.show(session, sitting)
        session.panels.open(Panel("review", self._body, actions))
        if self.indexes:
            self._choose(self.indexes[-1], play)

    def _export(self) -> None:
        if self.sitting:
            sharing.export_game(self.session, self.sitting.id)
        else:
            sharing.export_match(self.session, self.match)

    def _with_study(self, do: Callable[[Study, str], object]) -> Callable[[str], object]:
        return lambda value: self._study and do(self._study, value)

    def _choose(self, index: int, play: int | None = None) -> None:
        self.index, self._study, self.done = index, None, 0.0
        self._work_on(self._analyse(play))

    def _work_on(self, job: Job) -> None:
        if self._task:
            self._task.cancel()
        self._task = self.session.work.for_panel(job)

    async def _analyse(self, play: int | None) -> None:
        session, deal = self.session, self.match.deals[self.index]
        session.show()
        if self.sitting and self.sitting.mode.has_open_cards:
            found = await session.work.sliced(
                review_deal(deal, self.start, is_open=True), self._progress
            )
        else:
            found = await costs.reviewed(session, deal, self._progress, self.start)
        odds = await session.work.sliced(chances(deal, found)) if self.is_whole else ()
        aim = self.sitting and self.sitting.aim
        study = Study(deal, found, odds, self._cast(), aim.solution_from if aim else None)
        study = study._replace(hindsight=await session.work.sliced(_hindsight(study)))
        if self.is_as_seen:
            study = study._replace(odds=await as_seen.odds_at_each_choice(session, study))
        self._study = study.at(study.first_step if play is None else play - self.start)
        try:
            for self._drawn in (FELT, VERDICT):
                session.show()
                await session.host.sleep(FRAME_SECONDS)
            session.host.reveal("replay")
        finally:
            self._drawn = WHOLE
        session.show()

    def _switch_sight(self, study: Study) -> None:
        async def settle() -> None:
            odds = await as_seen.odds_at_each_choice(self.session, study) if self.is_as_seen else {}
            self._show(study._replace(odds=odds).at(study.step))

        self.is_as_seen = not self.is_as_seen
        self.session.show()
        self._work_on(settle())

    def _cast(self) -> Cast | None:
        """Those who played this deal, whoever has come to the table since."""
        sitting = self.sitting
        if sitting and sitting.mode.is_free and self.index + 1 < sitting.number:
            return cast_against(sitting.variant, sitting.opponents[self.index].level)
        return sitting.cast if sitting else self.known_cast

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
        mode, aim = self._to_beat(study.deal)
        aim = aim._replace(start=study.verdict.play)
        practice = Practice(mode, self._as_played(study.deal), *self._opponent(), aim)
        practising.start(self.session, practice)

    def _as_played(self, deal: Deal) -> Deal:
        """In a set the computer takes each deal by itself, whatever the points so far."""
        return deal.alone() if self.sitting and self.sitting.set else deal

    def _to_beat(self, deal: Deal) -> tuple[Mode, Aim]:
        """A second try speaks of "the first time" only where this person's is known."""
        sitting = self.sitting
        if sitting and sitting.aim and sitting.mode == modes.RETRY:
            return modes.RETRY, sitting.aim
        is_first = sitting and (not sitting.mode.is_practice or sitting.day)
        return modes.RETRY if is_first else modes.REPLAY, Aim.against(deal)

    def _share_challenge(self, study: Study) -> None:
        deal, words = self._as_played(study.deal), self.session.words
        key = "share.challenge.pair" if deal.variant.has_partners else "share.challenge.text"
        text = words(key, game=_named(deal, words), n=deal.position.points[US])
        sharing.share(self.session, text, challenge_link(deal, *self._opponent()))

    def _share_review(self, study: Study) -> None:
        text = self.session.words("share.review.text", game=_named(study.deal, self.session.words))
        sharing.share(
            self.session, text, review_link(study.deal, self.known_level and self._opponent()[0])
        )

    def _body(self) -> Child:
        words, study = self.session.words.of(self.match.rules.game), self._study
        if study is None:
            nothing = h("p", words("review.nothing"))
            waiting = progress(words("review.working"), self.done) if self.indexes else nothing
            return h("div.notes", waiting, self._deals(), self._keeping())
        look = cards.look(self.session.state, words)
        has_hidden = study.own_stops and not (self.sitting and self.sitting.mode.has_open_cards)
        is_waiting = has_hidden and self.is_as_seen and not study.odds
        return h(
            classes("div.study", crowded=len(study.deal.variant.seats) > 2),
            review.replay(look, study, self.is_as_seen if has_hidden else None),
            h("div.notes", self._notes(look, study, bool(is_waiting))),
        )

    def _notes(self, look: cards.Look, study: Study, is_waiting: bool) -> Iterator[Child]:
        words, state = look.words, self.session.state
        if self._drawn >= VERDICT:
            level = narration.level_name(state.settings.level, words)
            yield verdicts.verdict_card(look, study, "" if self.known_level else f"({level})")
        if self._drawn == WHOLE:
            yield bool(is_waiting and state.notice) and h("p", state.notice)
            yield not study.odds and verdicts.hindsight(look, study)
            yield findings.findings(words, study)
            if study.deal.is_over and study.deal.went_out is None and not self.start:
                yield self._skill(study)
            yield self._deals()
            yield h("p.aside", " ".join(map(words, _method(study))))
            yield self._keeping()

    def _skill(self, study: Study) -> Child:
        words = self.session.words
        if study.deal.variant.has_stock:
            return row("luck", words("panel.luck"), words("split.about"))
        return findings.others_losses(words, study)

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
        is_whole = study and study.deal.position.is_over and not self.start
        kinds = ["challenge"] * bool(sitting and is_whole) + ["review"]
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


def _hindsight(study: Study) -> Thinking[dict[int, dict[Card, int]]]:
    """For each estimated play that had a choice, where the coach can work it out."""
    found = {}
    for verdict in study.review.verdicts if study.deal.variant.has_partners else ():
        has_choice = len(verdict.values) > 1 and not verdict.exact and not verdict.chances
        if has_choice and (
            points := (yield from solver.hindsight(study.deal.rewound(verdict.play)))
        ):
            found[verdict.play] = points
        yield
    return found


def _origin(study: Study) -> int:
    """The step to come back to, after any number of taps on the others' cards."""
    return study.step if study.came_from is None else study.came_from


def _method(study: Study) -> Iterator[str]:
    """All that needs saying of how far the figures can be trusted is said here, once."""
    if all(each.exact for each in study.review.verdicts):
        yield "review.method.open"
    else:
        yield "review.method.stock" if study.deal.variant.has_stock else "review.method.hidden"
    if study.odds:
        yield "seen.method"
    elif study.hindsight:
        yield "review.method.hindsight"
    if study.chances:
        yield "review.method.chance"


def _named(deal: Deal, words: Words) -> str:
    """The game, for someone who has only a message to go by."""
    return words(f"share.game.{deal.rules.game}")
