"""Small seeded arenas: too small to measure a level, but they fail if it loses much skill."""

import pytest

from tressette_tools.arena import results
from tressette_tools.arena.duplicate import Contest, play_pairs


@pytest.mark.parametrize(
    ("stronger", "weaker", "pairs", "floor"),
    [
        ("normal", "easy", 100, 1.5),
        ("hard", "normal", 12, 1.5),
        ("master", "normal", 40, 2.8),
        ("master", "streak:7", 40, 0.4),
    ],
)
def test_a_level_keeps_its_edge(stronger, weaker, pairs, floor):
    played = list(play_pairs(Contest(stronger, weaker), pairs, jobs=1))
    assert results.edge(played).mean > floor
