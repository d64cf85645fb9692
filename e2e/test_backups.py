"""Backups and exports reach the player as files, and come back through the file input."""

import json

import pytest
from playwright.sync_api import expect

from e2e.table import (
    expect_panel,
    figure,
    open_table,
    play_one,
    position,
    press,
    read_save,
    wait_for_player,
)
from tests.web.keeping import FIXTURES, frozen
from tests.web.saves import WIN, game_of, save_of, streak_games
from tressette_core.table.record import read_record
from tressette_web.saving.vault import PAGE

pytestmark = pytest.mark.online_only
#: An app installed on an iPhone, where every other tap has lapsed by the time it is used.
INSTALLED_ON_AN_IPHONE = """
Object.defineProperty(navigator, "standalone", { value: true });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
window.shared = [];
let calls = 0;
navigator.share = async ({ files }) => {
  if (calls++ % 2 === 0) throw new DOMException("", "NotAllowedError");
  if (!navigator.userActivation.isActive) throw new TypeError("no tap");
  shared.push([files[0].name, await files[0].text()]);
};"""


def open_settings(page):
    page.evaluate("location.hash = 'open=settings'")
    expect(page.locator("#backup")).to_be_visible()


def test_a_backup_moves_a_version_1_store_to_another_device(new_page, server):
    old, new = new_page(), new_page()
    old.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    open_table(old, server, json.loads(frozen("store-v1.json")))
    play_one(old)
    open_settings(old)
    with old.expect_download() as started:
        old.click("#backup")
    expect_panel(old, started.value.suggested_filename)
    press(old, "close")
    assert not old.evaluate("window.asked")
    press(old, "persist")
    expect_panel(old, "will keep your data")

    open_table(new, server)
    open_settings(new)
    with new.expect_file_chooser() as chooser:
        press(new, "open-file")
    chooser.value.set_files(started.value.path())
    expect_panel(new, "6 finished matches added")
    new.click("#confirm")
    expect_panel(new, "The backup is restored")
    new.reload()
    wait_for_player(new)
    assert (position(new), figure(new, "best")) == (position(old), 2)


def test_an_installed_iphone_app_shares_its_files(page, server):
    page.add_init_script(INSTALLED_ON_AN_IPHONE)
    downloads = []
    page.on("download", downloads.append)
    open_table(page, server, save_of(game_of(WIN)))
    open_settings(page)
    for count, action in enumerate(("export", "backup"), 1):
        press(page, action)
        page.click("#confirm")
        page.wait_for_function(f"() => shared.length === {count}")
    expect_panel(page, "gone where you chose")
    (_, record), (name, backup) = page.evaluate("shared")
    assert (read_record(record), downloads) == (WIN, [])
    assert name.startswith(json.loads(backup)["format"])


def test_the_file_input_works_with_no_panel_and_while_another_tab_has_the_game(page, server):
    open_table(page, server)
    page.set_input_files("#file", {"name": "<b>.png", "mimeType": "image/png", "buffer": b"?"})
    expect_panel(page, "You chose “<b>.png”.It is not a match or a backup")
    open_table(page.context.new_page(), server)
    expect(page.locator(".elsewhere")).to_be_visible()
    page.set_input_files("#file", FIXTURES / "backup-v2.json")
    page.click("#confirm")
    expect_panel(page, "Streak: from 0 to 1")
    expect(page.locator("#best")).to_have_text("2")


def test_a_long_history_is_read_whole_and_restored_all_or_not_at_all(new_page, server):
    old, new = new_page(), new_page()
    first = streak_games("W")[0]
    history = [first._replace(id=f"m{n}", run=f"m{n}") for n in range(PAGE + 1)]
    open_table(old, server, save_of(history=history))
    open_settings(old)
    with old.expect_download() as started:
        old.click("#backup")
    open_table(new, server)
    new.evaluate("""() => {
      const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (text, key) {
        const isLastMatch = key === "summary/m99";
        if (window.isFull && isLastMatch) throw new DOMException("", "QuotaExceededError");
        return put.call(this, text, key);
      };
    }""")
    for said, count in (("the device may be full", 0), ("is restored", len(history))):
        new.evaluate("(isFull) => (window.isFull = isFull)", count == 0)
        new.set_input_files("#file", started.value.path())
        new.click("#confirm")
        expect_panel(new, said)
        assert sum(key.startswith("match/") for key in read_save(new)) == count
