"""A match's rules in words."""

from tressette_core.house_rules import set_name
from tressette_core.rules import FOUR_OF_COINS, Rules
from tressette_core.variants import Variant, variant_of
from tressette_web.words.catalogue import Words


def summary(rules: Rules, words: Words) -> str:
    """
    >>> summary(Rules(41, True, out=True, monte=True), Words())
    'To 41, with accusi. Calling out, a monte.'
    """
    variant = variant_of(rules)
    opening = "lowest" if variant.lowest_wins else "accusi" if rules.accusi else "plain"
    first = words(f"rules.to.{opening}", n=rules.target)
    four = words.card(FOUR_OF_COINS)
    rest = ", ".join(words(f"rule.{name}.brief", card=four) for name in rules.house_rules)
    return f"{first} {rest[:1].upper()}{rest[1:]}." if rest else first


def title(rules: Rules, words: Words) -> str:
    """The name of their set, or else that they are the player's own."""
    return words(f"rules.{set_name(rules) or 'own'}")


def about(name: str, variant: Variant, words: Words) -> str:
    """What one rule does in this game."""
    is_reversed = name == "target" and variant.lowest_wins
    return words(f"rule.{name}.about{'.lowest' * is_reversed}", card=words.card(FOUR_OF_COINS))
