// Files that come from the player's device, and go to it.

import { writeFile } from "./files.js";
import { say } from "./language.js";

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
    return alert(say("page-too-large"));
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
  // It names no kinds of file, since phones then refuse those that they do not know, such as .ron.
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => upload(input.files?.[0]));
  input.click();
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

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  upload(event.dataTransfer?.files[0]);
});
