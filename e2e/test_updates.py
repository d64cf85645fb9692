"""A new release waits for a pause, and comes whole or not at all."""

import pytest
from playwright.sync_api import expect

from e2e import hosting
from e2e.engines import wait_for
from e2e.releases import (
    MEMORY,
    all_cached_paths,
    look_for_update,
    offline_paths,
    release,
    restyled,
    version,
    wait_for_kept_memory,
    wait_until,
    wait_until_ready_offline,
)
from e2e.table import open_table, play_deal, play_one, position, wait_for_player
from tests.web.saves import near_the_end, save_of


@pytest.fixture
def mid_match(page, server):
    open_table(page, server, save_of(near_the_end(True, "free", plays=36), speed="fast"))
    wait_until_ready_offline(page)
    page.evaluate("window.isSamePage = true")
    return page


def is_restyled(page):
    return page.evaluate("getComputedStyle(document.body).getPropertyValue('--release')") == "next"


def start_another_match(page):
    assert play_deal(page) == "match-over"
    with page.expect_navigation():
        page.click("#next")
    wait_for_player(page)


def test_an_update_waits_for_a_pause_and_downloads_only_what_changed(mid_match, server):
    page, old = mid_match, version(mid_match)
    server.files = restyled()
    server.log.clear()
    look_for_update(page)
    wait_until(page, "tressette.updateReady")
    assert {request.path for request in server.log} == {"sw.js", "index.html", "styles.css"}

    assert play_one(page) == "your-turn"
    assert page.evaluate("window.isSamePage")
    assert not is_restyled(page)

    server.stop()
    start_another_match(page)
    assert version(page) != old
    assert is_restyled(page)
    wait_until_ready_offline(page)
    wait_for_kept_memory(page)
    expected = offline_paths([*restyled(), MEMORY + version(page)])
    wait_for(lambda: all_cached_paths(page) == expected, "the cache to hold one release")


def test_an_update_taken_in_one_tab_does_not_reload_the_other(mid_match, server):
    first, old = mid_match, version(mid_match)
    before = position(first)
    server.files = restyled()
    look_for_update(first)
    second = first.context.new_page()
    open_table(second, server)
    assert (version(second), position(second)) == (old, before)

    wait_until(second, "tressette.updateReady")
    start_another_match(second)
    assert is_restyled(second)
    newest = position(second)
    second.close()

    first.bring_to_front()
    first.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(first.locator("#hand [data-card]")).to_have_count(10)
    assert wait_for_player(first) == "your-turn"
    assert position(first) == newest
    assert play_one(first) == "your-turn"
    assert first.evaluate("window.isSamePage && tressette.updateReady")


@pytest.mark.allow_errors("styles.css")
def test_a_cut_or_corrupt_update_leaves_the_old_release_working(mid_match, server):
    page, old = mid_match, version(mid_match)
    before = position(page)
    server.files = restyled()
    for fault in (hosting.cut, hosting.status(404), hosting.corrupt):
        server.mend()
        server.spoil("styles.css", fault)
        assert look_for_update(page) == "redundant"
    page.reload()
    assert wait_for_player(page) == "your-turn"
    assert (version(page), position(page), is_restyled(page)) == (old, before, False)

    server.mend()
    while not page.evaluate("tressette.updateReady"):
        look_for_update(page)  # an attempt made before the host was mended may be under way
    page.reload()
    wait_until(page, f"window.tressette?.version !== '{old}'")
    assert wait_for_player(page) == "your-turn"
    assert (position(page), is_restyled(page)) == (before, True)


def test_a_release_whose_python_is_broken_is_replaced_by_the_next(mid_match, server):
    page = mid_match
    before = position(page)
    server.files = release("dom/main.py", "raise RuntimeError('a broken release')")
    look_for_update(page)
    wait_until(page, "tressette.updateReady")
    page.reload()
    expect(page.locator("#launch-detail")).to_contain_text("RuntimeError: a broken release")
    expect(page.locator("body")).to_have_attribute("data-phase", "failed")

    server.files = restyled()
    page.get_by_role("link", name="Retry").click()
    expect(page.locator("body")).to_have_attribute("data-phase", "your-turn")
    assert (position(page), is_restyled(page)) == (before, True)
