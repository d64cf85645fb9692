// Fetches Python and the game, and runs the game through PyScript.
// This module is also what PyScript is given as its interpreter.

import { DownloadError, addressOf, download, keep, kept } from "./files.js";
import { noteUntouched, readMemory, restoring, takeMemory } from "./memory.js";
import { takeRelease, waitingRelease } from "./offline.js";

const { plan, progress } = window.tressette.launch;

const LIBRARY = "/lib/python";
const MODULES = ["library", "game"];
const ENTRY = `
try:
    import gc
    from tressette_web.dom.main import start
    gc.freeze()
    start()
except Exception:
    import js, traceback
    js.tressette.failed(traceback.format_exc())
`;
// All that a launch imports stays, so looking for garbage meanwhile is time lost.
const PRELOAD = `
import gc
gc.disable()
from tressette_web import head_start
${MODULES.map((name) => `head_start.hold_modules("/tmp/${name}", "${LIBRARY}")`).join("\n")}
head_start.compile_ahead(${JSON.stringify(ENTRY)})
from tressette_web import loading
loading.for_a_launch()
gc.enable()
`;

// Where it finds stack switching, Pyodide runs every asyncio step on a stack of its own. The game
// never needs that; without it, all browsers take the same, better-trodden path.
delete WebAssembly.Suspending;

const received = new Map();
const toKeep = [];
let provide;
const interpreter = new Promise((resolve) => (provide = resolve));

export const loadPyodide = () => interpreter;

let keeping = Promise.resolve();

/** Puts what was downloaded in the cache, where the service worker will find it. */
export function keepDownloads() {
  const writes = toKeep.splice(0).map(([file, bytes]) => keep(file, bytes));
  return (keeping = Promise.allSettled([keeping, ...writes]));
}

const networks = new Map();

/** Resolves once the weights of that game's Master are in Python's file system. */
window.tressette.loadNetwork = (game) => {
  if (!networks.has(game)) {
    const loading = installNetwork(game);
    networks.set(game, loading);
    loading.catch(() => networks.delete(game));
  }
  return networks.get(game);
};

async function installNetwork(game) {
  if (game === "two") return; // Its weights came with the game.
  if (!Object.hasOwn(plan.networks, game)) throw new Error(`there is no network for ${game}`);
  const files = await unpack(plan.networks[game]);
  writeFiles((await interpreter).FS, files);
  await keepDownloads();
}

export async function runGame() {
  const { startup, weights, files } = plan.bundles;
  const reading = readMemory();
  const unlessKept = (read) => reading.then((found) => (found ? [] : read()));
  const [waiting, memory, wasm, bundles, pyodide, emscripten] = await Promise.all([
    waitingRelease().catch(console.warn),
    reading,
    compileWasm(plan.runtime.python),
    Promise.all([
      unlessKept(() => unpack(startup)),
      ...MODULES.map((name) => unlessKept(async () => [[`/tmp/${name}`, await inflate(plan.bundles[name])]])),
      unpack(weights),
      unpack(files),
    ]),
    importFile(plan.runtime.pyodide),
    importFile(plan.runtime.emscripten),
    startPyScript(),
  ]);
  progress("starting", received.size ? 1 : undefined);
  if (waiting) await takeRelease(waiting);
  const createPyodideModule = emscripten.default;
  const way = memory ? restoring(memory, createPyodideModule) : { createPyodideModule };
  const python = await startPyodide(pyodide, wasm, bundles.flat(), way);
  if (!memory) {
    python.runPython(PRELOAD);
    takeMemory(python);
  }
  provide(python);
}

async function compileWasm(file) {
  const response = await kept(file);
  if (!response) return WebAssembly.compile(await downloadWithProgress(file));
  return WebAssembly.compileStreaming(response);
}

async function downloadWithProgress(file) {
  const report = (size) => {
    received.set(file, size);
    const total = sum([...received.keys()].map((each) => each.size));
    progress("downloading", sum(received.values()) / total);
  };
  report(0);
  const bytes = await download(file, report);
  toKeep.push([file, bytes]);
  return bytes;
}

function sum(numbers) {
  return [...numbers].reduce((total, number) => total + number, 0);
}

function importFile(file) {
  return import(addressOf(file)).catch((error) => {
    throw new DownloadError(`${file.path}: ${error.message}`);
  });
}

async function inflate(bundle) {
  const response = (await kept(bundle)) ?? new Response(await downloadWithProgress(bundle));
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** A bundle is gzipped: a line of JSON that lists paths and sizes, then the contents. */
async function unpack(bundle) {
  const bytes = await inflate(bundle);
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  return index.map(([path, size]) => [`${LIBRARY}/${path}`, bytes.subarray(offset, (offset += size))]);
}

function startPyScript() {
  const script = document.createElement("script");
  script.type = "py";
  script.setAttribute("config", JSON.stringify({ interpreter: import.meta.url }));
  script.setAttribute("async", "false");
  // Without a target, PyScript adds an element for output to the page.
  script.setAttribute("target", "launch-plan");
  script.textContent = ENTRY;
  document.head.append(script);
  return importFile(plan.runtime.pyscript);
}

function startPyodide(pyodide, wasm, files, way) {
  // Pyodide cannot be handed its wasm, and if its own fetch or instantiation fails it waits for
  // ever. So while it starts, these two calls are answered here.
  const { fetch } = window;
  const { instantiateStreaming } = WebAssembly;
  const indexURL = new URL("already-loaded/", import.meta.url).href;
  return new Promise((resolve, reject) => {
    window.fetch = (address, options) =>
      String(address).startsWith(indexURL) ? Promise.resolve(new Response()) : fetch(address, options);
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).then((instance) => {
        noteUntouched(instance.exports.memory.buffer);
        return { instance, module: wasm };
      }, reject);
    const options = {
      indexURL,
      env: { PYTHONPATH: LIBRARY },
      lockFileContents: plan.lock,
      fsInit: (fileSystem) => writeFiles(fileSystem, files),
      stderr: console.error,
      ...way,
    };
    pyodide.loadPyodide(options).then(resolve, reject);
  }).finally(() => {
    window.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  });
}

function writeFiles(fileSystem, files) {
  const folders = new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fileSystem.mkdirTree(folder);
  for (const [path, bytes] of files) fileSystem.writeFile(path, bytes, { canOwn: true });
}
