// Python's memory, kept by the first launch of a release so that later ones need not start Python
// and import the game again. It is taken before Python has seen the page or any saved match.
// The record is only ever a short cut: without a whole one, the launch goes the long way.

import { forget, keep, kept, memoryFile } from "./files.js";

const FILE = memoryFile(window.tressette.version);
const TRIAL = memoryFile("trial");
const BLOCK = 16384;
// The wasm's own data lies within this. The rest of a new heap is zeros.
const DATA_SIZE = 4 << 20;
const SUM_LENGTH = 8;
const WORDS_A_CALL = 256;
const NEWLINE = "\n".charCodeAt(0);
// Pyodide picks how to call functions by the device, and the choice ends up in its memory.
const DEVICE = [navigator.userAgent, navigator.platform, navigator.maxTouchPoints].join();

let untouched = new Int32Array();
let taken = null;
let isRefused = false;
let isInUse = false;

/** The kept memory, or undefined. Its record is a checksum, a line of JSON, then the blocks. */
export async function readMemory() {
  try {
    const response = await kept(FILE);
    if (!response) return undefined;
    const record = new Uint8Array(await response.arrayBuffer());
    isRefused = !record.length;
    if (new Int32Array(record.buffer, 0, 2).join() !== checksum(record).join()) return undefined;
    const content = record.subarray(SUM_LENGTH);
    const start = content.indexOf(NEWLINE) + 1;
    const index = JSON.parse(new TextDecoder().decode(content.subarray(0, start)));
    return index.device === DEVICE ? { ...index, blocks: content.subarray(start) } : undefined;
  } catch {
    return undefined;
  }
}

/** Fletcher's two sums. Only a disk can damage the record, and SHA-256 took 6% of a launch. */
function checksum(record) {
  const words = new Int32Array(record.buffer, SUM_LENGTH);
  const sums = Int32Array.of(1, 0);
  // Many short calls are optimised sooner than one long loop, and take half the time.
  for (let start = 0; start < words.length; start += WORDS_A_CALL) {
    addUp(sums, words, start, Math.min(start + WORDS_A_CALL, words.length));
  }
  return sums;
}

function addUp(sums, words, start, end) {
  let low = sums[0];
  let high = sums[1];
  for (let i = start; i < end; i++) {
    low = (low + words[i]) | 0;
    high = (high + low) | 0;
  }
  sums[0] = low;
  sums[1] = high;
}

export function seal(record) {
  new Int32Array(record.buffer).set(checksum(record));
}

/** Options that make `loadPyodide` restore `memory`, in place of starting Python. */
export function restoring(memory, createModule) {
  isInUse = true;
  return {
    _loadSnapshot: new Uint8Array(),
    async createPyodideModule(settings) {
      const module = await createModule(settings);
      // Its one use is to import what this memory has imported, and it would wake the compiler.
      module.API.rawRun = () => [0, ""];
      // Pyodide's own format holds the whole heap, two thirds of which is as it began.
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

/** The heap before Python starts. What stays as it is here need not be kept. */
export function noteUntouched(buffer) {
  if (!isInUse) untouched = new Int32Array(buffer.slice(0, DATA_SIZE));
}

export function takeMemory(pyodide) {
  const began = untouched;
  untouched = null;
  if (isRefused || !window.isSecureContext) return;
  try {
    const heap = pyodide._module.HEAPU8;
    const zeros = new Int32Array(BLOCK / 4);
    const offsets = [];
    for (let offset = 0; offset < heap.length; offset += BLOCK) {
      const before = offset < began.byteLength ? began.subarray(offset / 4) : zeros;
      if (differs(new Int32Array(heap.buffer, offset, BLOCK / 4), before)) offsets.push(offset);
    }
    const references = pyodide._api.serializeHiwireState();
    const line = JSON.stringify({ device: DEVICE, offsets, references });
    const index = new TextEncoder().encode(`${line}\n`);
    const size = SUM_LENGTH + index.length + offsets.length * BLOCK;
    taken = new Uint8Array(4 * Math.ceil(size / 4));
    taken.set(index, SUM_LENGTH);
    offsets.forEach((offset, n) => {
      taken.set(heap.subarray(offset, offset + BLOCK), SUM_LENGTH + index.length + n * BLOCK);
    });
  } catch (error) {
    console.warn(error);
  }
}

function differs(words, before) {
  for (let i = 0; i < words.length; i++) if (words[i] !== before[i]) return true;
  return false;
}

/** Once the game has started from the memory that was taken, it is fit to keep. */
export async function keepMemory() {
  const record = taken;
  taken = null;
  if (!record) return;
  seal(record);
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
