"""Marafone's rules: trumps, the marafona, its sets and its claims."""

import copy
import json
import pickle
from random import Random

import pytest

from tests.support import WITH_TRUMPS, deck_for_four, play_out, random_deal
from tressette_core.cards import CLUBS, COINS, CUPS, SWORDS, format_cards, parse_card
from tressette_core.claim import can_claim, claim_order
from tressette_core.errors import IllegalPlayError, InputError
from tressette_core.house_rules import named_sets, rules_offered
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.record import match_from_json, replay_summary

#: Seat 0 could make a marafona in cups. Seat 1 has no coins, and seat 2 no cups.
DECK = deck_for_four(
    "Ac 2c 3c 3d 4d 5d 4s 5s 4b 5b",
    "4c 5c 6c 6s 7s Js 6b 7b Jb Nb",
    "2d 6d 7d Jd Nd Ns Ks As Kb Ab",
    "Ad Kd 7c Jc Nc Kc 2s 3s 2b 3b",
)
DEALT = Deal.start(WITH_TRUMPS, 0, DECK)


def test_peer_deals_agree_on_tricks_and_points(shared):
    lines = (shared / "vectors" / "peer-deals-marafone.jsonl").read_text().splitlines()
    assert len(lines) >= 50
    for vector in map(json.loads, lines):
        (found,) = replay_summary(match_from_json(vector["record"]))["deals"]
        (expected,) = vector["expected"]["deals"]
        assert found == found | expected


def test_the_leader_names_trumps_once_before_any_card():
    assert [DEALT.view(seat).must_name_trumps for seat in range(4)] == [True, False, False, False]
    assert DEALT.legal == DEALT.view(0).legal == DEALT.view(0).signals_for(parse_card("3d")) == ()
    with pytest.raises(IllegalPlayError, match="seat 0 must name trumps first"):
        play_out(DEALT, "3d")
    named = DEALT.name_trumps(COINS)
    assert [named.view(seat).trumps for seat in range(4)] == [COINS] * 4
    assert len(named.legal) == 10 and named.view(0) != DEALT.view(0)
    with pytest.raises(IllegalPlayError, match="already named"):
        named.name_trumps(CUPS)
    with pytest.raises(InputError, match="unknown suit"):
        DEALT.name_trumps("c")


@pytest.mark.parametrize(
    ("trumps", "trick", "winner"),
    [
        (CUPS, "3d 4c 2d Ad", 1),
        (CUPS, "3d 6s 2d Ad", 0),  # nobody need trump
        (SWORDS, "4d 4c 2d Ad", 2),
        (CLUBS, "Ac 4c Kb Kc", 2),
        (CUPS, "2c 6c Ab Kc", 0),
    ],
)
def test_the_highest_trump_takes_the_trick_or_else_the_highest_of_the_suit(trumps, trick, winner):
    deal = play_out(DEALT.name_trumps(trumps), trick)
    assert deal.position.turn == deal.view(3).turn == winner


def test_a_trump_may_not_be_played_by_one_who_can_follow():
    with pytest.raises(IllegalPlayError, match="must follow suit"):
        play_out(DEALT.name_trumps(CUPS), "4s 4c")


def test_a_marafona_scores_at_the_lead_of_its_ace_and_shows_the_two_and_three():
    named = DEALT.name_trumps(CUPS)
    assert named.score == (0, 0) and not any(named.view(1).declared)
    deal = play_out(named, "Ac")
    assert deal.score == deal.view(1).score_now == (3, 0)
    assert format_cards(deal.view(1).shown) == "2c 3c"


@pytest.mark.parametrize(
    ("leader", "trumps", "plays"),
    [
        (0, CUPS, "3c 4c 6d 7c Ac"),  # another lead first
        (0, COINS, "Ac"),  # not trumps
        (1, CUPS, "4c 6d 7c Ac"),  # not the leader
        (3, COINS, "Ad"),  # without the 2 and 3
    ],
)
def test_no_other_seat_or_lead_scores_a_marafona(leader, trumps, plays):
    deal = play_out(Deal.start(WITH_TRUMPS, leader, DECK).name_trumps(trumps), plays)
    assert deal.accusi == (0, 0)


def test_a_marafona_counts_towards_going_out_once_the_side_takes_a_trick():
    deal = Deal.start(WITH_TRUMPS._replace(out=True), 0, DECK, (18, 20)).name_trumps(CUPS)
    assert play_out(deal, "Ac").winner is None
    assert play_out(deal, "Ac 4c 6d 7c").went_out == 0


def test_trumps_stay_with_a_deal_however_it_is_replayed_or_copied():
    deal = random_deal(3, 17, WITH_TRUMPS, (5, 6))
    others = deal.rewound(0), deal.swapped(), deal.alone()
    assert {each.trumps for each in others} == {deal.trumps} != {None}
    assert deal.as_dealt().must_name_trumps and deal.as_dealt().swapped().must_name_trumps
    assert pickle.loads(pickle.dumps(deal)) == copy.deepcopy(deal) == deal


def test_its_sets_and_rules():
    classic = Rules(41, game="marafone", first="four")
    assert named_sets("marafone") == {"classic": classic, "short": classic._replace(target=31)}
    assert rules_offered("marafone") == ("target", "out", "first", "silent")


def takes_the_rest(deal, seat):
    """Whatever the others play."""
    if deal.is_over:
        return deal.position.turn == seat
    if deal.position.trick:
        return all(takes_the_rest(deal.play(card), seat) for card in deal.legal)
    lead = deal.position.turn == seat and deal.play(claim_order(deal.view(seat))[0])
    return bool(lead) and takes_the_rest(lead, seat)


def test_a_claim_takes_every_trick_against_any_play():
    claims = with_trumps_out = refused_for_trumps = 0
    for seed in range(600):
        deal = random_deal(seed, Random(seed).choice((28, 32)), WITH_TRUMPS)
        view = deal.view(deal.position.turn)
        if can_claim(view):
            assert takes_the_rest(deal, view.seat)
            claims += 1
            with_trumps_out += any(card // 10 == deal.trumps for card in view.unseen)
        else:
            view.trumps = None
            refused_for_trumps += can_claim(view)
    assert claims >= 10 and with_trumps_out >= 2 and refused_for_trumps >= 5
