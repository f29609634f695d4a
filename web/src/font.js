// The Chinese font, which is fetched only when a text needs it.

import { ask } from "./dialog.js";
import { download } from "./download.js";
import { font } from "./built.js";

/** The download that is under way, or has ended. */
let arrival = Promise.resolve();

/**
 * @param {(bytes: Uint8Array) => void} receive
 * @returns {void}
 */
export function fetchChineseFont(receive) {
  arrival = download(new URL(`../${font}`, import.meta.url), (unpacked) => new Response(unpacked).arrayBuffer()).then(
    (bytes) => receive(new Uint8Array(bytes)),
    () => ask("page-no-font", { "page-try-again": () => fetchChineseFont(receive) }),
  );
}

/** @returns {Promise<void>} */
export function fontArrival() {
  return arrival;
}
