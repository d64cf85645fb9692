"""Small seeded arenas: too small to measure a level, but they fail if it loses much skill."""

from statistics import fmean

import pytest

from tressette_core.cards import CUPS, parse_cards
from tressette_tools.arena import results
from tressette_tools.arena.duplicate import Contest, play_pairs
from tressette_tools.figures import trumps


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


def test_master_mostly_names_its_longest_suit_and_gains_much_over_any_fixed_one(monkeypatch):
    assert trumps.longest_suit(parse_cards("4d 5d 6d 2d 4c 5c 6c 3c 3s 3b")) == CUPS
    assert len(list(trumps.gains("marafone", 40, 1))) < 10
    monkeypatch.setattr(trumps, "longest_suit", lambda hand: CUPS)
    assert fmean(trumps.gains("marafone", 20, 1)) > 2
