// Python's memory, kept by the first launch of a release so that later ones need not start Python
// and import the game again. It is taken before Python has seen the page or any saved match.
// The record is only ever a short cut: without a whole one, the launch goes the long way.

import { forget, keep, kept, memoryFile, sha256 } from "./files.js";

const FILE = memoryFile(window.tressette.version);
const TRIAL = memoryFile("trial");
const BLOCK = 65536;
const HASH_LENGTH = 64;
const NEWLINE = "\n".charCodeAt(0);
// Pyodide picks how to call functions by the device, and the choice ends up in its memory.
const DEVICE = [navigator.userAgent, navigator.platform, navigator.maxTouchPoints].join();

let taken = null;
let isRefused = false;
let isInUse = false;

/** The kept memory, or undefined. Its record is a hash, a line of JSON, then the blocks. */
export async function readMemory() {
  try {
    const response = await kept(FILE);
    if (!response) return undefined;
    const record = new Uint8Array(await response.arrayBuffer());
    isRefused = !record.length;
    const content = record.subarray(HASH_LENGTH);
    const text = (bytes) => new TextDecoder().decode(bytes);
    if (text(record.subarray(0, HASH_LENGTH)) !== (await sha256(content))) return undefined;
    const start = content.indexOf(NEWLINE) + 1;
    const index = JSON.parse(text(content.subarray(0, start)));
    return index.device === DEVICE ? { ...index, blocks: content.subarray(start) } : undefined;
  } catch {
    return undefined;
  }
}

/** Options that make `loadPyodide` restore `memory`, in place of starting Python. */
export function restoring(memory, createModule) {
  isInUse = true;
  return {
    _loadSnapshot: new Uint8Array(),
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      // Pyodide's own format holds the whole heap, two thirds of which is zeros.
      module.API.restoreSnapshot = () => {
        memory.offsets.forEach((offset, index) => {
          module.HEAPU8.set(memory.blocks.subarray(index * BLOCK, (index + 1) * BLOCK), offset);
        });
        memory.blocks = null;
        return memory.references;
      };
      return module;
    },
  };
}

export function takeMemory(pyodide) {
  if (isRefused || !window.isSecureContext) return;
  try {
    const heap = pyodide._module.HEAPU8;
    const offsets = [];
    for (let offset = 0; offset < heap.length; offset += BLOCK) {
      if (!isZero(new Int32Array(heap.buffer, offset, BLOCK / 4))) offsets.push(offset);
    }
    const references = pyodide._api.serializeHiwireState();
    const line = JSON.stringify({ device: DEVICE, offsets, references });
    const index = new TextEncoder().encode(`${line}\n`);
    taken = new Uint8Array(HASH_LENGTH + index.length + offsets.length * BLOCK);
    taken.set(index, HASH_LENGTH);
    offsets.forEach((offset, n) => {
      taken.set(heap.subarray(offset, offset + BLOCK), HASH_LENGTH + index.length + n * BLOCK);
    });
  } catch (error) {
    console.warn(error);
  }
}

function isZero(words) {
  for (let i = 0; i < words.length; i++) if (words[i]) return false;
  return true;
}

/** Once the game has started from the memory that was taken, it is fit to keep. */
export async function keepMemory() {
  const record = taken;
  taken = null;
  if (!record) return;
  record.set(new TextEncoder().encode(await sha256(record.subarray(HASH_LENGTH))));
  // Saved matches come first, so as much again must be left free. Only a trial can tell: Chrome
  // always reports gigabytes.
  const blob = new Blob([record]);
  try {
    await keep(TRIAL, blob);
    await keep(FILE, blob);
  } finally {
    await forget(TRIAL);
  }
}

/** After a bad launch from kept memory, an empty record bars it. True if that is what happened. */
export async function refuseMemory() {
  if (isInUse) await keep(FILE, new Uint8Array());
  return isInUse;
}
