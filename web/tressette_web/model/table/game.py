"""A match as its dealer keeps it: the record, and how it came to be played.

It holds the decks, so it stays in `flow` and `saving`. All else is given its `sitting`.
"""

from collections.abc import Mapping
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tressette_core.ai.levels import LEVELS, RUNGS
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Cards
from tressette_core.rules import Move, Rules
from tressette_core.table.dealer import Act, Dealer, first_deal, seed_of_deal, token
from tressette_core.table.match import Deal, Match
from tressette_core.table.seal import seal, sealed_text
from tressette_core.variants import Variant, variant_of
from tressette_web.model.modes import FREE_PLAY, SETS, Mode
from tressette_web.model.sets import CardSet
from tressette_web.model.table.aims import Aim, Practice
from tressette_web.model.table.cast import rung_of
from tressette_web.model.table.computer import computers_act
from tressette_web.model.table.players import Lineup, players_of
from tressette_web.model.table.sitting import Opponent, Result, Seal, Sitting, plays_of
from tressette_web.model.table.turning import turned, turned_match, turned_view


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
    aided: tuple[int, ...] = ()  # the indexes of the deals in which a hint or undo was used
    linked: bool = False
    costs: tuple[float | None, ...] = ()  # this person's, for each deal reviewed so far
    aim: Aim | None = None  # every practice deal has one
    order: int = 0  # its place in the history, once it is there
    run: str = ""  # the id of its tournament, or of the match that began its streak
    missed: tuple[tuple[str, ...], ...] = ()  # beside `costs`: the ideas of the mistakes
    earlier_levels: tuple[str, ...] = ()  # of the deals that were over when `level` was chosen
    seat: int = 0  # this person's
    friends: Mapping[int, str] = {}  # the seats of people elsewhere, with their names
    set: CardSet | None = None
    kept: bool = False  # this person has declined to throw in the deal on the table
    rivals: tuple[str, ...] = ()  # in a tournament, the characters on the other side

    @property
    def deal(self) -> Deal:
        return self.match.deal

    @property
    def dealer(self) -> Dealer:
        """Of a table without guests. A practice deal is played as it was set."""
        here, set_deck = frozenset({self.seat}), self.set.deck if self.set else None
        kept = frozenset(self.variant.seats if self.mode.is_practice else here if self.kept else ())
        return Dealer(self.match, here, self.seed, self.salts, kept, set_deck=set_deck)

    @property
    def variant(self) -> Variant:
        return variant_of(self.match.rules)

    @property
    def table(self) -> str:
        return self.mode.table

    @property
    def side(self) -> int:
        return self.variant.side_of(self.seat)

    @property
    def players(self) -> Lineup:
        """Of the deal on the table."""
        level = self.opponent(len(self.match.deals) - 1).level
        players = list(players_of(self.variant, level, self.seat, self.friends))
        for seat, character in zip((1, 3), self.rivals, strict=False):
            players[seat] = players[seat]._replace(character=character)
        return tuple(players)

    @property
    def day(self) -> str:
        return self.aim.day if self.aim else ""

    @property
    def is_played_out(self) -> bool:
        if self.set:
            return self.set.is_played_out(self.match)
        return self.deal.is_over if self.mode.is_practice else self.match.winner is not None

    @property
    def result(self) -> Result:
        if self.ended is None:
            return Result.UNFINISHED
        if not self.is_played_out:
            return Result.ABANDONED
        if self.mode.is_practice or self.set:
            return Result.PRACTISED
        return Result.WON if self.match.winner == self.side else Result.LOST

    @property
    def your_plays(self) -> list[int]:
        """Where in this deal's plays this person's own cards stand."""
        position = self.deal.position
        leaders = [*(trick.leader for trick in position.tricks), position.leader]
        return plays_of(self.seat, self.variant, leaders, self.aim, len(self.deal.plays))

    @property
    def is_touched(self) -> bool:
        """Has this person played a card in it?"""
        return bool(self.your_plays) or (len(self.match.deals) > 1 and not self.aim)

    @property
    def in_progress(self) -> bool:
        return self.ended is None and (self.mode.is_at_stake or self.is_touched)

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.match.deals), len(self.deal.plays)

    @property
    def sitting(self) -> Sitting:
        rules, deals = self.match
        # The deck of an abandoned deal can do no more harm.
        is_open = self.deal.is_over or self.ended is not None or self.mode.has_open_cards
        shown = len(deals) if is_open else len(deals) - 1
        sealed = enumerate(zip(deals, self.salts, strict=True))
        asked = self.dealer.asked
        return Sitting(
            self.id,
            self.mode,
            self.level,
            turned(self.players, self.seat),
            turned_view(self.deal.view(self.seat)),
            turned_match(Match(rules, deals[:shown]), self.seat),
            tuple(_seal(deal.deck, salt, index < shown) for index, (deal, salt) in sealed),
            tuple(map(self.opponent, range(len(deals)))),
            self.result,
            self.is_touched,
            self.aim,
            self.aided,
            self.linked,
            self.costs,
            self.set,
            is_held=bool(asked),
            is_asked=self.seat in asked,
        )

    def opponent(self, index: int) -> Opponent:
        """Of the deal with this index."""
        levels = self.earlier_levels
        level = levels[index] if index < len(levels) else self.level
        return Opponent(level, seed_of_deal(self.seed, index))

    def computer_move(self) -> Thinking[Act]:
        turn = self.dealer.computers_turn
        assert turn, "it is not the computer's turn"
        return computers_act(turn, self.players[turn.view.seat].level)

    def play(self, move: Move) -> "Game":
        """With a move that is already on record."""
        return self.dealt_by(self.dealer._replace(match=self.match.play(*move)))

    def dealt_by(self, dealer: Dealer) -> "Game":
        """After an act, which led its `dealer` to this one."""
        lowest, cards = self.lowest_level, len(dealer.deal.plays) - len(self.deal.plays)
        is_ours = self.variant.side_of(self.deal.position.turn) == self.side
        if cards > (1 if is_ours else 0):
            lowest = min(lowest or self.level, self.level, key=_strength)
        kept = self.seat in dealer.kept and not self.mode.is_practice
        return self._replace(match=dealer.match, salts=dealer.salts, kept=kept, lowest_level=lowest)

    def at_level(self, level: str) -> "Game":
        """From the next card. The deals that are over stay with those who played them."""
        over = sum(deal.is_over for deal in self.match.deals)
        earlier = tuple(self.opponent(index).level for index in range(over))
        lowest = self.lowest_level if self.is_touched else None
        return self._replace(level=level, lowest_level=lowest, earlier_levels=earlier)

    def rewound(self, play_count: int) -> "Game":
        """With cards taken back, which is an aid. A hand that has been played from stays kept."""
        match = self.match.with_deal(self.deal.rewound(play_count))
        kept = self.seat in match.deal.may_throw_in and not self.mode.is_practice
        return self.with_aid()._replace(match=match, ended=None, kept=self.kept or kept)

    def undone(self) -> "Game":
        """Back to just before this person's last card, or else to before trumps were named."""
        if self.your_plays:
            return self.rewound(self.your_plays[-1])
        return self.with_aid()._replace(match=self.match.with_deal(self.deal.as_dealt()))

    def with_aid(self) -> "Game":
        """In the deal on the table."""
        return self._replace(aided=tuple(sorted({*self.aided, len(self.match.deals) - 1})))

    def with_cost(self, index: int, cost: float, missed: tuple[str, ...] = ()) -> "Game":
        costs = [*self.costs, *[None] * (index + 1 - len(self.costs))]
        costs[index] = round(cost, 2)
        ideas = [*self.missed, *[()] * (len(costs) - len(self.missed))]
        ideas[index] = missed
        return self._replace(costs=tuple(costs), missed=tuple(ideas) if any(ideas) else ())

    def as_free_play(self) -> "Game":
        """Out of its streak or its tournament."""
        return self._replace(mode=FREE_PLAY[self.variant], run="", rivals=())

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
    match, name = first_deal(rules, chance, deck, leader), token(chance)
    dealer = Dealer.of(match, frozenset({0}), chance)
    return Game(name, mode, match, level, dealer.seed, dealer.salts, now)


def practice_game(practice: Practice, chance: Random, now: int) -> Game:
    """A game of one deal, taken out of its match."""
    mode, deal, level, seed, aim, earlier = practice
    if earlier:
        deal = deal._replace(score_before=earlier[-1].score)
    elif mode.has_open_cards:
        deal = deal.alone()
    match = Match(deal.rules, (*earlier, deal.rewound(aim.start)))
    name, salts = token(chance), tuple(token(chance) for _ in match.deals)
    return Game(name, mode, match, level, seed, salts, now, aim=aim)


def set_game(card_set: CardSet, chance: Random, now: int) -> Game:
    mode, match, seed = SETS[card_set.variant], card_set.dealt(), card_set.computer_seed
    salts = (token(chance),)
    return Game(token(chance), mode, match, card_set.level, seed, salts, now, set=card_set)


@lru_cache(32)
def _seal(deck: Cards, salt: str, is_open: bool) -> Seal:
    return Seal(seal(deck, salt), sealed_text(deck, salt) if is_open else "")


def _strength(level: str) -> float:
    rung = rung_of(level)
    return LEVELS.index(level) if rung is None else (rung + 1) * (len(LEVELS) - 1) / RUNGS
