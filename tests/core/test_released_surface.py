"""A program written against a released `tressette_core` keeps working."""

import importlib
import json
from pathlib import Path
from random import Random
from zlib import crc32

import pytest

from tests.support import random_deal
from tests.surface import describe, set_on_instances
from tressette_core.ai.levels import think
from tressette_core.ai.thinking import finish
from tressette_core.coach.daily import daily_deal
from tressette_core.rules import Rules

RELEASED = [
    pytest.param(module, names, id=f"{path.stem}-{module}")
    for path in sorted((Path(__file__).parents[1] / "fixtures").glob("surface-*.json"))
    for module, names in json.loads(path.read_text()).items()
]


def extends(now, released):
    """The released parameters come first, as they were or with a default. New ones are optional."""
    kept = [
        new if "=" in old else new.partition("=")[0]
        for new, old in zip(now, released, strict=False)
    ]
    return kept == released and all("=" in each or "*" in each for each in now[len(released) :])


@pytest.mark.parametrize(("module", "names"), RELEASED)
def test_names_and_arguments_stay(module, names):
    found = importlib.import_module(module)
    for name, released in names.items():
        owner, _, member = name.partition(".")
        thing = getattr(found, owner)
        if member:
            assert hasattr(thing, member) or member in set_on_instances(thing), name
            thing = getattr(thing, member, None)
        if released is not None:
            assert extends(describe(thing), released), name


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        (["a", "b=1", "c=2"], True),
        (["a=0", "b=1"], True),
        (["a"], False),
        (["a", "b=2"], False),
        (["a", "c=2", "b=1"], False),
        (["a", "b=1", ":c"], False),
    ],
)
def test_what_counts_as_a_break(now, is_kept):
    assert extends(now, ["a", "b=1"]) == is_kept


def checksum(values):
    return crc32(repr(values).encode())


def test_results_keep_their_meaning():
    """The checksums come from running these same lines on the first release."""
    deals = [random_deal(seed, seed, Rules(21, True, "rank")) for seed in range(40)]
    views = [deal.view(deal.position.turn) for deal in deals]
    names = "opponent stock_count hidden_count hand shown unseen legal thirds accusi opponent_dealt"
    assert (
        checksum([[getattr(view, name) for name in names.split()] for view in views]) == 1419660518
    )
    assert checksum([finish(think("normal", view, Random(0))) for view in views]) == 3219270932
    assert checksum([daily_deal(f"2027-01-{day:02}")[:3] for day in range(1, 32)]) == 2660385734
