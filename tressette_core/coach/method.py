"""What the coach asks of a family of games. `two.method` and `four.method` answer."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from tressette_core.ai.endgame import Table
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, Cards
from tressette_core.coach.reasons.reason import Reason
from tressette_core.view import View

Costs = Mapping[Card, float]  # of each legal card, against the best


class Weighed(NamedTuple):
    best: Card
    values: dict[Card, float]
    exact: bool
    signal: str = ""


class Method(Protocol):
    """Every answer comes from the View of the seat to move."""

    @property
    def ideas(self) -> tuple[str, ...]:
        """All that its reasons can be cases of."""

    def weigh(self, view: View, table: Table) -> Thinking[Weighed]:
        """The card points with which the seat's side ends the deal, after each legal card."""

    def natural_cards(self, view: View) -> Cards:
        """Those that a beginner's rules could pick."""

    def merit(self, view: View, card: Card, costs: Costs) -> Reason | None:
        """The most telling claim for `card`."""

    def fault(self, view: View, card: Card, best: Card, costs: Costs) -> Reason | None:
        """The most telling claim against `card`, beside `best`."""

    def true_signal(self, view: View, card: Card) -> str:
        """What the computer might say with `card`, if anything."""

    def tells(self, view: View, card: Card, signal: str) -> str:
        """What a partner learns from the move, if anything."""
