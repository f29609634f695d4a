// Loads the game, and gives it the functions that `src/app/platform/browser/js.rs` declares.

import * as clipboard from "./clipboard.js";
import { download } from "./download.js";
import { canvas, cover, problem, progress, reload } from "./elements.js";
import * as files from "./files.js";
import { fetchChineseFont, fontArrival } from "./font.js";
import start from "./game.js";
import { onGamepad } from "./gamepads.js";
import { onBack, setDepth } from "./history.js";
import { jobsOf } from "./jobs.js";
import * as keyboard from "./keyboard.js";
import { languages, say, setLanguage } from "./language.js";
import * as links from "./links.js";
import { startServiceWorker } from "./offline.js";
import * as persistence from "./persistence.js";
import { describeScreen, focusGame, onRequest } from "./reader.js";
import { canvasSize, hideWrongPixelCounts, keepCanvasWithin, largestTexture } from "./screen.js";
import * as sound from "./sound.js";
import * as timers from "./timers.js";
import * as transfer from "./transfer.js";
import { waitAtMost } from "./waiting.js";

/** How long the first screen waits for its font, in milliseconds. */
const FONT_PATIENCE = 8000;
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

/** @returns {Promise<WebAssembly.Module>} It is compiled as it arrives. */
function downloadProgram() {
  const headers = { "Content-Type": "application/wasm" };
  return download(
    new URL("game.bin", import.meta.url),
    (unpacked) => WebAssembly.compileStreaming(new Response(unpacked, { headers })),
    (bytes) => (progress.value += bytes),
  );
}

/**
 * The game has dealt with all its input.
 * @param {number} depth How many steps it can go back.
 * @returns {void}
 */
function rest(depth) {
  setDepth(depth);
  clipboard.holdPasted(undefined);
}

/** @returns {Promise<void>} */
async function showGame() {
  // A first screen in Chinese would be all question marks.
  await waitAtMost(fontArrival(), FONT_PATIENCE);
  cover.hidden = problem.hidden;
}

/**
 * @param {WebAssembly.Module} program
 * @returns {Promise<void>}
 */
async function play(program) {
  await files.findClaims();
  const nightmaze = {
    ...clipboard,
    ...files,
    ...jobsOf(program),
    ...keyboard,
    ...links,
    ...persistence,
    ...sound,
    ...timers,
    ...transfer,
    canvasSize,
    describeScreen,
    fetchChineseFont,
    languages,
    onBack,
    onGamepad,
    onRequest,
    rest,
    setLanguage,
    showGame,
    isWorker: () => false,
    prefersTouch: () => matchMedia("(pointer: coarse)").matches,
    isInspected: () => inspector !== undefined,
    inspect: (/** @type {string} */ controls) => inspector?.(JSON.parse(controls)),
  };
  Object.assign(globalThis, { nightmaze });
  await start({ module_or_path: program });
  focusGame();
}

/** @returns {Promise<void>} */
async function main() {
  const textureSide = largestTexture();
  if (!textureSide) {
    return showProblem("page-no-webgl");
  }
  keepCanvasWithin(textureSide);
  hideWrongPixelCounts();
  if (!globalThis.WebAssembly?.compileStreaming) {
    return showProblem("page-too-old");
  }
  const program = await downloadProgram().catch((error) => {
    console.warn(error);
    showProblem(error instanceof WebAssembly.CompileError ? "page-too-old" : "page-no-download");
  });
  if (program) {
    // It gets ready while the game does, and then has the scripts that each of the game's workers would fetch anew.
    await startServiceWorker();
    await play(program);
  }
}

/** @returns {void} */
function showFault() {
  showProblem("page-fault");
}

// From here on this script says what goes wrong, in place of index.html. That may have heard of another script's error.
window.onerror = null;
problem.hidden = reload.hidden = true;
progress.hidden = false;
addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && showFault());
addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && showFault());
canvas.addEventListener("webglcontextlost", () => {
  showProblem("page-graphics-lost");
});
main().catch((error) => {
  console.error(error);
  showFault();
});
