"""The match, the streak and the history survive whatever happens to the page or its storage."""

import json
from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from e2e.table import (
    NO_GAME,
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
from tests.web.keeping import stored_game
from tests.web.saves import near_the_end, save_of, streak_games
from tressette_core.cards import format_card
from tressette_core.table.record import read_record

pytestmark = pytest.mark.online_only
FAST = save_of(speed="fast")
MID_MATCH = save_of(near_the_end(True, "free", plays=10), speed="fast")
#: As WebKit: the open connection is closing, and no other can be had until the page is reloaded.
LOSE_THE_STORE = """() => {
  IDBDatabase.prototype.transaction = () => {
    throw new DOMException("The database connection is closing.", "InvalidStateError");
  };
  IDBFactory.prototype.open = () => {
    const text = "Connection to Indexed Database server lost. Refresh the page to try again";
    const error = new DOMException(text, "UnknownError");
    const request = Object.assign(new EventTarget(), { error });
    setTimeout(() => request.dispatchEvent(new Event("error")));
    return request;
  };
}"""
COUNT_LAUNCHES = "sessionStorage.launches = Number(sessionStorage.launches ?? 0) + 1"
#: A transaction that never ends holds up every other, until `release()`.
HOLD_THE_STORE = """async (name) => {
  const request = indexedDB.open(name);
  await new Promise((done) => (request.onsuccess = done));
  const store = request.result.transaction("entries", "readwrite").objectStore("entries");
  let isHeld = true;
  const hold = () => isHeld && (store.get("").onsuccess = hold);
  window.release = () => (isHeld = false);
  hold();
}"""


def saved_game(page, table):
    return stored_game(read_save(page), table)


def download(page, action):
    with page.expect_download() as started:
        press(page, action)
    return started.value.path()


def hold_the_store(page, server):
    holder = page.context.new_page()
    holder.goto(server.url + NO_GAME)
    holder.evaluate(HOLD_THE_STORE, "tressette:" + urlsplit(server.url).path)
    page.bring_to_front()
    return holder


def test_a_kill_after_each_card_of_a_match_s_end_loses_and_doubles_nothing(new_page, server):
    """The deck and the computer's seed come from the save. The native test kills far more often."""
    page = new_page(viewport={"width": 390, "height": 844}, reduced_motion="no-preference")
    rng, context = Random(1), page.context
    open_table(page, server, save_of(near_the_end(True, plays=16), speed="fast"))
    kills = 0
    while wait_for_player(page) != "match-over":
        before = saved_game(page, "streak")
        page.locator(PLAYABLE).first.click()
        # The moment of the kill is the one thing here that is a matter of time.
        page.wait_for_timeout(rng.choice([0, 5, 20, 100, 300, 900]) * rng.random())
        shown = cards_in(page, "trick")
        page.close()
        kills += 1
        page = context.new_page()
        assert open_table(page, server) != "failed"
        after = saved_game(page, "streak")
        assert (after.id, after.deal.deck) == (before.id, before.deal.deck)
        assert after.deal.plays[: len(before.deal.plays)] == before.deal.plays
        assert set(shown) <= set(map(format_card, after.deal.plays))
        assert set(cards_in(page, "hand")) == set(map(format_card, after.deal.position.hands[0]))
    assert kills >= 12
    assert (saved_game(page, "streak").result, figure(page, "streak")) == ("won", 1)
    assert sum(key.startswith("match/") for key in read_save(page)) == 1


def test_a_lost_connection_is_found_again_by_one_reload(page, server):
    open_table(page, server, MID_MATCH)
    for _ in range(2):
        play_one(page)
        before = position(page)
        page.evaluate(LOSE_THE_STORE)
        with page.expect_navigation():
            page.locator(PLAYABLE).first.click()
        assert (wait_for_player(page), position(page)) == ("your-turn", before)


def test_a_connection_that_stays_lost_is_not_reloaded_in_a_loop(page, server):
    page.add_init_script(f"{COUNT_LAUNCHES}; ({LOSE_THE_STORE})()")
    page.goto(server.url)
    expect(page.locator("#table")).to_contain_text("lost touch")
    wait_for_player(page)
    for _ in range(2):
        assert play_one(page) == "your-turn"
    page.evaluate("location.hash = 'open=settings'")
    expect(page.locator("#backup")).to_be_visible()
    assert len(json.loads(download(page, "backup").read_text())["tables"]) == 1
    assert page.evaluate("sessionStorage.launches") == "2"


def test_play_goes_on_while_the_store_hangs_and_saving_catches_up(page, server):
    open_table(page, server, MID_MATCH)
    before = saved_game(page, "free")
    holder = hold_the_store(page, server)
    for _ in range(2):
        assert play_one(page) == "your-turn"
    expect(page.locator("#table")).to_contain_text("Saving is slow")
    holder.evaluate("release()")
    expect(page.locator("#table")).not_to_contain_text("Saving is slow")
    assert len(saved_game(page, "free").deal.plays) >= len(before.deal.plays) + 3


def test_a_launch_goes_on_while_the_store_hangs_and_then_returns_to_it(page, server):
    open_table(page, server, MID_MATCH)
    before = position(page)
    holder = hold_the_store(page, server)
    page.reload()
    assert wait_for_player(page) == "your-turn"
    expect(page.locator("#table")).to_contain_text("Saving is slow")
    holder.evaluate("release()")
    expect(page.locator("#table")).not_to_contain_text("Saving is slow")
    assert (wait_for_player(page), position(page)) == ("your-turn", before)


def test_a_first_opening_that_outlasts_our_patience_still_makes_a_usable_store(page, server):
    page.add_init_script("""
      const open = IDBFactory.prototype.open, waiting = [];
      IDBFactory.prototype.open = function (name) {
        const stand_in = new EventTarget();
        waiting.push(() => {
          const request = open.call(this, name);
          for (const type of ["upgradeneeded", "success"]) {
            request.addEventListener(type, () => {
              Object.assign(stand_in, { result: request.result }).dispatchEvent(new Event(type));
            });
          }
        });
        if (waiting.length === 2) {
          IDBFactory.prototype.open = open;
          waiting.forEach((go) => go());
        }
        return stand_in;
      };""")
    open_table(page, server)
    play_one(page)
    expect(page.locator("#table")).not_to_contain_text("Saving is slow")
    assert saved_game(page, "free").is_touched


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
    expect(page.locator("#table")).to_contain_text("could not be saved")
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
    expect(page.locator("#table")).to_contain_text("does not let the game save")
    assert play_one(page) == "your-turn"
    assert page.inner_text("#stock") == "18"


def test_corrupt_data_is_set_aside_and_the_streak_recounted(page, server):
    junk = {"state/table/free": '{"format":', "state/streak": {"not": "text"}}
    assert open_table(page, server, save_of(history=streak_games("WW")) | junk) == "your-turn"
    expect(page.locator("#table")).to_contain_text("set aside")
    aside = {text for key, text in read_save(page).items() if key.startswith("aside/")}
    assert (aside, figure(page, "streak")) == ({'{"format":', '{"not":"text"}'}, 2)


def test_data_from_a_newer_version_is_left_alone(page, server):
    save = {key: text.replace('"version":', '"version":9') for key, text in FAST.items()}
    open_table(page, server, save)
    play_one(page)
    expect(page.locator("#table")).to_contain_text("newer version")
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
