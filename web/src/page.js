// Loads the game, and gives it the functions that `src/app/platform/browser/js.rs` declares.

import { canvas, cover, problem, progress, reload } from "./elements.js";
import * as files from "./files.js";
import start from "./game.js";
import { onGamepad } from "./gamepads.js";
import { jobsOf } from "./jobs.js";
import * as keyboard from "./keyboard.js";
import { languages, say, setLanguage } from "./language.js";
import * as links from "./links.js";
import * as timers from "./timers.js";
import * as transfer from "./transfer.js";

/** A test sets this, to be told after each frame what is on the screen. */
const inspector = /** @type {{nightmazeInspector?: (controls: unknown) => void}} */ (globalThis).nightmazeInspector;

/**
 * @param {string} key Of a message.
 * @returns {void}
 */
function showProblem(key) {
  problem.dataset.message = key;
  problem.textContent = say(key);
  progress.hidden = true;
  cover.hidden = problem.hidden = reload.hidden = false;
}

/**
 * The program comes compressed, so that the download is small whatever the host does.
 * @returns {Promise<ArrayBuffer>}
 */
async function download() {
  const response = await fetch(new URL("game.bin", import.meta.url));
  if (!response.ok || !response.body) {
    throw new Error(`status ${response.status}`);
  }
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.length;
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * @param {WebAssembly.Module} program
 * @returns {Promise<void>}
 */
async function play(program) {
  await files.findClaims();
  const nightmaze = {
    ...files,
    ...jobsOf(program),
    ...keyboard,
    ...links,
    ...timers,
    ...transfer,
    languages,
    onGamepad,
    setLanguage,
    isWorker: () => false,
    prefersTouch: () => matchMedia("(pointer: coarse)").matches,
    showGame: () => (cover.hidden = true),
    isInspected: () => inspector !== undefined,
    inspect: (/** @type {string} */ controls) => inspector?.(JSON.parse(controls)),
  };
  Object.assign(globalThis, { nightmaze });
  await start({ module_or_path: program });
  canvas.focus();
  // A browser offers this only to a site on HTTPS or on loopback, and may forbid it. The game plays on without.
  navigator.serviceWorker?.register("service-worker.js").catch(console.warn);
}

/** @returns {Promise<void>} */
async function main() {
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) {
    return showProblem("page-no-webgl");
  }
  probe.getExtension("WEBGL_lose_context")?.loseContext();
  if (!("WebAssembly" in globalThis && "DecompressionStream" in globalThis)) {
    return showProblem("page-too-old");
  }
  const bytes = await download().catch(console.warn);
  if (!bytes) {
    return showProblem("page-no-download");
  }
  await play(await WebAssembly.compile(bytes));
}

/** @returns {void} */
function showFault() {
  showProblem("page-fault");
}

addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showFault());
addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && showFault());
canvas.addEventListener("webglcontextlost", () => {
  showProblem("page-graphics-lost");
});
main().catch((error) => {
  console.error(error);
  showFault();
});
