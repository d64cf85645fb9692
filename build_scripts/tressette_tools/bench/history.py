"""What a long history costs: a profile with 10,000 matches beside one with 100."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import BrowserContext, BrowserType

from tressette_core.rules import Move, Rules
from tressette_core.table.dealer import Call
from tressette_tools.bench.launch_browser import Host, new_profile, visit
from tressette_web.model.modes import FREE
from tressette_web.model.table.game import Game, new_game
from tressette_web.saving import entries

FEW, MANY = 100, 10_000
BATCH = 100
PLAYS_A_RUN = 3
FILL = """async (entries) => {
  const request = indexedDB.open("tressette:" + location.pathname);
  await new Promise((done) => (request.onsuccess = done));
  const transaction = request.result.transaction("entries", "readwrite");
  for (const key in entries) transaction.objectStore("entries").put(entries[key], key);
  await new Promise((done) => (transaction.oncomplete = done));
  request.result.close();
}"""
#: A launch goes on importing features for a while, which would hide what the history costs.
SETTLING_MS = 3000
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
    with new_profile(chromium) as short, new_profile(chromium) as long:
        profiles, first = {FEW: short, MANY: long}, 0.0
        for count, profile in profiles.items():
            _prepare(profile, game.url, count)
            first = _open_progress(profile, game.url)
        yield f"opening Progress with no stored totals, {MANY:,} matches: {first:.0f} ms"
        # Taking turns, so that a change in the machine's load falls on both alike.
        for run in range(runs):
            for count in sorted(profiles, reverse=bool(run % 2)):
                launch, writes = _launch_and_play(profiles[count], game.url)
                times["launch"][count].append(launch)
                times["saving a play"][count] += writes
                times["opening Progress"][count].append(_open_progress(profiles[count], game.url))
        backups = [_save_and_check_a_backup(long, game.url) for _ in range(runs)]
    for what, by_count in times.items():
        few, many = median(by_count[FEW]), median(by_count[MANY])
        yield (
            f"{what}, {MANY:,} matches: {many:.1f} ms; {FEW}: {few:.1f} ms; {many / few:.2f}x"
            + " (budget 1.5, aim 1.1)" * (what == "opening Progress")
        )
    saving, checking = map(median, zip(*backups, strict=True))
    yield (
        f"checking a backup of {MANY:,} matches: {checking:.0f} ms; saving it: {saving:.0f} ms;"
        f" {checking / saving:.2f}x (budget 2, aim 1)"
    )


def _open_progress(profile: BrowserContext, address: str) -> float:
    with visit(profile, address) as page:
        page.wait_for_timeout(SETTLING_MS)
        time = float(page.evaluate(_TIME_PROGRESS))
        page.wait_for_timeout(SETTLING_MS / 3)  # for new totals to be stored
        return time


def _save_and_check_a_backup(profile: BrowserContext, address: str) -> tuple[float, float]:
    with visit(profile, address) as page:
        page.evaluate("location.hash = 'open=settings'")
        page.wait_for_timeout(SETTLING_MS)
        start = perf_counter()
        with page.expect_download() as download:
            page.locator("#backup").dispatch_event("click")
        saving, path = perf_counter() - start, download.value.path()
        page.wait_for_timeout(SETTLING_MS / 3)
        start = perf_counter()
        page.set_input_files("#file", path)
        page.wait_for_function("() => document.getElementById('confirm')", polling=20)
        return 1000 * saving, 1000 * (perf_counter() - start)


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
            page.evaluate(FILL, batch)
    with visit(profile, address):
        pass  # the browser writes its caches of compiled code on the second visit


def _random_game(rng: Random) -> Game:
    game = new_game(FREE, Rules(), "normal", rng, 1)
    while not game.is_played_out:
        if game.deal.is_over:
            game = game.dealt_by(game.dealer.after(0, Call.READY, rng))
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
