"""One switch makes any table as bare as a club's."""

import pytest

from tests.support import deck_for_four, deck_with
from tests.web.harness import deck_link, text_of, with_class
from tests.web.pretend import MemoryStore
from tests.web.saves import save_of
from tests.web.table.test_quiet_table import seen

pytestmark = pytest.mark.usefixtures("no_background_review")
EVERY_AID = {"purist": True, "tracker": True, "running_points": True, "tips": True}
RICH = "Ac 2c 3c 4c 2d 2s Kb 7b 6s 5d"
LINKS = {
    "two": deck_link(deck_with("", RICH), accusi=1, out=1, leader=0),
    "pairs": deck_link(deck_for_four("", RICH), game="pairs", accusi=1, leader=0),
    "perdere": deck_link(deck_for_four("", RICH), game="perdere", first="four"),
    "marafone": deck_link(
        deck_for_four("", "Ac 2c 3c 4c 5c 6c 7c Kc 4s 4b"), game="marafone", first="lots", leader=1
    ),
}


def others_cards(tab):
    return [card for tray in with_class(tab.host.table, "tray") for card in tray.children]


@pytest.mark.parametrize("game", LINKS)
def test_cards_are_shown_and_taken_back_and_nothing_counts_or_prompts(open_tab, game):
    tab = open_tab(MemoryStore(save_of(**EVERY_AID)))
    tab.do(lambda: tab.session.learn_of(tab.state.device._replace(is_wide=True)))
    laid, drawn = set(), set()

    def watch():
        table, scene = tab.host.table, tab.state.scene
        laid.update(each for each in scene.accusi if each == scene.laid and "laid" in tab.html)
        drawn.update([tab.text("drawn")])
        for part in ("gain", "remark", "of-tracker", "of-last-trick", "glad", "sorry", "comment"):
            assert not with_class(table, part)
        assert not any(map(str.isdigit, "".join(map(text_of, with_class(table, "pile")))))
        assert not tab.buttons("tracker") + tab.buttons("claim") + tab.buttons("lessons")

    tab.host.on_show = watch
    tab.follow(LINKS[game])
    while tab.state.phase == "your-turn":
        assert (others_cards(tab), seen(tab.node("status")), tab.text("drawn")) == ([], "", "")
        assert with_class(tab.host.table, "playable")
        tab.play()
    assert laid == set(tab.state.scene.accusi)
    assert (bool(laid), len(drawn) > 1) == (game != "perdere", game == "two")


def test_no_panel_brings_back_what_was_taken_back(open_tab):
    tab = open_tab(MemoryStore(save_of(**EVERY_AID)), LINKS["two"])
    tab.play()
    words, drawn = tab.session.words, tab.state.scene.drawn
    for name in ("slate", "last-trick"):
        tab.press(name)
        assert not any(word in tab.panel for word in ("apoletana a", "apoletana in", "declare"))
        assert not any(words.card(card) in tab.panel for _, card in drawn)
        tab.press("close")


def test_the_aids_that_were_chosen_come_back_when_it_is_turned_off(open_tab):
    tab = open_tab(MemoryStore(save_of(**EVERY_AID)), LINKS["two"])
    tab.play()
    tab.act("settings")
    assert "declared and drawn cards are shown, then taken back" in tab.panel
    assert "Card tracker" not in tab.panel
    tab.press("switch", "purist")
    assert "Card tracker" in tab.panel
    tab.press("close")
    assert tab.buttons("tracker")
    assert len(others_cards(tab)) >= 6
    assert any(map(text_of, with_class(tab.host.table, "pile")))


def test_a_purist_is_not_told_which_trumps_would_score_a_marafona(open_tab):
    link = deck_link(deck_for_four("Ac 2c 3c"), game="marafone", first="lots", leader=0)
    tab = open_tab(link=link)
    assert "arafona" in tab.text("name-trumps")
    tab.act("switch", "purist")
    assert "arafona" not in tab.text("name-trumps")
