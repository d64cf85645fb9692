"""How many of the high cards the player has had, beside what a fair shuffle gives."""

from tressette_core.cards import DECK, strength_of
from tressette_core.rules import TOP_RANKS
from tressette_web.model.keeping.progress import OF_A_RANK, Totals
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.progress.rating import gauge
from tressette_web.screens.widgets import section
from tressette_web.words.catalogue import Words


def luck(words: Words, totals: Totals) -> Child:
    if not totals.deals:
        return None
    low, high = totals.by_chance

    def item(rank: int, had: int) -> Node:
        card = next(card for card in DECK if strength_of(card) == rank)
        name = words.rank(rank, "many").capitalize()
        count, dealt = words.number(had), words.number(OF_A_RANK * totals.deals)
        title = h("b", words("progress.had", rank=name, count=count, all=dealt))
        # The band of what is expected takes the middle half of the track.
        share = min(max(0.25 + 0.5 * (had - low) / (high - low), 0.03), 0.97)
        return h("li", cards.spread(words.pack, [card]), h("div", title, gauge(0.25, share, 0.75)))

    note = words("progress.chance", low=words.number(low), high=words.number(high))
    return section(
        words("progress.luck"),
        h("ul.scores.high-cards", map(item, TOP_RANKS, totals.top_cards)),
        h("p.aside", note),
    )
