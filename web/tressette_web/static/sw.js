// The service worker: holds one whole release and answers from it.
// The build puts before this the release's VERSION, its list of FILES, and launch/files.js.

const BY_ADDRESS = new Map(FILES.map((file) => [addressOf(file), file]));
BY_ADDRESS.set(SITE.href, BY_ADDRESS.get(`${SITE.href}index.html`));
// Some hosts redirect a page to its address without ".html", and that is what gets bookmarked.
for (const file of FILES) BY_ADDRESS.set(addressOf(file).replace(/\.html$/, ""), file);

const LOADED_LATE = ["packs/", "portraits/", "runtime/network-"];

// If any file fails, so does the install, and the release in use stays. What did arrive is kept
// for the next attempt.
addEventListener("install", (event) => event.waitUntil(fetchMissing()));

addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([clients.claim(), dropOtherReleases(isStillAskedFor)]));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const file = BY_ADDRESS.get(bare(request.url));
  if (request.method !== "GET" || request.headers.has(DIRECT)) return;
  if (file) event.respondWith(answer(file, event));
  else if (isStillAskedFor(request.url)) event.respondWith(answerRetired(request));
});

const REQUESTS = {
  complete: fetchMissing,
  async repair() {
    await dropDamaged();
    await fetchMissing();
  },
  async takeOver() {
    await fetchMissing();
    skipWaiting();
  },
  async takeOverIfAlone() {
    await requireOneTab();
    await REQUESTS.takeOver();
  },
  async tidyIfAlone() {
    await requireOneTab();
    await dropOtherReleases(() => false);
  },
};

async function requireOneTab() {
  const tabs = await clients.matchAll({ includeUncontrolled: true });
  const games = tabs.filter((tab) => new URL("./", tab.url).href === SITE.href);
  if (games.length > 1) throw new Error("another tab is open");
}

// The page is told whether its request succeeded.
addEventListener("message", (event) => {
  const reply = (succeeded) => () => event.ports[0].postMessage(succeeded);
  event.waitUntil(REQUESTS[event.data]?.().then(reply(true), reply(false)));
});

async function answer(file, event) {
  const response = await kept(file);
  if (response) return response;
  try {
    const bytes = await download(file);
    event.waitUntil(keep(file, bytes).catch(() => {}));
    return responseOf(file, bytes);
  } catch {
    // Evicted, and the host is out of reach or has moved on to another release.
    return fetch(event.request).catch(() => lastResort(event.request));
  }
}

function bare(address) {
  return address.split(/[?#]/)[0];
}

/** A tab that is still on an earlier release may need pictures and networks that this one lacks. */
function isStillAskedFor(address) {
  const isOurs = LOADED_LATE.some((start) => address.startsWith(SITE.href + start));
  return isOurs && !BY_ADDRESS.has(bare(address));
}

async function answerRetired(request) {
  const options = { cacheName: CACHE, ignoreSearch: true };
  return (await caches.match(request, options).catch(() => {})) ?? fetch(request);
}

function lastResort(request) {
  if (request.mode !== "navigate") return Response.error();
  return responseOf({ path: "index.html" }, EVICTED_PAGE);
}

let fetching = null;

function fetchMissing() {
  fetching ??= (async () => {
    const present = await keptKeys();
    const missing = FILES.filter((file) => !present.has(keyOf(file)));
    const results = await Promise.allSettled(
      missing.map(async (file) => keepMakingRoom(file, await download(file))),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  })().finally(() => (fetching = null));
  return fetching;
}

/** Where room is short, Python's kept memory gives way: it is only a short cut. */
async function keepMakingRoom(file, bytes) {
  try {
    await keep(file, bytes);
  } catch (error) {
    if (error.name !== "QuotaExceededError") throw error;
    const cache = await caches.open(CACHE);
    for (const key of await keptKeys()) {
      if (key.startsWith(addressOf(memoryFile("")))) await cache.delete(key);
    }
    await keep(file, bytes);
  }
}

async function keptKeys() {
  const requests = await (await caches.open(CACHE)).keys();
  return new Set(requests.map((request) => request.url));
}

async function dropOtherReleases(isSpared) {
  const keys = await keptKeys();
  // A still newer release may be on its way in; it will tidy up when its turn comes.
  if (registration.installing || registration.waiting) return;
  const cache = await caches.open(CACHE);
  const wanted = new Set([...FILES, memoryFile(VERSION)].map(keyOf));
  for (const key of keys) {
    if (!wanted.has(key) && !isSpared(key)) await cache.delete(key);
  }
}

async function dropDamaged() {
  for (const file of FILES) {
    const response = await kept(file);
    if (!response) continue;
    const bytes = await response.arrayBuffer().catch(() => new ArrayBuffer(0));
    if (!(await isIntact(file, bytes))) await forget(file);
  }
}
