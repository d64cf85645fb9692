"""The table waits for the person, and work asked of a position ends with it."""

import pytest

from tests.support import A_PERDERE, IN_PAIRS, deck_for_four, deck_with, play_out
from tests.web.harness import deck_link, with_class
from tests.web.saves import game_of, near_the_end
from tressette_core.cards import parse_card
from tressette_core.rules import Move
from tressette_core.table.match import Match
from tressette_web.features.table.touch_and_keys import Key, press_key
from tressette_web.flow.registry import act
from tressette_web.flow.table import turns
from tressette_web.model.table.cast import cast_against

pytestmark = pytest.mark.usefixtures("no_background_review")
FOUR = deck_for_four(
    "3d 2d 4d Ac 5s Ks 6b 7b 4s 5c",
    "5d 6d 4c 6s 7s 4b 5b Jb Nb 2c",
    "Ad 7d 6c 7c 3s Js Ab Kb Jc Nc",
)
IN_FOUR = deck_link(FOUR, game="pairs")
NEEDS_A_FILE = "needs one more file"


@pytest.mark.parametrize("turns_of_the_loop", range(0, 40, 3))
def test_a_hint_asked_just_before_or_after_a_card_is_dropped(open_tab, turns_of_the_loop):
    for is_hint_first in (True, False):
        tab = open_tab(link=deck_link(deck_with("3d")))
        steps = [
            lambda tab=tab: turns.play(tab.session, parse_card("3d")),
            lambda tab=tab: act(tab.session, "hint"),
        ]
        first, second = steps[::-1] if is_hint_first else steps
        tab.do(first, turns_of_the_loop, seconds=0)
        tab.do(second)
        assert (tab.state.phase, len(tab.game.deal.plays)) == ("your-turn", 2)
        assert (tab.state.remark, tab.state.raised) == ("", None)


def test_a_wait_for_a_network_stays_at_its_table(open_tab):
    for ask in (lambda tab: tab.play("3d"), lambda tab: tab.act("hint")):
        tab = open_tab(link=IN_FOUR)
        tab.host.is_online = False
        ask(tab)
        assert NEEDS_A_FILE in tab.table
        tab.act("table", "free")
        assert NEEDS_A_FILE not in tab.table
        tab.host.is_online = True
        tab.do()
        assert not any(game.aided for game in tab.session.owner.games.values())


def test_a_review_that_is_closed_waits_no_longer(open_tab):
    tab = open_tab(link=IN_FOUR)
    tab.play_deal()
    tab.host.is_online = False
    tab.press("review")
    assert NEEDS_A_FILE in tab.table
    tab.press("close")
    assert NEEDS_A_FILE not in tab.table


@pytest.mark.parametrize(("card", "said"), [("4d", "busso"), ("2d", ""), ("Ac", "")])
def test_a_hints_signal_goes_only_with_its_card(open_tab, card, said):
    tab = open_tab(link=IN_FOUR)
    turns.advise(tab.session, Move(parse_card("4d"), "busso"))
    tab.play(card)
    assert tab.game.deal.moves[0] == (parse_card(card), said)


def test_the_first_aid_says_that_the_match_is_no_longer_rated(open_tab):
    for aid in ("hint", "undo"):
        tab = open_tab()
        tab.play()
        tab.press(aid)
        assert "rating" in tab.table
        tab.play()
        tab.press(aid)
        assert "rating" not in tab.table


def test_nothing_is_played_out_while_the_page_is_hidden(open_tab):
    tab = open_tab(link=IN_FOUR)
    tab.play("4d", seconds=0.1)
    tab.do(lambda: tab.session.pacer.page_is_shown(False))
    assert (tab.cards("trick"), tab.state.phase) == (["4d"], "waiting")
    tab.do(lambda: tab.session.pacer.page_is_shown(True))
    assert (tab.state.phase, sum(tab.state.scene.piles)) == ("your-turn", 1)


def test_a_declaration_gets_its_whole_time_once_a_panel_is_out_of_the_way(open_tab):
    tab = open_tab()
    link = deck_link(deck_with("Ac 2c 3c"), accusi=1)
    tab.do(lambda: act(tab.session, "link", link), seconds=0.1)
    tab.act("help")
    tab.do(lambda: act(tab.session, "close"), seconds=1.5)
    assert tab.state.scene.laid
    tab.do()
    assert not tab.state.scene.laid


def test_l_says_liscio_on_a_lead_and_otherwise_changes_the_level(open_tab):
    tab = open_tab(link=IN_FOUR)
    tab.do(lambda: press_key(tab.session, Key("l"), None))
    assert (tab.state.signal, tab.game.level) == ("liscio", "normal")
    tab.act("table", "free")
    tab.do(lambda: press_key(tab.session, Key("l"), None))
    assert tab.game.level == "hard"


def test_a_finished_deal_stays_with_the_opponent_who_played_it(open_tab):
    tab = open_tab()
    tab.play_deal()
    tab.press("close", "sound")
    before, words = tab.table, tab.session.words
    tab.do(lambda: press_key(tab.session, Key("l"), None))
    tab = open_tab(tab.store)
    assert tab.table == before
    tab.press("next")
    old, new = (words.name(cast_against(tab.game.variant, each)[1]) for each in ("normal", "hard"))
    assert new in tab.table
    tab.play_deal()
    tab.press("review")
    tab.press("deal", 0)
    assert old in tab.panel
    assert new not in tab.panel


def test_a_tile_leads_to_the_next_match_and_not_to_the_old_result(open_save):
    tab = open_save(near_the_end(True))
    tab.play_deal()
    tab.press("home")
    tab.press("game", "two")
    tab.press("table", "streak")
    assert (tab.game.level, tab.game.ended, tab.state.phase) == ("streak:1", None, "your-turn")


@pytest.mark.parametrize(
    ("rules", "is_said"), [(IN_PAIRS, True), (IN_PAIRS, False), (A_PERDERE, False)]
)
def test_a_card_is_told_why_it_lost_only_where_it_was_meant_to_win(open_save, rules, is_said):
    hands = ["Ac 4c 5c 6c 7c Jc Nc Kc 2c 3c", "4s", "5s", "6s"]
    hands[3 if is_said else 2] = "3s"
    deal = Match(rules).start_deal(deck_for_four(*hands), 1).deal
    deal = play_out(deal, " ".join(hands[1:]))
    tab = open_save(game_of(Match(rules, (deal,))))
    tab.play("Ac", seconds=1)
    assert len(tab.cards("trick")) == 4
    assert bool(with_class(tab.host.table, "remark")) == is_said


def test_a_links_error_goes_with_the_next_good_link(open_tab):
    tab = open_tab(link="target=20")
    assert tab.state.notice
    tab.follow("mode=streak")
    assert not tab.state.notice
