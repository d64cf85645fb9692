"""The lessons, played on the table."""

import re

import pytest

from tests.web.harness import text_of, walk, with_class
from tressette_core.cards import format_card, parse_cards
from tressette_core.coach.lessons.syllabus import LESSONS
from tressette_web.model.learning.first_lesson import PAGES, QUIZ
from tressette_web.model.table.aims import Bookmark
from tressette_web.words.catalogue import Words
from tressette_web.words.lessons import sentence

PLACES = [Bookmark(each.key, n + 1) for each in LESSONS for n in range(len(each.exercises))]


def said(tab, place, part):
    return sentence(place, part, tab.session.words) in tab.text("remark")


def assert_trick_is_on_show(tab, exercise):
    if not exercise.is_about_draws and not (exercise.is_counted and exercise.is_played_out):
        assert tab.cards("trick") == list(map(format_card, tab.game.deal.position.tricks[-1].cards))


def begin(tab, place):
    if sentence(place, "intro", tab.session.words):
        assert said(tab, place, "intro") and not tab.buttons("name-trumps")
        assert "playable" not in tab.html
        tab.press("exercise")
    assert said(tab, place, "ask")


@pytest.mark.parametrize("lesson", LESSONS[1:], ids=lambda lesson: lesson.key)
def test_a_wrong_card_is_played_out_and_a_right_one_leads_on(open_tab, lesson):
    tab = open_tab(link="open=lessons")
    tab.press("lessons", lesson.key)
    for number, exercise in enumerate(lesson.exercises, 1):
        place, start = Bookmark(lesson.key, number), exercise.start()
        is_last = number == len(lesson.exercises)
        begin(tab, place)
        if exercise.is_naming:
            for suit, part in (("b", "wrong"), (exercise.right, "right")):
                tab.press("name-trumps", suit)
                assert said(tab, place, part) and "playable" not in tab.html
                tab.press("exercise")
            continue
        right = parse_cards(exercise.right)
        wrong = [card for card in exercise.choices(start) if card not in right or exercise.signal]
        for card in wrong[:1]:
            tab.play(card)
            assert exercise.is_done(tab.game.deal)
            assert said(tab, place, "wrong")
            assert_trick_is_on_show(tab, exercise)
            tab.press("exercise")
            assert tab.game.deal == start
        if exercise.signal:
            tab.press("signal", exercise.signal)
        tab.play(right[0])
        tab.play_deal("hard")
        assert said(tab, place, "right")
        assert_trick_is_on_show(tab, exercise)
        heading = tab.state.heading
        assert heading[:3] == (f"lesson.{lesson.key}", number, len(lesson.exercises))
        assert heading.shows_score == (lesson.key == "going_out")
        assert heading.shows_points == (lesson.key in ("going_out", "counting"))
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
    assert again.cards("trick") == tab.cards("trick") != []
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


def test_a_lesson_left_midway_goes_on_from_there(open_tab):
    tab = open_tab()
    tab.act("exercise", "aim-1-asked")
    tab.play("Kd")
    tab.press("exercise")
    tab.press("exercise")
    tab.play("Kc")
    left = tab.game
    tab.act("leave")
    tab.act("lessons", "aim")
    assert tab.game == left
    tab.act("lessons", "points")
    tab = open_tab(tab.store, "open=lessons")
    assert tab.panel.count("Begun") == 1
    tab.press("lessons", "aim")
    assert tab.game.aim.subject == Bookmark("aim", 2)


def test_a_race_survives_a_reload(open_tab):
    tab = open_tab()
    tab.act("exercise", "going-out-1-asked")
    tab.play("3s")
    assert said(open_tab(tab.store), Bookmark("going_out", 1), "right")


def test_what_a_guide_says_follows_the_language_and_the_pack(open_tab):
    tab = open_tab()
    tab.act("exercise", "aim-4-asked")
    tab.play("4c")
    tab.act("set-pack", "francesi")
    assert "no hearts" in tab.text("remark")
    tab.act("set-language", "it")
    assert "piombo a cuori" in tab.text("remark")
    tab.act("puzzle")
    tab.play_deal("hard")
    assert "Il tuo punteggio" in tab.table
    tab.act("set-language", "en")
    assert ("Your rating" in tab.table, "punteggio" in tab.table) == (True, False)
    assert tab.state.is_at_result


def test_the_cards_are_shown_then_asked_for_without_their_letters(open_tab):
    tab = open_tab()
    tab.act("cards")
    assert "coins denari" in tab.panel
    for _ in PAGES:
        assert any("data-card" in node.attributes for node in walk(tab.host.panel))
        tab.press("forward")
    tab = open_tab(tab.store)
    tab.act("lessons", "cards")
    answers = ("4b", "Js", "Ad", "7s", "3d", "Ab")
    for question, answer in zip(QUIZ, answers, strict=True):
        assert not with_class(tab.host.panel, "index")
        wrong = next(card for card in question.cards if format_card(card) != answer)
        tab.press("pick", format_card(wrong))
        tab.press("forward")
        assert f"No, that is {tab.session.words.card(wrong)}" in tab.panel
        tab.press("pick", answer)
        assert "✓" in tab.panel
        if tab.buttons("forward"):
            tab.press("forward")
    assert tab.state.learning.lessons == {"cards"}
    tab.press("lessons")
    assert (tab.game.aim.subject, tab.panel) == (Bookmark("aim"), "")


@pytest.mark.parametrize(
    ("language", "entry"), [("en", "Void · PiomboWith"), ("it", "PiomboSenza")]
)
def test_the_glossary_gives_the_italian_word(open_tab, language, entry):
    tab = open_tab(link="open=glossary", language=language)
    assert entry in tab.panel
