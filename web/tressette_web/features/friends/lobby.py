"""The lobby of a live table, and the questions that its host is asked."""

from collections.abc import Callable

from tressette_core.variants import VARIANTS
from tressette_web.features.friends.introducing import Actions, Invitation, NameAndFace
from tressette_web.features.table.new_match import Choosing
from tressette_web.flow.friends import live_tables
from tressette_web.flow.friends.live_table import LOBBY, HostsPowers, LiveTable
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import act
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.settings import Terms
from tressette_web.screens.friends import lobby
from tressette_web.screens.markup import Child


class LobbyScreen:
    def __init__(self, session: Session, table: LiveTable) -> None:
        self._session, self._table = session, table
        self._self, self._invitation = NameAndFace(session), Invitation(session)
        self._picked: int | None = None
        self._drawn_by_lot: object = None  # the chairs that came of it

    def open(self) -> None:
        session, table = self._session, self._table
        actions: Actions = {
            "terms": lambda _: self._choose_terms(),
            "pick": lambda seat: self._pick(None if int(seat) == self._picked else int(seat)),
            "move": lambda to: self._with_picked(lambda host, seat: host.move(seat, int(to))),
            "remove": lambda _: self._ask_to_remove(),
            "lots": lambda _: self._draw_lots(),
            "gather": lambda _: self._ask("drop-match", lambda host: host.gather()),
            "start": lambda _: table.as_host(lambda host: host.start()),
            "stand-up": lambda _: table.ask_to_leave(),
            "knock-again": lambda _: table.attend(),
            "give-way": lambda _: table.give_way(),
            "friends": lambda _: self._offer_a_set(),
        }
        actions |= self._self.actions | self._invitation.actions
        table.stand_up()
        live_tables.of(session).wait_in(Panel(LOBBY, self._body, actions))
        session.work.for_panel(self._invitation.to(table.code))

    def _body(self) -> Child:
        shown = self._table.lobby
        parts = self._self.body(), self._invitation.body()
        is_by_lot = self._drawn_by_lot == shown.chairs
        return lobby.lobby(self._session.words, shown, *parts, self._picked, is_by_lot)

    def _choose_terms(self) -> None:
        session, shown = self._session, self._table.lobby

        def go_ahead(terms: Terms) -> None:
            self._table.as_host(lambda host: host.choose(terms.rules, terms.level))
            session.panels.close()

        own = session.state.settings.terms_of(VARIANTS[shown.rules.game]).own
        games = [each for each in VARIANTS.values() if len(each.seats) > len(shown.friends)]
        Choosing(
            session, Terms(shown.rules, shown.level, own), go_ahead, "live.terms", games
        ).open()

    def _pick(self, seat: int | None) -> None:
        self._picked = seat
        self._session.show()

    def _with_picked(self, change: Callable[[HostsPowers, int], None]) -> None:
        if (seat := self._picked) is not None:
            self._table.as_host(lambda host: change(host, seat))
        self._pick(None)

    def _draw_lots(self) -> None:
        self._table.as_host(lambda host: host.draw_lots())
        self._drawn_by_lot = self._table.lobby.chairs
        self._pick(None)

    def _ask_to_remove(self) -> None:
        """Nothing happens if the seat changes hands while the question is open."""
        chair = next(
            (each for each in self._table.lobby.friends if each.seat == self._picked), None
        )

        def remove(host: HostsPowers) -> None:
            if chair and chair[:2] in (each[:2] for each in self._table.lobby.friends):
                host.remove(chair.seat)

        if chair:
            self._picked = None
            self._ask("remove-guest", remove, who=self._session.words.the(chair.who))

    def _ask(self, name: str, change: Callable[[HostsPowers], None], **values: str) -> None:
        session = self._session

        def go_ahead() -> None:
            session.panels.close()
            self._table.as_host(change)

        tables.ask(session, name, session.words.sentence(f"{name}.question", **values), go_ahead)

    def _offer_a_set(self) -> None:
        self._session.panels.clear()
        self._table.leave()
        act(self._session, "friends")


def answer_knock(session: Session, table: LiveTable, key: str) -> None:
    def answer(change: Callable[[HostsPowers], None]) -> None:
        session.panels.close()
        table.as_host(change)

    actions: Actions = {
        "give-seat": lambda seat: answer(lambda host: host.give_seat(key, int(seat))),
        "decline": lambda _: answer(lambda host: host.decline(key)),
    }
    session.panels.open(
        Panel("knock", lambda: lobby.knock(session.words, table.lobby, key), actions)
    )
