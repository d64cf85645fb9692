"""Streaks and restores: runs made apart are never joined, and a loss in one never cuts another."""

import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.web.harness import Tab
from tests.web.keeping import backup_in_version_1, backup_of, history_of, restore, shelf_of, tally
from tests.web.pretend import NEW_YEAR_2027, MemoryStore
from tests.web.saves import LOSS, WIN, game_of, near_the_end, save_of, streak_games
from tressette_core.table.match import Match

pytestmark = pytest.mark.usefixtures("no_background_review")


def played(device, results, start=0, then="W"):
    """A device's streak matches, and the one that it is playing, which is to end as `then`."""
    begun = Match(WIN.rules, (LOSS if then == "L" else WIN).deals[:1])
    games, wins, run = [], 0, ""
    for number, letter in enumerate(results + "?"):
        name, match = f"{device}{number}", {"W": WIN, "L": LOSS, "?": begun}[letter]
        run = run if wins else name
        time = NEW_YEAR_2027 - 10**8 + start + 10 * number
        games.append(game_of(match, name, "streak", f"streak:{wins}", time, run=run))
        wins = wins + 1 if letter == "W" else 0
    return games


def backup_after(games, version=2, is_playing=True):
    tab = Tab(MemoryStore(save_of(*games[-1:] * is_playing, history=games[:-1])))
    text = backup_of(tab)
    tab.close()
    return text if version == 2 else backup_in_version_1(text)


@pytest.fixture(params=["version 1", "version 2", "shared"])
def phones(request):
    """The old phone's run of 3, and two new phones that came later."""
    if request.param == "shared":
        folder = request.getfixturevalue("shared") / "inputs"
        names = ("old-phone-streak-3", "new-phone-one-loss", "new-phone-streak-2")
        return [(folder / f"{name}.json").read_text() for name in names]
    version = int(request.param[-1])
    return [
        backup_after(played("old", "WWW"), version),
        backup_after(played("loser", "L", 1000), version, is_playing=False),
        backup_after(played("winner", "WW", 2000), version, is_playing=False),
    ]


def test_the_longer_run_and_its_match_survive_in_any_order(open_tab, phones):
    waiting = next(g["id"] for g in json.loads(phones[0])["tables"] if g["mode"] == "streak")
    for order in permutations(phones):
        tab = open_tab(link="mode=streak")
        for backup in (*order, order[0]):
            restore(tab, backup)
        assert (tally(tab), tab.game.id, tab.game.level) == ((3, 3), waiting, "streak:3")
        tab.press("next")
        assert tab.state.phase == "your-turn"


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_backup_cannot_undo_a_loss(open_save, version):
    tab = open_save(near_the_end(False, level="streak:2"), history=streak_games("WW"))
    earlier = backup_of(tab)
    tab.play_deal()
    tab.press("next")
    playing = tab.game
    assert "already here" in restore(tab, earlier if version == 2 else backup_in_version_1(earlier))
    assert (tally(tab), tab.game) == ((0, 2), playing)


def test_of_two_endings_of_one_streak_match_the_loss_stands(open_save):
    won, lost = (open_save(history=streak_games(results)) for results in ("WW", "WL"))
    backups = backup_of(won), backup_of(lost)
    restore(won, backups[1])
    restore(lost, backups[0])
    assert tally(won) == tally(lost) == (0, 2)
    kept = {each["id"]: each for each in json.loads(backup_of(won))["matches"]}
    assert [kept.pop("s0"), kept.pop("s1")] == json.loads(backups[1])["matches"]
    assert [each["record"] for each in kept.values()] == [
        json.loads(backups[0])["matches"][1]["record"]
    ]
    assert json.loads(backup_of(won))["matches"] == json.loads(backup_of(lost))["matches"]


def test_a_match_abandoned_elsewhere_ends_the_run_here(open_save, open_tab):
    playing = near_the_end(True, level="streak:1")
    there, here = (open_save(playing, history=streak_games("W")) for _ in range(2))
    there.act("new")
    there.press("confirm")
    restore(here, backup_of(there))
    for tab in (here, open_tab(here.store)):
        assert (tab.game.level, tab.game.result, tally(tab)) == ("streak:0", "unfinished", (0, 1))
        assert tab.game.id != "last"


def test_the_match_of_a_shorter_run_is_shelved_and_can_be_finished_as_free_play(open_save):
    tab = open_save(near_the_end(False, level="streak:1"), history=streak_games("W"))
    said = restore(tab, backup_after(played("other", "WW"), is_playing=False))
    assert "What you were playing is put aside" in said
    assert (tab.game.level, tab.game.run, shelf_of(tab)) == ("streak:2", "other0", ["last"])
    tab.press("home")
    tab.press("resume", "last")
    tab.play_deal()
    assert (tab.game.result, tally(tab)) == ("lost", (2, 2))


@pytest.mark.parametrize("device", ["a", "z"])
def test_of_two_equal_runs_the_one_played_here_goes_on(open_save, device):
    playing = near_the_end(True, level="streak:1")
    tab = open_save(playing, history=streak_games("W"))
    restore(tab, backup_after(played(device, "W")))
    assert (tab.game.id, shelf_of(tab)) == ("last", [f"{device}1"])


def test_a_run_that_gave_way_is_not_revived_by_this_device_s_own_backup(open_save):
    tab = open_save(near_the_end(False, level="streak:2"), history=streak_games("WW"))
    restore(tab, backup_after(played("other", "W")))
    own = backup_of(tab)
    tab.play_deal()
    restore(tab, own)
    assert tally(tab) == (0, 2)


results = st.text("WWL", max_size=4)


@settings(max_examples=25)
@given(st.lists(results, min_size=2, max_size=3), st.data())
def test_restores_give_one_outcome_in_any_order_and_repeated(devices, data):
    """Each device is backed up early and at its end, by either version, under any clock."""
    backups, matches, playing = [], set(), {}
    for device, letters in zip("abc", devices, strict=False):
        start = data.draw(st.integers(0, 40))
        for count in (data.draw(st.integers(0, len(letters))), len(letters)):
            games = played(device, letters[:count], start, letters[count : count + 1])
            backups.append(backup_after(games, data.draw(st.sampled_from([1, 2]))))
        matches |= {game.id for game in games}
        playing[games[-1].id] = len(letters.rpartition("L")[2])
    best = max(len(run) for letters in devices for run in letters.split("L"))
    again = data.draw(st.lists(st.sampled_from(backups), max_size=2))
    tab = Tab(link="mode=streak")
    for backup in data.draw(st.permutations(backups + again)):
        restore(tab, backup)
    tab.close()
    tab = Tab(tab.store)
    tab.close()
    assert tally(tab) == (max(playing.values()), best)
    assert playing[tab.game.id] == max(playing.values())
    assert sorted([*shelf_of(tab), tab.game.id]) == sorted(playing)
    assert sorted([*history_of(tab), tab.game.id]) == sorted(matches)
