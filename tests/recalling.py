"""A true deal, as seat 0 would tell it."""

from tressette_core.cards import format_suit
from tressette_core.coach.asking.recollection import NO_MORE_ACCUSI, Entry, Step


def entries_of(deal):
    """It closes the accusi even where nobody is asked for them."""
    view, variant = deal.view(0), deal.variant
    entries = [Entry(Step.HAND, cards=(card,)) for card in view.dealt]
    entries.append(Entry(Step.LEADER, view.leader))
    if view.trumps is not None:
        entries.append(Entry(Step.TRUMPS, view.leader, word=format_suit(view.trumps)))
    first_play = len(entries)
    for number, (leader, cards) in enumerate(view.tricks_begun):
        for order, card in enumerate(cards):
            word = view.signals[number] if view.signals and not order else ""
            entries.append(Entry(Step.PLAY, variant.next_seat(leader, order), (card,), word))
        if number < len(view.tricks) - view.is_over:
            winner, draws = view.tricks[number][2:]
            entries += [Entry(Step.DRAW, s % 2, (card,)) for s, card in enumerate(draws, winner)]
    if variant.has_declared(len(view.plays)):
        others = variant.seats[1:]
        accusi = [Entry(Step.ACCUSI, s, each.cards) for s in others for each in view.declared[s]]
        at = first_play + variant.plays_before_declaring
        entries[at:at] = [*accusi, NO_MORE_ACCUSI]
    return entries
