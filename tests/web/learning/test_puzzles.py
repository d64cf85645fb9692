"""Puzzles, drills and hints, as the player meets them."""

import pytest

from tests.support import IN_PAIRS, match_with_points, random_deal
from tests.web.harness import text_of, with_class
from tests.web.pretend import NEW_YEAR_2027
from tests.web.saves import game_of
from tressette_core.ai import endgame
from tressette_core.ai.thinking import finish
from tressette_core.ai.two.ending import best_card
from tressette_core.coach.hint import hint
from tressette_core.coach.puzzles.drills import find_drill
from tressette_core.coach.puzzles.solver import Solver
from tressette_core.coach.review import review_deal
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_web.flow.keeping import knowledge
from tressette_web.model.learning.knowledge import Learning
from tressette_web.model.table.aims import Aim
from tressette_web.model.table.turning import YOU

DAY = 86_400_000


def wrong_card(tab):
    values = finish(Solver().values(tab.game.deal))
    return min(values, key=values.get)


def rating(tab):
    return tab.state.learning.rating.value


def test_a_solved_puzzle_raises_the_rating_once_and_another_follows(open_tab):
    tab = open_tab(link="mode=puzzle")
    first, before = tab.game, rating(tab)
    assert len(tab.cards("opponent")) == len(first.deal.position.hands[1])
    assert not tab.buttons("claim")
    assert open_tab(tab.store, "mode=puzzle").game.id == first.id
    tab = open_tab(tab.store)
    tab.play_deal("hard")
    after = rating(tab)
    assert "Solved!" in tab.table
    assert f"Your rating: {round(after)} (+{round(after) - round(before)})" in tab.table
    tab.press("again")
    tab.play_deal("hard")
    assert rating(tab) == after > before
    assert "Only the first try is rated" in tab.table
    assert "Your rating" not in tab.table
    tab.press("next")
    assert (tab.game.mode.name, tab.game.deal.deck != first.deal.deck) == ("puzzle", True)


def test_a_slip_is_told_at_once_counts_against_and_can_be_taken_back(open_tab):
    tab = open_tab(link="mode=puzzle")
    start, before = tab.game.deal, rating(tab)
    tab.play(wrong_card(tab))
    assert "out of reach" in tab.text("remark")
    assert rating(tab) < before
    tab.press("take-back")
    assert tab.game.deal == start
    tab.play_deal("hard")
    assert "Done, with help" in tab.table
    assert rating(tab) < before


def test_the_first_hint_names_the_idea_and_the_second_the_card(open_tab):
    tab = open_tab(link="mode=puzzle")
    theme = tab.game.aim.subject.theme
    tab.press("hint")
    assert tab.session.words(f"idea.{theme}") in tab.text("remark")
    assert tab.state.raised is None
    tab.press("hint")
    assert tab.state.raised == finish(best_card(tab.game.deal.view(YOU)))
    tab.play_deal("hard")
    assert [each.solved for each in tab.state.learning.attempts.values()] == [False]


def test_the_solution_is_played_from_before_the_slip(open_tab):
    tab = open_tab(link="mode=puzzle")
    tab.play(wrong_card(tab))
    tab.press("solution")
    assert tab.game.deal.points[YOU] == tab.game.aim.goal
    assert "Done, with help" in tab.table
    tab = open_tab(tab.store)
    tab.press("review")
    assert "the solution’s, not yours" in tab.panel
    assert not [each for each in ("no points lost", "Well found", "You · ") if each in tab.panel]
    tab.press("retry")
    assert "first time" not in tab.table


def test_a_theme_that_was_asked_for_is_kept_for_the_next_puzzle(open_tab):
    tab = open_tab()
    tab.act("puzzle", "last_trick")
    for _ in range(2):
        assert tab.game.aim.subject.theme == "last_trick"
        tab.play_deal("hard")
        tab.press("next")


def test_a_puzzles_review_starts_where_the_puzzle_did(open_tab):
    tab = open_tab(link="mode=puzzle")
    tab.play_deal("hard")
    tab.press("review")
    assert "You: no points lost" in tab.panel
    tab.act("step", 0)
    assert f"Trick {tab.game.aim.start // 2 + 1} of 20" in tab.panel


def test_a_graded_puzzle_of_the_first_release_is_finished_unrated(open_save):
    deal = next(d for seed in range(20) if (d := random_deal(seed, 34)).position.turn == YOU)
    aim = Aim(finish(endgame.best_points(deal.position)), 34, "2")
    tab = open_save(game_of(Match(deal.rules, (deal,)), mode="puzzle", level="master", aim=aim))
    tab.play_deal("hard")
    assert "Solved!" in tab.table
    assert not tab.state.learning.attempts


def test_a_mistake_comes_back_the_next_day_and_then_after_three(open_save, open_tab):
    tab = open_save(game_of(match_with_points(3)))
    (drill,) = tab.state.learning.drills.values()
    assert drill.deal.plays == tab.game.deal.plays[: len(drill.deal.plays)]
    met = []
    for day in (0, 1, 2, 4):
        tab = open_tab(tab.store, "mode=puzzle", moment=NEW_YEAR_2027 + day * DAY)
        met.append(tab.game.deal.plays == drill.deal.plays)
        tab.play_deal("hard")
    assert met == [False, True, False, True]


def test_a_hint_in_the_ending_gives_the_idea(open_save):
    deals = (d for seed in range(99) if (d := random_deal(seed, 32)).position.turn == YOU)
    deal = next(each for each in deals if finish(hint(each.view(YOU))).reason.proof)
    tab = open_save(game_of(Match(deal.rules, (deal,))))
    tab.press("hint")
    assert tab.session.words.card(tab.state.raised).lower() in tab.text("remark").lower()
    assert "points from the tricks" not in tab.text("remark")


def test_a_hint_in_pairs_chooses_its_signal_too(open_save):
    deals = (d for seed in range(99) if (d := random_deal(seed, 0, IN_PAIRS)).leader == YOU)
    deal, given = next((d, h) for d in deals if (h := finish(hint(d.view(YOU)))).signal)
    tab = open_save(game_of(Match(IN_PAIRS, (deal,))))
    tab.press("hint")
    (chosen,) = (n for n in with_class(tab.host.table, "signal") if "true" in n.attributes.values())
    assert (tab.state.raised, chosen.attributes["data-signal"]) == (given.card, given.signal)
    assert given.signal in tab.text("remark")


def solve(tab):
    while tab.state.phase == "your-turn":
        tab.play(finish(Solver().best_card(tab.game.deal)))


def with_a_drill_due(open_tab, rules):
    """A day after the mistake, with a rated puzzle waiting on the table."""
    start = 20 if rules == IN_PAIRS else 26
    deals = (random_deal(seed, rules=rules) for seed in range(20))
    found = (finish(find_drill(d, finish(review_deal(d, start)).verdicts)) for d in deals)
    puzzle, idea = next(filter(None, found))
    tab = open_tab(link="mode=puzzle")
    tab.do(lambda: tab.session.work.spawn(knowledge.add_drill(tab.session, puzzle, idea)))
    return open_tab(tab.store, moment=NEW_YEAR_2027 + DAY), puzzle, idea


@pytest.mark.parametrize("rules", [Rules(), IN_PAIRS, Rules(game="marafone")])
def test_a_mistake_to_try_again_opens_that_mistake(open_tab, rules):
    tab, puzzle, _ = with_a_drill_due(open_tab, rules)
    tab.act("puzzles")
    assert "1 mistake to try again" in text_of(tab.buttons("drill")[0])
    tab.press("drill")
    assert (tab.game.mode.name, tab.game.deal) == ("drill", puzzle.deal)
    solve(tab)
    assert "Solved!" in tab.table
    tab.press("next")
    assert (tab.game.mode.name, tab.game.match.rules.game) == ("puzzle", rules.game)
    tab.act("puzzles")
    assert not tab.buttons("drill")


def test_a_chosen_theme_outlasts_a_drill(open_tab):
    tab, _, idea = with_a_drill_due(open_tab, Rules())
    solve(tab)
    tab.act("puzzle", idea)
    assert tab.game.mode.name == "drill"
    solve(tab)
    tab.press("next")
    assert tab.game.aim.subject[1:3] == (idea, True)


@pytest.mark.parametrize("game", ["pairs", "marafone"])
def test_a_puzzle_of_four_is_open_exact_and_rated_apart(open_tab, game):
    tab = open_tab()
    tab.act("puzzles")
    tab.press("rated-puzzle", game)
    start = tab.game.deal
    assert all(tab.cards(f"seat-{seat}") for seat in (1, 2, 3))
    solve(tab)
    assert "Solved!" in tab.table
    known = tab.state.learning
    assert known.rating_in(game).value > known.rating.value == Learning().rating.value
    tab.press("review")
    assert "You: no points lost" in tab.panel
    assert "every cost is exact" in tab.panel
    tab.press("close")
    tab.press("next")
    assert (tab.game.match.rules.game, tab.game.deal.deck != start.deck) == (game, True)
    tab.press("hint")
    assert "The idea" in tab.text("remark")


def test_a_theme_that_two_games_share_is_posed_in_the_one_asked_for(open_tab):
    tab = open_tab()
    tab.act("puzzle", "save_ace@marafone")
    assert (tab.game.match.rules.game, tab.game.aim.subject.theme) == ("marafone", "save_ace")
    tab.play(wrong_card(tab))
    assert "out of reach" in tab.text("remark")
    tab.press("solution")
    assert tab.game.deal.points[0] == tab.game.aim.goal
