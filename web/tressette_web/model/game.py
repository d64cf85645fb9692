"""A match as the page keeps it: the record, and how it came to be played."""

from random import Random
from typing import NamedTuple

from tressette_core.ai.levels import LEVELS, RUNGS
from tressette_core.cards import Cards
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal, Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import Variant, variant_of
from tressette_web.model.cast import PARTNER_LEVEL, YOU, Cast, cast_of, rung_of
from tressette_web.model.modes import Mode

_SEEDS_A_DEAL = 64


class Aim(NamedTuple):
    """What a practice deal is played against."""

    goal: int | None  # the card points to match; None where there is nothing to compare with
    start: int = 0  # the plays that were already made when it was set up
    label: str = ""  # the date of a daily deal, the grade of a puzzle


class Game(NamedTuple):
    id: str
    mode: Mode
    match: Match
    level: str
    seed: int  # the computer's own randomness, apart from the shuffle's
    salts: tuple[str, ...]  # one a deal
    started: int  # milliseconds since 1970, by a clock that may be wrong
    ended: int | None = None
    lowest_level: str | None = None  # of those that have played a card
    aided: bool = False
    linked: bool = False
    costs: tuple[float | None, ...] = ()  # the player's, for each deal reviewed so far
    aim: Aim | None = None  # every practice deal has one
    order: int = 0  # its place in the history, once it is there
    run: str = ""  # for a streak match, the id of the match that began its run
    missed: tuple[
        tuple[str, ...], ...
    ] = ()  # beside `costs`: the idea of each mistake that has one

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def variant(self) -> Variant:
        return variant_of(self.match.rules)

    @property
    def table(self) -> str:
        return self.mode.table

    @property
    def cast(self) -> Cast:
        return cast_of(self.variant, self.level)

    @property
    def is_played_out(self) -> bool:
        return self.deal.is_over if self.mode.is_practice else self.match.winner is not None

    @property
    def result(self) -> str:
        """One of won, lost, abandoned, unfinished, and for practice, practised."""
        if self.ended is None:
            return "unfinished"
        if not self.is_played_out:
            return "abandoned"
        if self.mode.is_practice:
            return "practised"
        return "won" if self.match.winner == YOU else "lost"

    @property
    def your_plays(self) -> list[int]:
        """Where in this deal's plays the player's own cards stand."""
        position, seats = self.deal.position, len(self.variant.seats)
        leaders = [trick.leader for trick in position.tricks] + [position.leader]
        first = self.aim.start if self.aim else 0
        indexes = (seats * number + (YOU - leader) % seats for number, leader in enumerate(leaders))
        return [index for index in indexes if first <= index < len(self.deal.plays)]

    @property
    def is_touched(self) -> bool:
        """Has the player played a card in it?"""
        return len(self.match.deals) > 1 or bool(self.your_plays)

    @property
    def in_progress(self) -> bool:
        return self.ended is None and (self.mode.is_ranked or self.is_touched)

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.match.deals), len(self.deal.plays)

    @property
    def position_token(self) -> str:
        """Tells one turn from another. It stands in the page, so it holds only public facts."""
        known = bytes(sorted(self.deal.dealt(YOU))) + bytes(self.deal.plays)
        return f"{self.table}/{len(self.match.deals)}/{known.hex()}"

    def level_of(self, seat: int) -> str:
        return PARTNER_LEVEL if self.variant.side_of(seat) == YOU else self.level

    def deal_seed(self, index: int) -> int:
        return self.seed + _SEEDS_A_DEAL * index

    def computer_rng(self) -> Random:
        """Fixed by the position, so that a reload cannot fish for another reply."""
        return Random(self.deal_seed(len(self.match.deals) - 1) + len(self.deal.plays))

    def play(self, move: Move) -> "Game":
        lowest = self.lowest_level
        if self.variant.side_of(self.deal.position.turn) != YOU:
            lowest = min(lowest or self.level, self.level, key=_strength)
        return self._replace(match=self.match.play(*move), lowest_level=lowest)

    def at_level(self, level: str) -> "Game":
        lowest = self.lowest_level if self.is_touched else None
        return self._replace(level=level, lowest_level=lowest)

    def next_deal(self, chance: Random) -> "Game":
        match = self.match.start_deal(shuffled_deck(chance))
        return self._replace(match=match, salts=(*self.salts, _token(chance)))

    def undone(self) -> "Game":
        """Back to just before the player's last card."""
        deal = self.deal.rewound(self.your_plays[-1])
        return self._replace(match=self.match.with_deal(deal), aided=True)

    def with_cost(self, index: int, cost: float, missed: tuple[str, ...] = ()) -> "Game":
        costs = [*self.costs, *[None] * (index + 1 - len(self.costs))]
        costs[index] = round(cost, 2)
        ideas = [*self.missed, *[()] * (len(costs) - len(self.missed))]
        ideas[index] = missed
        return self._replace(costs=tuple(costs), missed=tuple(ideas) if any(ideas) else ())

    def exportable(self) -> "Game | None":
        """All that may leave the device: never the deck of a streak deal still being played."""
        if not self.mode.is_ranked or self.ended is not None or self.deal.is_over:
            return self
        match = Match(self.match.rules, self.match.deals[:-1])
        return self._replace(match=match, salts=self.salts[:-1]) if match.deals else None


def new_game(
    mode: Mode,
    rules: Rules,
    level: str,
    chance: Random,
    now: int,
    deck: Cards | None = None,
    leader: int | None = None,
) -> Game:
    leader = chance.choice(variant_of(rules).seats) if leader is None else leader
    match = Match(rules).start_deal(deck or shuffled_deck(chance), leader)
    return Game(_token(chance), mode, match, level, chance.getrandbits(48), (_token(chance),), now)


def _strength(level: str) -> float:
    rung = rung_of(level)
    return LEVELS.index(level) if rung is None else (rung + 1) * (len(LEVELS) - 1) / RUNGS


def _token(chance: Random) -> str:
    return f"{chance.getrandbits(128):032x}"
