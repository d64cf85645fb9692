"""One seat's View as JSON, for a bot or a guest at a live table, and the checks on reading it."""

from typing import Any

from tressette_core.cards import Cards, Suit, format_cards, parse_cards
from tressette_core.errors import InputError, one_of, quoted
from tressette_core.rules import HAND_SIZE, Declaration, Rules
from tressette_core.table.possible_views import check_view, named
from tressette_core.table.reading import expect, field, within
from tressette_core.table.record import (
    COUNTS,
    rules_from_json,
    rules_to_json,
    score_from_json,
    signals_from_json,
    trumps_from_json,
    trumps_to_json,
)
from tressette_core.variants import Variant, variant_of
from tressette_core.view import View


def view_to_json(view: View) -> dict[str, Any]:
    return {
        "rules": rules_to_json(view.rules),
        "seat": view.seat,
        "leader": view.leader,
        "score": list(view.score),
        "dealt": format_cards(view.dealt),
        "declared": [[format_cards(each.cards) for each in made] for made in view.declared],
        **trumps_to_json(view.trumps),
        "plays": format_cards(view.plays),
        "draws": format_cards(view.draws),
        **({"signals": list(view.signals)} if lists_signals(view.variant) else {}),
    }


def lists_signals(variant: Variant) -> bool:
    """With two seats, "signals" and "signal" are extra keys like any other."""
    return len(variant.seats) > 2


def view_from_json(fields: dict[str, Any]) -> View:
    """A View of some real deal that is still being played, or an `InputError` that says why not."""
    rules = within("rules", None, rules_from_json, fields.get("rules", {}))
    variant = variant_of(rules)
    seats = variant.seats
    seat = one_of(field(fields, "seat", int), seats, "seat")
    leader = one_of(field(fields, "leader", int), seats, "leader")
    score = score_from_json(field(fields, "score", list, list(variant.no_score)), rules)
    dealt = within("dealt", None, parse_cards, field(fields, "dealt", str))
    if len(dealt) != HAND_SIZE:
        raise InputError(f"dealt must be {HAND_SIZE} cards, not {len(dealt)}")
    plays = within("plays", None, parse_cards, field(fields, "plays", str, ""))
    draws = within("draws", None, parse_cards, field(fields, "draws", str, ""))
    due = min(variant.stock_size, len(plays) - len(plays) % len(seats))
    if len(draws) != due:
        raise InputError(f"{len(plays)} plays make {due} draws, not {len(draws)}")
    trumps = trumps_from_json(fields) if variant.has_trumps else None
    if variant.has_trumps and trumps is None and plays:
        raise InputError('"trumps" is missing, though cards have been played')
    listed = field(fields, "declared", list, None if rules.accusi else [[] for _ in seats])
    if len(listed) != len(seats):
        raise InputError(f"declared must hold one list for each of the {COUNTS[len(seats)]} seats")
    declared = tuple(
        within("declared by seat", each, _read_declared, listed[each], rules, plays, trumps)
        for each in seats
    )
    signals = (
        _read_signals(fields.get("signals"), rules, len(plays)) if lists_signals(variant) else ()
    )
    view = View(rules, seat, leader, score, dealt, declared, plays, draws, signals, trumps)
    check_view(view)
    if view.is_over:
        raise InputError("the deal is over")
    return view


def _read_declared(
    value: object, rules: Rules, plays: Cards, trumps: Suit | None
) -> tuple[Declaration, ...]:
    texts = [expect(text, str, "a combination") for text in expect(value, list, "accusi")]
    variant = variant_of(rules)
    if texts and not (rules.accusi or variant.has_trumps):
        raise InputError("nothing is declared when accusi are off")
    if texts and not variant.has_declared(len(plays)):
        first = "trick is over" if variant.plays_before_declaring > 1 else "card is led"
        raise InputError(f"nothing is declared until the first {first}")
    listed = [parse_cards(text) for text in texts]
    made = variant.declared({card for cards in listed for card in cards}, rules, plays, trumps)
    unlisted = {frozenset(each.cards): each for each in made}
    for cards in listed:
        if unlisted.pop(frozenset(cards), None) is None:
            names = quoted(format_cards(cards))
            kind = "napoletana or buongioco" if rules.accusi else "marafona, led by its Ace"
            raise InputError(f"{names} is repeated, or not a whole {kind}")
    if unlisted:
        raise InputError(f"these cards also make {named(tuple(unlisted.values()))}")
    return made


def _read_signals(value: object, rules: Rules, play_count: int) -> tuple[str, ...]:
    variant = variant_of(rules)
    said = signals_from_json(value, variant, play_count)
    if said and not variant.has_signals:
        raise InputError(f"there are no signals in the game {variant.name}")
    if said and rules.silent:
        raise InputError("there are no signals under the rule silent")
    return tuple(said.get(lead, "") for lead in range(0, play_count, len(variant.seats)))
