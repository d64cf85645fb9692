"""The computer under `out` and `cappotto`, against plain searches of the real deal."""

from functools import cache
from random import Random

import pytest

from tests.support import deck_for_four, deck_with, play_out, play_randomly, random_deal
from tressette_core.ai import levels, match_chances
from tressette_core.ai.four.playouts import mean_points
from tressette_core.ai.race import goals, lanes
from tressette_core.ai.thinking import finish
from tressette_core.cards import CUPS, format_card
from tressette_core.rules import Rules
from tressette_core.table.match import Deal

FOR_TWO, IN_PAIRS = Rules(out=True), Rules(game="pairs", out=True)
RACERS = ["hard", "master"]


def mover(deal):
    return deal.view(deal.position.turn)


def move_of(level, deal):
    return finish(levels.move(level, mover(deal), Random(0)))


def at_score(deal, rng, most=2):
    """The same cards under `out`, with each side one or two points from the target."""
    score = tuple(21 - thirds // 3 - rng.randint(1, most) for thirds in deal.position.thirds)
    return deal._replace(rules=deal.rules._replace(out=True), score_before=score)


@cache
def winner_with_best_play(deal):
    if deal.is_over:
        return deal.winner
    side = deal.variant.side_of(deal.position.turn)
    wins = any(winner_with_best_play(deal.play(card)) == side for card in deal.legal)
    return side if wins else 1 - side


def test_the_last_tricks_of_a_race_for_two_are_played_exactly():
    rng, with_a_choice, not_the_most_points = Random(0), 0, 0
    for seed in range(150):
        plain = random_deal(seed, 30 + seed % 9)
        deal = at_score(plain, rng)
        view = mover(deal)
        if not goals.is_race(view):
            continue
        wins = {c: float(winner_with_best_play(deal.play(c)) == view.seat) for c in view.legal}
        assert finish(match_chances.match_chances(view, {})) == wins
        for level in RACERS:
            assert wins[move_of(level, deal).card] == max(wins.values())
        with_a_choice += len(set(wins.values())) > 1
        untold = deal._replace(rules=plain.rules)
        not_the_most_points += wins[move_of("master", untold).card] < max(wins.values())
    assert with_a_choice >= 8 and not_the_most_points >= 1


def ends_of_trick(deal):
    if not deal.position.trick:
        return {deal.went_out}
    return set().union(*(ends_of_trick(deal.play(card)) for card in deal.legal))


@pytest.mark.parametrize("game", ["two", "pairs", "marafone"])
def test_a_sure_result_comes_true_whatever_the_others_play(game):
    rng, found = Random(0), set()
    for seed in range(200):
        deal = at_score(random_deal(seed, seed % 40, Rules(game=game)), rng, most=1)
        side = deal.variant.side_of(deal.position.turn)
        for card, result in goals.sure_results(mover(deal)).items():
            assert ends_of_trick(deal.play(card)) == {side if result else 1 - side}
            found.add((result, len(deal.position.trick)))
    seats = range(len(deal.variant.seats))
    assert found == {(result, place) for result in (0, 1) for place in seats} - {(0, 0)}


@pytest.mark.parametrize("level", RACERS)
@pytest.mark.parametrize("theirs", [3, 20])
def test_the_card_that_goes_out_is_played(level, theirs):
    two = Deal.start(FOR_TWO, 1, deck_with("Ad 4d 2d", "Jd"), (20, theirs))
    assert format_card(move_of(level, play_out(two, "Jd")).card) == "Ad"
    deck = deck_for_four("3d 4d 4c 5c 6c 7c 4s 5s 6s 7s", "Jd", "6d", "Kd")
    four = play_out(Deal.start(IN_PAIRS, 1, deck, (20, theirs)), "Jd 6d Kd")
    assert four.play(*move_of(level, four)).winner == 0
    chances = finish(match_chances.match_chances(mover(four), dict.fromkeys(four.legal, 5.0)))
    assert [format_card(card) for card, chance in chances.items() if chance == 1] == ["3d"]


@pytest.mark.parametrize("level", RACERS)
def test_the_other_side_is_not_let_out_while_a_card_can_stop_it(level):
    deck = deck_for_four(
        "2d 4d 4c 5c 6c 7c 4s 5s 6s 7s", "Jd", "Nd Jc Nc Kc Ac Js Ns Ks As 4b", "Kd"
    )
    deal = play_out(Deal.start(IN_PAIRS, 1, deck, (5, 20)), "Jd Nd Kd")
    assert format_card(move_of(level, deal).card) == "2d"


def test_in_a_race_master_names_the_marafona_that_goes_out_before_any_longer_suit():
    deck = deck_for_four("Ac 2c 3c 3d 2d Kd Nd Jd 7d 6d")
    deal = Deal.start(Rules(game="marafone", out=True), 0, deck, (17, 20))
    assert finish(levels.name_trumps("master", deal.view(0), Random(0))) == CUPS
    deal = deal.name_trumps(CUPS)
    for _ in range(4):
        deal = deal.play(*move_of("master", deal))
    assert deal.winner == 0


@pytest.mark.parametrize("game", ["pairs", "marafone"])
def test_playouts_end_a_race_as_some_real_play_does(game):
    def winners(deal):
        if deal.is_over:
            return {deal.winner}
        return set().union(*(winners(deal.play(card)) for card in deal.legal))

    rng, forced = Random(0), set()
    for seed in range(60):
        deal = at_score(random_deal(seed, 29 + seed % 8, Rules(game=game)), rng)
        view = mover(deal)
        if not goals.is_race(view):
            continue
        world = [[card for card in hand if card in view.unseen] for hand in deal.position.hands]
        race = lanes.race_in(view, (1 << len(view.legal)) - 1)
        finish(mean_points(view, view.legal, [world], 1, rng, race))
        for lane, card in enumerate(view.legal):
            possible = {side == view.seat % 2 for side in winners(deal.play(card))}
            assert bool(race.won >> lane & 1) in possible
            forced |= possible if len(possible) == 1 else set()
    assert forced == {False, True}


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_masters_chances_in_a_race_tell_who_will_win(game):
    errors = []
    for seed in range(40):
        score = (20 - seed % 4, 20 - seed // 4 % 4)
        deal = random_deal(seed, 0, Rules(game=game, out=True), score)
        side, move = deal.leader % 2, move_of("master", deal)
        chance = finish(match_chances.match_chances(mover(deal), {}))[move.card]
        while not deal.is_over:
            deal = deal.play(*move_of("master", deal))
        errors.append((chance - (deal.winner == side)) ** 2)
    assert sum(errors) / len(errors) < 0.2  # always saying a half gives 0.25


@pytest.mark.parametrize("game", ["two", "pairs"])
def test_chances_are_given_only_where_a_house_rule_may_decide(game):
    rules, asked = Rules(game=game, out=True, cappotto=True), 0
    for seed in range(60):
        deal = play_randomly(random_deal(seed, 0, rules), Random(seed), 8 + seed % 20)
        view = mover(deal)
        chances = finish(match_chances.match_chances(view, dict.fromkeys(view.legal, 5.0)))
        assert (chances is None) == (min(view.thirds) >= 3 or max(view.thirds) < 6)
        if chances:
            assert tuple(chances) == view.legal and all(0 <= c <= 1 for c in chances.values())
            assert all(move_of(level, deal).card in view.legal for level in RACERS)
            asked += 1
    assert asked >= 3
