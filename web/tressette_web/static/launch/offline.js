// The page's side of the service worker: getting ready for offline play, and taking updates.

const tressette = window.tressette;
const { setStatus } = tressette.launch;
const SCOPE = new URL("./", location.href).href;
const CHECK_EVERY_MS = 60 * 60 * 1000;
const TAKE_OVER_MS = 8000;

const workers = serviceWorkers();
let controlled = isOurs(workers?.controller);
const launchedBy = controlled ? workers.controller : null;
let outcome = null;
let registration = null;
let lastCheck = Date.now();

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** A copy of the game higher up the same site may be the one in control at first. */
function isOurs(worker) {
  return worker?.scriptURL === `${SCOPE}sw.js`;
}

function ask(worker, request) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage(request, [port2]);
  });
}

function atMost(milliseconds, promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}

const forever = new Promise(() => {});

/** A release that is already waiting, if any. */
export async function waitingRelease() {
  return controlled ? (await workers.getRegistration(SCOPE))?.waiting : null;
}

/** Before Python starts, nothing is lost by moving to it. Call this only once the page has
    stopped fetching: if a request wakes the old worker as it is being stopped, Chromium puts the
    change off until that worker has long been idle. */
export function takeRelease(waiting) {
  // The change of controller then reloads the page.
  const taken = ask(waiting, "takeOverIfAlone").then((agreed) => agreed && forever);
  return atMost(TAKE_OVER_MS, taken);
}

/** Called when the launch has ended, well or badly: a broken release must be replaceable. */
export async function launchEnded(how) {
  outcome = how;
  if (how === "failed" && controlled) ask(workers.controller, "repair");
  if (how === "started" && launchedBy && launchedBy === workers.controller) {
    ask(launchedBy, "tidyIfAlone");
  }
  await register();
}

async function register() {
  try {
    registration = await workers.register("sw.js", { updateViaCache: "none" });
    registration.onupdatefound = follow;
    follow();
  } catch {
    // No service worker here, or no network: the game plays on, though not offline.
  }
}

function follow() {
  for (const worker of [registration.installing, registration.waiting, registration.active]) {
    if (worker) worker.onstatechange = review;
  }
  review();
}

async function review() {
  const { active, waiting } = registration;
  if (active?.state === "activated") {
    ask(active, "complete").then((complete) => setStatus("offlineReady", complete));
  }
  if (!active || !waiting) return;
  if (outcome !== "started") ask(waiting, "takeOver");
  else if (await ask(waiting, "complete")) setStatus("updateReady", true);
}

function onControllerChange() {
  const replaced = controlled;
  controlled = isOurs(workers.controller);
  if (!replaced) return;
  // The worker spares what a running game may still ask for, so it plays on until its next pause.
  if (outcome === "started") setStatus("updateReady", true);
  else location.reload();
}

async function applyUpdate() {
  const waiting = registration?.waiting;
  if (waiting) {
    const activated = new Promise((resolve) => {
      waiting.addEventListener("statechange", resolve);
    });
    await atMost(TAKE_OVER_MS, ask(waiting, "takeOver").then((agreed) => agreed && activated));
  }
  location.reload();
}

/** An installed app can stay open for weeks, and a browser looks for updates only at launch. */
async function checkAgain() {
  if (!outcome || document.hidden) return;
  if (!tressette.offlineReady) await register();
  if (Date.now() - lastCheck < CHECK_EVERY_MS) return;
  lastCheck = Date.now();
  registration?.update().catch(() => {});
}

if (workers) {
  tressette.applyUpdate = applyUpdate;
  workers.addEventListener("controllerchange", onControllerChange);
  document.addEventListener("visibilitychange", checkAgain);
  window.addEventListener("online", checkAgain);
}
