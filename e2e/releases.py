"""Other releases of the site, and the state of offline play in a page."""

from functools import cache

from e2e.engines import wait_for
from tressette_tools.site.assembly import assemble
from tressette_tools.site.sources import read_sources

YOUR_LEAD = "leader=0"
MEMORY = "runtime/memory-"
_MEMORY_SIZE = f"""caches.match("{MEMORY}" + tressette.version)
  .then(async (record) => record && (await record.blob()).size)"""


@cache
def release(path, addition):
    """The site, with `addition` at the end of one file of the web package."""
    sources = read_sources()
    sources[f"tressette_web/{path}"] += addition.encode()
    return assemble(sources)


@cache
def with_networks(weights):
    """The site, with these bytes for the weights of both games of four."""
    paths = (f"tressette_core/ai/four/{game}.weights" for game in ("pairs", "perdere"))
    return assemble(read_sources() | dict.fromkeys(paths, weights))


def offline_paths(site):
    return sorted(path for path in site if path != "sw.js" and not path.startswith("screenshots/"))


def restyled():
    return release("static/launch.css", "body { --release: next; }")


def wait_until(page, condition):
    page.wait_for_function(f"() => {condition}", polling=50)


def wait_until_ready_offline(page):
    wait_until(page, "window.tressette?.offlineReady && navigator.serviceWorker.controller")


def version(page):
    return page.evaluate("tressette.version")


def look_for_update(page):
    """Do as the browser does now and then, and give the state that the new worker ends in."""
    return page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker?.state === "installing") {
        await new Promise((done) => worker.addEventListener("statechange", done));
      }
      return worker?.state ?? "redundant";
    }""")


def cached_paths(page):
    """The host's files that are in the cache. Python's kept memory is not one of them."""
    return [path for path in all_cached_paths(page) if not path.startswith(MEMORY)]


def all_cached_paths(page):
    return page.evaluate("""async () => {
      const cache = await caches.open("tressette:" + location.pathname);
      const paths = (await cache.keys()).map((request) => new URL(request.url).pathname);
      return paths.map((path) => path.slice(location.pathname.length)).sort();
    }""")


def kept_memory_size(page):
    """None if there is no record of Python's memory, and 0 if it is barred."""
    # Not every engine's driver awaits a promise.
    page.evaluate(f"(window.size = null, void {_MEMORY_SIZE}.then((n) => (window.size = [n])))")
    return wait_for(lambda: page.evaluate("window.size"), "the cache to answer")[0]


def wait_for_kept_memory(page):
    wait_for(lambda: kept_memory_size(page), "Python's memory to be kept")


def evict(page, *parts):
    """Drop from the cache every file whose address holds one of `parts`."""
    dropped = page.evaluate(
        """async (parts) => {
          const cache = await caches.open("tressette:" + location.pathname);
          const requests = await cache.keys();
          const doomed = requests.filter(({ url }) => parts.some((part) => url.includes(part)));
          return (await Promise.all(doomed.map((request) => cache.delete(request)))).length;
        }""",
        parts,
    )
    assert dropped >= len(parts)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
