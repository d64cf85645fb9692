"""A tournament's draw, as far as it has been played."""

from typing import NamedTuple

from tressette_web.model.table.cast import Who

Entrant = tuple[Who, ...]  # a player, or a pair


class Bracket(NamedTuple):
    #: Those in each round, in the order in which they meet, and at last the one with the cup.
    #: A round that is still to come is left out.
    rounds: tuple[tuple[Entrant, ...], ...]
    scores: tuple[tuple[int, ...], ...] = ()  # of this person's matches, where one is known

    @property
    def own(self) -> Entrant:
        return self.rounds[0][0]

    @property
    def champion(self) -> Entrant | None:
        return self.rounds[-1][0] if len(self.rounds[-1]) == 1 else None

    @property
    def rivals(self) -> Entrant:
        """Whom this person is to play, while there is no champion."""
        return self.rounds[-1][1]
