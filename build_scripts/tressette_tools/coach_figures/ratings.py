"""Do ratings mean what they say? Players of known strength are rated, and try rated puzzles."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from tqdm import tqdm

from tressette_core.ai import beginner, endgame
from tressette_core.ai.thinking import finish
from tressette_core.coach import puzzles, rating
from tressette_tools.coach_figures.games import fresh_deal, play_on
from tressette_tools.intervals import mean

TRIES = 10
PAIRINGS = (
    ("easy", "normal"),
    ("normal", "easy"),
    ("normal", "master"),
    ("streak:5", "normal"),
    ("streak:5", "master"),
    ("master", "easy"),
)


def of_players(deals: int, rng: Random) -> Iterator[str]:
    yield "| player | its rating | against | rated from the deals |\n|---|--:|---|--:|"
    for player, level in PAIRINGS:
        results = []
        for _ in tqdm(range(deals), player, leave=False, disable=None):
            ours, theirs = play_on(fresh_deal(rng), (player, level), rng).position.points
            results.append(rating.Result(level, ours - theirs))
        found = rating.rate(results)
        cells = (
            player,
            rating.level_rating(player),
            level,
            f"{found.value:.0f} ± {found.margin:.0f}",
        )
        yield f"| {' | '.join(map(str, cells))} |"


def of_puzzles(count: int, rng: Random) -> Iterator[str]:
    yield "| asked for | given | a novice should solve | it solves |\n|--:|--:|--:|--:|"
    for asked in (1000, 1300, 1600, 1900):
        progress = tqdm(range(count), str(asked), leave=False, disable=None)
        posed = [finish(puzzles.pose(rng, asked)) for _ in progress]
        due = fmean(1 / (1 + 10 ** ((each.rating - puzzles.NOVICE) / 400)) for each in posed)
        solved = mean(_novice_rate(each.puzzle, rng) for each in posed)
        yield f"| {asked} | {mean(each.rating for each in posed):.0f} | {due:.1%} | {solved:.1%} |"


def _novice_rate(puzzle: puzzles.Puzzle, rng: Random) -> float:
    table = endgame.Table()
    solved = 0
    for _ in range(TRIES):
        deal = puzzle.deal
        while not deal.is_over:
            view = deal.view(deal.position.turn)
            if view.seat != 0:
                deal = deal.play(finish(endgame.best_card(view, table)))
            elif rng.random() < 1 / 2:
                deal = deal.play(rng.choice(view.legal))
            else:
                deal = deal.play(beginner.normal_card(view, rng))
        solved += deal.position.points[0] >= puzzle.goal
    return solved / TRIES
