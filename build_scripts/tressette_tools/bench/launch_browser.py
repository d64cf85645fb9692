"""A host and a Chromium profile for the browser benchmark."""

import gzip
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import BrowserContext, BrowserType, Error, Page

from tressette_tools.bench import launch_probes as probes
from tressette_tools.site.chromium import launch_options
from tressette_tools.site.server import Handler, Reply, SiteServer
from tressette_tools.site.sources import Files

TIMEOUT_MS = 300_000
SLOWDOWN = 4
# With the lead, the first card can be played as soon as the table is up.
FIRST_VISIT = "#leader=0"


class Host(SiteServer):
    """Sends no ETags. `sent` counts what a host that gzips would have sent."""

    def __init__(self, files: Files, cache_control: str) -> None:
        super().__init__(files)
        self.cache_control = cache_control
        self.sizes = {data: len(gzip.compress(data, 6)) for data in files.values()}
        self.size = sum(self.sizes[data] for data in files.values())
        self.sent: list[int] = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reply(self, path: str, request: Handler) -> Reply:
        reply = super().reply(path, request)
        reply.headers["Cache-Control"] = self.cache_control
        self.sent.append(self.sizes.get(reply.body, 0))
        return reply

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()


@contextmanager
def new_profile(chromium: BrowserType) -> Iterator[BrowserContext]:
    """A profile on disk, as a player has: a private window's caches behave otherwise."""
    options: dict[str, Any] = {"viewport": {"width": 390, "height": 844}, **launch_options()}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        profile = chromium.launch_persistent_context(folder, **options)
        try:
            profile.set_default_timeout(TIMEOUT_MS)
            profile.add_init_script(f"{{{probes.STOPWATCH}}}")
            yield profile
        finally:
            profile.close()


@contextmanager
def visit(profile: BrowserContext, address: str, slowdown: int = 1) -> Iterator[Page]:
    """A new tab, once a card can be played in it."""
    page = profile.new_page()
    errors: list[Error] = []
    page.on("pageerror", lambda error: errors.append(error))
    if slowdown > 1:
        profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.goto(address, wait_until="commit")
    page.evaluate(_PLAYABLE_OR_FAILED)
    yield page
    # The rest of the game is imported after the first card can be played, and may fail then.
    page.evaluate(_LOADED_OR_FAILED)
    page.close()
    if errors:
        raise errors[0]


_PLAYABLE_OR_FAILED = """() => new Promise((done, fail) => {
  moments.playable.then(done);
  setInterval(() => {
    if (document.body?.dataset.phase === "failed") fail(new Error(document.body.innerText));
  }, 1000);
})"""
# Imports keep the page busy, so two idle moments in a row come only after the last of them.
_LOADED_OR_FAILED = """async () => {
  for (let i = 0; i < 2; i++) await new Promise((done) => requestIdleCallback(done));
  if (document.body.dataset.phase === "failed") throw new Error(document.body.innerText);
}"""


def wait_until_ready_offline(page: Page) -> None:
    page.wait_for_function("() => tressette.offlineReady", polling=100)


def renderer_megabytes(page: Page) -> float | None:
    """Resident memory after a garbage collection, or None where `ps` cannot tell."""
    browser = page.context.browser
    if not browser or not shutil.which("ps"):
        return None
    tab = page.context.new_cdp_session(page)
    for _ in range(3):
        tab.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(1000)  # freed pages go back to the system a moment later
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    # The others are spare renderers and the blank first tab, which have done next to nothing.
    renderers = [process for process in processes if process["type"] == "renderer"]
    busiest = max(renderers, key=lambda process: process["cpuTime"])
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(busiest["id"])])
    return int(kilobytes) * 1024 / 1e6
