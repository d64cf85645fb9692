"""Deals and matches for tests."""

import json
from pathlib import Path
from random import Random

from hypothesis import strategies as st

from tressette_core.cards import DECK, SUITS, parse_cards, suit_of
from tressette_core.house_rules import first_leader
from tressette_core.rules import (
    CODAS,
    FIRSTS,
    HOUSE_RULES,
    TARGETS,
    Rules,
    allowed_signals,
    declarations,
)
from tressette_core.table.match import Deal, Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS, variant_of

PLAIN = Rules()
IN_PAIRS = Rules(game="pairs")
A_PERDERE = Rules(game="perdere")
WITH_TRUMPS = Rules(game="marafone")


def rules_of(game, with_house_rules=False):
    """A Hypothesis strategy for every choice of rules that the game has."""
    accusi = st.booleans() if VARIANTS[game].has_accusi else st.just(False)
    codas = st.sampled_from(list(CODAS))
    house = {name: st.just(getattr(PLAIN, name)) for name in HOUSE_RULES}
    for name in VARIANTS[game].house_rules if with_house_rules else ():
        house[name] = st.sampled_from(FIRSTS) if name == "first" else st.booleans()
    return st.builds(Rules, st.sampled_from(TARGETS), accusi, codas, st.just(game), **house)


def deck_for_four(*hands):
    """A deck that starts each seat's hand with these cards, and fills up in order."""
    return _filled([*hands, "", "", "", ""][:4], (10, 10, 10, 10))


def play_out(deal, moves):
    """Play moves written as in "3d:busso 4d 5d"."""
    for move in moves.split():
        card, _, signal = move.partition(":")
        deal = deal.play(*parse_cards(card), signal)
    return deal


def solved_endings():
    """Deals past their stock, with an independent solver's points for each legal card."""
    lines = (Path(__file__).parent / "fixtures" / "solved-endings.jsonl").read_text().splitlines()
    for fields in map(json.loads, lines):
        deal = Deal.start(PLAIN, fields["leader"], parse_cards(fields["deck"]))
        yield play_out(deal, fields["plays"]), fields["values"]


def deck_with(first="", second="", stock=""):
    """A deck that starts each hand and the stock with these cards, and fills up in order."""
    return _filled((first, second, stock), (10, 10, 20))


def _filled(texts, sizes):
    parts = [list(parse_cards(text)) for text in texts]
    rest = [card for card in DECK if not any(card in part for part in parts)]
    for part, size in zip(parts, sizes, strict=True):
        while len(part) < size:
            part.append(rest.pop(0))
    return tuple(card for part in parts for card in part)


def play_randomly(deal, rng, plays=40):
    if deal.must_name_trumps:
        deal = deal.name_trumps(rng.choice(SUITS))
    while len(deal.plays) < plays and not deal.is_over:
        position, signal = deal.position, ""
        card = rng.choice(position.legal)
        if deal.variant.has_signals and not deal.rules.silent and not position.trick:
            signal = rng.choice(("", *allowed_signals(position.hands[position.turn], card)))
        deal = deal.play(card, signal)
    return deal


def could_be_hidden(view, cards):
    """For two: could these be the other's face-down cards? What was not declared was not dealt."""
    other = 1 - view.seat
    dealt = {*cards, *view.played[other], *view.face_up[other]} - set(view.draws)
    return (
        len(dealt) == 10
        and all(card in view.unseen and suit_of(card) not in view.voids[other] for card in cards)
        and declarations(dealt, view.rules) == view.declared[other]
    )


def random_deal(seed, plays=40, rules=PLAIN, score=()):
    rng = Random(seed)
    leader, deck = rng.choice(variant_of(rules).seats), shuffled_deck(rng)
    leader = leader if any(score) else first_leader(rules, deck, leader)
    return play_randomly(Deal.start(rules, leader, deck, score), rng, plays)


def random_match(seed, rules=PLAIN):
    rng = Random(seed)
    deck, by_lot = shuffled_deck(rng), rng.choice(variant_of(rules).seats)
    match = Match(rules).start_deal(deck, first_leader(rules, deck, by_lot))
    while True:
        match = match.with_deal(play_randomly(match.deal, rng))
        if match.winner is not None:
            return match
        match = match.start_deal(shuffled_deck(rng))


def match_with_points(*results, rules=PLAIN):
    """A match whose deals gave seat 0 these points, found by playing at random."""
    rng = Random(0)
    match = Match(rules)
    for points in results:
        while True:
            trial = match.start_deal(shuffled_deck(rng), None if match.deals else 0)
            deal = play_randomly(trial.deal, rng)
            if deal.points[0] == points:
                match = trial.with_deal(deal)
                break
    return match
