"""A backup holds everything, reaches the player, and says what it did."""

import json

import pytest

from tests.support import A_PERDERE, IN_PAIRS, random_deal, random_match
from tests.web.keeping import backup_of, history_of, restore, shelf_of, tally
from tests.web.saves import WIN, game_of, near_the_end, streak_games
from tressette_core.table.match import Match
from tressette_web.flow.keeping import knowledge
from tressette_web.saving.backups import backup_format

pytestmark = pytest.mark.usefixtures("no_background_review")


def begun(rules, name):
    deals = (random_deal(seed, 9, rules) for seed in range(99))
    return game_of(Match(rules, (next(d for d in deals if d.position.turn == 0),)), name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_backup_carries_everything_to_a_new_device(open_save, open_tab, encoding):
    playing = near_the_end(True, "free", plays=20)
    shelved = near_the_end(False, "free", name="shelved", plays=20)
    old = open_save(playing, history=[*streak_games("WWLW"), shelved], pack="francesi")
    old.do(lambda: old.session.work.spawn(knowledge.finish_lesson(old.session, "following")))
    new = open_tab(link="mode=streak")
    said = restore(new, backup_of(old).replace("\n", "\r\n").encode(encoding))
    assert "4 finished matches added" in said
    assert "One more lesson done" in said
    assert (new.game.level, new.game.run) == ("streak:1", "s3")
    new = open_tab(new.store)
    assert (tally(new), new.state.settings.pack, shelf_of(new)) == ((1, 2), "francesi", ["shelved"])
    assert (new.session.owner.games["free"], history_of(new)) == (old.game, history_of(old))
    assert json.loads(backup_of(new))["learning"]["lessons"] == ["following"]


@pytest.mark.parametrize("rules", [IN_PAIRS, A_PERDERE], ids=lambda rules: rules.game)
def test_the_games_of_four_go_into_backups(open_save, open_tab, rules):
    playing, finished = begun(rules, "playing"), game_of(random_match(1, rules), "finished")
    old, new = open_save(playing, history=[finished]), open_tab()
    restore(new, backup_of(old))
    assert open_tab(new.store).game == playing
    assert json.loads(backup_of(new))["matches"] == json.loads(backup_of(old))["matches"]
    assert history_of(new) == ["finished"]
    assert any(playing.deal.signals) == (rules == IN_PAIRS)


def test_a_backup_says_what_it_holds_and_what_it_leaves_out(open_save):
    playing = near_the_end(True, level="streak:2"), near_the_end(True, "free", name="free")
    tab = open_save(*playing, history=streak_games("WW"))
    tab.act("settings")
    tab.press("backup")
    for said in (
        "gone to your downloads, as tressette-backup-2027-01-01.json",
        "2 finished matches",
        "2 games in progress",
        "it is dealt anew",
    ):
        assert said in tab.panel
    assert [name for name, _ in tab.host.files] == ["tressette-backup-2027-01-01.json"]


@pytest.mark.parametrize("action", ["backup", "export"])
def test_a_tap_that_has_lapsed_is_asked_for_again(open_save, action):
    tab = open_save(game_of(WIN))
    tab.host.deliveries = ["lapsed", "shared"]
    tab.act(action)
    assert (tab.host.files, "Save to Files" in tab.panel) == ([], True)
    tab.press("confirm")
    assert len(tab.host.files) == 1
    assert ("gone where you chose" in tab.panel) == (action == "backup")


@pytest.mark.parametrize("outcome", ["cancelled", "failed", "lapsed"])
def test_a_backup_that_was_not_handed_over_is_not_called_saved(open_save, outcome):
    tab = open_save(history=streak_games("W"))
    tab.host.deliveries = [outcome]
    tab.act("backup")
    if outcome != "cancelled":
        tab.press("close")
    assert "has not been saved yet" in tab.panel
    tab.press("send")
    assert (len(tab.host.files), "gone to your downloads" in tab.panel) == (1, True)


def test_a_history_too_long_for_one_file_comes_in_parts(open_save, open_tab, monkeypatch):
    old, new = open_save(history=streak_games("WWLWWWW")), open_tab()
    monkeypatch.setattr(backup_format, "MEGABYTE", 150)
    old.act("backup")
    count = len(old.buttons("send"))
    assert (count > 2, old.host.files) == (True, [])
    assert f"comes in {count} parts" in old.panel
    for index in range(count):
        old.press("send", index)
    assert f"All {count} parts are saved" in old.panel
    for number, (name, part) in reversed(list(enumerate(old.host.files, 1))):
        assert len(part) <= 3000
        assert name.endswith(f"part-{number}-of-{count}.json")
        assert f"part {number} of {count}" in restore(new, part)
    assert (history_of(new), tally(new)) == (history_of(old), (4, 4))


def test_a_long_history_is_read_and_restored_in_slices(open_save, open_tab, monkeypatch):
    first = streak_games("W")[0]
    old = open_save(history=[first._replace(id=f"m{n}", run=f"m{n}") for n in range(520)])
    text, new = backup_of(old), open_tab()
    parsed = []
    read_json = backup_format.read_json
    monkeypatch.setattr(
        backup_format, "read_json", lambda *given: parsed.append(given[0]) or read_json(*given)
    )
    frames = []
    new.host.on_show = lambda: frames.append(new.panel)
    assert "520 finished matches added" in restore(new, text)
    assert max(map(len, parsed)) < len(text) / 100
    assert sum("Checking" in each for each in frames) > 5
    assert history_of(new) == history_of(old)
