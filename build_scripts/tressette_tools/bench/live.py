"""A live table on loopback: how soon a card shows on the other device, and after an outage."""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from playwright.sync_api import Page, sync_playwright

from tressette_tools.bench.launch_browser import Host, new_profile
from tressette_tools.intervals import percentile
from tressette_tools.site.assembly import assemble
from tressette_tools.site.live.mosquitto import Mosquitto
from tressette_tools.site.sources import read_sources

CARDS_A_RUN = 20
OUTAGES_A_RUN = 2
#: The other screen may still be showing the last trick, which is pacing and no delay. So a card is
#: played only once both have shown the same trick and stock for a moment.
_ON_TABLE = """[...document.querySelectorAll("#trick [data-card], #stock")]
  .map((each) => each.dataset.card ?? each.textContent).join()"""
_REST_SECONDS = 0.4
_PHASE = "document.body.dataset.phase"
# Moments are milliseconds since 1970. A card counts as shown in the frame after it is in the page.
_WATCH = """(card) => { window.shown = new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(`#trick [data-card="${card}"]`)) return;
    observer.disconnect();
    requestAnimationFrame(() => done(Date.now()));
  });
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
}) }"""
_PLAY = """(card) => {
  const moment = Date.now();
  document.querySelector(`#hand [data-card="${card}"]`).click();
  return moment;
}"""


def run(runs: int) -> int:
    with (
        tempfile.TemporaryDirectory() as folder,
        Mosquitto(Path(folder)) as broker,
        Host(assemble(read_sources(), [broker.address]), "no-cache") as site,
        sync_playwright() as playwright,
        new_profile(playwright.chromium) as one,
        new_profile(playwright.chromium) as other,
    ):
        host, guest = one.new_page(), other.new_page()
        host.goto(f"{site.url}#host=two&target=51")
        guest.goto(host.get_attribute("#invite", "data-link") or "")
        host.click("#start")
        for page in (host, guest):
            page.wait_for_function("() => window.tressette.offlineReady")
        turns, chance = _turns(host, guest), Random(0)
        delays = [_delay(*next(turns)) for _ in range(runs * CARDS_A_RUN)]
        returns = [
            _return(broker, chance.uniform(1, 4), *next(turns)) for _ in range(runs * OUTAGES_A_RUN)
        ]
    load = f"; load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
    print(f"two Chromiums and Mosquitto on {os.cpu_count()} cores{load}\n")
    print(_line("from a tap to the card on the other device", delays))
    print(_line("from a broker's return to a card played without it", returns))
    return 0


def _turns(*pages: Page) -> Iterator[tuple[Page, Page]]:
    """Whoever is to play, and the other."""
    while True:
        for page, other in (pages, pages[::-1]):
            phase = page.evaluate(_PHASE)
            if phase == "failed":
                raise OSError(f"the page failed: {page.inner_text('body')}")
            if phase.endswith("-over"):
                page.evaluate("document.getElementById('next')?.click()")
            elif phase == "your-turn" and page.evaluate(_ON_TABLE) == other.evaluate(_ON_TABLE):
                time.sleep(_REST_SECONDS)
                yield page, other
        time.sleep(0.1)


def _play(page: Page, other: Page) -> float:
    card = page.locator('#hand [aria-disabled="false"]').first.get_attribute("data-card")
    other.evaluate(_WATCH, card)
    return float(page.evaluate(_PLAY, card))


def _delay(page: Page, other: Page) -> float:
    played = _play(page, other)
    return float(other.evaluate("window.shown")) - played


def _return(broker: Mosquitto, seconds_down: float, page: Page, other: Page) -> float:
    broker.stop()
    _play(page, other)
    time.sleep(seconds_down)
    back = time.time() * 1000
    broker.start()
    return float(other.evaluate("window.shown")) - back


def _line(what: str, times: list[float]) -> str:
    middle, high = percentile(times, 50), percentile(times, 95)
    figures = f"median {middle:.0f} ms, 95th percentile {high:.0f}, most {max(times):.0f}"
    return f"{what}: {figures} ({len(times)} times)"
