"""The Menu is short, and anything is two taps from it."""

import pytest

from tests.web.harness import text_of, walk
from tests.web.pretend import MemoryStore
from tests.web.saves import a_game_on_every_table
from tressette_core.variants import VARIANTS
from tressette_web.features.home import LEARNING
from tressette_web.model.modes import FREE_PLAY
from tressette_web.screens.home import MOST_LINES

IN_PROGRESS = ("table", "resume", "discard", "in-progress")


def choices(tab):
    named = (node.attributes for node in walk(tab.host.panel) if node.tag == "button")
    return [(each["data-action"], each.get("data-value", "")) for each in named]


@pytest.mark.parametrize("save", [{}, a_game_on_every_table()], ids=["new", "full"])
def test_the_menu_has_ten_choices_at_most_and_a_few_lines_of_games_in_progress(open_tab, save):
    tab = open_tab(MemoryStore(save), "open=home")
    actions = [action for action, _ in choices(tab)]
    in_progress = sum(action in IN_PROGRESS for action in actions)
    assert len(actions) - in_progress <= 10
    assert in_progress == (MOST_LINES if save else 0)


def test_everything_is_within_two_taps(open_tab):
    tab = open_tab(MemoryStore(a_game_on_every_table()), "open=home")
    found = set(choices(tab))
    for action, value in choices(tab):
        if action in ("game", "learn", "in-progress"):
            tab.press(action, value)
            found |= set(choices(tab))
            tab.press("close")
    wanted = {("table", mode.table) for mode in FREE_PLAY.values()}
    wanted |= {("new-match", game) for game in VARIANTS}
    wanted |= {("table", "streak"), ("resume", "shelved"), ("tournament", "pairs")}
    wanted |= {("daily", game) for game in VARIANTS}
    wanted |= {(name, "") for name in (*LEARNING, "ladder", "friends", "progress", "settings")}
    wanted |= {("scorekeeper", "")}
    assert wanted - found == set()


@pytest.mark.parametrize("game", VARIANTS)
def test_every_way_under_a_game_leads_to_that_game(open_tab, game):
    tab = open_tab(link="mode=streak")
    tab.act("game", game)
    for action, value in choices(tab):
        if action not in ("close", "ladder"):
            tab.follow("open=home")
            tab.press("game", game)
            tab.press(action, value)
            if action == "new-match":
                tab.press("sit")
            assert tab.panel or tab.game.variant.name == game, action


def test_a_game_says_how_its_match_stands_and_a_new_one_asks_before_replacing_it(open_tab):
    tab = open_tab(link="game=pairs&level=hard&target=31")
    tab.act("game", "marafone")
    assert "accusi" not in tab.panel
    tab.act("game", "pairs")
    assert text_of(*tab.buttons("table")) == "Play Hard · To 31, no accusi."
    tab.press("table")
    tab.play()
    begun = tab.game
    tab.follow("mode=streak")
    tab.act("game", "pairs")
    assert text_of(*tab.buttons("table")) == "Go on Hard · Us 0, Them 0"
    tab.press("new-match")
    tab.press("sit")
    assert "“Four in pairs” (Us 0, Them 0)" in tab.panel
    tab.press("close", "no")
    assert tab.session.owner.games["pairs"] == begun
