// Runs jobs for the page, on a copy of the player's files.

import start from "./game.js";

/** @type {WebAssembly.Table | undefined} */
let functions;
/** @type {Uint8Array | undefined} */
let job;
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
  serve: (/** @type {WebAssembly.Table} */ table) => (functions = table),
  job: () => job,
  report: (/** @type {Uint8Array} */ report) => tell({ report }),
  finish: (/** @type {Uint8Array} */ output) => tell({ output }),
  listFiles: (/** @type {string} */ beginning) => [...files.keys()].filter((path) => path.startsWith(beginning)),
  hasFile: (/** @type {string} */ path) => files.has(path),
  readFile: (/** @type {string} */ path) => files.get(path),
};
Object.assign(globalThis, { nightmaze });

addEventListener("message", async (/** @type {MessageEvent<import("./messages.js").Order>} */ { data }) => {
  try {
    if (!functions) {
      await start({ module_or_path: data.program });
    }
    ({ job, files } = data);
    functions?.get(data.server)();
  } catch (error) {
    console.error(error);
    tell({ output: undefined });
  }
});
