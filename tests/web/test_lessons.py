"""The lessons, played on the table."""

import re

import pytest

from tests.web.harness import text_of
from tressette_core.cards import parse_cards
from tressette_core.coach.lessons import LESSONS
from tressette_web.model.aims import Place
from tressette_web.words.catalogue import Words
from tressette_web.words.lessons import sentence

PLACES = [Place(each.key, n + 1) for each in LESSONS for n in range(len(each.exercises))]


def said(tab, place, part):
    return sentence(place, part, tab.session.words) in tab.text("remark")


def begin(tab, place):
    if sentence(place, "intro", tab.session.words):
        assert said(tab, place, "intro")
        assert "playable" not in tab.html
        tab.press("exercise")
    assert said(tab, place, "ask")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.key)
def test_a_wrong_card_is_played_out_and_a_right_one_leads_on(open_tab, lesson):
    tab = open_tab(link="open=lessons")
    tab.press("lessons", lesson.key)
    for number, exercise in enumerate(lesson.exercises, 1):
        place, start, right = (
            Place(lesson.key, number),
            exercise.start(),
            parse_cards(exercise.right),
        )
        is_last = number == len(lesson.exercises)
        begin(tab, place)
        wrong = [card for card in exercise.choices(start) if card not in right or exercise.signal]
        for card in wrong[:1]:
            tab.play(card)
            assert exercise.is_done(tab.game.deal)
            assert said(tab, place, "wrong")
            tab.press("exercise")
            assert tab.game.deal == start
        if exercise.signal:
            tab.press("signal", exercise.signal)
        tab.play(right[0])
        tab.play_deal("hard")
        assert said(tab, place, "right")
        assert (lesson.key in getattr(tab.state.learning, "lessons", ())) == is_last
        if not is_last:
            tab.press("exercise")
    tab.press("lessons", "")
    assert text_of(tab.host.panel).count("✓") == 1


def test_a_lesson_survives_a_reload_and_leaves_the_match_as_it_was(open_tab):
    tab = open_tab()
    tab.play()
    match = tab.game
    tab.act("lessons", "guard_ace")
    tab.press("exercise")
    tab.play("4d")
    again = open_tab(tab.store)
    assert again.text("remark") == tab.text("remark")
    again.press("leave")
    assert again.game == match


def test_a_card_outside_the_marked_ones_is_tried_again(open_tab):
    tab = open_tab()
    tab.act("exercise", "stock-2-asked")
    tab.play("4d")
    assert "marked cards" in tab.text("remark")


def test_the_purist_table_hides_no_card_of_a_lesson(open_save):
    tab = open_save(purist=True)
    tab.act("exercise", "aim-4-asked")
    assert tab.cards("opponent") == ["3d", "3b"]


def test_lessons_are_offered_through_the_first_deal_only(open_tab):
    tab = open_tab()
    assert (tab.state.phase, tab.panel, len(tab.buttons("lessons"))) == ("your-turn", "", 1)
    tab.play_deal()
    tab.press("next")
    assert not tab.buttons("lessons")


@pytest.mark.parametrize("pack", ["napoletane", "francesi"])
def test_no_italian_preposition_stands_before_an_article(pack):
    for place in PLACES:
        for part in ("intro", "ask", "right", "wrong"):
            text = sentence(place, part, Words("it", pack))
            assert not re.search(r"\b(di|a|da|in|su) (il |la |l’)", text, re.IGNORECASE), text
