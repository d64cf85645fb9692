"""The first visit's questions, answered while the game loads or at the table."""

import json

import pytest

from tests.web.saves import near_the_end
from tressette_core.rules import SIGNALS


def greeted(tab, **answers):
    tab.act("greet", json.dumps(answers))
    return tab


def choices(tab):
    return [each.value for each in tab.state.caption.choices] if tab.state.caption else []


def test_with_no_answer_nothing_changes_and_the_first_card_dismisses_the_question(open_tab):
    tab = open_tab()
    before = tab.state.settings
    greeted(tab)
    assert (choices(tab), tab.state.phase) == (["no", "two", "pairs"], "your-turn")
    tab.play()
    assert (choices(tab), tab.state.settings.tips, tab.state.settings.pack) == (
        [],
        True,
        before.pack,
    )


@pytest.mark.parametrize(("knows", "table"), [("two", "free"), ("pairs", "pairs")])
@pytest.mark.parametrize("at_the_table", [False, True])
def test_someone_who_knows_gets_their_game_and_pack_and_no_beginners_remarks(
    open_tab, knows, table, at_the_table
):
    tab = open_tab()
    if at_the_table:
        greeted(tab).press("welcome", knows)
        tab.press("welcome-pack", "francesi")
    else:
        greeted(tab, knows=knows, pack="francesi")
    assert (choices(tab), tab.state.phase) == ([], "your-turn")
    settings = open_tab(tab.host.store).state.settings
    assert (settings.table, settings.pack) == (table, "francesi")
    assert not settings.tips
    assert set(settings.signals_met.split()) == set(SIGNALS)


def test_a_pack_chosen_during_the_launch_is_not_asked_for_again(open_tab):
    tab = greeted(open_tab(), pack="piacentine")
    tab.press("welcome-has-pack", "two")
    assert (choices(tab), tab.state.settings.pack) == ([], "piacentine")


def test_someone_who_does_not_know_is_taught(open_tab):
    tab = greeted(open_tab(), knows="no")
    assert tab.state.settings.tips
    assert tab.session.panels or tab.state.sitting.mode.is_guided


def test_someone_with_a_match_in_progress_is_not_asked(open_save):
    assert choices(greeted(open_save(near_the_end(True)))) == []
