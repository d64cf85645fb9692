"""After one visit the game needs no host, and any static host will do for that visit."""

import pytest
from playwright.sync_api import expect

from e2e import hosting
from e2e.releases import (
    YOUR_LEAD,
    cached_paths,
    evict,
    offline_paths,
    restyled,
    wait_until,
    wait_until_ready_offline,
)
from e2e.table import PICTURES_ARE_LOADED, open_table, play_one, position, wait_for_player

REFUSED = "net::ERR_"


def visit(page, server):
    open_table(page, server, link=YOUR_LEAD)
    wait_until_ready_offline(page)


def wait_for_pack(page):
    wait_until(page, PICTURES_ARE_LOADED)


def test_after_one_visit_everything_works_with_the_server_stopped(page, server, site_files):
    visit(page, server)
    expect(page.locator("#announcer")).to_contain_text("Ready to play offline")
    assert cached_paths(page) == offline_paths(site_files)
    needed = sum(len(site_files[path]) for path in ["sw.js", *offline_paths(site_files)])
    assert not [request for request in server.log if "screenshots/" in request.path]
    assert sum(request.size for request in server.log) <= 1.01 * needed
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    tab = page.context.new_page()
    page.close()
    assert open_table(tab, server, link=f"{YOUR_LEAD}&level=master") == "your-turn"
    assert play_one(tab) == "your-turn"
    for pack in ("piacentine", "romagnole", "francesi"):
        tab.keyboard.press("d")
        tab.wait_for_selector(f'#hand img[src*="{pack}"]', state="attached")
        wait_for_pack(tab)
    for address in ("help/it.html", "help/it"):
        tab.goto(server.url + address)
        expect(tab.locator("main.help h1")).to_have_text("Come si gioca a Tressette")
        expect(tab.locator("#rules")).to_be_visible()


def test_the_whole_pack_is_read_once_before_its_cards_are_needed(new_page, server):
    page = new_page(service_workers="block")
    open_table(page, server, link=YOUR_LEAD)
    read = "performance.getEntriesByType('resource').filter((e) => /packs/.test(e.name)).length"
    wait_until(page, f"{read} >= 41")
    server.stop()
    for _ in range(3):
        play_one(page)
    wait_for_pack(page)
    assert page.evaluate(read) == 41


@pytest.mark.allow_errors("packs/", "portraits/")
def test_pictures_that_failed_to_load_come_by_themselves_once_the_host_answers(new_page, server):
    page = new_page(service_workers="block")
    server.spoil("*.svg", hosting.status(503))
    open_table(page, server, link=YOUR_LEAD)
    wait_until(page, "[...document.images].every((image) => image.complete)")
    assert not page.evaluate(PICTURES_ARE_LOADED)
    server.mend()
    wait_for_pack(page)


def test_chromium_finds_it_installable_in_the_players_language(new_profile, server):
    page = new_profile(locale="it-IT")
    visit(page, server)
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    italian = devtools.send("Page.getAppManifest")
    assert (italian["url"], italian["errors"]) == (server.url + "manifest-it.json", [])

    page.evaluate("tressette.setLanguage('en')")
    english = devtools.send("Page.getAppManifest")
    assert english["url"] == server.url + "manifest-en.json"
    assert english["manifest"]["id"] == italian["manifest"]["id"] == server.url


def test_a_host_that_redirects_mislabels_rewrites_and_forbids_caching(page, server, site_files):
    def add_banner(reply):
        reply.body = reply.body.replace(b"</body>", b"<!-- served by the host --></body>")
        return reply

    for pattern in ("*.wasm", "*.svg", "*.bin", "*.json"):
        server.spoil(pattern, hosting.with_header("Content-Type", "text/plain"))
    server.spoil("*", add_banner)
    server.spoil("*", hosting.with_header("Cache-Control", "no-store"))
    server.spoil("index.html", hosting.redirect("./"))
    visit(page, server)
    wait_for_pack(page)
    assert [request.path.endswith(".wasm") for request in server.log].count(True) == 1
    server.stop()
    page.goto(server.url + "index.html?from=home-screen")
    assert wait_for_player(page) == "your-turn"
    wait_for_pack(page)


def test_copies_under_different_paths_keep_apart(page, server, site_files):
    server.files = site_files | {f"beta/{path}": data for path, data in restyled().items()}
    visit(page, server)
    outer = position(page), page.evaluate("tressette.version")
    page.goto(f"{server.url}beta/#{YOUR_LEAD}")
    wait_until_ready_offline(page)
    inner = position(page), page.evaluate("tressette.version")
    assert inner[0] != outer[0]
    assert inner[1] != outer[1]
    server.stop()
    for path, expected in (("", outer), ("beta/", inner)):
        page.goto(server.url + path)
        wait_for_player(page)
        assert (position(page), page.evaluate("tressette.version")) == expected


@pytest.mark.allow_errors(REFUSED)
def test_what_was_evicted_is_fetched_again_or_else_retry_is_offered(page, server, site_files):
    visit(page, server)
    before = position(page)
    for lost in ([".wasm"], ["index.html", "pyscript-", "francesi"]):
        evict(page, *lost)
        server.spoil("*", hosting.cut)
        server.spoil("", hosting.hang_up)
        page.reload()
        expect(page.get_by_text("The game could not be downloaded")).to_be_visible()
        expect(page.locator("body")).to_have_attribute("data-phase", "failed")
        server.mend()
        with page.expect_navigation():
            page.get_by_role("link", name="Retry").click()
        assert (wait_for_player(page), position(page)) == ("your-turn", before)
        wait_until_ready_offline(page)
        assert cached_paths(page) == offline_paths(site_files)
