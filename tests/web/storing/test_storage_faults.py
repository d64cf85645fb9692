"""Play goes on, and nothing more is lost, when the store is full, denied, slow, lost or spoiled."""

import json

import pytest

from tests.web.harness import deck_link
from tests.web.keeping import (
    backup_of,
    close_panels,
    history_of,
    shelf_of,
    stored_game,
    stored_games,
    tally,
)
from tests.web.pretend import MemoryStore
from tests.web.saves import near_the_end, save_of, streak_games
from tressette_web.flow import launch

pytestmark = pytest.mark.usefixtures("no_background_review")
MID_MATCH = near_the_end(True, "free", name="kept", plays=20)


def store_of(*tables, **rest):
    return MemoryStore(save_of(*tables, **rest))


def hung(store):
    store.hang()
    return store


def test_a_full_store_is_reported_and_catches_up(open_save, open_tab):
    tab = open_save(near_the_end(True))
    tab.store.is_full = True
    tab.play_deal()
    assert "could not be saved" in tab.table
    assert '"id":"last"' in backup_of(tab)
    tab.press("next")
    assert "apply_update" not in tab.host.calls
    tab.store.is_full = False
    tab.do()
    assert "could not be saved" not in tab.table
    assert tally(open_tab(tab.store)) == (1, 1)


def test_play_goes_on_when_storage_is_denied(open_tab):
    store = MemoryStore()
    store.is_denied = True
    tab = open_tab(store)
    assert "does not let the game save" in tab.table
    tab.do(lambda: launch.yield_to_other_tab(tab.session))
    tab.play()
    assert tab.state.phase == "your-turn"
    tab.act("backup")
    assert "One game in progress" in tab.panel
    assert "cannot be read" not in tab.panel


def test_a_write_that_hangs_holds_up_one_card_for_under_three_seconds(open_save):
    tab = open_save(MID_MATCH, speed="fast")
    tab.store.hang()
    shown = []
    tab.host.on_show = lambda: shown.append(tab.host.seconds)
    for longest_wait in (3, 0.1):
        started = tab.host.seconds
        shown.clear()
        tab.play()
        assert shown[0] - started < longest_wait
        assert "Saving is slow" in tab.table
    assert stored_game(tab.store.entries) == MID_MATCH
    tab.do(tab.store.wake)
    assert stored_game(tab.store.entries) == tab.game
    assert "Saving is slow" not in tab.table


def test_a_read_that_hangs_holds_nothing_up_for_over_three_seconds(open_save):
    tab = open_save(MID_MATCH, history=streak_games("W"))
    tab.store.hang()
    started = tab.host.seconds
    tab.act("backup")
    assert tab.host.seconds - started < 3
    assert "holds only what is open in this window" in tab.panel
    assert [game["id"] for game in json.loads(tab.host.files[0][1])["tables"]] == ["kept"]


def test_a_launch_goes_on_without_a_store_that_hangs_and_then_returns_to_it(open_tab):
    store = hung(store_of(MID_MATCH, history=streak_games("WW"), pack="francesi"))
    tab = open_tab(store, "leader=0")
    assert tab.host.seconds < 3
    assert (tab.state.phase, "Saving is slow" in tab.table) == ("your-turn", True)
    tab.do(store.wake)
    assert (tab.game, tally(tab), tab.state.settings.pack) == (MID_MATCH, (2, 2), "francesi")
    assert "Saving is slow" not in tab.table


class StoreThatHangsOnTheHistory(MemoryStore):
    async def read(self, prefix, after=""):
        if prefix == "summary/" and prefix not in self.prefixes_read:
            self.hang()
        return await super().read(prefix, after)


def test_a_launch_goes_on_when_the_store_hangs_during_a_recount(open_tab):
    store = StoreThatHangsOnTheHistory(save_of(MID_MATCH, history=streak_games("WW")))
    del store.entries["state/streak"]
    tab = open_tab(store, "leader=0")
    assert (tab.state.phase, tab.host.seconds < 3.1) == ("your-turn", True)
    tab.do(store.wake)
    assert (tab.game, tally(tab)) == (MID_MATCH, (2, 2))


@pytest.mark.parametrize("is_played", [True, False])
def test_what_was_begun_while_the_store_hung_is_kept_beside_what_it_held(open_tab, is_played):
    store = hung(store_of(MID_MATCH, history=streak_games("WW")))
    tab = open_tab(store, "" if is_played else deck_link(MID_MATCH.deal.deck))
    if is_played:
        tab.play()
    meanwhile = tab.game
    tab.do(store.wake)
    assert "put aside" in tab.table
    for each in (tab, open_tab(store)):
        assert (each.game, shelf_of(each), tally(each)) == (meanwhile, ["kept"], (2, 2))


def test_a_streak_match_begun_or_lost_while_the_store_hung_spares_the_run(open_tab):
    waiting = near_the_end(True, level="streak:2")
    store = hung(store_of(waiting, history=streak_games("WW")))
    tab = open_tab(store, "mode=streak")
    tab.act("new")
    tab.press("confirm")
    tab.play()
    begun = tab.game.id
    tab.do(store.wake)
    tab = open_tab(store)
    assert (tab.game.id, tally(tab), shelf_of(tab)) == ("last", (2, 2), [begun])
    assert len(history_of(tab)) == 4


def test_a_lost_store_brings_one_reload_at_the_cost_of_one_card(open_save, open_tab):
    tab = open_save(MID_MATCH)
    before = tab.html
    tab.store.is_lost = True
    tab.play(seconds=1)
    assert tab.host.calls.count("reload") == 1
    assert tab.html == before
    tab.close()
    tab.store.is_lost = False
    assert open_tab(tab.store).game == MID_MATCH


def test_a_store_still_lost_after_the_reload_brings_a_warning_and_no_loop(open_save):
    tab = open_save(MID_MATCH)
    tab.host.may_reload = False
    tab.store.is_lost = True
    tab.play()
    tab.play()
    assert "lost touch" in tab.table
    assert tab.game.id in backup_of(tab)
    assert "reload" not in tab.host.calls
    tab.store.is_lost = False
    tab.play()
    assert stored_game(tab.store.entries) == tab.game
    tab.store.is_lost = True
    tab.play()
    assert tab.host.calls.count("reload") == 1


def test_no_reload_throws_away_several_unsaved_cards(open_save):
    tab = open_save(MID_MATCH)
    tab.store.is_full = True
    tab.play()
    tab.store.is_lost = True
    tab.play()
    assert "reload" not in tab.host.calls
    assert "lost touch" in tab.table


def test_a_store_that_hangs_at_launch_and_is_then_lost_is_no_longer_called_slow(open_tab):
    tab = open_tab(hung(store_of(MID_MATCH)))
    tab.store.is_lost = True
    tab.do(tab.store.wake)
    assert "lost touch" in tab.table


def test_a_store_that_refused_the_launch_is_joined_when_it_recovers(open_tab):
    store = store_of(MID_MATCH)
    store.is_denied = True
    tab = open_tab(store)
    store.is_denied = False
    tab.do()
    assert (tab.game, tab.state.storage_fault) == (MID_MATCH, "")


@pytest.mark.parametrize(
    "key", ["state/table/streak", "state/settings", "state/streak", "state/shelf", "state/order"]
)
@pytest.mark.parametrize("junk", ["", "{", "[]", '{"format":"tressette-save","version":1}'])
def test_unreadable_data_is_set_aside(open_tab, key, junk):
    playing = near_the_end(True, level="streak:1")._replace(run="s3")
    store = MemoryStore(save_of(playing, history=streak_games("WWLW")) | {key: junk})
    tab = open_tab(store)
    assert "set aside" in tab.table
    assert [text for name, text in store.entries.items() if name.startswith("aside/")] == [junk]
    assert (tally(tab), tab.state.phase) == ((1, 2), "your-turn")
    assert list(json.loads(backup_of(tab))["set_aside"].values()) == [junk]


def test_data_from_a_newer_version_is_left_alone(open_tab, open_save):
    backup = backup_of(open_save(MID_MATCH))
    entries = save_of(near_the_end(True))
    entries["state/settings"] = entries["state/settings"].replace('"version":', '"version":9')
    tab = open_tab(MemoryStore(entries))
    tab.play()
    assert "newer version" in tab.table
    tab.open_file(backup)
    assert "cannot be restored" in tab.panel
    close_panels(tab)
    assert tab.store.entries == entries


@pytest.mark.parametrize("fault", ["is_denied", "hangs", "none"])
def test_no_backup_is_saved_that_holds_nothing(open_tab, fault):
    store = MemoryStore() if fault == "none" else store_of(MID_MATCH)
    setattr(store, fault, True)
    tab = open_tab(hung(store) if fault == "hangs" else store, "leader=0")
    tab.act("backup")
    assert tab.host.files == []
    assert (
        "nothing to save yet" if fault == "none" else "cannot reach its saved data"
    ) in tab.panel


@pytest.mark.parametrize("second_plays", [False, True])
@pytest.mark.parametrize("first_to_write", [0, 1])
def test_cards_played_while_the_store_was_full_survive_a_second_tab(
    open_save, open_tab, second_plays, first_to_write
):
    first = open_save(MID_MATCH)
    store = first.store
    store.is_full = True
    for _ in range(3):
        first.play(seconds=20)
    second = open_tab(store)
    first.do(lambda: launch.yield_to_other_tab(first.session), seconds=0)
    if second_plays:
        second.play(
            next(
                c
                for c in second.game.deal.legal
                if c != first.game.deal.plays[len(second.game.deal.plays)]
            )
        )
    shown = [tab.game.deal.plays for tab in (first, second)[: 1 + second_plays]]
    store.is_full = False
    for tab in (*(first, second)[first_to_write:], first, second):
        tab.do()
    kept = [game.deal.plays for game in stored_games(store)]
    assert sorted(kept) == sorted(shown)


def test_a_match_won_while_the_store_was_full_counts_after_a_second_tab(open_save, open_tab):
    first = open_save(near_the_end(True, level="streak:1"), history=streak_games("W"))
    first.store.is_full = True
    first.play_deal()
    first.store.is_full = False
    open_tab(first.store)
    first.do()
    again = open_tab(first.store)
    assert (tally(again), history_of(again)) == ((2, 2), ["last", "s0"])
