"""The scorekeeper, for an evening with real cards."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import random_match
from tests.web.harness import text_of, with_class
from tests.web.keeping import backup_of, close_panels, restore
from tressette_core.rules import DEAL_POINTS, Rules
from tressette_web.model.scorekeeping import GAMES, ChalkedDeal, Slate
from tressette_web.saving.scorekeeping_format import evening_from_json, evening_to_json


@pytest.fixture
def begin(open_tab):
    def begin(game="pairs", target=21):
        tab = open_tab(link="open=slate")
        tab.press("game", game)
        tab.press("target", target)
        tab.press("done")
        return tab

    return begin


def chalk(tab, *points):
    for each in points:
        tab.press("points", each)
    tab.press("write")


def totals(tab):
    return [text_of(cell.children[-1]) for cell in tab.buttons("correct")]


def boxes(tab):
    return [text_of(box) for box in with_class(tab.host.panel, "side-box")]


def test_one_sides_points_give_the_others_and_accusi_are_added(begin):
    tab = begin()
    tab.press("write")
    assert totals(tab) == []
    tab.press("points", 7)
    assert boxes(tab) == ["Us 7", "Them 4"]
    tab.press("side", 1)
    tab.press("points", 9)
    assert boxes(tab) == ["Us 2", "Them 9"]
    for accusi in ("0 3", "0 1", "0 3", "1 3", "1 0"):
        tab.press("accusi", accusi)
    tab.press("write")
    assert totals(tab) == ["9", "9"]


def test_a_tie_plays_on_and_the_matches_of_an_evening_are_counted(begin):
    tab = begin(target=11)
    chalk(tab, 6)
    chalk(tab, 5)
    assert (totals(tab)[-2:], tab.buttons("another")) == (["11", "11"], [])
    chalk(tab, 5)
    assert "Match to Them" in tab.panel
    tab.press("another")
    assert (totals(tab), "Matches won: Us 0, Them 1" in tab.panel) == ([], True)


def test_a_side_may_call_out_only_within_reach_of_the_target(begin):
    tab = begin()
    chalk(tab, 9)
    assert not tab.buttons("go-out")
    tab.press("accusi", "0 3")
    tab.press("go-out", 0)
    assert (totals(tab)[-2:], "Match to Us" in tab.panel) == (["Out!", "2"], True)


@pytest.mark.parametrize(("points", "row"), [(11, ["11–0", "0"]), (0, ["0", "11–0"])])
def test_a_cappotto_takes_the_match_only_where_the_club_says_so(begin, open_tab, points, row):
    tab = begin()
    chalk(tab, points)
    assert (totals(tab), tab.buttons("another")) == ([str(points), str(11 - points)], [])
    tab = begin()
    tab.press("points", points)
    assert [text_of(each) for each in tab.buttons("go-out")] == ["Cappotto wins"]
    tab.press("go-out", row.index("11–0"))
    again = open_tab(tab.store)
    assert (totals(again), len(again.buttons("another"))) == (row, 1)


@pytest.mark.parametrize("game", ["marafone", "perdere"])
def test_a_cappotto_takes_no_match_in_a_game_without_that_rule(begin, game):
    tab = begin(game)
    tab.press("points", 11)
    assert not tab.buttons("go-out")


def test_any_line_is_corrected_or_rubbed_out_even_the_one_that_won(begin):
    tab = begin()
    for points in (8, 8, 8):
        chalk(tab, points)
    assert "Match to Us" in tab.panel
    tab.press("correct", "0 1")
    tab.press("points", 10)
    tab.press("close")
    assert totals(tab)[-2:] == ["24", "9"]
    tab.press("correct", "0 1")
    chalk(tab, 8)
    assert (totals(tab), "Match to Us" in tab.panel) == (["3", "8", "11", "11", "19", "14"], False)
    tab.press("correct", "1 0")
    tab.press("rub-out")
    assert totals(tab) == ["3", "8", "11", "11"]


def test_a_perdere_the_last_side_follows_and_a_cappotto_goes_to_the_others(begin):
    tab = begin("perdere")
    assert not tab.buttons("accusi")
    for points in (5, 4, 3):  # the last is one too many
        tab.press("points", points)
    assert boxes(tab) == ["South 5", "East 4", "North –", "West –"]
    chalk(tab, 1)
    tab.press("side", 2)
    chalk(tab, 11)
    assert totals(tab) == ["5", "4", "1", "1", "16", "15", "1", "12"]
    chalk(tab, 5, 0, 6)
    assert "Match to North" in tab.panel


def test_a_deal_has_one_marafona_at_most(begin):
    tab = begin("marafone", 41)
    tab.press("accusi", "0 3")
    tab.press("accusi", "1 3")
    chalk(tab, 6)
    assert (totals(tab), "+5 +3 marafona" in tab.panel) == (["6", "8"], True)


@pytest.mark.parametrize("game", GAMES)
def test_it_scores_a_match_as_the_table_does(game):
    variant = GAMES[game]
    for seed in range(5):
        match = random_match(seed, Rules(accusi=variant.has_accusi, game=game))
        evening = Slate.of(variant)._replace(target=21)
        for deal in match.deals:
            points = deal.position.points
            if sum(points) > DEAL_POINTS:
                points = [DEAL_POINTS - each for each in points]
            assert evening.winner is None
            evening = evening.with_line(ChalkedDeal((*points[:-1], None), deal.accusi))
        assert (evening.score, evening.winner) == (match.deal.score, match.winner)


@given(
    st.sampled_from([*GAMES.values()]), st.lists(st.tuples(st.integers(0, 3), st.integers(0, 11)))
)
def test_whatever_is_tapped_a_deal_totals_11_and_reads_back(variant, taps):
    line = ChalkedDeal.blank(variant)
    for side, points in taps:
        if side in variant.sides and points <= line.room_for(side):
            line = line.giving(side, points)
    assert line.points is None or (sum(line.points), min(line.points) >= 0) == (DEAL_POINTS, True)
    evening = Slate.of(variant)._replace(draft=line)
    assert evening_from_json(json.loads(json.dumps(evening_to_json(evening)))) == evening


def test_a_reload_returns_to_the_slate_with_the_accusi_of_the_deal_in_play(open_tab):
    tab = open_tab(link="open=slate")
    tab.act("name-1", " <b>Zia  Pina ")
    tab.press("done")
    chalk(tab, 7)
    tab.press("accusi", "1 3")
    again = open_tab(tab.store)
    assert again.host.is_awake
    chalk(again, 7)
    assert (totals(again)[-2:], boxes(again)[1]) == (["14", "11"], "<b>Zia Pina –")
    again.press("close")
    assert (again.host.is_awake, open_tab(tab.store).panel) == (False, "")


def test_names_and_target_change_freely_but_another_game_asks_before_wiping(begin):
    tab = begin()
    chalk(tab, 7)
    tab.press("set-up")
    tab.act("name-0", "Nord")
    tab.press("target", 31)
    tab.press("done")
    assert (totals(tab), boxes(tab)[0], "31" in tab.panel) == (["7", "4"], "Nord –", True)
    tab.press("set-up")
    tab.press("game", "marafone")
    tab.press("done")
    tab.press("close", "no")
    tab.press("close")
    assert totals(tab) == ["7", "4"]
    tab.press("set-up")
    tab.press("wipe")
    tab.press("confirm")
    assert (totals(tab), boxes(tab)[0]) == ([], "Nord –")


def test_a_backup_brings_the_evening_to_a_device_that_has_none(begin, open_tab):
    tab, busy, new = begin(), begin(), open_tab()
    chalk(tab, 7)
    chalk(busy, 2)
    close_panels(busy)
    text = backup_of(tab)
    assert "slate" in restore(new, text)
    assert not new.state.settings.at_slate
    restore(busy, text)
    for each, wanted in ((new, ["7", "4"]), (busy, ["2", "9"])):
        each.follow("open=slate")
        assert totals(each) == wanted


def test_a_slate_out_of_reach_is_left_alone_and_a_damaged_one_is_set_aside(begin, open_tab):
    tab = begin()
    chalk(tab, 7)
    close_panels(tab)
    tab.store.hang()
    tab.act("scorekeeper")
    assert "has not been wiped" in tab.panel
    tab.store.wake()
    damaged = tab.store.entries["slate"] = tab.store.entries["slate"].replace("[7,", "[12,")
    again = open_tab(tab.store, "open=slate")
    assert again.buttons("done")
    assert [text for key, text in tab.store.entries.items() if "aside/" in key] == [damaged]


def test_the_helps_link_opens_it_and_not_the_score_of_the_table(open_tab):
    tab = open_tab(link="open=help")
    tab.act("go", "open=slate")
    assert [panel.name for panel in tab.session.panels] == ["help", "scorekeeper"]
