"""Choosing rules: which ones a game has, and the sets of them that have names."""

from tressette_core.cards import Cards
from tressette_core.rules import FOUR_OF_COINS, HAND_SIZE, Rules
from tressette_core.variants import VARIANTS, variant_of

_SETS = {
    "simple": Rules(),
    "club": Rules(41, accusi=True, coda="none", out=True, monte=True, first="four"),
    "silent": Rules(31, silent=True),
}


def rules_offered(game: str) -> tuple[str, ...]:
    """The fields of `Rules` that a player may choose in this game.

    >>> rules_offered("perdere")
    ('target', 'first')
    """
    variant = VARIANTS[game]
    return ("target", *("accusi", "coda") * variant.has_accusi, *variant.house_rules)


def for_game(rules: Rules, game: str) -> Rules:
    """These rules in `game`, with any that it lacks at its default."""
    return Rules(game=game, **{name: getattr(rules, name) for name in rules_offered(game)})


def named_sets(game: str) -> dict[str, Rules]:
    """The game's named sets, the default first. Only a game with signals can be silent.

    >>> list(named_sets("two")), named_sets("two")["club"].first
    (['simple', 'club'], 'lots')
    """
    has_signals = VARIANTS[game].has_signals
    return {
        n: for_game(rules, game) for n, rules in _SETS.items() if has_signals or not rules.silent
    }


def set_name(rules: Rules) -> str | None:
    """The name of the set that plays as these rules do. Without accusi the coda does not matter."""
    played = rules if rules.accusi else rules._replace(coda=Rules().coda)
    return next((name for name, each in named_sets(rules.game).items() if each == played), None)


def first_leader(rules: Rules, deck: Cards, by_lot: int) -> int:
    """Who leads a match's first deal: the holder of the 4 of coins, or else the seat `by_lot`."""
    return deck.index(FOUR_OF_COINS) // HAND_SIZE if rules.first == "four" else by_lot


def with_four_at(rules: Rules, deck: Cards, leader: int) -> Cards:
    """A first deck that `leader` may lead: the hands go round until the 4 of coins reaches it."""
    steps = (first_leader(rules, deck, leader) - leader) % len(variant_of(rules).seats)
    return deck[steps * HAND_SIZE :] + deck[: steps * HAND_SIZE]
