"""What a game asks for long after its launch: the networks for four, and pictures."""

import re

import pytest

from e2e import hosting
from e2e.engines import wait_for
from e2e.releases import (
    YOUR_LEAD,
    cached_paths,
    look_for_update,
    offline_paths,
    version,
    wait_until,
    wait_until_ready_offline,
    with_networks,
)
from e2e.table import follow, open_table, play_one

PICTURE = "packs/francesi/back.svg"
READ_WEIGHTS = """async (game) => {
  const { FS } = await (await import("./launch/python.js")).loadPyodide();
  const path = `/lib/python/tressette_core/ai/four/${game}.weights`;
  return FS.analyzePath(path).exists ? FS.readFile(path, { encoding: "utf8" }) : null;
}"""


def load(page, game):
    page.evaluate("(game) => tressette.loadNetwork(game)", game)
    return page.evaluate(READ_WEIGHTS, game)


@pytest.mark.online_only
@pytest.mark.allow_errors("runtime/network-")
def test_a_network_is_fetched_only_when_asked_for_and_again_after_a_failure(page, server):
    server.files = with_networks(b"first")
    open_table(page, server, link=YOUR_LEAD)
    assert not [request for request in server.log if "network-" in request.path]
    server.spoil("runtime/network-*", hosting.status(503))
    with pytest.raises(Exception, match="HTTP 503"):
        load(page, "pairs")
    server.mend()
    assert (load(page, "pairs"), page.evaluate(READ_WEIGHTS, "perdere")) == ("first", None)


@pytest.mark.online_only
def test_marafone_fetches_its_own_network_when_it_is_played(page, server):
    def fetched():
        return re.findall(r"network-([a-z]+)", " ".join(each.path for each in server.log))

    open_table(page, server, link=YOUR_LEAD)
    assert fetched() == []
    follow(page, "game=marafone&leader=0")
    play_one(page)
    assert fetched() == ["marafone"]


def test_offline_a_tab_on_the_old_release_has_its_own_networks_and_pictures(page, server):
    old, new = with_networks(b"first"), dict(with_networks(b"second"))
    new["sw.js"] = re.sub(rb'\{"path": "%b".*?\}, ' % PICTURE.encode(), b"", new["sw.js"])
    del new[PICTURE]
    server.files = old
    # If a picture is being fetched at the takeover, Chromium puts that off for five minutes.
    page.add_init_script("window.Image = class { complete = false }")
    open_table(page, server, link=YOUR_LEAD)
    wait_until_ready_offline(page)
    server.files = new
    look_for_update(page)
    server.stop()

    page.evaluate("""async () => {
      const { waiting } = await navigator.serviceWorker.ready;
      waiting.postMessage("takeOver", [new MessageChannel().port2]);
      while (waiting.state !== "activated") {
        await new Promise((done) => waiting.addEventListener("statechange", done));
      }
    }""")
    newer = page.context.new_page()
    open_table(newer, server)
    wait_until(newer, "tressette.offlineReady")
    assert version(newer) != version(page)
    assert (load(page, "perdere"), load(newer, "perdere")) == ("first", "second")
    drawing = page.evaluate("async (path) => (await fetch(path)).text()", PICTURE)
    assert drawing == old[PICTURE].decode()

    page.close()
    newer.reload()
    wait_for(lambda: cached_paths(newer) == offline_paths(new), "the old release's files to go")
