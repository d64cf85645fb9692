"""Each rung against the one below it, as a table and a plot."""

from itertools import accumulate, pairwise
from math import ceil, hypot
from typing import NamedTuple

from tqdm import tqdm

from tressette_core.ai.ladder import RUNGS
from tressette_core.ai.levels import STREAK
from tressette_tools.arena import results
from tressette_tools.arena.duplicate import Contest, play_pairs

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 640, 340, 50, 620, 44, 290


class Step(NamedTuple):
    edge: float
    margin: float


def measure(pairs: int, seed: int) -> list[Step]:
    """Every step has its own decks, so that their errors are independent."""
    levels = ["easy", *(f"{STREAK}{rung}" for rung in range(len(RUNGS)))]
    steps = []
    for rung, (lower, upper) in enumerate(tqdm(list(pairwise(levels)), unit="rung", leave=False)):
        played = list(play_pairs(Contest(upper, lower, seed=seed + rung), pairs, jobs=1))
        edge, margin = results.edge(played)
        assert edge is not None and margin is not None
        steps.append(Step(edge, margin))
    return steps


def table(steps: list[Step]) -> str:
    lines = [
        "| rung | tricks remembered | last tricks exact | network's share | hasty share "
        "| edge over the rung below |",
        "|---|---|---|---|---|---|",
    ]
    for number, (rung, step) in enumerate(zip(RUNGS, steps, strict=True)):
        lines.append(
            f"| `streak:{number}` | {rung.memory} | {rung.exact_tricks} | {rung.thought:.0%} "
            f"| {rung.haste:.0%} | {step.edge:+.2f} ± {step.margin:.2f} |"
        )
    return "\n".join(lines)


def plot(steps: list[Step]) -> str:
    totals = list(accumulate(step.edge for step in steps))
    margins = list(accumulate((step.margin for step in steps), hypot))
    top = max(1, ceil(max(totals) + margins[-1]))

    def y(points: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * points / top, 1)

    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
        'font-family="sans-serif" font-size="13" text-anchor="middle" fill="#222">',
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        f'<text x="{WIDTH / 2}" y="24" font-size="15">'
        "Points a deal above Easy: the steps added up, with 95% intervals</text>",
        f'<text x="{WIDTH / 2}" y="{HEIGHT - 10}">rung (the length of the streak)</text>',
    ]
    for points in range(top + 1):
        parts.append(f'<path d="M{LEFT} {y(points)}H{RIGHT}" stroke="#ddd"/>')
        parts.append(f'<text x="{LEFT - 16}" y="{y(points) + 4}">{points}</text>')
    for rung, (total, margin) in enumerate(zip(totals, margins, strict=True)):
        x = round(LEFT + (RIGHT - LEFT) * (rung + 0.5) / len(steps))
        low, high = y(total - margin), y(total + margin)
        parts += [
            f'<path d="M{x - 19} {BOTTOM}V{y(total)}h38V{BOTTOM}z" fill="#6fb08a"/>',
            f'<path d="M{x} {low}V{high}m-5 0h10M{x - 5} {low}h10" stroke="#222" fill="none"/>',
            f'<text x="{x}" y="{BOTTOM + 18}">{rung}</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
