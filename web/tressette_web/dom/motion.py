"""Cards that change place fly there. Sliding in a hand, and being taken, are in the style sheets.

Nothing is measured after the page has changed, which would lay it out in the same task. So where a
card will land is judged from what is there before. An error only shifts the start of its flight.
"""

import json
from collections.abc import Iterator
from functools import cache
from itertools import chain, zip_longest
from typing import Any, NamedTuple

from js import JSON, document, matchMedia

from tressette_web.app.markup import Node
from tressette_web.dom import steps
from tressette_web.dom.bridge import plain

EASING = "cubic-bezier(.2,.7,.3,1)"
HANDS = ("hand", "opponent")
TRICK = "trick"
_REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)")


class Spot(NamedTuple):
    x: float
    y: float
    width: float


class Place(NamedTuple):
    zone: str
    order: int
    is_yours: bool  # in the trick


def is_wanted() -> bool:
    return not _REDUCED_MOTION.matches


def places(table: Node) -> dict[str, Place]:
    """Where each face-up card is."""
    return dict(_places(table))


def flights(before: dict[str, Place], after: dict[str, Place]) -> dict[str, str]:
    """For each card that is about to change zone, the transform that puts it back where it is."""
    found = {}
    for card, place in after.items():
        if card not in before or before[card].zone != place.zone:
            elsewhere = "#opponent .hidden .card" if place.zone == TRICK else "#stock .card"
            source = _spot_of(_face(card) if card in before else _find(elsewhere))
            if source and (goal := _spot_of(_find(_stand_in(place)))):
                found[card] = _offset(goal, source)
    return found


def fly(flights: dict[str, str], seconds: float) -> None:
    for card, start in flights.items():
        _animate(_face(card), [{"transform": start}, {"transform": "none"}], seconds)


def deal(seconds: float) -> steps.Steps:
    """Twenty new cards are too much to draw in one frame, so each frame deals one to each hand."""
    hands = [list(document.querySelectorAll(f"#{zone} .card")) for zone in HANDS]
    for face in chain(*hands):
        face.hidden = True
    for pair in zip_longest(*hands):
        yield steps.after_next_frame
        faces = [face for face in pair if face]
        for face in faces:
            face.hidden = False
        stock = _spot_of(_find("#stock .card"))
        for face, now in [(face, _spot_of(face)) for face in faces]:
            if stock and now:
                start = {"transform": _offset(now, stock), "opacity": 0}
                _animate(face, [start, {"transform": "none", "opacity": 1}], seconds)


def _places(node: Node) -> Iterator[tuple[str, Place]]:
    children = [child for child in node.children if isinstance(child, Node)]
    if (zone := node.attributes.get("id", "")) in (*HANDS, TRICK):
        for order, slot in enumerate(children):
            if card := slot.attributes.get("data-card"):
                yield card, Place(zone, order, "you" in slot.attributes["class"].split())
    elif node.tag in ("main", "div"):
        for child in children:
            yield from _places(child)


def _stand_in(place: Place) -> str:
    """A selector for what now stands at that place, or next to it."""
    if place.zone == TRICK:
        return f"#trick .place.for-{'you' if place.is_yours else 'computer'}"
    return f"#{place.zone} > :is(:nth-child({place.order + 1}), :last-child) > .card"


def _find(selector: str) -> Any:
    return document.querySelector(selector)


def _face(card: str) -> Any:
    return _find(f'#table [data-card="{card}"] > .card')


def _spot_of(element: Any) -> Spot | None:
    box = element.getBoundingClientRect() if element else None
    if not box or not (width := box.width):
        return None
    return Spot(box.x + width / 2, box.y + box.height / 2, width)


def _offset(at: Spot, to: Spot) -> str:
    return f"translate({to.x - at.x:.1f}px,{to.y - at.y:.1f}px) scale({to.width / at.width:.3f})"


def _animate(face: Any, frames: list[dict[str, Any]], seconds: float) -> None:
    face.animate(JSON.parse(json.dumps(frames)), _timing(seconds))


@cache
def _timing(seconds: float) -> Any:
    return plain({"duration": 1000 * seconds, "easing": EASING})
