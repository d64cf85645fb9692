"""The daily deal, swapped seats and challenges."""

import pytest

from tests.support import match_with_points, random_deal
from tests.web.pretend import NEW_YEAR_2027
from tests.web.saves import game_of
from tressette_core.cards import format_cards
from tressette_core.coach.daily import daily_deal
from tressette_web.model.keeping.progress import Totals
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.table.turning import YOU
from tressette_web.saving.links import challenge_link

pytestmark = pytest.mark.usefixtures("no_background_review")
TOMORROW = NEW_YEAR_2027 + 86_400_000


def test_swapped_seats_say_which_two_results_are_compared(open_save):
    tab = open_save(game_of(match_with_points(3)))
    original = tab.game.deal
    tab.press("swap")
    deal = tab.game.deal
    assert (deal.dealt(YOU), deal.deck[20:]) == (original.dealt(1), original.deck[20:])
    assert deal.leader != original.leader
    tab.play_deal()
    assert f"You made {tab.game.deal.points[YOU]}. With these cards, the computer made" in tab.table
    assert "the computer made 8." in tab.table
    assert not any(key.startswith("match/") for key in tab.store.entries)


def test_a_challenge_is_played_at_its_own_level_and_can_be_drawn(open_tab):
    tab = open_tab(link=challenge_link(random_deal(1), "easy", 5))
    assert (tab.game.level, tab.state.settings.level) == ("easy", "normal")
    tab.play_deal()
    again = open_tab(link=challenge_link(tab.game.deal, "easy", 5))
    again.play_deal()
    assert again.text("sheet-title") == "The challenge is a draw"


def test_the_daily_deal_is_frozen():
    deck, leader, seed = daily_deal("2027-01-01")
    assert format_cards(deck[:10]) == "3d 6s Jc 5d 5s As 4s 7d 6d 5b"
    assert (leader, seed) == (1, 228835304808813)


def test_only_the_first_try_at_the_daily_deal_is_scored_and_its_link_is_dated(open_tab):
    tab = open_tab(link="mode=daily")
    tab.play_deal()
    first = tab.game
    assert "Daily deal 2027-01-01" in tab.table
    tab.press("share-daily")
    mine, goal = first.deal.points[YOU], first.aim.goal
    assert f"I made {mine}. With the same cards the Maestro makes {goal}." in tab.host.shared[0]
    friend = open_tab(link=tab.host.shared[0].partition("#")[2], moment=TOMORROW)
    friend.play_deal()
    assert (friend.game.match, friend.game.aim) == (first.match, first.aim)
    tab.press("close")
    tab.press("again")
    tab.play_deal("normal")
    tab.follow("mode=daily")
    assert tab.game == first


def test_after_midnight_yesterdays_deal_is_asked_about_and_kept(open_tab):
    evening = open_tab(link="mode=daily")
    evening.play()
    tab = open_tab(evening.store, "mode=daily", moment=TOMORROW)
    assert "You have not finished the deal of 2027-01-01" in tab.panel
    tab.press("close")
    assert tab.game == evening.game
    tab.follow("mode=daily")
    tab.press("confirm")
    assert tab.game.deal.deck == daily_deal("2027-01-02").deck
    tab.press("home")
    assert "Daily deal 2027-01-01" in tab.panel
    tab.press("resume")
    assert (tab.game.match, tab.state.shelf) == (evening.game.match, ())
    tab.play_deal()
    assert '"label":"2027-01-01"' in tab.store.entries["summary/daily-2027-01-01"]


def test_a_day_replayed_while_the_store_is_silent_keeps_its_first_result(open_tab):
    first = open_tab(link="mode=daily")
    first.play_deal()
    key = "match/daily-2027-01-01."
    kept = first.store.entries[key]
    tab = open_tab(first.store, "mode=daily", moment=TOMORROW)
    tab.store.hang()
    tab.follow("mode=daily&date=2027-01-01")
    tab.play_deal("normal")
    second = tab.game
    tab.follow("mode=daily&date=2027-01-01")
    assert tab.game == second
    tab.do(tab.store.wake)
    assert tab.store.entries[key] == kept
    assert f"match/{second.id}." in tab.store.entries
    totals, first_try = Totals("two"), summarise(first.game)
    for each in (first_try._replace(goal=12), summarise(second)._replace(goal=0)):
        totals.add(each)
    assert totals.days == {"2027-01-01": "played"}


def test_the_deal_of_one_day_ahead_opens(open_tab):
    tab = open_tab(link="mode=daily&date=2027-01-02")
    assert tab.game.deal.deck == daily_deal("2027-01-02").deck
