"""Later launches start from Python's kept memory, which is only ever a short cut."""

import gzip
import json
import re

import pytest

from e2e.engines import wait_for
from e2e.releases import YOUR_LEAD, kept_memory_size, release, wait_for_kept_memory
from e2e.table import cards_in, open_table, play_one, position, wait_for_player

IMPORTED = "the game is being imported"
REWRITE = """async (how) => {
  const cache = await caches.open("tressette:" + location.pathname);
  const key = (await cache.keys()).find(({ url }) => url.includes("/memory-"));
  const record = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  record.fill(0, record.length / 4);
  if (how === "with a matching checksum") (await import("./launch/memory.js")).seal(record);
  await cache.put(key, new Response(record));
}"""
MEMORY_IS_FOR_THIS_DEVICE = (
    "async () => !!(await (await import('./launch/memory.js')).readMemory())"
)
RUN_PYTHON = """async (code) =>
  (await (await import("./launch/python.js")).loadPyodide()).runPythonAsync(code)"""
USE_PYSCRIPT = """
from pyscript import fetch, web, when
button, clicks = web.button("Tap"), []
when("click", button)(lambda event: clicks.append(event.type))
button.click()
f"{len(clicks)} {clicks[0]}, {(await fetch('licences.txt')).status}"
"""
WATCH_FOR_TRAMPOLINES = """
window.trampolines = 0;
const count = (made) => {
  trampolines += "trampoline_call" in (made.instance ?? made).exports;
  return made;
};
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct: (Instance, given) => count(new Instance(...given)),
});
for (const name of ["instantiate", "instantiateStreaming"]) {
  const instantiate = WebAssembly[name];
  WebAssembly[name] = (...given) => instantiate(...given).then(count);
}
"""
_SAFARI = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/604.1"
MAC = {"userAgent": _SAFARI.format("Macintosh; Intel Mac OS X 10_15_7"), "platform": "MacIntel"}
IPHONE = {
    "userAgent": _SAFARI.format("iPhone; CPU iPhone OS 18_3 like Mac OS X"),
    "platform": "iPhone",
}


@pytest.fixture
def page(new_page, server):
    """`page.imports` has an entry for each launch that went the long way."""
    server.files = release("__init__.py", f"print('{IMPORTED}')")
    page = new_page(service_workers="block")
    page.imports = []
    page.on("console", lambda message: message.text == IMPORTED and page.imports.append(message))
    return page


def relaunch(page, server, link=""):
    page.goto("about:blank")
    return open_table(page, server, link=link)


def test_later_launches_import_nothing_and_still_deal_anew(page, server):
    hands = set()
    for _ in range(3):
        relaunch(page, server, YOUR_LEAD)
        wait_for_kept_memory(page)
        hands.add(tuple(cards_in(page, "hand")))
    assert (len(page.imports), len(hands)) == (1, 3)
    (bundle,) = (data for path, data in server.files.items() if "/startup-" in path)
    paths = [path for path, _ in json.loads(gzip.decompress(bundle).partition(b"\n")[0])]
    left_packed = {re.sub(r"(/__init__)?\.pyc", "", path).replace("/", ".") for path in paths}
    assert "asyncio" in left_packed
    assert left_packed <= set(
        page.evaluate(RUN_PYTHON, "import sys; ' '.join(sys.modules)").split()
    )
    assert page.evaluate(RUN_PYTHON, USE_PYSCRIPT) == "1 click, 200"
    assert play_one(page) == "your-turn"


def test_damaged_memory_is_passed_over_and_taken_again(page, server):
    relaunch(page, server, YOUR_LEAD)
    wait_for_kept_memory(page)
    before = position(page)
    page.evaluate(REWRITE, "as a disk might")
    assert (relaunch(page, server), position(page), len(page.imports)) == ("your-turn", before, 2)


@pytest.mark.allow_errors
def test_memory_that_cannot_be_started_from_is_not_tried_again(page, server):
    relaunch(page, server, YOUR_LEAD)
    wait_for_kept_memory(page)
    before = position(page)
    page.evaluate(REWRITE, "with a matching checksum")
    with page.expect_console_message(lambda message: message.text == IMPORTED):
        page.reload()
    assert (wait_for_player(page), position(page)) == ("your-turn", before)
    play_one(page)
    assert kept_memory_size(page) == 0


def test_memory_is_not_kept_where_it_would_fit_but_leave_little_room(page, server):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.origin, "quotaSize": 28e6})
    with page.expect_console_message(lambda message: "Quota" in message.text):
        open_table(page, server, link=YOUR_LEAD)
    assert kept_memory_size(page) is None
    assert play_one(page) == "your-turn"


def test_ios_is_kept_off_the_trampoline_that_crashes_it(page, server):
    """The first device shows that the watch can see one, and leaves memory that points to it."""
    page.add_init_script(WATCH_FOR_TRAMPOLINES)
    devtools = page.context.new_cdp_session(page)
    for device, touches, trampolines, imports in [
        (MAC, 0, 1, 1),
        (IPHONE, 5, 0, 2),
        (IPHONE, 5, 0, 2),
        (MAC, 5, 0, 3),  # an iPad
        (MAC, 5, 0, 3),
    ]:
        page.goto("about:blank")
        devtools.send("Emulation.setUserAgentOverride", device)
        touch = {"enabled": touches > 0, "maxTouchPoints": touches or 1}
        devtools.send("Emulation.setTouchEmulationEnabled", touch)
        assert open_table(page, server) == "your-turn"
        assert (page.evaluate("trampolines"), len(page.imports)) == (trampolines, imports)
        wait_for(lambda: page.evaluate(MEMORY_IS_FOR_THIS_DEVICE), "Python's memory to be kept")
    assert play_one(page) == "your-turn"
