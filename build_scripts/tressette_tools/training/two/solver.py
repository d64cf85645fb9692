"""The last ten tricks, solved fast enough to score every training deal.

A suit is reduced to its *shape*: the owner and worth of each card left, from the top. There are
few shapes, so all their moves are listed beforehand and a position is four small numbers.
"""

from functools import cache

import numpy as np

from tressette_core.cards import THIRDS_BY_STRENGTH
from tressette_core.rules import LAST_TRICK_THIRDS
from tressette_tools.training.compiled import Array, kernel

Shape = tuple[tuple[bool, int], ...]  # (the leader holds it, thirds), highest card first

# Columns of a shape's row. LEADS and DISCARDS each start a list of at most ten moves.
FLIPPED, WORTH, HELD, SURE_TRICKS, SURE_THIRDS, LEAD_COUNT, DISCARD_COUNT = range(7)
LEADS, DISCARDS, ROW = 7, 17, 27
# Columns of a lead's row. A reply or discard is `shape << 4 | thirds << 1 | follower wins`.
URGENCY, ALONE, REPLY_COUNT, REPLIES, LEAD_ROW = 0, 1, 2, 3, 12
TABLE_BITS = 19


def _choices(shape: Shape, leader: bool) -> list[int]:
    """One side's cards from the bottom up, with equal neighbours counted once."""
    return [
        i
        for i in reversed(range(len(shape)))
        if shape[i][0] == leader and shape[i + 1 : i + 2] != shape[i : i + 1]
    ]


def _all_shapes() -> tuple[dict[Shape, int], Array]:
    """Number the shapes, and index them by the ternary code of who holds each rank."""
    by_code: list[Shape] = [()]
    for thirds in THIRDS_BY_STRENGTH:
        by_code += [((leader, thirds), *lower) for leader in (True, False) for lower in by_code]
    numbers = {shape: number for number, shape in enumerate(dict.fromkeys(by_code))}
    return numbers, np.array([numbers[shape] for shape in by_code], np.int32)


@cache
def tables() -> tuple[Array, Array, Array]:
    numbers, by_code = _all_shapes()
    rows = np.zeros((len(numbers), ROW), np.int32)
    leads: list[list[int]] = []

    def move(shape: Shape, gone: tuple[int, ...], follower_wins: bool = False) -> int:
        left = tuple(card for i, card in enumerate(shape) if i not in gone)
        return numbers[left] << 4 | sum(shape[i][1] for i in gone) << 1 | follower_wins

    for shape, number in numbers.items():
        row = rows[number]
        mine = [thirds for leader, thirds in shape if leader]
        theirs = sorted(thirds for leader, thirds in shape if not leader)
        tops = next((i for i, (leader, _) in enumerate(shape) if not leader), len(shape))
        sure = len(mine) if tops >= len(theirs) else tops
        row[FLIPPED] = numbers[tuple((not leader, thirds) for leader, thirds in shape)]
        row[WORTH], row[HELD] = sum(mine) + sum(theirs), len(mine)
        row[SURE_TRICKS], row[SURE_THIRDS] = sure, sum(mine[:sure]) + sum(theirs[:sure])
        answers = _choices(shape, leader=False)
        for reply in sorted(answers, key=lambda i: shape[i][1]):
            row[DISCARDS + row[DISCARD_COUNT]] = move(shape, (reply,))
            row[DISCARD_COUNT] += 1
        for lead in _choices(shape, leader=True):
            ranked = sorted(answers, key=lambda i: (1, shape[i][1]) if i > lead else (0, 0))
            replies = [move(shape, (lead, reply), reply < lead) for reply in ranked]
            if lead < tops:
                urgency = 0 if sure == len(mine) else 2
            else:
                urgency = 3 if shape[lead][1] == 3 or len(mine) < len(theirs) else 1
            row[LEADS + row[LEAD_COUNT]] = len(leads)
            row[LEAD_COUNT] += 1
            entry = [urgency, move(shape, (lead,)), len(replies), *replies]
            leads.append(entry + [0] * (LEAD_ROW - len(entry)))
    return by_code, rows, np.array(leads, np.int32)


@kernel
def _in_order(a: int, b: int, c: int, d: int) -> tuple[int, int, int, int]:
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    return a, min(b, c), max(b, c), d


@kernel
def _with(position: int, suit: int, shape: int) -> int:
    return position & ~(0x3FFF << 14 * suit) | shape << 14 * suit


@kernel
def _flipped(rows: Array, position: int) -> int:
    flipped = 0
    for suit in range(4):
        flipped |= rows[position >> 14 * suit & 0x3FFF, FLIPPED] << 14 * suit
    return flipped


@kernel
def _reaches(rows: Array, leads: Array, known: Array, position: int, need: int, slack: int) -> bool:
    """Can the leader take `need` more thirds? A position is four shapes of 14 bits.

    In a race it must do so first, and the other needs `slack` fewer than would deny it them.
    """
    shapes = _in_order(
        position & 0x3FFF, position >> 14 & 0x3FFF, position >> 28 & 0x3FFF, position >> 42
    )
    total, unsure, sure = LAST_TRICK_THIRDS, 0, 0
    for shape in shapes:
        total += rows[shape, WORTH]
        unsure += rows[shape, HELD] - rows[shape, SURE_TRICKS]
        sure += rows[shape, SURE_THIRDS]
    if need > total:
        return False
    if need <= sure or unsure == 0:
        return True

    position = shapes[0] | shapes[1] << 14 | shapes[2] << 28 | shapes[3] << 42
    # The product is one to one and its top bits choose the slot, so the rest name the position.
    mixed = (position | slack << 56) * 0x1E3779B97F4A7C15
    slot = mixed >> (64 - TABLE_BITS) & ((1 << TABLE_BITS) - 1)
    name = mixed & ((1 << 48) - 1)
    low, high = 0, total
    if known[slot] >> 12 == name:
        low, high = known[slot] >> 6 & 63, known[slot] & 63
        if need <= low or need > high:
            return bool(need <= low)

    for attempt in range(16):
        urgency, suit = attempt >> 2, attempt & 3
        for choice in range(rows[shapes[suit], LEAD_COUNT]):
            lead = rows[shapes[suit], LEADS + choice]
            if leads[lead, URGENCY] != urgency:
                continue
            holds = True
            for answer in range(leads[lead, REPLY_COUNT]):
                reply = leads[lead, REPLIES + answer]
                after, thirds = _with(position, suit, reply >> 4), reply >> 1 & 7
                if reply & 1:
                    spoil = total - thirds - need + 1 - slack
                    holds = not _reaches(rows, leads, known, _flipped(rows, after), spoil, slack)
                else:
                    holds = _reaches(rows, leads, known, after, need - thirds, slack)
                if not holds:
                    break
            if leads[lead, REPLY_COUNT] == 0:
                alone = leads[lead, ALONE]
                for other in range(4):
                    for answer in range(rows[shapes[other], DISCARD_COUNT]):
                        if holds:
                            reply = rows[shapes[other], DISCARDS + answer]
                            after = _with(_with(position, suit, alone >> 4), other, reply >> 4)
                            thirds = (alone >> 1 & 7) + (reply >> 1 & 7)
                            holds = _reaches(rows, leads, known, after, need - thirds, slack)
            if holds:
                known[slot] = name << 12 | need << 6 | high
                return True
    known[slot] = name << 12 | low << 6 | (need - 1)
    return False


@kernel
def _position_of(by_code: Array, hands: Array) -> int:
    position = 0
    for suit in range(4):
        code = 0
        for card in range(10 * suit + 9, 10 * suit - 1, -1):
            code = 3 * code + (hands[0] >> card & 1) + 2 * (hands[1] >> card & 1)
        position |= by_code[code] << 14 * suit
    return position


@kernel
def _race_all(
    by_code: Array, rows: Array, leads: Array, known: Array, hands: Array, asks: Array, wins: Array
) -> None:
    for deal in range(len(hands)):
        position = _position_of(by_code, hands[deal])
        wins[deal] = _reaches(rows, leads, known, position, asks[deal, 0], asks[deal, 1])


@kernel
def _solve_all(
    by_code: Array,
    rows: Array,
    leads: Array,
    known: Array,
    hands: Array,
    taken: Array,
    points: Array,
) -> None:
    for deal in range(len(hands)):
        position = _position_of(by_code, hands[deal])
        low, high, guess, slack = 0, 11, points[deal], np.int64(0)
        while low < high:
            guess = max(low + 1, min(guess, high))
            if _reaches(rows, leads, known, position, 3 * guess - taken[deal], int(slack)):
                low = guess
            else:
                high = guess - 1
        points[deal] = low


class Solver:
    def __init__(self) -> None:
        self._known = np.full(1 << TABLE_BITS, -1, np.int64)

    def points(self, hands: Array, taken: Array, guess: Array) -> Array:
        """Each leader's whole points for the deal, under best play on both sides.

        A row of `hands` is the leader's bitmask and the follower's, `taken` is the leader's thirds
        so far, and a good `guess` only saves time.
        """
        points = guess.astype(np.int64)
        _solve_all(*tables(), self._known, hands, taken, points)
        return points

    def leader_goes_out(self, hands: Array, needs: Array, slacks: Array) -> Array:
        """Does each leader take the thirds that it `needs` before the other takes its own?"""
        wins = np.zeros(len(hands), np.bool_)
        _race_all(*tables(), self._known, hands, np.stack([needs, slacks], axis=1), wins)
        return wins
