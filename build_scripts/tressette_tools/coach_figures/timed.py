"""Timing the coach's work. This module runs under Pyodide."""

import json
from collections.abc import Iterator
from random import Random
from time import perf_counter

from tressette_core.coach.puzzles import pose
from tressette_core.coach.review import review_deal
from tressette_core.table.record import read_record


def time_work(order: str) -> str:
    """JSON in: a record to review, or `[rating, seed]`. JSON out: the seconds of each slice."""
    task = json.loads(order)
    work: Iterator[object]
    if isinstance(task, list):
        work = pose(Random(task[1]), task[0])
    else:
        work = review_deal(read_record(order).deal)
    slices = []
    last = perf_counter()
    for _ in work:
        slices.append((now := perf_counter()) - last)
        last = now
    return json.dumps([*slices, perf_counter() - last])
