"""The match record: a match as JSON, and the scores that its replay gives."""

import json
from typing import Any

from tressette_core.cards import (
    Suit,
    format_cards,
    format_suit,
    parse_cards,
    parse_deck,
    parse_suit,
)
from tressette_core.errors import InputError, one_of, quoted
from tressette_core.rules import SIGNALS, Rules, Score
from tressette_core.table.match import Deal, Match
from tressette_core.table.reading import check_format, expect, field, read_json, within
from tressette_core.variants import Variant, variant_of

FORMAT = "tressette-record"
VERSION = 1  # of a record for two, which any release can then read
VERSION_FOR_FOUR = 2
VERSION_FOR_HOUSE_RULES = 3
VERSION_FOR_TRUMPS = 4
VERSION_FOR_SCORE = 4  # of a record that begins in mid-match
#: A match to 51 lasts some ten deals, or twenty *a perdere*. Only endless ties could need more.
MAX_DEALS = 200
MAX_SCORE = 10_000
COUNTS = {2: "two", 4: "four"}  # of seats or sides, in a message
_OTHER_SIGNAL_NAMES = {"striscio": "liscio", "piombo": "volo"}


def read_record(data: bytes | str) -> Match:
    """Read and replay a record, or raise an `InputError` that names the cause and the place."""
    return match_from_json(read_json(data))


def write_record(match: Match) -> str:
    match.variant.check(match.rules)  # which only a match without a deal has escaped
    return json.dumps(match_to_json(match), indent=1) + "\n"


def match_to_json(match: Match) -> dict[str, Any]:
    deals = list(map(_deal_to_json, match.deals))
    if is_resumed := bool(deals) and any(match.deals[0].score_before):
        deals[0]["score_before"] = list(match.deals[0].score_before)
    return {
        "format": FORMAT,
        "version": VERSION_FOR_SCORE if is_resumed else _version_for(match.rules),
        "rules": rules_to_json(match.rules),
        "deals": deals,
    }


def _version_for(rules: Rules) -> int:
    """The oldest version that has these rules, so that the most programs can read the record."""
    if variant_of(rules).has_trumps:
        return VERSION_FOR_TRUMPS
    if rules.house_rules:
        return VERSION_FOR_HOUSE_RULES
    return VERSION_FOR_FOUR if "game" in rules_to_json(rules) else VERSION


def _deal_to_json(deal: Deal) -> dict[str, Any]:
    trumps = trumps_to_json(deal.trumps)
    cards = {"deck": format_cards(deal.deck), **trumps, "plays": format_cards(deal.plays)}
    signals = (
        {"signals": list(deal.signals)}
        if deal.variant.has_signals and not deal.rules.silent
        else {}
    )
    return {"leader": deal.leader, **cards, **signals}


def match_from_json(value: object) -> Match:
    fields = expect(value, dict, "record")
    check_format(fields, FORMAT, VERSION_FOR_TRUMPS)
    match = Match(within("rules", None, rules_from_json, fields.get("rules", {})))
    deals = field(fields, "deals", list)
    if len(deals) > MAX_DEALS:
        message = f"{len(deals)} deals: a record holds at most {MAX_DEALS}"
        raise InputError(message, "too_many_deals", limit=MAX_DEALS)
    version = max(_version_for(match.rules), fields["version"])
    for number, deal in enumerate(deals, 1):
        match = within("deal", number, _with_deal, match, deal, version)
    return match


def rules_to_json(rules: Rules) -> dict[str, Any]:
    """What later versions added is written only where it is not at its default."""
    game = {} if rules.game == Rules().game else {"game": rules.game}
    house = {name: getattr(rules, name) for name in rules.house_rules}
    return {**game, "target": rules.target, "accusi": rules.accusi, "coda": rules.coda, **house}


def rules_from_json(value: object) -> Rules:
    """Read rules, and have their game check them. A missing rule takes its default.

    >>> rules_from_json({"game": "Pairs", "coda": "RANK"}) == Rules(coda="rank", game="pairs")
    True
    """
    fields = expect(value, dict, "rules")
    for name in fields:
        if name not in Rules._fields:
            raise InputError(f"unknown rule {quoted(name)}", "unknown_rule", text=quoted(name))
    default = Rules()
    rules = Rules(
        field(fields, "target", int, default.target),
        field(fields, "accusi", bool, default.accusi),
        field(fields, "coda", str, default.coda).strip().lower(),
        field(fields, "game", str, default.game).strip().lower(),
        field(fields, "out", bool, default.out),
        field(fields, "cappotto", bool, default.cappotto),
        field(fields, "monte", bool, default.monte),
        field(fields, "first", str, default.first).strip().lower(),
        field(fields, "silent", bool, default.silent),
    )
    variant_of(rules).check(rules)
    return rules


def trumps_to_json(trumps: Suit | None) -> dict[str, str]:
    return {} if trumps is None else {"trumps": format_suit(trumps)}


def trumps_from_json(fields: dict[str, Any]) -> Suit | None:
    value = fields.get("trumps")
    return None if value is None else within("trumps", None, parse_suit, value)


def signal_from_json(value: object) -> str:
    """One of `SIGNALS`, from any of its names in any letter case, or "" for silence."""
    name = "" if value is None else expect(value, str, "signal").strip().lower()
    return name and one_of(_OTHER_SIGNAL_NAMES.get(name, name), SIGNALS, "signal")


def signals_from_json(value: object, variant: Variant, play_count: int) -> dict[int, str]:
    """The signals of a deal of `play_count` plays, each under the index of its lead among them."""
    said = {}
    for trick, entry in enumerate([] if value is None else expect(value, list, "signals"), 1):
        if signal := within("trick", trick, signal_from_json, entry):
            if trick > variant.tricks_begun(play_count):
                message = f"signal {signal} for a trick that has not begun"
                raise InputError(message, "early_signal", name=signal).at("trick", trick)
            said[(trick - 1) * len(variant.seats)] = signal
    return said


def score_from_json(values: list[Any], rules: Rules) -> Score:
    """The match score before a deal, which must be one that the match goes on from."""
    score = tuple(expect(value, int, "a score") for value in values)
    variant = variant_of(rules)
    sides = len(variant.sides)
    if len(score) != sides or not all(0 <= points <= MAX_SCORE for points in score):
        message = f"score must be {COUNTS[sides]} whole numbers from 0 to {MAX_SCORE}"
        raise InputError(message, "bad_value", name="score", text=quoted(values))
    is_out = rules.out and max(score) >= rules.target
    if is_out or variant.winner(score, rules.target) is not None:
        message = f"the match to {rules.target} ended at the score {list(score)}"
        raise InputError(message, "match_ended")
    return score


def _with_deal(match: Match, value: object, version: int) -> Match:
    """Before the version that brought it, a key is an extra one like any other."""
    fields = expect(value, dict, "deal")
    leader = one_of(field(fields, "leader", int), match.variant.seats, "leader")
    deck = within("deck", None, parse_deck, field(fields, "deck", str))
    if match.deals:
        match = match.start_deal(deck, leader)
    else:
        score = match.score
        if version >= VERSION_FOR_SCORE and "score_before" in fields:
            score = score_from_json(field(fields, "score_before", list), match.rules)
        match = match.with_deal(Deal.start(match.rules, leader, deck, score))
    deal = match.deal
    if version >= VERSION_FOR_TRUMPS and (trumps := trumps_from_json(fields)) is not None:
        deal = deal.name_trumps(trumps)
    plays = within("plays", None, parse_cards, field(fields, "plays", str, ""))
    signals = fields.get("signals") if version >= VERSION_FOR_FOUR else None
    said = signals_from_json(signals, match.variant, len(plays))
    for index, card in enumerate(plays):
        deal = within("play", index + 1, deal.play, card, said.get(index, ""))
    return match.with_deal(deal)


def replay_summary(match: Match) -> dict[str, Any]:
    """What `tressette replay --json` prints."""
    deals = [
        {
            "tricks": [trick.winner for trick in deal.position.tricks],
            "points": deal.points and list(deal.points),
            "accusi": list(deal.accusi),
        }
        for deal in match.deals
    ]
    return {"deals": deals, "score": list(match.score), "winner": match.winner}
