"""The chance of winning a match between equals, from the score between deals."""

from operator import mul

from tressette_core.ai.thinking import Thinking
from tressette_core.rules import DEAL_POINTS, Rules

# How often a side takes 0 to 5 points, and so 11 to 6, in Master's play against itself.
_LOSING_POINTS = (0.0005, 0.003, 0.017, 0.060, 0.1635, 0.256)
_POINTS = _LOSING_POINTS + _LOSING_POINTS[::-1]
# A side declares more than the other in one deal in seven, mostly by 3, and then takes more.
_DECLARES, _DECLARED, _STRONGER_BY = 0.14, 3, 1

OddsTable = list[list[float]]
_tables: dict[tuple[int, bool], OddsTable] = {}


def odds_table(rules: Rules) -> Thinking[OddsTable]:
    """`table[mine][theirs]`, for scores up to a deal past the target. Read it with `odds`."""
    key = rules.target, rules.accusi
    if key not in _tables:
        _tables[key] = yield from _work_backwards(*key)
    return _tables[key]


def odds(table: OddsTable, mine: int, theirs: int) -> float:
    return table[mine][theirs] if max(mine, theirs) < len(table) else _verdict(mine, theirs)


def _verdict(mine: int, theirs: int) -> float:
    return 0.5 if mine == theirs else float(mine > theirs)


def _work_backwards(target: int, accusi: bool) -> Thinking[OddsTable]:
    declares = _DECLARES if accusi else 0.0
    gains, chances = [], []
    for points, chance in enumerate(_POINTS):
        gains.append((points, DEAL_POINTS - points))
        chances.append(chance * (1 - 2 * declares))
        if accusi:
            more = min(points + _STRONGER_BY, DEAL_POINTS)
            gains += [
                (more + _DECLARED, DEAL_POINTS - more),
                (DEAL_POINTS - more, more + _DECLARED),
            ]
            chances += [chance * declares] * 2
    size = target + DEAL_POINTS + _DECLARED
    table = []
    for mine in range(size):
        table.append([_verdict(mine, theirs) for theirs in range(size)])
        yield
    for mine in reversed(range(target)):
        for theirs in reversed(range(target)):
            after = [table[mine + me][theirs + them] for me, them in gains]
            table[mine][theirs] = sum(map(mul, chances, after))
        yield
    return table
