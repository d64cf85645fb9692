"""Timing one move. This module runs natively and under Pyodide alike."""

import gc
import json
from random import Random
from time import perf_counter
from typing import NamedTuple

from tressette_core.ai import endgame, holdings, levels
from tressette_core.ai.two import ending
from tressette_core.cards import Card
from tressette_tools.protocol import read_request

ENDGAME = "endgame"
COLD_ENDGAME = "cold endgame"


class Timing(NamedTuple):
    seconds: float
    longest_slice: float  # between two chances to draw a frame
    nodes: int
    card: Card


def time_move(order: str) -> str:
    """JSON `[task, bot request]` in, a JSON `Timing` out. A task is a level or an endgame."""
    task, request = json.loads(order)
    view = read_request(request)
    table = endgame.Table()
    if task == COLD_ENDGAME:
        holdings.forget()
        gc.collect()
    if task in (ENDGAME, COLD_ENDGAME):
        thinking = ending.best_card(view, table)
    else:
        thinking = levels.think(task, view, Random(0))
    longest, card = 0.0, None
    start = last = perf_counter()
    while card is None:
        try:
            next(thinking)
        except StopIteration as done:
            card = done.value
        now = perf_counter()
        longest, last = max(longest, now - last), now
    return json.dumps(Timing(last - start, longest, table.nodes, card))
