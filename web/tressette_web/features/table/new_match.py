"""Choosing the rules and the opponents of a new match."""

from collections.abc import Callable, Collection
from typing import Any

from tressette_core.house_rules import named_sets, rules_offered, set_name
from tressette_core.rules import Rules
from tressette_core.variants import VARIANTS, Variant, variant_of
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.modes import FREE_PLAY, MODES
from tressette_web.model.settings import Terms
from tressette_web.screens.markup import Child
from tressette_web.screens.new_match import OWN, new_match

_WHEN_ON = {"first": "four"}


def switched(rules: Rules, name: str) -> Rules:
    """With that rule turned on, or off."""
    off = getattr(Rules(), name)
    value: Any = _WHEN_ON.get(name, True) if getattr(rules, name) == off else off
    return rules._replace(**{name: value})


def _carried(chosen: Terms, usual: Terms, there: Terms) -> Terms:
    """Another game's terms, `there`, with those changes from the usual that it allows."""
    game, name = there.rules.game, set_name(chosen.rules)
    if chosen.level != usual.level:
        there = there._replace(level=chosen.level)
    if chosen.rules == usual.rules:
        return there
    if name:
        return there._replace(rules=named_sets(game).get(name, there.rules))
    shared = set(rules_offered(game)).intersection(rules_offered(chosen.rules.game))
    own = there.rules._replace(**{rule: getattr(chosen.rules, rule) for rule in shared})
    return there._replace(rules=own, own=own)


class Choosing:
    """Nothing is kept until the player goes ahead. Then `go_ahead` is given the terms."""

    def __init__(
        self,
        session: Session,
        terms: Terms,
        go_ahead: Callable[[Terms], object],
        label: str = "rules.sit",
        games: Collection[Variant] = (),
    ) -> None:
        """`label` is the catalogue's key for the button, and `games` those that may be chosen."""
        self._session, self._go_ahead, self._label, self._games = session, go_ahead, label, games
        self._start_from(terms)
        #: By game: the terms as the player left them, under each tab where they changed any.
        self._drafts: dict[str, Terms] = {}

    def open(self) -> None:
        edits: dict[str, Callable[[str], object]] = {
            "game": self._turn_to,
            "rules": self._pick,
            "rule": self._switch,
            "target": lambda target: self._amend(target=int(target)),
            "coda": lambda coda: self._amend(coda=coda),
            "against": self._face,
        }
        actions = {name: self._shown(edit) for name, edit in edits.items()}
        actions["sit"] = lambda _: self._go_ahead(self._terms)
        self._session.panels.open(Panel("new-match", self._body, actions))

    def _body(self) -> Child:
        words = self._session.words
        return new_match(words, self._terms, self._chosen, self._games, words(self._label))

    def _shown(self, edit: Callable[[str], object]) -> Callable[[str], object]:
        def edit_and_show(value: str) -> None:
            edit(value)
            self._session.show()

        return edit_and_show

    def _turn_to(self, game: str) -> None:
        """What was just chosen stays under its own tab, and comes along as far as it fits."""
        settings, left = self._session.state.settings, self._terms
        usual = settings.terms_of(variant_of(left.rules))
        self._drafts.pop(left.rules.game, None)
        if left != usual:
            self._drafts[left.rules.game] = left
        fresh = _carried(left, usual, settings.terms_of(VARIANTS[game]))
        self._start_from(self._drafts.get(game, fresh))

    def _start_from(self, terms: Terms) -> None:
        self._terms, self._chosen = terms, set_name(terms.rules) or OWN

    def _pick(self, name: str) -> None:
        rules, _, own = self._terms
        # Rules of one's own begin as a change to the set that was chosen.
        if name == OWN and set_name(own):
            own = rules
        rules = own if name == OWN else named_sets(rules.game)[name]
        self._terms, self._chosen = self._terms._replace(rules=rules, own=own), name

    def _switch(self, name: str) -> None:
        self._amend(**switched(self._terms.own, name)._asdict())

    def _amend(self, **rules: Any) -> None:
        own = self._terms.own._replace(**rules)
        self._terms = self._terms._replace(rules=own, own=own)

    def _face(self, level: str) -> None:
        self._terms = self._terms._replace(level=level)


@action("new-match")
def choose_a_match(session: Session, game: str) -> None:
    """Of that game. With none named, any may be chosen, from the one last played."""
    settings = session.state.settings
    terms = settings.terms_of(VARIANTS[game] if game else MODES[settings.home].variant)
    games = () if game else FREE_PLAY
    Choosing(session, terms, lambda each: tables.start(session, each), games=games).open()
