"""The match, the streak and the history survive whatever happens to the page or its storage."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from e2e.table import (
    PLAYABLE,
    cards_in,
    expect_panel,
    figure,
    open_table,
    play_deal,
    play_one,
    position,
    press,
    read_save,
    wait_for_player,
)
from tests.web.saves import near_the_end, save_of, streak_games
from tressette_core.cards import format_card
from tressette_core.table.record import read_record
from tressette_tools.bench.launch_probes import HURRY
from tressette_web.saving.game_format import game_from_json

FAST = save_of(speed="fast")
FIXTURES = Path(__file__).parents[1] / "tests" / "fixtures"
KILLS = 50


def saved_game(page, table):
    return game_from_json(json.loads(read_save(page)[f"state/table/{table}"])["value"])


def download(page, action):
    with page.expect_download() as started:
        press(page, action)
    return started.value.path()


def test_fifty_kills_at_random_moments_of_a_match(new_page, server):
    page = new_page(viewport={"width": 390, "height": 844})
    rng, context = Random(1), page.context
    open_table(page, server, FAST, "mode=streak")
    kills = 0
    while (phase := wait_for_player(page)) != "match-over" or kills < KILLS:
        before = saved_game(page, "streak")
        if phase == "your-turn":
            page.locator(PLAYABLE).first.click()
        elif phase == "deal-over":
            page.click("#next")
        if kills == KILLS:
            continue
        # The moment of the kill is the one thing here that is a matter of time.
        page.wait_for_timeout(rng.choice([0, 5, 20, 100, 300, 900]) * rng.random())
        shown = cards_in(page, "trick")
        page.close()
        kills += 1
        page = context.new_page()
        assert open_table(page, server) != "failed"
        if kills == KILLS:
            page.evaluate(HURRY)
        after = saved_game(page, "streak")
        deal = after.match.deals[len(before.match.deals) - 1]
        assert (after.id, deal.deck) == (before.id, before.deal.deck)
        assert deal.plays[: len(before.deal.plays)] == before.deal.plays
        assert set(shown) <= set(map(format_card, after.deal.plays))
        assert set(cards_in(page, "hand")) == set(map(format_card, after.deal.position.hands[0]))
        assert tuple(position(page)[1][:2]) == after.match.score
    assert figure(page, "streak") == (saved_game(page, "streak").result == "won")
    assert sum(key.startswith("match/") for key in read_save(page)) == 1


@pytest.mark.parametrize("hears_of_the_other", [True, False])
def test_a_stale_tab_cannot_undo_a_streak_loss(page, server, hears_of_the_other):
    if not hears_of_the_other:  # as when a phone has frozen it in the background
        page.add_init_script("BroadcastChannel.prototype.addEventListener = () => {}")
    save = save_of(near_the_end(False, level="streak:2"), history=streak_games("WW"), speed="fast")
    open_table(page, server, save)
    newer = page.context.new_page()
    assert open_table(newer, server) == "your-turn"
    assert play_deal(newer) == "match-over"
    if not hears_of_the_other:
        page.locator(PLAYABLE).first.click()
    expect(page.locator(".elsewhere")).to_be_visible()
    press(page, "take-over")
    expect(page.locator("body")).to_have_attribute("data-phase", "match-over")
    assert (figure(page, "streak"), figure(page, "best")) == (0, 2)
    expect(newer.locator(".elsewhere")).to_be_visible()


def test_a_full_disk_is_reported_and_saving_catches_up(page, server):
    open_table(page, server, FAST)
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    assert play_one(page) == "your-turn"
    expect(page.locator("#news")).to_contain_text("could not be saved")
    page.evaluate("() => { IDBObjectStore.prototype.put = window.put }")
    play_one(page)
    before = position(page)
    page.reload()
    wait_for_player(page)
    assert position(page) == before


def test_play_goes_on_when_storage_is_denied(page, server):
    page.add_init_script("""
        for (const name of ["indexedDB", "localStorage"]) {
          const get = () => { throw new DOMException("denied", "SecurityError") };
          Object.defineProperty(window, name, { get });
        }""")
    open_table(page, server)
    expect(page.locator("#news")).to_contain_text("does not let the game save")
    assert play_one(page) == "your-turn"
    assert page.inner_text("#stock") == "18"


def test_corrupt_data_is_set_aside_and_the_streak_recounted(page, server):
    junk = {"state/table/free": '{"format":', "state/streak": {"not": "text"}}
    assert open_table(page, server, save_of(history=streak_games("WW")) | junk) == "your-turn"
    expect(page.locator("#news")).to_contain_text("set aside")
    aside = {text for key, text in read_save(page).items() if key.startswith("aside/")}
    assert (aside, figure(page, "streak")) == ({'{"format":', '{"not":"text"}'}, 2)


def test_data_from_a_newer_version_is_left_alone(page, server):
    save = {key: text.replace('"version":1', '"version":2') for key, text in FAST.items()}
    open_table(page, server, save)
    play_one(page)
    expect(page.locator("#news")).to_contain_text("newer version")
    assert read_save(page) == save


def test_an_unexpected_exception_gives_a_report_and_a_reload_resumes(page, server):
    open_table(page, server, FAST)
    play_one(page)
    before = position(page)
    page.evaluate("() => { document.elementFromPoint = () => { throw new Error('surprise') } }")
    page.locator(PLAYABLE).first.click()
    expect_panel(page, "Something went wrong")
    assert wait_for_player(page) == "failed"
    report = download(page, "report").read_text()
    assert "surprise" in json.loads(report)["error"]
    assert read_record(report) == saved_game(page, "free").match
    with page.expect_navigation():
        press(page, "reload")
    assert (wait_for_player(page), position(page)) == ("your-turn", before)


def test_a_backup_moves_everything_to_another_device(new_page, server):
    old, new = new_page(), new_page()
    old.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    open_table(old, server, json.loads((FIXTURES / "store-v1.json").read_text()))
    play_one(old)
    assert old.evaluate("() => window.asked")
    press(old, "settings")
    backup = download(old, "backup")
    open_table(new, server)
    press(new, "settings")
    with new.expect_file_chooser() as chooser:
        press(new, "open-file")
    chooser.value.set_files(backup)
    expect_panel(new, "The backup is restored")
    new.reload()
    wait_for_player(new)
    assert (position(new), figure(new, "best")) == (position(old), 2)
    press(new, "statistics")
    expect_panel(new, "History (6)")
