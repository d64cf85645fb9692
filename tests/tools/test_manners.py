"""The arena's count of manners, and the strength and manners of the levels for four."""

import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import IN_PAIRS, deck_for_four, play_out, random_deal, rules_of
from tressette_core.ai import levels
from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.four import manners
from tressette_core.ai.four.ledger import WORDS, ledger_of
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_card, parse_card, suit_of
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_core.variants import VARIANTS
from tressette_tools.arena.manners import WITH_TRUMPS, manners_of, verdicts
from tressette_tools.cli import main

COURTESIES = {"signalled", "returned_at_once", "longest_opened", "discard_unwanted"}
DUTIES = set(WITH_TRUMPS) - COURTESIES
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


GUARDED = deck_for_four(
    "4d Ac 4c 3s 2s As 4s 5s 6s 7s",
    "3d 2d 5c 6c 7c Js 4b 5b 6b 7b",
    "Ad Kd Nd Jd 7d Jc Nc Ns Jb Nb",
)


@pytest.mark.parametrize(("card", "kept"), [("4c", False), ("4s", True)])
def test_a_guard_is_seen_kept_and_thrown(card, kept):
    view = play_out(Deal.start(IN_PAIRS, 0, GUARDED), "4d:volo 2d 7d 5d 3d Jd 6d").view(0)
    assert dict(verdicts(view, Move(parse_card(card))))["guard_kept"] is kept


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_no_level_says_busso_in_a_suit_where_its_partner_said_volo(level):
    deck = deck_for_four("4d 4c 5c 6c 4s 5s 6s 4b 5b 6b", "5d", "3d 2d Ad Kd Nd Jd 7d 7c 7s 7b")
    deck = tuple(
        parse_card({"6d": "Nb", "Nb": "6d"}.get(name := format_card(c), name)) for c in deck
    )
    view = play_out(Deal.start(IN_PAIRS, 0, deck), "4d:volo 5d Ad 6d").view(2)
    assert dict(verdicts(view, Move(parse_card("3d"), "busso")))["void_respected"] is False
    card, signal = finish(levels.move(level, view, Random(0)))
    assert (suit_of(card), signal) != (0, "busso")
    assert not manners.honest_word(ledger_of(view), mask_of(view.hand), parse_card("3d"))


@pytest.mark.parametrize("game", ["pairs", "marafone"])
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_the_players_duties_are_exactly_those_that_the_arena_counts(game, data, seed):
    rules = data.draw(rules_of(game, with_house_rules=True))
    whole = random_deal(seed, 30, rules)
    for plays in Random(seed).sample(range(31), 10):
        deal = whole.rewound(plays)
        view = deal.view(deal.position.turn)
        ledger, hand = ledger_of(view), mask_of(view.hand)
        for card in view.legal:
            found = dict(verdicts(view, Move(card, WORDS[manners.honest_word(ledger, hand, card)])))
            keeps_all = all(kept for manner, kept in found.items() if manner in DUTIES)
            assert keeps_all == bool(manners.dutiful_cards(ledger, hand) >> card & 1)


@pytest.mark.parametrize(("level", "pairs"), [("normal", 30), ("hard", 20), ("master", 30)])
@pytest.mark.parametrize(("game", "rule"), [("pairs", "--accusi"), ("marafone", "--rule=four")])
def test_from_normal_up_the_manners_are_kept(capsys, game, rule, level, pairs):
    words = [level, "easy", "--game", game, rule, "--pairs", str(pairs)]
    shares = {
        name: kept / arose if arose else None
        for name, (kept, arose) in arena(capsys, *words)["manners"].items()
    }
    assert list(shares) == list(manners_of(VARIANTS[game]))
    rare = {"void_respected", "guard_kept", "marafona_led"}  # each has a test of its own
    for duty in DUTIES.intersection(shares):
        assert shares[duty] == 1 or (duty in rare and shares[duty] is None), duty
    assert min(shares[each] for each in COURTESIES) > 1 / 3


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
        ("marafone", "normal", "easy", 60, 0.5),
        ("marafone", "hard", "normal", 20, 0.1),
        ("marafone", "master", "normal", 40, 1.0),
    ],
)
def test_the_levels_keep_their_strength(capsys, game, a, b, pairs, least):
    assert arena(capsys, a, b, "--game", game, "--pairs", str(pairs))["edge"] > least


@pytest.mark.parametrize(
    ("level", "game", "pairs"),
    [
        ("master", "pairs", 30),
        ("master", "marafone", 60),
        ("master", "two", 60),
        ("hard", "two", 20),
    ],
)
def test_a_level_that_is_told_of_going_out_wins_the_race(capsys, level, game, pairs):
    race = ["--rule", "out", "--from", "18", "--matches", "--pairs", str(pairs), "--game", game]
    assert arena(capsys, level, level, *race, "--untold")["match_rate"] > 0.55


def test_the_arena_plays_a_clubs_rules_and_refuses_those_that_a_game_lacks(capsys):
    club = [word for rule in ("out", "monte", "first=four", "SILENT") for word in ("--rule", rule)]
    result = arena(capsys, "normal", "easy", "--game", "pairs", "--matches", "--pairs", "8", *club)
    assert result["match_rate"] > 0.5 and result["manners"]["signalled"] == [0, 0]
    for words, cause in [
        (["--rule", "silent"], "has no rule silent"),
        (["--rule", "trumps"], "unknown rule 'trumps'"),
        (["--from", "21"], "below the target"),
    ]:
        assert main(["arena", "easy", "easy", *words]) == 2
        assert cause in capsys.readouterr().err
