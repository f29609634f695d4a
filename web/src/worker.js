// Runs jobs for the page, on a copy of the player's files.

import start from "./game.js";

/** @typedef {(kind: number, job: Uint8Array) => Uint8Array} Run */

/** @type {Run | undefined} */
let run;
/** @type {import("./messages.js").Order["files"]} */
let files = new Map();

/**
 * @param {import("./messages.js").News} news
 * @returns {void}
 */
function tell(news) {
  postMessage(news);
}

const nightmaze = {
  isWorker: () => true,
  serve: (/** @type {Run} */ runner) => (run = runner),
  report: (/** @type {Uint8Array} */ report) => tell({ report }),
  listFiles: () => [...files.keys()],
  hasFile: (/** @type {string} */ path) => files.has(path),
  readFile: (/** @type {string} */ path) => files.get(path),
  writeFile(/** @type {string} */ path, /** @type {string} */ text) {
    files.set(path, text);
    tell({ path, text });
    return true;
  },
};
Object.assign(globalThis, { nightmaze });

addEventListener("message", async (/** @type {MessageEvent<import("./messages.js").Order>} */ { data }) => {
  try {
    if (!run) {
      await start({ module_or_path: data.program });
    }
    files = data.files;
    tell({ output: run?.(data.kind, data.job) });
  } catch (error) {
    console.error(error);
    tell({ output: undefined });
  }
});
