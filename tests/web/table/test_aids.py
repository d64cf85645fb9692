"""A hint or undo takes its deal out of the rating, and marks the match."""

import json

import pytest

from tests.support import match_with_points
from tests.web.keeping import backup_of, restore
from tests.web.pretend import MemoryStore
from tests.web.saves import WIN, game_of, save_of
from tressette_core.coach.rating import RatedDeals, rate
from tressette_core.table.match import Match
from tressette_web.model.keeping.progress import Totals
from tressette_web.model.keeping.summary import summarise

pytestmark = pytest.mark.usefixtures("no_background_review")


def totals_of(game):
    totals = Totals("two")
    totals.add(summarise(game))
    return totals


def test_only_the_aided_deal_is_left_out():
    totals = totals_of(game_of(WIN, aided=(1,), costs=(1.0, 5.0, 2.0)))
    assert totals.rating == rate([RatedDeals("normal", (9 - 2) + (7 - 4), 2)])
    assert (totals.rated, totals.costs.mean) == (2, 1.5)
    assert totals.results == {"normal": {"won": 1, "aided": 1}}


@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_the_mark_stays_through_a_reload_and_the_next_deal_is_rated(open_save, open_tab, aid):
    tab = open_save(game_of(match_with_points(6)))
    tab.press("next")
    tab.play()
    assert "with help" not in tab.table
    tab.press(aid)
    assert "This deal no longer counts" in tab.state.notice
    tab = open_tab(tab.store)
    assert tab.text("aided") == "with help"
    tab.play_deal()
    tab.press("next")
    assert (tab.text("aided"), tab.state.sitting.is_rated) == ("with help", True)
    assert summarise(open_tab(tab.store).game).rated == 1
    tab = open_tab(tab.store)
    tab.press("slate")
    assert "You had help in deal 2, so it is left out of your rating." in tab.panel


@pytest.mark.parametrize("game", ["pairs", "perdere", "marafone"])
def test_every_table_shows_the_mark(open_tab, game):
    tab = open_tab(link=f"mode={game}")
    tab.play()
    tab.press("undo")
    assert tab.text("aided") == "with help"


@pytest.mark.parametrize("goes_another_way", [False, True])
def test_a_backup_from_before_an_undo_does_not_take_the_mark_away(open_tab, goes_another_way):
    tab = open_tab(link="leader=0")
    tab.play()
    backup = backup_of(tab)
    tab.press("undo")
    if goes_another_way:
        tab.play(tab.game.deal.legal[-1])
    restore(tab, backup)
    assert [each.aided for each in tab.state.shelf] == [True] * goes_another_way
    assert tab.game.aided == (0,)


def test_a_match_that_the_last_release_stored_as_aided_stays_out_of_the_rating(open_tab):
    begun = game_of(Match(WIN.rules, WIN.deals[:2]), "b")
    entries = save_of(begun, history=[game_of(WIN, costs=(1.0, 1.0, 1.0))])
    for key, text in entries.items():
        entries[key] = json.dumps(json.loads(text) | {"version": 3}).replace(
            '"aided": false', '"aided": true'
        )
    tab = open_tab(MemoryStore(entries))
    assert tab.game.aided == (0, 1)
    tab.act("progress")
    assert "Finish a deal without hints" in tab.panel and "1 won, with help" in tab.panel
    assert "Points lost to mistakes" not in tab.panel
