"""Cards that change place fly there. Sliding within a hand is in the style sheets.

Nothing is measured after the page has changed, which would lay it out in the same task. So where a
card will land is judged from what is there before. An error only shifts the start of its flight.
"""

import json
from collections.abc import Iterable
from functools import cache
from itertools import zip_longest
from typing import Any

from pyscript import document, window
from pyscript.ffi import to_js

from tressette_web.dom.drawing import steps
from tressette_web.screens.table.flights import Flight

EASING = "cubic-bezier(.2,.7,.3,1)"
COUNTED_A_FRAME = 3
IN_HANDS = "#table .zone .card"
_REDUCED_MOTION = window.matchMedia("(prefers-reduced-motion: reduce)")

Keyframes = list[dict[str, Any]]


class Spot:
    def __init__(self, x: float, y: float, width: float) -> None:
        self.x, self.y, self.width = x, y, width


def is_wanted() -> bool:
    return not _REDUCED_MOTION.matches


def measured(flights: Iterable[Flight]) -> list[tuple[str, Keyframes]]:
    found = []
    for flight in flights:
        here = _spot_of(document.querySelector(flight.here))
        there = _spot_of(next(filter(None, map(document.querySelector, flight.there)), None))
        if here and there:
            frames: Keyframes = [{"transform": _offset(here, there)}, {"transform": "none"}]
            if flight.is_leaving:
                frames = [frame | {"opacity": 1} for frame in reversed(frames)]
            found.append((flight.card, frames))
    return found


def fly(flights: Iterable[tuple[str, Keyframes]], seconds: float) -> None:
    for selector, frames in flights:
        if card := document.querySelector(selector):
            _animate(card, frames, seconds)


def hide(selector: str) -> list[Any]:
    faces = list(document.querySelectorAll(f"{selector}:not([hidden])"))
    for face in faces:
        face.hidden = True
    return faces


def count_up() -> steps.Steps:
    """The cards on the score sheet are too many to draw in one frame."""
    faces = hide(".strips .card")
    for start in range(0, len(faces), COUNTED_A_FRAME):
        yield steps.after_next_frame
        for face in faces[start : start + COUNTED_A_FRAME]:
            face.hidden = False


def deal(seconds: float) -> steps.Steps:
    """Show the hands, which are hidden, a card to each in every frame."""
    yield steps.after_next_frame
    zones = document.querySelectorAll("#table .zone")
    hands = [list(zone.querySelectorAll(".card")) for zone in zones]
    for round_of_cards in zip_longest(*hands):
        yield steps.after_next_frame
        faces = [face for face in round_of_cards if face]
        for face in faces:
            face.hidden = False
        source = _spot_of(document.querySelector("#stock .card, #trick .place"))
        for face, now in [(face, _spot_of(face)) for face in faces]:
            if source and now:
                start = {"transform": _offset(now, source), "opacity": 0}
                _animate(face, [start, {"transform": "none", "opacity": 1}], seconds)


def _spot_of(element: Any) -> Spot | None:
    box = element.getBoundingClientRect() if element else None
    if not box or not (width := box.width):
        return None
    return Spot(box.x + width / 2, box.y + box.height / 2, width)


def _offset(at: Spot, to: Spot) -> str:
    return f"translate({to.x - at.x:.1f}px,{to.y - at.y:.1f}px) scale({to.width / at.width:.3f})"


def _animate(face: Any, frames: Keyframes, seconds: float) -> None:
    face.animate(window.JSON.parse(json.dumps(frames)), _timing(seconds))


@cache
def _timing(seconds: float) -> Any:
    return to_js({"duration": 1000 * seconds, "easing": EASING})
