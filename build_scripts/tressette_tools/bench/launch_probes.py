"""What the browser benchmark runs inside a page. It uses only the page's public hooks."""

# Times are in milliseconds from the start of the navigation.
STOPWATCH = """
window.moments = {};
const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
const once = (holds) => new Promise((done) => {
  const observer = new MutationObserver(() => holds() && (observer.disconnect(), done()));
  observer.observe(document, { subtree: true, childList: true, attributeFilter: ["data-phase"] });
});
const asking = ["your-turn", "name-trumps"];
window.moments.playable = once(() => asking.includes(document.body?.dataset.phase))
  .then(() => performance.now());
const handShown = once(() => document.querySelector("#hand [data-card]"));
const loaded = (image) =>
  image.complete || new Promise((done) => image.addEventListener("load", done));
window.moments.table = handShown.then(() => Promise.all([...document.images].map(loaded)))
  .then(frame).then(() => performance.now());
"""

BARE_PAGE = b"""<!doctype html><title>Bare</title><link rel="icon" href="data:,">
<body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.pyodide = await loadPyodide();
document.body.dataset.phase = "your-turn";
</script>"""

# The pauses that let a person read a trick are cut short; the work between them is unchanged.
# Longer waits are limits on patience, and would make a busy machine pass for a broken one.
HURRY = """() => {
  const { setTimeout } = window;
  window.unhurried = setTimeout;
  window.setTimeout = (callback, delay, ...rest) =>
    setTimeout(callback, delay < 5000 ? delay / 100 : delay, ...rest);
}"""

STOP_HURRYING = "() => { window.setTimeout = window.unhurried; }"

PLAY_ONE_MATCH = """() => new Promise((done, fail) => {
  let hasPlayed = false;
  const step = () => {
    const phase = document.body.dataset.phase;
    if (phase === "failed") return fail(new Error(document.body.innerText));
    if (phase === "match-over" && hasPlayed) return done();
    if (phase === "your-turn") {
      hasPlayed = true;
      document.querySelector('#hand [data-card]:not([aria-disabled="true"])').click();
    } else if (phase === "name-trumps") {
      document.querySelector("#name-trumps [data-suit]").click();
    } else if (phase.endsWith("-over")) {
      document.querySelector("#next").click();
    }
    setTimeout(step, 100);
  };
  step();
})"""

# The browser reports only tasks of 50 ms or more.
WATCH_LONG_TASKS = """() => {
  window.longTasks = [];
  const note = (list) => longTasks.push(...list.getEntries().map((task) => task.duration));
  new PerformanceObserver(note).observe({ type: "longtask" });
}"""

ASKED_FOR_BEFORE_PLAYABLE = """async () => {
  const playable = await moments.playable;
  const early = performance.getEntriesByType("resource").filter((e) => e.startTime < playable);
  const pictures = [...document.images].map((image) => image.src);
  const addresses = [...early.map((each) => each.name), ...pictures];
  return addresses.map((address) => new URL(address).pathname.slice(location.pathname.length));
}"""


def task_time(longest: float) -> str:
    """In words, where 0 means that the browser reported no task."""
    return f"{longest:.0f} ms" if longest else "under 50 ms"
