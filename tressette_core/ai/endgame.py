"""Exact play once the stock is empty.

Every search asks one yes-or-no question: can the leader take so many of the thirds still in
play? Answers are kept as bounds, by a code that ignores which suit is which (see `holdings`).
"""

from tressette_core.ai.holdings import (
    COUNTS_MASK,
    LETTERS,
    ORDER,
    Holding,
    Lead,
    holding,
    sure_thirds,
)
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import SUITS, Card, suit_of, thirds_of
from tressette_core.errors import InputError
from tressette_core.position import Position
from tressette_core.rules import LAST_TRICK_THIRDS, beats

MAX_TABLE_ENTRIES = 50_000
NODES_BETWEEN_PAUSES = 8


class _SureThirds(dict[int, int]):
    def __missing__(self, counts: int) -> int:
        thirds = self[counts] = sure_thirds(counts)
        return thirds


_SURE = _SureThirds()


class Table:
    """What searches have proved. One table may serve any number of positions and deals."""

    def __init__(self, max_entries: int = MAX_TABLE_ENTRIES, slack: int = 0) -> None:
        self.max_entries = max_entries
        self.bounds: dict[int, tuple[int, int]] = {}
        self.nodes = 0
        # In a race a player must be first to its thirds, and the other needs this many fewer than
        # would deny it them. The bounds hold for one such figure only.
        self.slack = slack


def solve(position: Position, table: Table | None = None) -> Thinking[dict[Card, int]]:
    """The whole points with which each legal card ends the deal for the seat to move."""
    root = Questions(position, table or Table())
    points = yield from root.most_points()
    values = {}
    for card in position.legal:
        value = points
        while not (yield from root.reaches(card, 3 * value)):
            value -= 1
        values[card] = value
    return values


def best_points(position: Position, table: Table | None = None) -> Thinking[int]:
    """The best of `solve`'s values, for less work."""
    return (yield from Questions(position, table or Table()).most_points())


class Questions:
    """Questions about a real position, in the thirds with which its mover ends the deal."""

    def __init__(self, position: Position, table: Table) -> None:
        if position.stock or position.is_over or len(position.hands) != 2:
            raise InputError("an endgame has cards in two hands and none in the stock")
        self.position = position
        self.table = table
        self.taken = position.thirds[position.turn]
        self.left = _thirds_left(position)
        self._after: dict[Card, tuple[Position, list[Holding]]] = {}
        self._suits = [] if position.trick else _holdings(position)

    def most_points(self) -> Thinking[int]:
        low, high = self.taken // 3, (self.taken + self.left) // 3
        while low < high:
            middle = (low + high + 1) // 2
            if (yield from self.reaches(None, 3 * middle)):
                low = middle
            else:
                high = middle - 1
        return low

    def reaches(self, card: Card | None, goal: int) -> Thinking[bool]:
        """Does `card`, or for None any card, make sure of `goal`?"""
        yield
        position = self.position
        if not position.trick:
            only = None if card is None else [self._lead(card)]
            return (yield from _ask(self.table, self._suits, goal - self.taken, self.left, only))
        if card is None:
            for each in position.legal:
                if (yield from self.reaches(each, goal)):
                    return True
            return False
        if card not in self._after:
            after = position.play(card)
            self._after[card] = after, _holdings(after)
        after, suits = self._after[card]
        need = goal - after.thirds[position.turn]
        if after.is_over:
            return need <= 0 and (after.turn == position.turn or not self.table.slack)
        left = _thirds_left(after)
        if after.turn == position.turn:
            return (yield from _ask(self.table, suits, need, left))
        return not (yield from _ask(self.table, suits, left - need + 1 - self.table.slack, left))

    def _lead(self, card: Card) -> Lead:
        suit = self._suits[suit_of(card)]
        place = sum(beats(card, other) for hand in self.position.hands for other in hand)
        # Runs are sorted by worth, so the card may stand elsewhere in its own.
        run_start = len(suit.cards[:place].rstrip(LETTERS))
        return 0, suit, suit.cards.index(LETTERS[thirds_of(card)], run_start), []


def _holdings(position: Position) -> list[Holding]:
    mine = position.hands[position.turn]
    spelled = ["" for _ in SUITS]
    for card in sorted(sum(position.hands, ())):
        letter = LETTERS[thirds_of(card)]
        spelled[suit_of(card)] += letter if card in mine else letter.upper()
    return [holding(cards) for cards in spelled]


def _thirds_left(position: Position) -> int:
    in_hand = sum(thirds_of(card) for hand in position.hands for card in hand)
    return in_hand + sum(map(thirds_of, position.trick)) + LAST_TRICK_THIRDS


def _ask(
    table: Table, suits: list[Holding], need: int, left: int, only: list[Lead] | None = None
) -> Thinking[bool]:
    if need <= 0 or need > left:
        return need <= 0
    code = sum(suit.code for suit in suits)
    if only is None:
        low, high = table.bounds.get(code) or (_SURE[code & COUNTS_MASK], left)
        if need <= low or need > high:
            return need <= low
    return (yield from _search(table, suits, code, need, left, only))


def _search(
    table: Table, suits: list[Holding], code: int, need: int, left: int, only: list[Lead] | None
) -> Thinking[bool]:
    """Can the leader take `need` of the `left` thirds, with any lead or with one of `only`?

    This is the hot loop, so the look at each child's known bounds is written out in place.
    """
    table.nodes += 1
    if not table.nodes % NODES_BETWEEN_PAUSES:
        if len(table.bounds) >= table.max_entries:
            table.bounds.clear()
        yield
    known = table.bounds.get
    sure = _SURE
    short = need - 1 + table.slack
    for suit in suits:
        if not suit.is_open:
            suit.open()
    a, b, c, d = suits
    turned_code = a.turned.code + b.turned.code + c.turned.code + d.turned.code
    discards = None
    reached = False
    for _, suit, place, replies in only or sorted(a.leads + b.leads + c.leads + d.leads, key=ORDER):
        if not replies and not suit.cards.islower():
            replies += suit.replies(place)
        # Children that the bounds do not settle wait until no other reply refutes the lead.
        unsettled = []
        if replies:
            for _, takes, thirds, change, after in replies:
                remaining = left - thirds
                if takes:
                    child, want = turned_code + change, remaining - short
                else:
                    child, want = code + change, need - thirds
                if want > remaining:
                    if takes:
                        continue
                    break
                low, high = known(child) or (sure[child & COUNTS_MASK], remaining)
                if low < want <= high:
                    unsettled.append((takes, child, want, remaining, after))
                elif (want <= low) is takes:
                    break
            else:
                for takes, child, want, remaining, after in unsettled:
                    next_suits = [a.turned, b.turned, c.turned, d.turned] if takes else suits[:]
                    next_suits[suits.index(suit)] = after
                    if (
                        yield from _search(table, next_suits, child, want, remaining, None)
                    ) is takes:
                        break
                else:
                    reached = True
                    break
            continue

        if discards is None:
            discards = sorted(a.discards() + b.discards() + c.discards() + d.discards(), key=ORDER)
        worth, rest = suit.without(place)
        led_code = code + rest.code - suit.code
        open_discards = []
        for _, other, thirds, change, after in discards:
            child, want, remaining = led_code + change, need - worth - thirds, left - worth - thirds
            low, high = known(child) or (sure[child & COUNTS_MASK], remaining)
            if want > high:
                break
            if want > low:
                open_discards.append((other, child, want, remaining, after))
        else:
            for other, child, want, remaining, after in open_discards:
                next_suits = suits[:]
                next_suits[suits.index(suit)] = rest
                next_suits[suits.index(other)] = after
                if not (yield from _search(table, next_suits, child, want, remaining, None)):
                    break
            else:
                reached = True
                break

    if only is None:
        low, high = known(code) or (sure[code & COUNTS_MASK], left)
        table.bounds[code] = (need, high) if reached else (low, need - 1)
    return reached
