"""A restore asks first, is all or nothing, and loses no match in progress."""

import json

import pytest

from tests.support import A_PERDERE, random_deal
from tests.web.harness import text_of, walk
from tests.web.keeping import backup_of, close_panels, history_of, restore, shelf_of, tally
from tests.web.saves import WIN, game_of, near_the_end, streak_games
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_web.flow import launch, registry, restoring
from tressette_web.model.table.aims import Aim, Day
from tressette_web.saving.game_format import game_from_json

pytestmark = pytest.mark.usefixtures("no_background_review")
MINE = near_the_end(False, "free", name="mine", plays=20)
THEIRS = near_the_end(True, "free", name="theirs", plays=20)


def practice(mode, name, plays=10, label="", rules=Rules()):  # noqa: B008
    deals = (random_deal(seed, plays, rules) for seed in range(99))
    deal = next(each for each in deals if each.is_over or each.position.turn == 0)
    game = game_of(Match(rules, (deal,)), name, mode, aim=Aim(5, 0, Day(label) if label else None))
    return game._replace(ended=game.started if deal.is_over else None)


def test_a_restore_shows_what_it_will_do_and_waits(open_save):
    backup = backup_of(open_save(THEIRS, history=streak_games("WW"), pack="francesi"))
    tab = open_save(MINE)
    before = dict(tab.store.entries)
    tab.open_file(backup)
    lines = (
        "Streak: from 0 to 2",
        "Best: from 0 to 2",
        "2 finished matches added",
        "put aside in the Menu until you want to go on: For two (20–2)",
        "Settings from the backup: Pack.",
    )
    assert all(line in tab.panel for line in lines), tab.panel
    tab.press("close", "no")
    assert (tab.store.entries, tally(tab), tab.state.phase) == (before, (0, 0), "your-turn")
    said = restore(tab, backup)
    assert all(line in said for line in lines)
    assert "already here" in restore(tab, backup)


def test_a_restore_keeps_both_matches_in_progress(open_save, open_tab):
    tab = open_save(MINE)
    restore(tab, backup_of(open_save(THEIRS)))
    tab = open_tab(tab.store)
    assert (tab.game, shelf_of(tab)) == (MINE, ["theirs"])
    tab.press("home")
    tab.press("resume", "theirs")
    assert (tab.game.match, shelf_of(tab), history_of(tab)) == (THEIRS.match, ["mine"], ["mine"])


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [
        (practice("retry", "mine"), practice("swap", "theirs")),
        (practice("retry", "mine"), practice("retry", "theirs", 8, rules=A_PERDERE)),
        (
            practice("daily", "mine", label="2026-12-30"),
            practice("daily", "theirs", label="2026-12-31"),
        ),
    ],
)
def test_practice_in_progress_is_shelved_like_any_match(open_save, open_tab, mine, theirs):
    tab = open_save(mine)
    assert "put aside" in restore(tab, backup_of(open_save(theirs)))
    tab = open_tab(tab.store)
    for game, other in ((theirs, mine), (mine, theirs)):
        tab.act("home")
        tab.press("resume", game.id)
        assert (tab.game.match, shelf_of(open_tab(tab.store))) == (game.match, [other.id])
        tab = open_tab(tab.store)


def test_the_further_copy_of_a_match_goes_on(open_save):
    ahead, behind = open_save(MINE), open_save(MINE)
    earlier = backup_of(behind)
    ahead.play()
    assert "on from where the backup has it" in restore(behind, backup_of(ahead))
    assert "already here" in restore(behind, earlier)
    assert behind.game == ahead.game


@pytest.mark.parametrize("is_shelved", [False, True])
@pytest.mark.parametrize("is_abandoned", [False, True])
def test_a_match_that_ended_elsewhere_leaves_table_and_shelf(
    open_save, open_tab, is_shelved, is_abandoned
):
    game = near_the_end(True, "free")
    there = open_save(game)
    if is_abandoned:
        there.act("new")
        there.press("confirm")
    else:
        there.play_deal()
    here = open_save(history=[game]) if is_shelved else open_save(game)
    assert "no longer in progress" in restore(here, backup_of(there))
    for tab in (here, open_tab(here.store)):
        assert (tab.state.phase, tab.game.id != "last", shelf_of(tab)) == ("your-turn", True, [])
    assert json.loads(backup_of(here))["matches"] == json.loads(backup_of(there))["matches"]


def test_a_finished_match_is_not_reopened_by_its_unfinished_copy(open_save):
    tab = open_save(near_the_end(True, "free"))
    earlier = backup_of(tab)
    tab.play_deal()
    assert "already here" in restore(tab, earlier)
    assert (tab.state.phase, shelf_of(tab)) == ("match-over", [])


def test_the_first_result_of_a_daily_deal_stands(open_save):
    first = practice("daily", "daily-2026-12-31", 40, "2026-12-31")
    second = first._replace(match=Match(Rules(), (random_deal(50),)), ended=first.ended + 1)
    early, late = (open_save(game, history=[game]) for game in (first, second))
    backups = backup_of(early), backup_of(late)
    assert "the backup’s result stands" in restore(late, backups[0])
    assert "the backup’s result stands" not in restore(early, backups[1])
    assert history_of(early) == history_of(late)
    assert len(history_of(early)) == 2
    assert early.game == late.game == first


def test_an_unbegun_match_follows_restored_settings(open_save, open_tab):
    backup = backup_of(open_save(level="hard", target=31))
    tab = open_tab(link="leader=0")
    restore(tab, backup)
    assert (tab.game.level, tab.game.match.rules.target) == ("hard", 31)
    choosy = open_save(near_the_end(True), level="easy", target=41)
    restore(choosy, backup)
    choosy.act("table", "free")
    assert (choosy.game.level, choosy.game.match.rules.target) == ("easy", 41)


def test_the_shared_backup_to_31_sets_both_the_settings_and_the_match(open_tab, shared):
    tab = open_tab(link="leader=0")
    restore(tab, (shared / "inputs" / "hard-to-31.json").read_bytes())
    assert (tab.state.settings.level, tab.state.settings.target) == ("hard", 31)
    assert (tab.game.level, tab.game.match.rules.target) == ("hard", 31)


def test_a_restore_is_all_or_nothing(open_save, open_tab):
    fields = json.loads(backup_of(open_save(history=streak_games("WWW"))))
    tab = open_tab(language="it")
    before = dict(tab.store.entries)
    tab.open_file(json.dumps(fields))
    tab.store.is_full = True
    tab.press("confirm")
    assert "Ripristino non riuscito" in tab.panel
    assert tab.store.entries == before
    tab.store.is_full = False
    close_panels(tab)
    assert (history_of(tab), tally(tab), tab.state.phase) == ([], (0, 0), "your-turn")


def test_nothing_can_be_played_while_a_restore_is_written(open_save):
    tab = open_save(MINE)
    tab.open_file(backup_of(open_save(history=streak_games("WW"))))
    tab.store.hang()
    tab.press("confirm")
    tab.do(tab.session.panels.close)
    tab.act("table", "streak")
    tab.play()
    tab.do(tab.store.wake)
    assert (tab.game, tally(tab), "is restored" in tab.panel) == (MINE, (2, 2), True)


def test_a_restore_in_a_stale_tab_writes_nothing(open_save, open_tab):
    tab = open_save(MINE)
    tab.open_file(backup_of(open_save(history=[game_of(WIN)])))
    open_tab(tab.store).play()
    before = dict(tab.store.entries)
    tab.press("confirm")
    assert (tab.state.is_elsewhere, tab.store.entries, tab.panel) == (True, before, "")


def test_a_file_picked_while_another_tab_has_the_game_brings_it_back(open_save, open_tab):
    tab = open_save(MINE)
    other = open_tab(tab.store)
    tab.do(lambda: launch.yield_to_other_tab(tab.session))
    other.play()
    restore(tab, backup_of(open_save(history=[game_of(WIN)])))
    assert (tab.game, history_of(tab)) == (other.game, ["a"])


def test_a_second_file_takes_the_place_of_the_first(open_save, open_tab):
    tab = open_tab()
    tab.act("settings")
    for name in ("first", "second"):
        tab.open_file(backup_of(open_save(history=[game_of(WIN, name)])))
    assert [panel.name for panel in tab.session.panels] == ["settings", "restore"]
    tab.press("confirm")
    assert history_of(tab) == ["second"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("good", "spoiled", "named"),
    [
        ('"plays":"', '"plays":"Xx', "Streak · 2026-12-31 · the fault is in deal 1"),
        ('"salts":[', '"salts":[7,', "Streak · 2026-12-31"),
        ('"mode":"streak",', '"mode', "A match · 2026-12-31"),
    ],
)
def test_one_damaged_match_is_named_and_the_rest_restored(
    open_save, open_tab, newline, good, spoiled, named
):
    lines = backup_of(open_save(history=streak_games("WWW"))).split("\n")
    lines[2] = lines[2].replace(good, spoiled, 1)
    tab = open_tab(link="leader=0")
    said = restore(tab, newline.join(lines))
    assert f"One match is damaged in the file, and is left out:{named}Go" in said
    assert (history_of(tab), tally(tab)) == (["s0", "s2"], (3, 3))


def test_a_restore_mends_a_match_that_is_damaged_here(open_save):
    tab = open_save(history=[game_of(WIN)])
    backup = backup_of(tab)
    tab.store.entries["match/a."] = "?"
    assert "One finished match added" in restore(tab, backup)
    assert json.loads(backup_of(tab))["matches"] == json.loads(backup)["matches"]


def test_matches_that_are_here_already_are_not_replayed(open_save, monkeypatch):
    tab = open_save(history=[game_of(WIN, f"m{n}") for n in range(5)])
    backup, replayed = backup_of(tab), []
    monkeypatch.setattr(
        restoring,
        "game_from_json",
        lambda each: replayed.append(each["id"]) or game_from_json(each),
    )
    assert "already here" in restore(tab, backup)
    assert replayed == [tab.game.id]


def test_a_long_check_shows_its_progress_and_can_be_cancelled(open_save, open_tab):
    backup = backup_of(open_save(history=[game_of(WIN, f"m{n}") for n in range(90)]))
    tab = open_tab(link="leader=0")
    before = dict(tab.store.entries)

    def cancel_once_under_way():
        bars = [node for node in walk(tab.host.panel) if node.tag == "progress"]
        if bars and int(bars[0].attributes.get("value", 0)) > 5:
            assert any("Cancel" in text_of(each) for each in tab.buttons("close"))
            tab.loop.call_soon(registry.act, tab.session, "close")
            cancelled.append(True)

    cancelled, tab.host.on_show = [], cancel_once_under_way
    tab.open_file(backup)
    assert (cancelled, tab.panel, tab.store.entries) == ([True], "", before)
