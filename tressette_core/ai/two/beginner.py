"""Easy and Normal: a beginner's rules of thumb, with no looking ahead."""

from random import Random

from tressette_core.ai.players import EASY_RANDOM_SHARE
from tressette_core.ai.two.opponent import maybe_hidden
from tressette_core.cards import ACE, Card, strength_of, suit_of, thirds_of
from tressette_core.rules import beats
from tressette_core.view import View


def easy_card(view: View, rng: Random) -> Card:
    if rng.random() < EASY_RANDOM_SHARE:
        return rng.choice(view.legal)
    return normal_card(view, rng)


def normal_card(view: View, rng: Random) -> Card:
    """The card that the rules of thumb like best; lots decide between equals."""
    ranks = {card: preference(view, card) for card in view.legal}
    best = min(ranks.values())
    return rng.choice([card for card, rank in ranks.items() if rank == best])


def preference(view: View, card: Card) -> tuple[int, ...]:
    """Sorts legal cards from the most natural to the least."""
    worth, strength = thirds_of(card), strength_of(card)
    if takes_trick(view, card):
        if not view.trick:
            return (0, -worth, strength)
        last_trick_is_near = len(view.hand) <= 2
        if strength == ACE or thirds_of(view.trick[0]) or last_trick_is_near:
            return (0, strength != ACE, strength)
        # An empty trick is worth a court card, which then scores, but not a 2 or a 3.
        if worth and strength < ACE:
            return (0, 1, strength)
    return (1, worth, strength)


def takes_trick(view: View, card: Card) -> bool:
    """Does `card` beat the lead, or is it a lead that nobody can beat?"""
    if view.trick:
        return beats(card, view.trick[0])
    threats = view.shown + maybe_hidden(view) if view.hidden_count else view.shown
    return not any(other > card and suit_of(other) == suit_of(card) for other in threats)


def risks_ace(view: View, card: Card) -> bool:
    return strength_of(card) == ACE and not takes_trick(view, card)
