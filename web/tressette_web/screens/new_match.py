"""Sitting down: a named set of rules or the player's own, and the opponents."""

from collections.abc import Iterable, Iterator

from tressette_core.ai.levels import LEVELS
from tressette_core.house_rules import named_sets, rules_offered
from tressette_core.rules import CODAS, TARGETS, Rules
from tressette_core.variants import Variant, variant_of
from tressette_web.model.modes import FREE_PLAY
from tressette_web.model.settings import Terms
from tressette_web.model.table.cast import cast_against
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, options, portrait, row, switch
from tressette_web.words import house_rules
from tressette_web.words.catalogue import Words

OWN = "own"


def new_match(words: Words, terms: Terms, chosen: str, games: Iterable[Variant], go: str) -> Child:
    """`chosen` is a set's name, or `OWN`. `go` is the label of the button that goes ahead."""
    variant = variant_of(terms.rules)
    tabs = [(each.name, words(f"mode.{FREE_PLAY[each].name}")) for each in games]

    def way(name: str, note: str) -> Node:
        return row("rules", words(f"rules.{name}"), note, value=name, aria_pressed=name == chosen)

    sets = named_sets(variant.name)
    is_new = terms.own in sets.values() or chosen == OWN
    own = words("rules.own.about") if is_new else house_rules.summary(terms.own, words)
    return (
        len(tabs) > 1 and options("game", tabs, variant.name, aria_label=words("rules.game")),
        h(
            "div.ways",
            (way(name, house_rules.summary(rules, words)) for name, rules in sets.items()),
            way(OWN, own),
        ),
        chosen == OWN and h("div.own-rules", one_by_one(words, terms.own)),
        opponents(words, variant, terms.level),
        h("div.go-ahead", button("sit", go, kind="primary", id="sit")),
    )


def one_by_one(words: Words, rules: Rules) -> Iterator[Node]:
    variant = variant_of(rules)
    for name in rules_offered(rules.game):
        title, about = words(f"rule.{name}"), house_rules.about(name, variant, words)
        if name == "target":
            targets = ((each, str(each)) for each in TARGETS)
            yield _one_of(title, about, options(name, targets, rules.target))
        elif name != "coda":
            is_on = getattr(rules, name) != getattr(Rules(), name)
            yield switch("rule", name, title, about, is_on)
        elif rules.accusi:
            codas = ((each, words(f"coda.{each}")) for each in CODAS)
            yield _one_of(title, about, options(name, codas, rules.coda))


def _one_of(title: str, about: str, choices: Node) -> Node:
    return h("fieldset", h("legend", title, h("small", " " + about)), choices, data_key=title)


def opponents(words: Words, variant: Variant, chosen: str) -> Node:
    def option(level: str) -> Node:
        face, name = portrait(cast_against(variant, level)[1]), words(f"level.{level}")
        return button(
            "against", face, name, value=level, kind="rival", aria_pressed=level == chosen
        )

    rivals = h("div.rivals", map(option, LEVELS))
    return h("fieldset.against", h("legend", words("rules.against")), rivals)
