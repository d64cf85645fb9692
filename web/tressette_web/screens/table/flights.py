"""Which cards fly where for each event, as selectors into the table's markup."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tressette_core.cards import format_card
from tressette_web.model.table.events import Drawn, Event, Played, Taken
from tressette_web.model.table.scene import Scene
from tressette_web.model.table.turning import YOU
from tressette_web.screens.table.seats import zone_of


class Flight(NamedTuple):
    card: str  # the card, once the page has changed
    here: str  # what stands in its new place, or next to it, before that
    there: tuple[str, ...]  # where it comes from or goes to: the first of these that exists
    is_leaving: bool = False


def flights(events: Iterable[Event], scene: Scene) -> Iterator[Flight]:
    """`scene` is the one that the events led to."""
    for event in events:
        match event:
            case Played(seat, card):
                zone, named = zone_of(seat, len(scene.counts)), f'[data-card="{format_card(card)}"]'
                sources = f"#{zone} {named} > .card", f"#{zone} .card"
                yield Flight(f"#trick > {named} > .card", f"#trick > .place.at-{seat}", sources)
            case Drawn(seat, card):
                zone, named = zone_of(seat, len(scene.counts)), f'[data-card="{format_card(card)}"]'
                place = scene.hand.index(card) + 1 if seat == YOU and card in scene.hand else 99
                near = f"#{zone} > :is(:nth-child({place}), :last-child) > .card"
                if seat != YOU:
                    near = f"#{zone} .tray > :last-child > .card, #{zone} .tray:empty"
                yield Flight(f"#{zone} {named} > .card", near, ("#stock .card",))
            case Taken(trick):
                pile = (f"#pile-{scene.variant.side_of(trick.winner)} .card",)
                for seat in scene.variant.seats:
                    card_at = f"#trick > .gathered.at-{seat} > .card"
                    yield Flight(card_at, f"#trick > .place.at-{seat}", pile, is_leaving=True)
