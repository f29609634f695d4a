// Copying, sharing and pasting. Where the browser refuses the game, the player gets a real button or field.

import { ask } from "./dialog.js";
import { dialogField } from "./elements.js";

/**
 * Text that the player has pasted, until the game has dealt with all its input.
 * @type {string | undefined}
 */
let pasted;
let lastCopied = "";
/** @type {(text: string) => void} */
let tellOfCopy = () => {};
/** @type {(text: string) => void} */
let tellOfShare = () => {};
/** @type {() => void} */
let tellOfPaste = () => {};

/**
 * Each is called only once it is known to have worked.
 * @param {(text: string) => void} copied
 * @param {(text: string) => void} shared
 * @returns {void}
 */
export function onHandedOver(copied, shared) {
  [tellOfCopy, tellOfShare] = [copied, shared];
}

/**
 * @param {() => void} listener Called when the text that `askForPaste` asked for has come.
 * @returns {void}
 */
export function onPasted(listener) {
  tellOfPaste = listener;
}

/**
 * @param {string} text
 * @param {boolean} [isSecondTry]
 * @returns {Promise<void>}
 */
export async function copyText(text, isSecondTry) {
  lastCopied = text;
  try {
    await navigator.clipboard.writeText(text);
    tellOfCopy(text);
  } catch {
    const field = { text, readOnly: true };
    if (isSecondTry) {
      ask("page-copy-by-hand", {}, field);
    } else {
      ask("page-copy-again", { "page-copy": () => copyText(text, true) }, field);
    }
  }
}

/** @returns {boolean} A desktop has one too, but people there expect the clipboard. */
export function hasShareSheet() {
  return matchMedia("(pointer: coarse)").matches && Boolean(navigator.canShare?.({ text: "." }));
}

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function shareText(text) {
  if (!hasShareSheet()) {
    return copyText(text);
  }
  try {
    await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    tellOfShare(text);
  } catch (error) {
    // The player has closed the sheet, or tapped again while it was coming up.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) {
      return;
    }
    const answers = { "page-share": () => shareText(text), "page-copy": () => copyText(text, true) };
    ask("page-share-again", answers, { text, readOnly: true });
  }
}

/**
 * @param {string | undefined} text
 * @returns {void}
 */
export function holdPasted(text) {
  pasted = text;
}

/** @returns {string | undefined} */
export function pastedText() {
  return pasted;
}

/** @returns {Promise<void>} */
export async function askForPaste() {
  const deliver = (/** @type {string} */ text) => {
    holdPasted(text);
    tellOfPaste();
  };
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  if (text) {
    deliver(text);
  } else {
    ask("page-paste-here", { "page-done": () => deliver(dialogField.value) }, { text: lastCopied, readOnly: false });
  }
}
