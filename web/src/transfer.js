// Files that come from the player's device, and go to it.

import { ask } from "./dialog.js";
import { picker } from "./elements.js";
import { writeFile } from "./files.js";

/** More than any level, pack or export of the player's data. */
const LARGEST_FILE = 64 << 20;
/** How long a browser gets to begin a download, in milliseconds. */
const DOWNLOAD_TIME = 60_000;

/** @type {(path: string) => void} */
let receive = () => {};
let uploads = 0;

/**
 * @param {File | undefined} file
 * @returns {Promise<void>}
 */
async function upload(file) {
  if (!file) {
    return;
  }
  if (file.size > LARGEST_FILE) {
    return ask("page-too-large", {});
  }
  const path = `/uploads/${++uploads}/${file.name}`;
  // Of one that cannot be read, the game then says what is wrong.
  const bytes = await file.arrayBuffer().catch(console.warn);
  if (bytes) {
    writeFile(path, new TextDecoder("utf-16le").decode(Uint16Array.from(new Uint8Array(bytes))));
  }
  receive(path);
}

/**
 * @param {(path: string) => void} listener
 * @returns {void}
 */
export function onFile(listener) {
  receive = listener;
}

/** @returns {void} */
export function pickFile() {
  try {
    picker.showPicker();
  } catch {
    // The game acts a frame after the click, and Safari may have forgotten that by then.
    ask("page-pick-file", { "page-choose-file": () => picker.click() });
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {void}
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

picker.addEventListener("change", async () => {
  await upload(picker.files?.[0]);
  // Otherwise the same file could not be picked twice running.
  picker.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  upload(event.dataTransfer?.files[0]);
});
