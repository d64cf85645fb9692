"""Entering a real hand, a tap at a time, while the coach thinks about it."""

import asyncio
from collections.abc import Callable, Iterable
from functools import reduce

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.asking.likeness import Shape, shape_of, shapes_held
from tressette_core.coach.asking.possible_entries import ImpossibleError, entered, retold
from tressette_core.coach.asking.recollection import NO_MORE_ACCUSI, Entry, Recollection, Step
from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_core.variants import VARIANTS, Variant
from tressette_web.features import links, sharing
from tressette_web.features.ask.correcting import Correcting, offer_after, with_signal
from tressette_web.features.ask.terms import choose_terms
from tressette_web.features.asked_hand import PANEL, asker
from tressette_web.flow.host import Panel
from tressette_web.flow.learning import asking
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks
from tressette_web.model.learning.counsel import Counsel
from tressette_web.model.modes import MODES
from tressette_web.saving.asked_format import ask_link, can_be_linked, told_from_link
from tressette_web.saving.links import AskedHand
from tressette_web.saving.vault import StorageError
from tressette_web.screens import cards, dialogs
from tressette_web.screens.ask import panels
from tressette_web.screens.ask.choices import Offer, entry_spelt
from tressette_web.screens.markup import Child, h
from tressette_web.words.asking import refusal
from tressette_web.words.catalogue import Words


class Asking:
    def __init__(
        self, session: Session, offer: Offer, displaced: Recollection | None, at_stake: set[Shape]
    ) -> None:
        self._session, self._told, self._at_stake = session, offer.told, at_stake
        self._displaced = displaced
        #: After a tap, these two are behind `_told` until it is worked out, and saved.
        self._offer, self._drawn = offer, offer.told
        self._for_undo: list[Recollection] = []
        self._counsel = Counsel()
        self._declarer, self._news = 2, ""
        self._thinking: asyncio.Task[None] | None = None

    def open(self) -> None:
        session = self._session
        edits: dict[str, Callable[[str], object]] = {
            "say": self._say,
            "game": self._choose_game,
            "declarer": self._choose_declarer,
            "correct": self._correct,
            "terms": lambda _: choose_terms(session, self._told, self._retell),
            "new-hand": lambda _: self._become(Recollection(self._told.rules)),
            "other-hand": self._swap_hands,
            "share-hand": self._share,
        }
        actions = {name: self._if_on_show(edit) for name, edit in edits.items()}
        actions |= {"enter": self._enter, "take-back": self._undo}
        _in_place_of_the_wait(session, Panel(PANEL, self._body, actions))
        session.work.for_panel(self._stay_open())

    async def _stay_open(self) -> None:
        self._note_open(True)
        self._show(self._told)
        try:
            await asyncio.Future()  # closing the panel cancels it
        finally:
            self._stop_thinking()
            self._note_open(False)

    def _note_open(self, is_open: bool) -> None:
        """So that a reload comes back here."""
        self._session.choose(self._session.state.settings.changed(at_ask=is_open))
        self._session.save()

    @property
    def _words(self) -> Words:
        return self._session.words.of(self._told.rules.game)

    def _is_declined(self, told: Recollection) -> bool:
        held = {shape_of(told.dealt)} if told.leader is None else shapes_held([told.view])
        return not held.isdisjoint(self._at_stake)

    def _body(self) -> Child:
        state, offer = self._session.state, self._offer
        told, words = offer.told, self._session.words.of(offer.told.rules.game)
        self._drawn = told
        if self._is_declined(told):
            return panels.declined(words, bool(self._displaced))
        look, can_undo = cards.look(state, words), bool(self._for_undo or told.entries)
        return h(
            "div.study",
            panels.entering(look, offer, self._declarer, self._counsel, self._news, can_undo),
            panels.notes(
                look, told, self._counsel, state.notice, can_be_linked(told), bool(self._displaced)
            ),
        )

    def _if_on_show(self, edit: Callable[[str], object]) -> Callable[[str], object]:
        """A tap is for what the player saw."""

        def act(value: str) -> None:
            if self._drawn is self._told:
                edit(value)

        return act

    # What the player does

    def _enter(self, value: str) -> None:
        """A quick thumb may be ahead of the screen, for as long as it is cards that are due."""
        told, steps = self._told, {self._drawn.step, self._told.step}
        if not (told is self._drawn or steps == {Step.HAND} or steps <= {Step.PLAY, Step.DRAW}):
            return
        entry = entry_spelt(told, value)
        if entry.step is Step.HAND and entry in told.entries:
            others = (each for each in told.entries if each != entry)
            self._become(Recollection(told.rules, told.score, others))
        else:
            self._try(told, entry)

    def _say(self, signal: str) -> None:
        told = self._told
        if (lead := self._offer.lead) is not None:
            # The answer on a marafona may have come in between.
            said = with_signal(told.entries[lead], signal)
            self._try(told.before(lead), said, *told.entries[lead + 1 :])
        else:
            self._tell(self._words("ask.signal.after"))

    def _try(self, told: Recollection, *entries: Entry) -> None:
        try:
            after = reduce(entered, entries, told)
        except ImpossibleError as error:
            self._tell(refusal(error, self._words))
        else:
            self._become(after)

    def _tell(self, news: str) -> None:
        self._news = news
        self._session.show()

    def _choose_game(self, game: str) -> None:
        if game != self._told.rules.game:
            rules = _blank(self._session, VARIANTS[game]).rules
            self._become(Recollection(rules, (), self._told.entries))

    def _choose_declarer(self, seat: str) -> None:
        self._declarer = int(seat)
        self._session.show()

    def _correct(self, index: str) -> None:
        Correcting(self._session, self._told, int(index), self._retell).open()

    def _retell(self, start: Recollection, later: Iterable[Entry]) -> None:
        """From a panel over this one: as many of the `later` entries as still fit."""
        session, later = self._session, list(later)

        async def retell() -> None:
            told, error = await session.work.sliced(retold(start, later))
            fitting = told.entries[len(start.entries) :]
            lost = _counted(later) - _counted(fitting) if error else 0
            session.panels.close()
            self._become(told, self._words("ask.dropped", n=lost) if lost else "")

        session.work.for_panel(retell())

    def _undo(self, _: str) -> None:
        if self._for_undo:
            self._show(self._for_undo.pop())
        elif self._told.entries:
            self._show(self._told.before(-1))

    def _swap_hands(self, _: str) -> None:
        if wanted := self._displaced:
            self._displaced, self._for_undo = self._told if self._told.entries else None, []
            asking.keep_displaced(self._session, self._displaced)
            self._show(wanted)
            self._session.host.reveal("entering")

    def _share(self, _: str) -> None:
        words, told = self._words, self._told
        text = words("ask.share.text", game=words(f"share.game.{told.rules.game}"))
        sharing.share(self._session, text, ask_link(told))

    # What follows from it

    def _become(self, told: Recollection, news: str = "") -> None:
        self._for_undo.append(self._told)
        self._show(told, news)

    def _show(self, told: Recollection, news: str = "") -> None:
        self._told, self._news = told, news
        self._stop_thinking()
        asking.keep(self._session, told)
        self._thinking = self._session.work.spawn(self._think(told))

    def _stop_thinking(self) -> None:
        if self._thinking:
            self._thinking.cancel()

    async def _think(self, told: Recollection) -> None:
        session, before = self._session, self._offer.told
        if before is not told:
            self._offer = await session.work.sliced(_offer(told))
        await session.save()
        # From one card to the next the pack stays where it is, however it was scrolled.
        if before.step is Step.ACCUSI or abs(len(before.entries) - len(told.entries)) > 1:
            session.host.reveal("entering")
        if not self._is_declined(told) and (due := self._counsel.work_on(told)):
            await networks.wait_for_odds(session, told.variant)
            for work in due:
                await session.work.sliced(work)
                session.show()


def _offer(told: Recollection) -> Thinking[Offer]:
    """A signal can be given to a lead until the next card falls."""
    is_led = told.step is Step.PLAY and len(told.view.trick) == 1
    plays = [index for index, each in enumerate(told.entries) if each.step is Step.PLAY]
    return offer_after(told, len(told.entries), plays[-1] if is_led else None)


def _counted(entries: Iterable[Entry]) -> int:
    return sum(each != NO_MORE_ACCUSI for each in entries)


@asker("asking")
async def begin(session: Session, link: AskedHand | None) -> None:
    """With the link's hand, or else the one that was left."""
    try:
        linked = await session.work.sliced(told_from_link(link)) if link else None
        at_stake = shapes_held(await asking.views_at_stake(session))
        told, displaced = await asking.read(session, linked)
    except ImpossibleError as error:
        cause = refusal(error, session.words.of(error.told.rules.game))
        session.panels.clear()
        session.speech.notify(session.words("link.impossible", cause=cause))
    except InputError as error:
        links.refuse(session, error)
    except StorageError:
        text = session.words("ask.unreadable")
        _in_place_of_the_wait(session, Panel("problem", lambda: dialogs.message(text)))
        session.show()
    else:
        told = told or _blank(session, MODES[session.state.settings.home].variant)
        Asking(session, await session.work.sliced(_offer(told)), displaced, at_stake).open()


def _in_place_of_the_wait(session: Session, panel: Panel) -> None:
    session.panels.set(*(panel if each.name == PANEL else each for each in session.panels))


def _blank(session: Session, variant: Variant) -> Recollection:
    """Under the player's rules. Few deals are a match's first, so no 4 of coins is assumed."""
    return Recollection(session.state.settings.rules(variant)._replace(first=Rules().first))
