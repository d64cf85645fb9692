"""The tables for four."""

import pytest

from tests.support import IN_PAIRS, deck_for_four, play_out
from tests.web.harness import deck_link, text_of, with_class
from tests.web.saves import game_of
from tressette_core.ai import levels
from tressette_core.cards import format_cards
from tressette_core.table.match import Match
from tressette_web.features.table.touch_and_keys import Key, press_key

pytestmark = pytest.mark.usefixtures("no_background_review")
DECK = deck_for_four(
    "3d 4d Ac 2c 3c 5s Ks 6b 7b 4s",
    "5d 6d 4c 5c 6s 7s 4b 5b Jb Nb",
    "Ad 7d 6c 7c As Js Ab Kb Jc Nc",
)
LINK = deck_link(DECK, game="pairs")


@pytest.mark.parametrize("game", ["pairs", "perdere"])
def test_a_match_is_played_to_its_end_and_kept(open_tab, game):
    tab = open_tab(link=f"game={game}&target=11")
    tab.play_match()
    assert tab.state.phase == "match-over"
    assert f'"mode":"{game}"' in tab.store.entries[f"summary/{tab.game.id}"]
    assert (tab.text("streak"), tab.text("best")) == ("0", "—")
    tab.press("next")
    assert (tab.game.variant.name, tab.state.phase) == (game, "your-turn")


def test_the_partner_is_master_whatever_the_level(open_tab, monkeypatch):
    asked, move = {}, levels.move

    def watched(level, view, rng):
        asked[view.seat] = level
        return move(level, view, rng)

    monkeypatch.setattr(levels, "move", watched)
    open_tab(link=LINK + "&level=easy").play("3d")
    assert asked == {1: "easy", 2: "master", 3: "easy"}


def test_a_signal_goes_with_the_next_card_and_stays_with_the_last_trick(open_tab):
    tab = open_tab(link=LINK)
    tab.do(lambda: press_key(tab.session, Key("b"), None))
    assert [each.attributes["aria-pressed"] for each in tab.buttons("signal")] == [
        "true",
        "false",
        "false",
    ]
    tab.play("3d")
    assert (tab.game.deal.signals, tab.state.signal) == (("busso",), "")
    assert "You played the 3 of coins. You say “busso”." in " ".join(tab.host.said)
    tab.press("last-trick")
    assert "You say “busso”." in tab.panel


def test_a_forbidden_signal_is_refused_with_the_reason(open_tab):
    tab = open_tab(link=LINK)
    tab.press("signal", "volo")
    tab.play("3d")
    assert (tab.game.deal.plays, tab.text("remark")) == (
        (),
        "You cannot say volo: you have more coins.",
    )
    tab.press("signal", "volo")
    tab.play("3d")
    assert tab.game.deal.signals == ("",)


def test_anothers_signal_is_shown_and_explained_only_the_first_time(open_tab):
    deck = deck_for_four("4c 5c 6c 7c Jc 4s 5s 6s 7s 5d", "", "3d 2d Ad Kd Nd Jd 7d 4b 5b 6b")
    tab = open_tab()
    explained = []
    for _ in range(2):
        tab.host.said.clear()
        tab.follow(deck_link(deck, game="pairs", leader=2))
        signal = tab.game.deal.signals[0]
        assert signal in text_of(tab.buttons("explain-signal")[0]).lower()
        explained.append(bool(tab.state.remark))
    tab.press("explain-signal")
    assert tab.text("remark").startswith("Your partner")
    assert explained == [True, False]


def test_accusi_come_after_the_first_trick(open_tab):
    tab = open_tab(link=LINK + "&accusi=1")
    assert (tab.text("score-you"), tab.cards("seat-2")) == ("0", [])
    tab.play("3d")
    assert tab.text("score-you") == "6"
    assert set(tab.cards("seat-2")) == {"Ad", "As", "Ab"} - played(tab)


def played(tab):
    return set(format_cards(tab.game.deal.plays).split())


def test_a_table_resumes_mid_trick_and_shows_who_led_and_who_holds_it(open_save):
    match = Match(IN_PAIRS).start_deal(DECK, 1)
    tab = open_save(game_of(match.with_deal(play_out(match.deal, "5d:liscio Ad Jd"))))
    trick = tab.node("trick")
    assert tab.cards("trick") == ["5d", "Ad", "Jd"]
    assert [each.attributes["data-card"] for each in with_class(trick, "winner")] == ["Ad"]
    (leader,) = with_class(tab.host.table, "right")
    assert [text_of(each) for each in with_class(leader, "speech")] == ["Liscio"]
    assert (tab.text("status"), tab.buttons("signal")) == ("Follow in coins", [])


def test_undo_takes_back_the_card_and_its_signal(open_tab):
    tab = open_tab(link=LINK)
    tab.press("signal", "busso")
    tab.play("3d")
    tab.press("undo")
    assert (tab.game.deal.plays, tab.game.deal.signals, len(tab.cards("hand"))) == ((), (), 10)


@pytest.mark.parametrize("game", ["pairs", "perdere"])
def test_hidden_cards_leave_no_trace_in_the_markup(open_tab, game):
    turned = DECK[:10] + DECK[20:] + DECK[10:20]
    first, second = (open_tab(link=deck_link(deck, game=game)) for deck in (DECK, turned))
    assert first.html == second.html


def test_without_its_network_the_table_says_so_and_goes_on_when_it_comes(open_tab):
    tab = open_tab(link=LINK)
    tab.host.is_online = False
    tab.play("3d")
    assert "as soon as you are online" in tab.text("news")
    tab.host.is_online = True
    tab.do()
    assert (tab.state.phase, tab.text("news")) == ("your-turn", "")


def test_a_table_with_no_master_does_not_wait_for_the_network(open_tab):
    tab = open_tab(link=deck_link(DECK, game="perdere"))
    tab.host.is_online = False
    tab.play_deal()
    assert (tab.game.level, tab.state.phase) == ("normal", "deal-over")


def test_a_perdere_accusi_are_left_out_of_the_players_rules(open_save):
    tab = open_save(accusi=True)
    tab.follow("mode=perdere")
    assert (tab.game.match.rules.accusi, tab.state.settings.accusi) == (False, True)


def test_a_name_is_not_said_twice_where_it_is_also_the_level(open_tab):
    tab = open_tab(link="game=perdere&level=master", language="it")
    assert [text_of(each) for each in with_class(tab.host.table, "who")] == [
        "Prof. computer Maestro",
        "Maestro computer ",
        "Dottore computer Maestro",
    ]
