"""The daily deal of each game."""

from hashlib import sha256
from random import Random

import pytest

from tests.support import play_randomly
from tests.web.harness import rows_of, with_class
from tests.web.keeping import backup_of, close_panels, restore
from tests.web.saves import game_of
from tests.web.table.test_marafone import DECK as MARAFONA
from tressette_core.ai.thinking import finish
from tressette_core.cards import format_cards, parse_card
from tressette_core.coach.daily import daily_deal
from tressette_core.rules import Rules
from tressette_core.table.match import Deal, Match
from tressette_core.variants import VARIANTS
from tressette_web.flow.table import turns
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.table.aims import Aim, Day
from tressette_web.model.table.computer import computers_act

DAY = "2026-12-25"


def play_as_master(tab):
    while tab.state.awaits_player:
        turn = tab.game.dealer._replace(people=frozenset()).computers_turn
        tab.do(lambda turn=turn: turns.make(tab.session, finish(computers_act(turn, "master"))))


def mark_of(tab, game):
    tab.act("progress")
    tab.press("game", game)
    tab.press("month", "2026-12-01")
    weeks = rows_of(with_class(tab.host.panel, "calendar")[0])
    close_panels(tab)
    return next(cell for week in weeks for cell in week if cell.startswith("25"))[2:]


def test_each_game_has_other_cards_and_every_seat_leads_some_days():
    assert len({daily_deal(DAY, variant).deck for variant in VARIANTS.values()}) == len(VARIANTS)
    for variant in VARIANTS.values():
        leaders = {daily_deal(f"2027-01-{day}", variant).leader for day in range(10, 32)}
        assert leaders == set(variant.seats)


def test_a_deal_for_four_follows_the_published_recipe():
    def digest(part):
        return sha256(f"tressette-daily {DAY} pairs {part}".encode()).digest()

    deck, leader, _ = daily_deal(DAY, VARIANTS["pairs"])
    names = format_cards(deck).split()
    assert (names, leader) == (sorted(names, key=digest), digest("leader")[0] % 4)


@pytest.mark.parametrize("game", VARIANTS)
def test_master_s_own_play_makes_the_goal_and_the_shared_link_deals_the_same(open_tab, game):
    tab = open_tab(link=f"mode=daily&game={game}&date={DAY}")
    assert tab.game.match.rules == Rules(game=game) and "Daily deal" in tab.table
    play_as_master(tab)
    assert tab.text("sheet-title") == "As good as the Maestro"
    assert {each: mark_of(tab, each) for each in VARIANTS} == dict.fromkeys(VARIANTS, "") | {
        game: "★"
    }
    tab.press("share-daily")
    sentence, link = tab.host.shared[-1].split("\n")
    assert tab.session.words(f"share.game.{game}") in sentence
    friend = open_tab(link=link.partition("#")[2])
    assert (friend.game.deal.deck, friend.game.aim) == (tab.game.deal.deck, tab.game.aim)
    close_panels(tab)
    restore(friend, backup_of(tab))
    friend.follow(f"date={DAY}&game={game}")
    assert friend.game.match == tab.game.match


def test_a_perdere_more_points_than_master_s_do_not_match_it(open_tab):
    tab = open_tab(link=f"mode=daily&game=perdere&date={DAY}")
    tab.play_deal()
    assert tab.game.deal.points[0] > tab.game.aim.goal
    assert (tab.text("sheet-title"), mark_of(tab, "perdere")) == ("The Maestro did better", "✓")


def test_a_marafona_is_no_part_of_a_daily_deal_s_result():
    deal = Deal.start(Rules(game="marafone"), 0, MARAFONA).name_trumps(1).play(parse_card("Ac"))
    deal = play_randomly(deal, Random(0))
    game = game_of(Match(deal.rules, (deal,)), mode="daily-marafone", aim=Aim(5, 0, Day(DAY)))
    assert deal.accusi == (3, 0) and summarise(game).score == list(deal.points)


def test_each_game_s_deal_waits_on_its_own_table_and_the_menu_tells_how_it_went(open_tab):
    tab = open_tab(link="mode=daily&game=pairs")
    tab.play()
    begun = tab.game
    tab.follow("mode=daily&game=marafone")
    assert not tab.panel
    tab.play_deal()
    tab.act("game", "marafone")
    assert "Played: you made" in tab.panel
    tab.act("game", "pairs")
    assert "Played" not in tab.panel
    tab.press("daily", "pairs")
    assert tab.game == begun
