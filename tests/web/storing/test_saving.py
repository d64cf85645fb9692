"""Nothing that was shown is lost, scored twice or overwritten."""

import json
from random import Random

import pytest

from tests.web.keeping import backup_of, history_of, stored_game, tally
from tests.web.pretend import NEW_YEAR_2027, MemoryStore
from tests.web.saves import WIN, game_of, near_the_end, save_of, streak_games
from tressette_core.cards import format_cards
from tressette_core.table.record import read_record
from tressette_web.flow import launch
from tressette_web.flow.keeping import history
from tressette_web.model.state import Device

pytestmark = pytest.mark.usefixtures("no_background_review")
YEAR = 365 * 24 * 3600 * 1000


def summaries_of(tab):
    found = []

    async def read():
        found.extend(await history.summaries(tab.session))

    tab.do(lambda: tab.session.work.spawn(read()))
    return found


def test_every_play_is_saved_before_it_is_shown(open_tab):
    tab = open_tab()
    same = []
    tab.host.on_show = lambda: same.append(stored_game(tab.store.entries).match == tab.game.match)
    tab.play_deal()
    assert len(same) > 40
    assert all(same)


def test_a_page_killed_at_any_moment_loses_nothing_it_showed(open_tab):
    store, rng = MemoryStore(), Random(3)  # the store seeds each tab's shuffles
    tab = open_tab(store, "mode=streak")
    kills = 0
    while tab.state.phase != "match-over":
        if tab.state.phase == "deal-over":
            tab.press("next")
        shown = [tab.game]
        tab.host.on_show = lambda tab=tab, shown=shown: shown.append(tab.game)
        tab.play(turns_of_the_loop=rng.randrange(40))
        seen = shown[-1]
        tab.close()
        kills += 1
        tab = open_tab(store)
        deal = tab.game.match.deals[len(seen.match.deals) - 1]
        assert (deal.deck, deal.plays[: len(seen.deal.plays)]) == (seen.deal.deck, seen.deal.plays)
    assert kills >= 50
    assert len(history_of(tab)) == 1
    assert open_tab(store).state.streak.current == (tab.game.result == "won")


def test_a_launch_reads_no_history(open_save):
    assert open_save(history=streak_games("WLW")).store.prefixes_read == ["state/"]


def test_a_stale_tab_cannot_overwrite_or_undo_a_loss(open_save, open_tab):
    old = open_save(near_the_end(False, level="streak:2"), history=streak_games("WW"))
    new = open_tab(old.store)
    new.play_deal()
    saved = dict(new.store.entries)
    old.play()
    assert old.state.is_elsewhere
    assert old.store.entries == saved
    old.press("take-over")
    assert (old.state.phase, tally(old)) == ("match-over", (0, 2))


def test_a_clock_once_wrong_neither_dates_nor_orders_later_matches(open_tab):
    store = MemoryStore(save_of(near_the_end(True)))
    open_tab(store, moment=NEW_YEAR_2027 + 9 * YEAR).play_deal()
    tab = open_tab(store)
    tab.press("next")
    tab.act("new")
    tab.press("confirm")
    dates = [(each.result, tab.host.date(each.time)[:4]) for each in summaries_of(tab)]
    assert dates == [("won", "2035"), ("abandoned", "2027")]
    del store.entries["state/streak"]
    assert tally(open_tab(store)) == (0, 1)


def test_an_export_is_named_for_its_match(open_save):
    tab = open_save(game_of(WIN, time=NEW_YEAR_2027 - YEAR))
    tab.act("export")
    name, text = tab.host.files[0]
    assert (name, read_record(text)) == ("tressette-record-2026-01-01.json", WIN)


def test_a_crash_offers_a_report_that_replays(open_tab):
    tab = open_tab()
    tab.play()
    tab.do(lambda: launch.crash(tab.session, ZeroDivisionError("oops")))
    tab.press("report")
    report = tab.host.files[0][1]
    assert "ZeroDivisionError: oops" in json.loads(report)["error"]
    assert read_record(report) == tab.game.match


def test_no_export_holds_a_live_streak_deck(open_save):
    live = near_the_end(True, plays=6)
    tab = open_save(live, history=[live._replace(id="shelved", run="shelved")])
    assert "shelved" in backup_of(tab)
    for action in ("export", "fairness"):
        tab.act(action)
    shown = tab.panel
    tab.do(lambda: launch.crash(tab.session, ValueError()))
    tab.press("report")
    first, last = (format_cards(live.match.deals[i].deck).replace(" ", "") for i in (0, -1))
    assert len(tab.host.files) == 3
    for text in (*(text for _, text in tab.host.files), shown):
        assert first in text.replace(" ", "")
        assert last not in text.replace(" ", "")


def test_the_browser_is_asked_to_keep_the_data_only_from_its_button(open_save):
    tab = open_save(near_the_end(True))
    tab.play_deal()
    backup_of(tab)
    tab.act("settings")
    assert "ask_to_persist" not in tab.host.calls
    assert "it may ask you to agree" in tab.panel
    tab.press("persist")
    assert tab.host.calls.count("ask_to_persist") == 1
    assert "will keep your data" in tab.panel


def test_a_damaged_summary_is_rebuilt_from_its_match(open_tab):
    tab = open_tab(MemoryStore(save_of(history=[game_of(WIN)]) | {"summary/a": "?"}))
    assert [(each.result, each.score) for each in summaries_of(tab)] == [("won", [24, 9])]


@pytest.mark.parametrize(("way", "advice"), [("ios", "Add to Home Screen"), ("", "Add to Dock")])
def test_a_tab_of_safari_that_is_refused_is_told_how_to_install(open_tab, way, advice):
    async def refuse():
        return False

    tab = open_tab()
    tab.host.ask_to_persist = refuse
    tab.do(lambda: tab.session.learn_of(Device(way, is_apple_tab=True)))
    tab.act("persist")
    assert "installed apps only" in tab.panel
    assert advice in tab.panel
