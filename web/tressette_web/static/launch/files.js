// The site's files in the browser's cache, shared by the page and the service worker.
// A file is kept under its path and its hash, and only after its hash has been checked, so
// releases live side by side in one cache and have their unchanged files in common.

/** Marks the page's own downloads, which the service worker lets through. */
export const DIRECT = "X-Direct";

const SITE = new URL("./", location.href);
const CACHE = `tressette:${SITE.pathname}`;
const STALL_MS = 30_000;
// We say each file's type ourselves, whatever the host said.
const TYPES = {
  css: "text/css; charset=utf-8",
  html: "text/html; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  json: "application/json",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain; charset=utf-8",
  wasm: "application/wasm",
  woff2: "font/woff2",
};

export class DownloadError extends Error {}

export function addressOf(file) {
  return new URL(file.path, SITE).href;
}

/** Where memory.js keeps its record. No host has this file. */
export function memoryFile(version) {
  return { path: `runtime/memory-${version}` };
}

function uniqueAddressOf(file) {
  return `${addressOf(file)}?sha256=${file.sha256}`;
}

/** The runtime's files have their hash in their names. Kept under the very address they are
    asked for by, they can have their compiled code kept with them. */
function keyOf(file) {
  return file.path.startsWith("runtime/") ? addressOf(file) : uniqueAddressOf(file);
}

/** A fresh response also sheds any redirect, which a browser would refuse for a navigation. */
export function responseOf(file, body) {
  const type = TYPES[file.path.split(".").pop()] ?? "application/octet-stream";
  return new Response(body, { headers: { "Content-Type": type } });
}

/** The kept response, or undefined if there is none or storage is denied. */
export async function kept(file) {
  try {
    return await caches.match(keyOf(file), { cacheName: CACHE });
  } catch {
    return undefined;
  }
}

export async function keep(file, bytes) {
  await (await caches.open(CACHE)).put(keyOf(file), responseOf(file, bytes));
}

export async function forget(file) {
  await (await caches.open(CACHE)).delete(keyOf(file));
}

/** The file's checked bytes. `onProgress` is told how many have come. */
export async function download(file, onProgress = () => {}) {
  // What the page has just loaded is in the HTTP cache. The hash says if that copy will do,
  // so nothing is fetched twice, even from a host that sends no ETags.
  const first = await read(file, addressOf(file), "force-cache", onProgress).catch((error) => error);
  if (first.name === "AbortError") throw new DownloadError(`${file.path}: the download stalled`);
  if (!(first instanceof Error)) return first;
  return read(file, uniqueAddressOf(file), "reload", onProgress).catch((error) => {
    throw new DownloadError(`${file.path}: ${error.message}`);
  });
}

async function read(file, address, cache, onProgress) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), STALL_MS);
  try {
    const options = { cache, signal: stop.signal, headers: { [DIRECT]: "1" } };
    const response = await fetch(address, options);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    let size = 0;
    for (let next; !(next = await reader.read()).done; ) {
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), STALL_MS);
      chunks.push(next.value);
      onProgress((size += next.value.length));
    }
    const bytes = joined(chunks, size);
    if (!(await isIntact(file, bytes))) throw new Error("damaged, or from another release");
    return bytes;
  } finally {
    clearTimeout(timer);
  }
}

function joined(chunks, size) {
  const bytes = new Uint8Array(size);
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

async function sha256(bytes) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function isIntact(file, bytes) {
  // Over plain HTTP there is no hashing, and no cache that a bad copy could stay in.
  if (!crypto.subtle) return bytes.length === file.size;
  if ((await sha256(bytes)) === file.sha256) return true;
  // Some hosts add to every page they serve.
  const page = file.stamp ? new TextDecoder().decode(bytes) : "";
  return page.includes(file.stamp) && page.includes("</html>");
}
