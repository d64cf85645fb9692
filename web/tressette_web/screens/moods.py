"""Portraits that are glad or sorry."""

from tressette_web.model.table.cast import Who
from tressette_web.model.table.company import Mood
from tressette_web.screens.markup import Node, h
from tressette_web.screens.widgets import portrait


def portrait_in(mood: Mood | None, who: Who) -> Node:
    """New eyes and a new mouth lie over the portrait, which shows plain until they have loaded."""
    plain = portrait(who)
    address = plain.attributes.get("src")
    # Someone with only an initial has no face to pull.
    if mood is None or address is None:
        return plain
    layers = (address, f"{address.replace('portraits/', 'portraits/moods/')}#{mood}")
    return h(f"span.portrait.{mood}", (h("img", src=layer, alt="") for layer in layers))
