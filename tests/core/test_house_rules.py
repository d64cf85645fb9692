"""Each house rule on a deal made for it. `test_invariants` checks them over random matches."""

from random import Random

import pytest

from tests.support import deck_for_four, deck_with, play_out, play_randomly, random_deal
from tressette_core.ai.levels import LEVELS, move
from tressette_core.ai.thinking import finish
from tressette_core.cards import parse_card
from tressette_core.errors import IllegalPlayError, InputError
from tressette_core.house_rules import first_leader, for_game, named_sets, set_name
from tressette_core.rules import FOUR_OF_COINS, Rules
from tressette_core.table.match import Deal, Match
from tressette_core.table.record import read_record, replay_summary, write_record
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS

ALL_COINS = "3d 2d Ad Kd Nd Jd 7d 6d 5d 4d"
WORTHLESS = "4c 5c 6c 7c 4s 5s 6s 7s Jb Nb"


def test_a_side_goes_out_on_the_trick_that_reaches_the_target():
    deal = Deal.start(Rules(31, out=True), 0, deck_with("3d 2c", "Ad Ac"), (29, 27))
    deal = play_out(deal, "3d Ad 2c")
    assert not deal.is_over
    deal = play_out(deal, "Ac")
    assert (deal.went_out, deal.winner, deal.points, deal.score) == (0, 0, (2, 0), (31, 27))
    assert deal.legal == deal.view(0).legal == ()
    assert replay_summary(Match(deal.rules, (deal,)))["deals"][0]["points"] == [2, 0]
    with pytest.raises(IllegalPlayError, match="has gone out"):
        deal.play(deal.position.legal[0])


def test_accusi_past_the_target_need_a_trick_and_a_higher_score_does_not_save_the_other_side():
    deck = deck_with("3d 7d", "Ac 2c 3c 4c 5c Ad", "6c 7c")
    deal = Deal.start(Rules(accusi=True, out=True), 0, deck, (20, 20))
    assert deal.score[1] > 21 and not deal.is_over
    deal = play_out(deal, "3d Ad")
    assert deal.winner == 0 and deal.score[0] < deal.score[1]


def test_in_pairs_the_first_trick_brings_the_accusi_that_go_out():
    deck = deck_for_four("7d", "4d", "5d Ab 2b 3b", "6d")
    rules = Rules(accusi=True, coda="none", game="pairs", out=True)
    deal = play_out(Deal.start(rules, 0, deck, (18, 0)), "7d 4d 5d")
    assert not deal.is_over
    deal = deal.play(parse_card("6d"))
    assert (deal.went_out, deal.points) == (0, (0, 0))


@pytest.mark.parametrize("cappotto", [False, True])
def test_a_cappotto_wins_the_match_only_by_the_rule(cappotto):
    rules = Rules(51, game="pairs", cappotto=cappotto)
    deal = play_randomly(Deal.start(rules, 0, deck_for_four(ALL_COINS), (0, 44)), Random(0))
    assert deal.points == (11, 0)
    assert deal.winner == deal.view(1).made_cappotto == (0 if cappotto else None)


def test_a_hand_under_a_point_is_thrown_in_for_the_same_leader():
    rules = named_sets("pairs")["club"]
    deck = deck_for_four("3c 3s 3b", WORTHLESS, "4d 3d 2d Ad", "2c 2s 2b")
    match = Match(rules).start_deal(deck)
    assert (match.deal.leader, match.deal.may_throw_in) == (2, (1,))
    for seed in range(8):
        again = match.thrown_in(1, shuffled_deck(Random(seed)))
        assert (len(again.deals), again.deal.leader) == (1, 2)
        assert again.deal.deck != deck and read_record(write_record(again)) == again
    unruled = Match(rules._replace(monte=False)).start_deal(deck)
    for refused, seat in ((match, 0), (match.play(FOUR_OF_COINS), 1), (unruled, 1)):
        with pytest.raises(IllegalPlayError, match="may not throw"):
            refused.thrown_in(seat, deck)


@pytest.mark.parametrize("game", ["pairs", "perdere"])
def test_all_know_who_holds_the_four_of_coins_in_the_first_deal_only(game):
    rules, deck = Rules(game=game, first="four"), shuffled_deck(Random(1))
    first = Match(rules).start_deal(deck)
    leader = first.deal.leader
    assert FOUR_OF_COINS in first.deal.dealt(leader) and leader == first_leader(rules, deck, 0)
    assert all(first.deal.view(seat).face_up[leader] == (FOUR_OF_COINS,) for seat in range(4))
    second = first.with_deal(play_randomly(first.deal, Random(0))).start_deal(deck).deal
    assert second.leader == (leader + 1) % 4 and not any(second.view(0).face_up)
    alone = Match(second.alone().rules, (second.alone(),))
    assert read_record(write_record(alone)) == alone


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_signals_in_a_silent_game(level):
    for seed in range(3):
        deal = random_deal(seed, 4, Rules(game="pairs", silent=True))
        view = deal.view(deal.position.turn)
        assert not any(map(view.signals_for, view.legal))
        assert not finish(move(level, view, Random(0))).signal


def test_a_named_set_leaves_out_what_its_game_lacks():
    clubs = {game: named_sets(game)["club"] for game in ("two", "pairs", "perdere")}
    assert clubs == {
        "two": Rules(41, True, "none", out=True, monte=True),
        "pairs": Rules(41, True, "none", "pairs", out=True, monte=True, first="four"),
        "perdere": Rules(41, game="perdere", first="four"),
    }
    assert named_sets("pairs")["silent"] == Rules(31, game="pairs", silent=True)
    assert for_game(clubs["pairs"], "two") == clubs["two"]
    for game in VARIANTS:
        assert all(set_name(rules) == name for name, rules in named_sets(game).items())
    assert (set_name(Rules(coda="rank")), set_name(Rules(31))) == ("simple", None)


def test_a_deal_is_not_started_under_a_rule_that_its_game_lacks():
    with pytest.raises(InputError, match="has no rule out"):
        random_deal(0, rules=Rules(game="perdere", out=True))
