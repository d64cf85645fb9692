"""The arena's count of manners, and the strength and manners of the levels for four."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import IN_PAIRS, deck_for_four, play_out, random_deal, rules_of
from tressette_core.ai.features import mask_of
from tressette_core.ai.four import manners
from tressette_core.ai.four.ledger import WORDS, ledger_of
from tressette_core.cards import parse_card
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_tools.arena.manners import MANNERS, verdicts
from tressette_tools.cli import main

DUTIES = {"honest", "busso_answered", "suit_returned", "ace_kept"}
DECK = deck_for_four(
    "2d 4d 5d 4c 5c 6c 4s 5s 4b 5b",
    "6d Kd 7c Jc Ac 6s 7s 3s 6b 2b",
    "3d 7d Jd Nc Kc 2c Js Ns 7b 3b",
    "Ad Nd 3c Ks As 2s Jb Nb Kb Ab",
)


def arena(capsys, *words):
    assert main(["arena", *words, "--jobs", "1", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize(
    ("before", "move", "expected"),
    [
        ("", "4d:busso", {"signalled": True, "honest": True, "longest_opened": True}),
        ("", "2d:busso", {"signalled": True, "honest": False, "longest_opened": True}),
        ("", "4s", {"signalled": False, "longest_opened": False}),
        ("4d:busso 6d", "3d", {"busso_answered": True}),
        ("4d:busso 6d", "Jd", {"busso_answered": False}),
        ("4s:busso 3s", "Js", {}),
        ("4d:busso 6d 3d", "Ad", {"ace_kept": False}),
        ("4d:busso 6d 3d", "Nd", {"ace_kept": True}),
        ("4d:busso 6d 3d Nd", "7d", {"returned_at_once": True, "suit_returned": True}),
        ("4d:busso 6d 3d Nd", "Js", {"returned_at_once": False, "suit_returned": False}),
        ("4d:busso 6d 3d Nd", "3b", {"returned_at_once": False}),
        ("4d:busso 6d 3d Nd 3b Jb 4b 6b", "Js", {"suit_returned": False}),
        ("4d 6d 3d Nd 7b Kb 4b", "2b", {"trick_left": True}),
        ("4c 7c Nc 3c 2s 4s", "3s", {"trick_left": False}),
        ("4c 7c Nc 3c Ad 2d 6d", "7d", {"points_given": False, "trick_left": True}),
        ("4c 7c Nc 3c Ad 2d 6d", "Jd", {"points_given": True, "trick_left": True}),
    ],
)
def test_each_manner_is_seen_kept_and_broken(before, move, expected):
    deal = play_out(Deal.start(IN_PAIRS, 0, DECK), before)
    card, _, signal = move.partition(":")
    found = dict(verdicts(deal.view(deal.position.turn), Move(parse_card(card), signal)))
    if before:
        found.pop("signalled", None)
    assert found == expected


@given(rules_of("pairs"), st.integers(0, 10**6))
def test_the_players_duties_are_exactly_those_that_the_arena_counts(rules, seed):
    whole = random_deal(seed, 30, rules)
    for plays in Random(seed).sample(range(31), 10):
        deal = whole.rewound(plays)
        view = deal.view(deal.position.turn)
        ledger, hand = ledger_of(view), mask_of(view.hand)
        for card in view.legal:
            found = dict(verdicts(view, Move(card, WORDS[manners.honest_word(ledger, hand, card)])))
            keeps_all = all(kept for manner, kept in found.items() if manner in DUTIES)
            assert keeps_all == bool(manners.dutiful_cards(ledger, hand) >> card & 1)


@pytest.mark.parametrize(("level", "pairs"), [("normal", 30), ("hard", 8), ("master", 30)])
def test_from_normal_up_the_manners_are_kept(capsys, level, pairs):
    words = [level, "easy", "--game", "pairs", "--accusi", "--pairs", str(pairs)]
    shares = {
        name: kept / arose for name, (kept, arose) in arena(capsys, *words)["manners"].items()
    }
    assert list(shares) == list(MANNERS)
    assert all(shares[duty] == 1 for duty in DUTIES)
    assert min(shares.values()) > 1 / 3


def test_easy_is_seen_to_break_them(capsys):
    assert main(["arena", "easy", "normal", "--game", "pairs", "--pairs", "20", "--jobs", "1"]) == 0
    [line] = [each for each in capsys.readouterr().out.splitlines() if "Ace kept" in each]
    assert 30 < float(line.split("%")[0].split()[-1]) < 95


@pytest.mark.parametrize(
    ("game", "a", "b", "pairs", "least"),
    [
        ("pairs", "normal", "easy", 60, 0.5),
        ("pairs", "hard", "normal", 20, 0.2),
        ("pairs", "master", "normal", 40, 1.6),
        ("perdere", "normal", "easy", 30, 0.3),
        ("perdere", "hard", "normal", 12, 0.2),
        ("perdere", "master", "normal", 25, 0.6),
    ],
)
def test_the_levels_keep_their_strength(capsys, game, a, b, pairs, least):
    assert arena(capsys, a, b, "--game", game, "--pairs", str(pairs))["edge"] > least
