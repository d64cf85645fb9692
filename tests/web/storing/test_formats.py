"""What a release stored opens whole. The frozen files were written by the releases themselves."""

import json

import pytest

from tests.web.harness import with_class
from tests.web.keeping import (
    backup_in_version_1,
    backup_of,
    close_panels,
    frozen,
    history_of,
    in_version_1,
    restore,
    shelf_of,
    store_in_version_1,
    stored_games,
    tally,
)
from tests.web.pretend import NEW_YEAR_2027, MemoryStore
from tests.web.saves import near_the_end, save_of, streak_games
from tressette_core.table.record import read_record
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.keeping.tournaments import tournaments_of
from tressette_web.model.modes import MODES, ROUNDS
from tressette_web.model.table.aims import Aim
from tressette_web.model.table.game import Game
from tressette_web.model.tournament.seeding import bracket_of
from tressette_web.saving import entries
from tressette_web.saving.learning_format import READERS
from tressette_web.saving.migration import VERSION
from tressette_web.saving.vault import STAMP

pytestmark = pytest.mark.usefixtures("no_background_review")
IN_2036 = NEW_YEAR_2027 + 9 * 366 * 24 * 3600 * 1000


@pytest.fixture
def open_frozen(open_tab):
    def open_frozen(name):
        if name.startswith("store"):
            return open_tab(MemoryStore(json.loads(frozen(name))))
        tab = open_tab()
        restore(tab, frozen(name))
        return tab

    return open_frozen


@pytest.fixture
def open_version_1(open_tab):
    def open_version_1(*tables, shown, **rest):
        return open_tab(MemoryStore(store_in_version_1(save_of(*tables, **rest), *shown)))

    return open_version_1


def keeps_settings(old, new):
    """But for one that no longer means anything."""
    return all(new["settings"][k] == v for k, v in old["settings"].items() if k != "explain_tricks")


def by_id(games):
    return {game["id"]: game for game in games}


@pytest.mark.parametrize("source", ["store-v1.json", "backup-v1.json"])
def test_version_1_opens_whole(open_frozen, open_tab, source):
    tab = open_tab(open_frozen(source).store)
    old, new = json.loads(frozen("backup-v1.json")), json.loads(backup_of(tab))
    assert (tally(tab), tab.game.id) == ((1, 2), "free-1")
    for part in ("matches", "tables"):
        assert by_id(map(in_version_1, new[part])) == by_id(old[part])
    assert keeps_settings(old, new)
    assert (tab.session.owner.games["streak"].run, tab.session.owner.games["puzzle"].id) == (
        "s3",
        "puzzle-1",
    )
    assert "already here" in restore(tab, frozen("backup-v1.json"))


@pytest.mark.parametrize("source", ["store-v2.json", "backup-v2.json"])
def test_version_2_opens_whole(open_frozen, open_tab, source):
    tab = open_tab(open_frozen(source).store)
    old, new = json.loads(frozen("backup-v2.json")), json.loads(backup_of(tab))
    assert (tally(tab), tab.game.id, shelf_of(tab)) == ((1, 2), "free-1", ["shelved"])
    for part in ("matches", "tables"):
        assert by_id(new[part]) == by_id(old[part])
    assert keeps_settings(old, new)
    assert (new["streak"], new["learning"]) == (old["streak"], old["learning"])
    for game in old["tables"]:
        tab.act("table", MODES[game["mode"]].table)
        assert tab.game.id == game["id"]
    assert not tab.session.storage.vault.has_set_aside


@pytest.mark.parametrize("source", ["store-v3.json", "backup-v3.json"])
def test_version_3_opens_whole(open_frozen, open_tab, source):
    tab = open_tab(open_frozen(source).store)
    old, new = json.loads(frozen("backup-v3.json")), json.loads(backup_of(tab))
    assert by_id(new["matches"] + new["tables"]) == by_id(old["matches"] + old["tables"])
    assert keeps_settings(old, new)
    assert all(new[part] == old[part] for part in ("streak", "learning", "sets"))
    assert (old["version"], new["version"]) == (3, VERSION) and tab.game.match.rules.cappotto
    tab.follow("set=nonna27&game=pairs&deals=3&level=normal")
    assert "Zia Niccolò" in tab.table
    assert not tab.session.storage.vault.has_set_aside


@pytest.mark.parametrize("source", ["store-v4.json", "backup-v4.json"])
def test_version_4_opens_whole(open_frozen, open_tab, source):
    tab = open_tab(open_frozen(source).store)
    old, new = json.loads(frozen("backup-v4.json")), json.loads(backup_of(tab))
    assert by_id(new["matches"] + new["tables"]) == by_id(old["matches"] + old["tables"])
    assert keeps_settings(old, new)
    assert all(new[part] == old[part] for part in ("streak", "learning", "slate"))
    assert sorted(new["sets"], key=str) == sorted(old["sets"], key=str)
    assert "already here" in restore(tab, frozen("backup-v4.json"))
    assert (tab.game.id, "Semi-final" in tab.table) == ("tournament-pairs-open-2", True)
    tab.act("progress")
    assert [
        cup.attributes["data-game"] for cup in with_class(tab.host.panel, "cups")[0].children
    ] == ["two"]
    close_panels(tab)
    for game in old["tables"]:
        tab.act("table", MODES[game["mode"]].table)
        assert tab.game.id == game["id"]
    assert not tab.session.storage.vault.has_set_aside


def test_a_stored_question_opens_where_it_was_left(open_frozen, open_tab):
    tab = open_frozen("store-v4.json")
    tab.follow("open=ask")
    link = "ask=3d2dAdKc7c6c5s4sNb4b&game=pairs&leader=3&plays=3c&signals=b"
    asked = open_tab(link=link.partition("&leader")[0])
    asked.follow(link)
    assert (tab.session.panels.top.name, tab.panel) == ("ask", asked.panel)


def test_a_stored_tournament_keeps_its_draw():
    games = stored_games(MemoryStore(json.loads(frozen("store-v4.json"))))
    entered = [game for game in games if game.mode.is_tournament]
    held = tournaments_of(map(summarise, entered))
    for game in entered:
        rivals = bracket_of(held[game.run], game.variant).rounds[ROUNDS.index(game.level)][1]
        assert tuple(who.character for who in rivals) == game.rivals
    assert len(entered) == 6


def test_the_newest_frozen_store_holds_every_mode_field_and_kind_of_entry():
    """What is stored and not frozen could be broken by a later release unnoticed."""
    store = MemoryStore(json.loads(frozen(f"store-v{VERSION}.json")))
    games = stored_games(store)
    assert {game.mode.name for game in games} == MODES.keys()
    for kind, values in ((Game, games), (Aim, [game.aim for game in games if game.aim])):
        assert [name for name in kind._fields if not any(getattr(v, name) for v in values)] == []
    keys = {value for name, value in vars(entries).items() if name.isupper()} - {entries.LIVE}
    keys |= {entries.LEARNT + kind for kind in READERS}
    assert [key for key in keys if not any(each.startswith(key) for each in store.entries)] == []


def test_a_version_1_record_opens_whole():
    match = read_record(frozen("record-v1.json"))
    assert (match.score, match.winner, len(match.deals)) == ((24, 9), 0, 3)


def test_a_puzzle_left_open_on_the_practice_table_is_still_open(open_tab):
    entries = json.loads(frozen("store-v1.json"))
    entries["state/settings"] = entries["state/settings"].replace('e":"free",', 'e":"practice",')
    store = MemoryStore(entries)
    for _ in range(2):
        tab = open_tab(store)
        assert (tab.game.id, tab.state.phase) == ("puzzle-1", "your-turn")
    assert "state/table/practice" not in store.entries


def test_the_store_is_migrated_once_and_in_one_write(open_tab):
    class Store(MemoryStore):
        async def write(self, changes, may_write):
            await super().write(changes, may_write)
            written.append(dict(self.entries))

    written = []
    open_tab(Store(json.loads(frozen("store-v1.json")) | {STAMP: "old:1"}))
    # The first release writes only under the stamp that it knows, and never over a newer version.
    assert written[0][STAMP] != "old:1"
    assert json.loads(written[0]["state/streak"])["version"] == VERSION
    again = open_tab(MemoryStore(written[0]))
    assert (again.store.prefixes_read, tally(again)) == (["state/"], (1, 2))


def test_an_old_tab_s_last_write_is_not_lost_to_the_migration(open_tab):
    playing = near_the_end(False, level="streak:2")
    before = store_in_version_1(save_of(playing, history=streak_games("WW")), 2, 2)
    after = store_in_version_1(save_of(history=streak_games("WWL")), 0, 2)

    class Store(MemoryStore):
        async def write(self, changes, may_write):
            if self.entries[STAMP] == "old:1":
                self.entries = after | {STAMP: "old:2"}
            await super().write(changes, may_write)

    tab = open_tab(Store(before | {STAMP: "old:1"}))
    assert (tally(tab), tab.state.is_elsewhere, history_of(tab)) == (
        (0, 2),
        False,
        ["s0", "s1", "s2"],
    )


def test_unfinished_matches_of_a_version_1_history_can_be_resumed(open_version_1):
    shelved, seated = (near_the_end(True, "free", name=name, plays=20) for name in ("a", "b"))
    waiting = near_the_end(True, level="streak:2")
    history = [*streak_games("WW"), shelved, seated, waiting]
    tab = open_version_1(seated, history=history, shown=(2, 2))
    assert (shelf_of(tab), history_of(tab)) == (["a"], ["a", "s0", "s1"])
    tab.act("table", "streak")
    tab.play_deal()
    assert tally(tab) == (3, 3)


def test_a_version_1_clock_of_2036_dates_no_later_match(open_version_1, open_tab):
    history = [
        g._replace(ended=IN_2036 + n, order=IN_2036 + n) for n, g in enumerate(streak_games("WW"))
    ]
    tab = open_version_1(near_the_end(False, level="streak:2"), history=history, shown=(2, 2))
    tab.play_deal()
    assert tab.host.date(tab.game.ended) == "2027-01-01"
    del tab.store.entries["state/streak"]
    assert tally(open_tab(tab.store)) == (0, 2)


def test_figures_that_version_1_showed_are_kept_and_can_still_be_lost(open_version_1, open_save):
    earlier = backup_in_version_1(backup_of(open_save(history=streak_games("WW"))))
    joined = near_the_end(False, level="streak:5")
    tab = open_version_1(joined, history=streak_games("WW"), shown=(5, 7))
    assert (tally(tab), tab.game.id) == ((5, 7), "last")
    tab.play_deal()
    restore(tab, earlier)
    assert tally(tab) == (0, 7)


def test_a_run_that_a_version_1_restore_had_cut_goes_on_with_its_match(open_version_1):
    foreign_loss = streak_games("LLLL")[-1]
    playing = near_the_end(True, level="streak:3")
    tab = open_version_1(playing, history=[*streak_games("WWW"), foreign_loss], shown=(0, 3))
    assert (tally(tab), tab.game.id) == ((3, 3), "last")


def test_a_version_1_match_that_is_not_of_the_live_run_is_shelved_with_a_word(open_version_1):
    tab = open_version_1(
        near_the_end(False), history=streak_games("WW"), shown=(2, 2), home="streak"
    )
    assert (tab.game.level, shelf_of(tab)) == ("streak:2", ["last"])
    assert "another run has been put aside" in tab.table
