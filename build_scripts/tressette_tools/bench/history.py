"""What a long history costs: a profile with 10,000 matches beside one with none."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median

from playwright.sync_api import BrowserContext, BrowserType

from tressette_core.rules import Move, Rules
from tressette_tools.bench.launch_browser import Host, new_profile, visit
from tressette_web.model.game import Game, new_game
from tressette_web.model.modes import FREE
from tressette_web.saving import entries

MATCHES = 10_000
BATCH = 500
PLAYS_A_RUN = 3
_FILL = """async (entries) => {
  const request = indexedDB.open("tressette:" + location.pathname);
  await new Promise((done) => (request.onsuccess = done));
  const transaction = request.result.transaction("entries", "readwrite");
  for (const key in entries) transaction.objectStore("entries").put(entries[key], key);
  await new Promise((done) => (transaction.oncomplete = done));
  request.result.close();
}"""
OPENINGS = 3
#: At a launch, most of the page's features have still to be imported.
WAITS_MS = {"at a launch": 0, "three seconds after a launch": 3000}
_TIME_PROGRESS = """async () => {
  const start = performance.now();
  location.hash = "open=progress";
  while (!document.querySelector(".history li")) await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""
_TIME_WRITES = """() => {
  window.writes = [];
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (...given) {
    const start = performance.now(), transaction = begin.apply(this, given);
    transaction.addEventListener("complete", () => writes.push(performance.now() - start));
    return transaction;
  };
}"""


def long_history(chromium: BrowserType, game: Host, runs: int) -> Iterator[str]:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with new_profile(chromium) as empty, new_profile(chromium) as full:
        profiles = {0: empty, MATCHES: full}
        for count, profile in profiles.items():
            _prepare(profile, game.url, count)
        # Taking turns, so that a change in the machine's load falls on both alike.
        for run in range(runs):
            for count in sorted(profiles, reverse=bool(run % 2)):
                launch, writes = _launch_and_play(profiles[count], game.url)
                times["launch"][count].append(launch)
                times["saving a play"][count] += writes
        openings = {
            when: median(_open_progress(full, game.url, wait) for _ in range(OPENINGS))
            for when, wait in WAITS_MS.items()
        }
    for what, by_count in times.items():
        none, many = median(by_count[0]), median(by_count[MATCHES])
        yield f"{what}, {MATCHES:,} matches: {many:.1f} ms; none: {none:.1f} ms; {many / none:.2f}x"
    for when, time in openings.items():
        yield f"opening Progress {when}, {MATCHES:,} matches: {time:.0f} ms"


def _open_progress(profile: BrowserContext, address: str, wait: int) -> float:
    with visit(profile, address) as page:
        page.wait_for_timeout(wait)
        return float(page.evaluate(_TIME_PROGRESS))


def _prepare(profile: BrowserContext, address: str, count: int) -> None:
    rng = Random(1)
    samples = [_random_game(rng) for _ in range(20)]
    with visit(profile, address) as page:
        page.wait_for_function("() => tressette.offlineReady", polling=100)
        for start in range(0, count, BATCH):
            batch: entries.Changes = {}
            for number in range(start, start + BATCH):
                sample = samples[number % len(samples)]
                name = f"{rng.getrandbits(128):032x}"
                batch |= entries.for_history(sample._replace(id=name, order=number + 1))
            page.evaluate(_FILL, batch)
    with visit(profile, address):
        pass  # the browser writes its caches of compiled code on the second visit


def _random_game(rng: Random) -> Game:
    game = new_game(FREE, Rules(), "normal", rng, 1)
    while not game.is_played_out:
        if game.deal.is_over:
            game = game.next_deal(rng)
        game = game.play(Move(rng.choice(game.deal.position.legal)))
    for deal in range(len(game.match.deals)):
        game = game.with_cost(deal, 1.5, ("guard_ace", "last_trick"))
    return game._replace(ended=rng.randrange(2**40))


def _launch_and_play(profile: BrowserContext, address: str) -> tuple[float, list[float]]:
    with visit(profile, address) as page:
        launch = page.evaluate("moments.playable")
        page.evaluate(_TIME_WRITES)
        for _ in range(PLAYS_A_RUN):
            page.locator('#hand [aria-disabled="false"]').first.click()
            page.wait_for_selector('body:not([data-phase="waiting"])', state="attached")
            if page.locator("#next").count():
                page.click("#next")
        page.wait_for_selector('body[data-phase="your-turn"]', state="attached")
        return launch, page.evaluate("writes")
