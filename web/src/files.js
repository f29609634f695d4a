// The player's files, in localStorage. That is read and written at once, so a closing tab or a second one loses nothing.

import { announceWrite, onRivalWrite, takeRival } from "./overwrites.js";
import { askToPersist } from "./persistence.js";

const PREFIX = "nightmaze:";
/** The files that every tab changes, such as the settings. */
const SHARED_FILE = /^\/\w[^/]*\.ron$/;

/**
 * What was opened lasts only as long as the page, so that it takes none of the storage's room.
 * @type {Map<string, string>}
 */
const inMemory = new Map();
const storage = openStorage();
/** @type {Set<string | undefined>} */
let claims = new Set();

/** @returns {Storage | null} Null if the browser forbids it. */
function openStorage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

/** @returns {boolean} */
export function keepsFiles() {
  return storage !== null;
}

/**
 * @param {string} beginning Of their paths.
 * @returns {string[]}
 */
export function listFiles(beginning) {
  const stored = Object.keys(storage ?? {}).filter((key) => key.startsWith(PREFIX + beginning));
  const others = [...inMemory.keys()].filter((path) => path.startsWith(beginning));
  return [...others, ...stored.map((key) => key.slice(PREFIX.length))];
}

/**
 * @param {string} path
 * @returns {string | undefined}
 */
export function readFile(path) {
  return inMemory.get(path) ?? storage?.getItem(PREFIX + path) ?? undefined;
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function hasFile(path) {
  return readFile(path) !== undefined;
}

/**
 * @param {string} path
 * @param {string} text
 * @returns {boolean} Whether there was room.
 */
export function writeFile(path, text) {
  if (!storage || path.startsWith("/uploads/")) {
    inMemory.set(path, text);
    return true;
  }
  const before = storage.getItem(PREFIX + path);
  try {
    storage.setItem(PREFIX + path, text);
  } catch {
    return false;
  }
  if (SHARED_FILE.test(path)) {
    announceWrite({ path, before, after: text });
  }
  if (path.startsWith("/levels/")) {
    askToPersist();
  }
  return true;
}

/**
 * @param {string} path
 * @returns {void}
 */
export function removeFile(path) {
  inMemory.delete(path);
  storage?.removeItem(PREFIX + path);
}

/**
 * @param {string} from
 * @param {string} to
 * @returns {boolean} Whether there was room. If not, the file is where it was.
 */
export function moveFile(from, to) {
  const text = readFile(from) ?? "";
  const hasCopy = writeFile(to, text);
  removeFile(from);
  // With no room for two, the original makes way.
  if (hasCopy || writeFile(to, text)) {
    return true;
  }
  writeFile(from, text);
  return false;
}

/**
 * @param {(path: string) => void} hear Of each file that another tab changes.
 * @returns {void}
 */
export function onStored(hear) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && hear(key.slice(PREFIX.length)));
  onRivalWrite(hear);
}

/**
 * @param {string} path
 * @returns {boolean} Whether another tab has overwritten this tab's last write without seeing it. It is true only once.
 */
export function takeOverwritten(path) {
  return takeRival(path, readFile(path));
}

/**
 * Marks a file as this tab's, until the tab closes.
 * @param {string} path
 * @returns {void}
 */
export function claim(path) {
  navigator.locks?.request(PREFIX + path, () => new Promise(() => {})).catch(console.warn);
}

/** @returns {Promise<void>} */
export async function findClaims() {
  const locks = await navigator.locks?.query().catch(console.warn);
  claims = new Set(locks?.held?.map((lock) => lock.name));
}

/**
 * @param {string} path
 * @returns {boolean} Whether another tab had claimed it when this one opened.
 */
export function isClaimed(path) {
  return claims.has(PREFIX + path);
}
