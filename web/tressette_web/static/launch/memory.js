// Python's memory, kept by the first launch of a release so that later ones need not start Python
// and import the game again. It is taken before Python has seen the page or any saved match.
// The record is only ever a short cut: without a whole one, the launch goes the long way.

import { keep, kept, memoryFile, sha256 } from "./files.js";

const FILE = memoryFile(window.tressette.version);
const BLOCK = 65536;
const HASH_LENGTH = 64;
const NEWLINE = "\n".charCodeAt(0);
// Saved matches and the offline copy come first.
const ROOM_TO_SPARE = 100e6;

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
    return { ...JSON.parse(text(content.subarray(0, start))), blocks: content.subarray(start) };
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
    const index = new TextEncoder().encode(`${JSON.stringify({ offsets, references })}\n`);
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
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_TO_SPARE) return;
  record.set(new TextEncoder().encode(await sha256(record.subarray(HASH_LENGTH))));
  await keep(FILE, record);
}

/** After a bad launch from kept memory, an empty record bars it. True if that is what happened. */
export async function refuseMemory() {
  if (isInUse) await keep(FILE, new Uint8Array());
  return isInUse;
}
