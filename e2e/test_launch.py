"""A launch ends in a game, or in a clear message with Retry."""

import pytest
from playwright.sync_api import expect

from e2e import hosting
from e2e.releases import YOUR_LEAD, wait_until
from e2e.table import IS_AS_NOTED, NOTED, cards_in, open_table, play_one, position, wait_for_player
from e2e.test_screens import violations

DENY_STORAGE = """
for (const [owner, name] of [
  [window, "localStorage"], [window, "indexedDB"], [window, "caches"], [navigator, "serviceWorker"],
]) {
  Object.defineProperty(owner, name, { get() { throw new Error(`${name} is denied`); } });
}
"""
TAP_A_PACK_ONCE_READY = """addEventListener("DOMContentLoaded", () => {
  const { started } = tressette;
  tressette.started = () => {
    const pack = document.querySelector('#launch [value="piacentine"]').getBoundingClientRect();
    started();
    document.elementFromPoint(pack.x + pack.width / 2, pack.y + pack.height / 2).click();
  };
});"""


def expect_failure(page, text):
    expect(page.locator("body")).to_have_attribute("data-phase", "failed")
    expect(page.locator("#launch-message")).to_contain_text(text)
    expect(page.locator("#launch-retry")).to_be_visible()


def retry(page):
    with page.expect_navigation():
        page.locator("#launch-retry").click()
    return wait_for_player(page)


def test_a_first_visit_shows_progress_and_the_rules_and_outlives_a_stall(new_page, server):
    page = new_page(locale="it-IT")
    page.clock.install()
    server.spoil("*.wasm", hosting.stalled)
    page.goto(f"{server.url}#{YOUR_LEAD}", wait_until="commit")
    wait_until(page, "document.querySelector('#launch-progress')?.value > 0.55")
    assert page.evaluate("document.querySelector('#launch-progress').value") < 0.65
    expect(page.locator("#launch-status")).to_contain_text("Sto scaricando")
    expect(page.locator("#launch-rules h2")).to_be_visible()
    expect(page.locator("#launch-retry")).to_be_hidden()

    while page.get_attribute("body", "data-phase") == "loading":
        page.clock.run_for(1000)
    expect_failure(page, "Ci sta mettendo più del solito")
    server.mend()
    expect(page.locator("body")).to_have_attribute("data-phase", "your-turn")
    expect(page.locator("#launch")).to_have_count(0)


@pytest.mark.online_only
def test_a_first_visit_asks_while_it_loads_and_then_at_the_table(new_page, server):
    page = new_page(locale="it-IT", viewport={"width": 320, "height": 568})
    server.spoil("*.wasm", hosting.stalled)
    page.goto(server.url, wait_until="commit")
    page.get_by_label("Piacentine").check()
    expect(page.locator("#launch-progress")).to_be_in_viewport()
    assert list(violations(page)) == []
    server.mend()
    page.get_by_role("button", name="Gioca").click()
    expect(page.locator("#launch")).to_have_count(0)
    assert wait_for_player(page) == "your-turn"
    assert "piacentine" in page.locator("#hand img").first.get_attribute("src")
    expect(page.locator("#table")).to_contain_text("Sai già giocare?")
    assert play_one(page) == "your-turn"
    expect(page.locator("#table")).not_to_contain_text("Sai già giocare?")

    page = new_page()
    server.released.clear()
    server.spoil("*.wasm", hosting.stalled)
    page.goto(server.url, wait_until="commit")
    page.get_by_label("Yes, in pairs").check()
    server.mend()
    expect(page.locator("#launch-begin")).to_be_in_viewport()  # the other question is still there
    page.get_by_label("French").check()
    expect(page.locator("#seat-2")).to_be_visible()
    expect(page.locator("#table")).not_to_contain_text("Which cards")


@pytest.mark.online_only
def test_a_tap_aimed_at_a_pack_as_the_game_becomes_ready_chooses_that_pack(new_page, server):
    page = new_page(viewport={"width": 320, "height": 568})
    page.add_init_script(TAP_A_PACK_ONCE_READY)
    page.goto(server.url)
    expect(page.locator("#launch")).to_have_count(0)
    expect(page.locator(".table.piacentine")).to_be_visible()
    assert (wait_for_player(page), len(cards_in(page, "hand"))) == ("your-turn", 10)
    assert page.locator(".pile:not(.empty)").count() == 0


@pytest.mark.allow_errors("runtime/", "launch/", "MIME type")
def test_a_failed_download_says_so_and_retry_recovers(new_page, server):
    page = new_page(service_workers="block")
    for pattern, fault in [
        ("launch/python.js", hosting.with_header("Content-Type", "text/plain")),
        ("*.wasm", hosting.cut),
        ("*.wasm", hosting.corrupt),
        ("*.wasm", hosting.status(503)),
        ("runtime/pyscript-*", hosting.status(404)),
    ]:
        server.mend()
        server.spoil(pattern, fault)
        page.goto("about:blank")
        page.goto(f"{server.url}#{YOUR_LEAD}")
        expect_failure(page, "could not be downloaded")
    server.mend()
    assert retry(page) == "your-turn"


@pytest.mark.allow_errors("loader.js")
def test_without_even_the_loader_retry_appears(page, server):
    server.spoil("loader.js", hosting.status(404))
    page.goto(server.url)
    page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    expect(page.locator("#launch-message")).to_be_visible()
    server.mend()
    assert retry(page) == "your-turn"


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream"])
def test_a_browser_too_old_is_told_so_before_any_download(page, server, feature):
    page.add_init_script(f"delete window.{feature}")
    page.goto(server.url)
    expect_failure(page, "too old")
    expect(page.locator("#launch-rules h2")).to_be_visible()
    assert not [request for request in server.log if request.path.startswith("runtime/")]


def test_too_little_memory_for_python_is_a_failure_not_a_hang(page, server):
    page.add_init_script("""
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (module, imports) =>
        imports?.env?.memory || imports?.["GOT.mem"]
          ? Promise.reject(new RangeError("Out of memory"))
          : instantiate(module, imports);
    """)
    page.goto(server.url)
    expect_failure(page, "could not start")
    expect(page.locator("#launch-detail")).to_have_text("Out of memory")


def test_without_javascript_the_help_can_still_be_read(new_page, server):
    page = new_page(java_script_enabled=False)
    page.goto(server.url)
    page.get_by_role("link", name="How to play Tressette").click()
    expect(page.locator("main.help #rules h2")).to_be_visible()
    page.get_by_role("link", name="Licences").click()
    expect(page.locator("body")).to_contain_text("Mozilla Public License")


def test_with_no_service_worker_the_table_still_returns_before_python(page, server):
    page.add_init_script("delete Navigator.prototype.serviceWorker")
    open_table(page, server, link=YOUR_LEAD)
    play_one(page)
    before = position(page)
    assert not page.evaluate("tressette.offlineReady")

    server.spoil("runtime/emscripten-*", hosting.stalled)
    page.reload(wait_until="commit")
    expect(page.locator("#hand [data-card]").last).to_be_visible()
    expect(page.locator("body")).to_have_attribute("data-phase", "loading")
    assert page.locator("#launch").bounding_box()["height"] < 10
    assert position(page) == before
    server.mend()
    assert wait_for_player(page) == "your-turn"
    assert position(page) == before


@pytest.mark.online_only
def test_the_table_catches_up_with_a_tab_that_played_on_during_the_launch(page, server):
    open_table(page, server, link=YOUR_LEAD)
    wait_until(page, f"{NOTED}?.includes('playable')")
    server.spoil("runtime/emscripten-*", hosting.stalled)
    launching = page.context.new_page()
    launching.goto(server.url, wait_until="commit")
    expect(launching.locator("#stock")).to_have_text("20")
    play_one(page)
    wait_until(page, IS_AS_NOTED)
    latest = position(page)
    page.close()
    server.mend()
    assert wait_for_player(launching) == "your-turn"
    assert position(launching) == latest


def test_it_plays_where_every_kind_of_storage_is_denied(page, server):
    page.add_init_script(DENY_STORAGE)
    assert open_table(page, server, link=YOUR_LEAD) == "your-turn"
    assert play_one(page) == "your-turn"


@pytest.mark.allow_errors("Content Security Policy")
def test_the_policy_stops_inline_scripts_and_other_origins(page, server, site_files):
    other = hosting.Host(site_files)
    page.add_init_script("delete window.WebAssembly")  # the policy does not need Python
    page.goto(server.url)
    page.evaluate(
        """async (address) => {
          const script = document.createElement("script");
          script.textContent = "window.hasRun = true";
          document.body.append(script);
          await fetch(address, { mode: "no-cors" }).catch(() => {});
        }""",
        other.url,
    )
    other.stop()
    assert page.evaluate("window.hasRun") is None
    assert other.log == []
