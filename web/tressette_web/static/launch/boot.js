// Starts the game, then the service worker: in that order, they download nothing twice.

import { DownloadError } from "./files.js";
import { keepMemory, refuseMemory } from "./memory.js";
import { launchEnded } from "./offline.js";
import { keepDownloads, runGame } from "./python.js";

const { launch } = window.tressette;

function causeOf(error) {
  if (error instanceof DownloadError) return "download-failed";
  return error instanceof WebAssembly.CompileError ? "too-old" : "start-failed";
}

launch.onEnd = async (how) => {
  if (how !== "started" && (await refuseMemory().catch(console.warn))) return location.reload();
  await keepDownloads();
  if (how === "started") keepMemory().catch(console.warn);
  await launchEnded(how);
};

runGame().catch((error) => {
  launch.fail(causeOf(error), error.message);
});
