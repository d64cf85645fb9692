"""A backup of another day, or of another release, takes nothing away and is not refused whole."""

import json

import pytest

from tests.web.keeping import backup_of, frozen, restore, shelf_of, stored_games
from tests.web.saves import streak_games

pytestmark = pytest.mark.usefixtures("no_background_review")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda fields: fields["settings"].update(speed="glacial"),
        lambda fields: fields["settings"].update(tracker="yes"),
        lambda fields: fields["settings"]["terms"]["pairs"]["rules"].update(stramazzo=True),
        lambda fields: fields["learning"]["puzzles"].append({"id": "?"}),
    ],
)
def test_one_thing_that_cannot_be_read_is_left_out_and_the_rest_restored(open_tab, spoil):
    fields, tab = json.loads(frozen("backup-v3.json")), open_tab()
    spoil(fields)
    assert "One setting or exercise in the file cannot be read" in restore(tab, json.dumps(fields))
    assert (tab.state.settings.pack, tab.state.streak.best) == ("piacentine", 2)
    assert {each["id"] for each in fields["matches"]} <= {g.id for g in stored_games(tab.store)}


def test_a_setting_that_this_release_lacks_is_passed_over(open_save, open_tab):
    fields = json.loads(backup_of(open_save(history=streak_games("W"), pack="francesi")))
    fields["settings"] |= {"explain_tricks": False, "felt": "blue"}
    tab = open_tab()
    assert "cannot be read" not in restore(tab, json.dumps(fields))
    assert tab.state.settings.pack == "francesi"


@pytest.mark.parametrize("has_moved_on", [False, True])
def test_a_finished_puzzle_is_not_opened_again(open_tab, has_moved_on):
    tab = open_tab(link="mode=puzzle")
    tab.play()
    puzzle, backup = tab.game.id, backup_of(tab)
    tab.act("solution")
    tab.play_deal()
    assert tab.game.is_played_out
    if has_moved_on:
        tab.press("next")
    before = tab.game
    restore(tab, backup)
    assert (tab.session.owner.games["puzzle"], shelf_of(tab)) == (before, [])
    elsewhere = open_tab()
    restore(elsewhere, backup)
    assert elsewhere.session.owner.games["puzzle"].id == puzzle


def test_finished_practice_is_not_opened_again_unless_it_went_another_way(open_save, open_tab):
    tab = open_save(streak_games("W")[0])
    tab.press("swap")
    tab.play()
    backup, other = backup_of(tab), open_tab()
    restore(other, backup)
    other.act("table", "practice")
    for _ in range(5):
        other.play(other.game.deal.legal[-1])
    tab.play_deal()
    tab.press("again")
    restore(tab, backup)
    assert (tab.game.is_touched, shelf_of(tab)) == (False, [])
    restore(tab, backup_of(other))
    assert other.game.match in [game.match for game in stored_games(tab.store)]
