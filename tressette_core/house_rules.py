"""Choosing rules: which ones a game has, and the sets of them that have names."""

from tressette_core.cards import Cards, checked_deck
from tressette_core.rules import FOUR_OF_COINS, HAND_SIZE, Rules
from tressette_core.variants import variant_named, variant_of


def rules_offered(game: str) -> tuple[str, ...]:
    """The fields of `Rules` that a player may choose in this game.

    >>> rules_offered("perdere")
    ('target', 'first')
    """
    variant = variant_named(game)
    return ("target", *("accusi", "coda") * variant.has_accusi, *variant.house_rules)


def for_game(rules: Rules, game: str) -> Rules:
    """These rules in `game`, with any that it lacks at its default."""
    return Rules(game=game, **{name: getattr(rules, name) for name in rules_offered(game)})


def named_sets(game: str) -> dict[str, Rules]:
    """The game's named sets, the default first.

    >>> list(named_sets("two")), named_sets("two")["club"].first
    (['simple', 'club'], 'lots')
    """
    return {name: for_game(rules, game) for name, rules in variant_named(game).sets}


def set_name(rules: Rules) -> str | None:
    """The name of the set that plays as these rules do. Without accusi the coda does not matter."""
    played = rules if rules.accusi else rules._replace(coda=Rules().coda)
    return next((name for name, each in named_sets(rules.game).items() if each == played), None)


def first_leader(rules: Rules, deck: Cards, by_lot: int) -> int:
    """Who leads a match's first deal: the holder of the 4 of coins, or else the seat `by_lot`."""
    if rules.first != "four":
        return by_lot
    return checked_deck(deck).index(FOUR_OF_COINS) // HAND_SIZE


def with_four_at(rules: Rules, deck: Cards, leader: int) -> Cards:
    """A first deck that `leader` may lead: the hands go round until the 4 of coins reaches it."""
    steps = (first_leader(rules, deck, leader) - leader) % len(variant_of(rules).seats)
    return deck[steps * HAND_SIZE :] + deck[: steps * HAND_SIZE]
