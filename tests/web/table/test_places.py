"""A tap does what it was aimed at, and a visit to something else leads back to the place."""

import json

import pytest

from tests.support import deck_with, match_with_points
from tests.web.harness import deck_link, with_class
from tests.web.saves import game_of
from tressette_web.features.table.touch_and_keys import Gesture, tap_button

pytestmark = pytest.mark.usefixtures("no_background_review")
ACCUSI = deck_link(deck_with("", "Ac 2c 3c 4c 2d 2s Kb 7b 6s 5d"), accusi=1, leader=0)


def test_the_first_questions_follow_a_change_of_language(open_tab):
    tab = open_tab()
    tab.act("greet", json.dumps({}))
    tab.act("set-language", "it")
    assert "Sai già giocare?" in tab.table
    tab.press("welcome", "two")
    tab.act("set-language", "en")
    assert "Which cards" in tab.table


def test_the_second_tap_on_abandon_does_not_skip_the_accusi(open_tab):
    tab = open_tab(link=deck_link(deck_with(), leader=0))
    tab.play()
    tab.follow(ACCUSI)
    tab.do(lambda: tap_button(tab.session, "confirm"), seconds=0.2)
    laid = tab.state.scene.laid
    tab.do(lambda: Gesture(tab.session).press(None), seconds=0.6)
    assert laid
    assert tab.state.scene.laid == laid
    tab.host.seconds += 0.6
    tab.do(lambda: Gesture(tab.session).press(None), seconds=0.01)  # this one is meant
    assert tab.state.scene.laid != laid


def test_a_match_that_would_be_abandoned_out_of_sight_is_named(open_save):
    tab = open_save(game_of(match_with_points(7)))
    tab.act("table", "streak")
    tab.act("new-match")
    tab.press("sit")
    assert "waiting for you in “" in tab.panel
    assert "You 7, Sarta 4" in tab.panel


def test_the_rules_just_chosen_outlast_a_look_at_another_game(open_tab):
    tab = open_tab()
    tab.act("new-match")
    tab.press("rules", "club")
    for game in ("pairs", "marafone", "two"):
        tab.press("game", game)
    tab.press("sit")
    assert (tab.game.match.rules.game, tab.game.match.rules.target) == ("two", 41)


def test_back_from_a_panel_that_the_help_opened_returns_to_the_help(open_tab):
    tab = open_tab()
    tab.press("help")
    tab.act("go", "open=settings")
    tab.press("close")
    assert [panel.name for panel in tab.session.panels] == ["help"]


def test_leaving_a_lesson_that_a_review_opened_returns_to_the_review(open_save):
    tab = open_save(game_of(match_with_points(3)))
    tab.press("review")
    tab.press("forward")
    review = tab.panel
    tab.act("lessons", "signals")
    assert (tab.panel, tab.state.sitting.table) == ("", "lesson")
    tab.press("leave")
    assert (tab.panel, tab.state.sitting.table) == (review, "free")


@pytest.mark.parametrize("aid", ["hint", "solution"])
def test_a_rated_puzzle_cannot_be_dropped_for_nothing_after_help(open_tab, aid):
    tab = open_tab(link="mode=puzzle")
    before = tab.state.learning.rating.value
    tab.do(lambda: tap_button(tab.session, aid), seconds=0.5)
    tab.act("leave")
    tab.close()
    tab = open_tab(tab.store, link="mode=puzzle")
    assert tab.state.learning.rating.value < before


@pytest.mark.parametrize(("step", "card", "word"), [(3, "5d", "busso"), (4, "4s", "liscio")])
def test_in_the_lesson_on_signals_the_partner_heeds_the_word(open_tab, step, card, word):
    def partners_card(signal):
        tab = open_tab()
        tab.act("lessons", "signals")
        tab.act("exercise", f"signals-{step}-asked")
        if signal:
            tab.press("signal", signal)
        tab.play(card)
        return tab.cards("trick")[2]

    assert partners_card(word) != partners_card("")


def test_a_lesson_shows_as_begun_until_it_is_done(open_tab):
    tab = open_tab()
    tab.act("lessons", "signals")
    for card in ("2c", "Kc"):
        if tab.state.is_held:
            tab.press("exercise")
        tab.play(card)
        tab.act("lessons")
        assert tab.panel.count(tab.session.words("lessons.begun")) == 1
        tab.act("close")
        tab.press("exercise")


def test_the_keys_for_level_and_pack_are_answered_on_a_score_sheet(open_save):
    tab = open_save(game_of(match_with_points(7)))
    for name, answer in (("level", "Level: Hard."), ("pack", "Cards: Piacentine.")):
        tab.act(name)
        assert tab.text("remark") == answer
        assert with_class(with_class(tab.host.table, "news")[0], "remark")
