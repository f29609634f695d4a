// Keys, text and the clipboard. All of it reaches the game as keys on the canvas, and so in order.

import { canvas, cover, typing } from "./elements.js";
import { say } from "./language.js";

/** An on-screen keyboard reports Backspace only if there is something to delete. */
const PADDING = " ".repeat(256);

let areReloadKeysTaken = false;
let clipboard = "";
/** What the page's text field held when the game was last told of it. */
let typed = PADDING;

/** @returns {boolean} */
export function isApple() {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

/**
 * @param {boolean} areTaken
 * @returns {void}
 */
export function takeReloadKeys(areTaken) {
  areReloadKeysTaken = areTaken;
}

/** @returns {string} */
export function clipboardText() {
  return clipboard;
}

/**
 * @param {string} text
 * @returns {Promise<void>}
 */
export async function copyText(text) {
  clipboard = text;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    setTimeout(() => prompt(say("page-copy-by-hand"), text));
  }
}

/**
 * @param {Float32Array | undefined} bounds
 * @returns {void}
 */
export function setTextField(bounds) {
  if (bounds) {
    const [left, top, width, height] = Array.from(bounds, (length) => `${length}px`);
    Object.assign(typing.style, { left, top, width, height });
  }
  if (typing.hidden !== !bounds) {
    // Moving the focus sends events to the game, which is in the middle of a frame.
    queueMicrotask(() => {
      typing.hidden = false;
      (bounds ? typing : canvas).focus();
      typing.hidden = !bounds;
      forgetTyped();
    });
  }
}

/** @returns {void} */
function forgetTyped() {
  typing.value = typed = PADDING;
}

/**
 * @param {string} key
 * @param {string} code
 * @param {() => void} [whileDown]
 * @returns {void}
 */
function press(key, code, whileDown) {
  canvas.dispatchEvent(new KeyboardEvent("keydown", { key, code }));
  whileDown?.();
  canvas.dispatchEvent(new KeyboardEvent("keyup", { key, code }));
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForBrowser({ key, altKey, ctrlKey, metaKey, shiftKey }) {
  const shortcut = ctrlKey || metaKey ? key.toLowerCase() : "";
  const reloadsOrZooms = key === "F5" || ["r", "+", "=", "-", "0"].includes(shortcut);
  const opensTools = key === "F12" || (shiftKey && shortcut === "i");
  return altKey || key === "F11" || shortcut === "l" || opensTools || (reloadsOrZooms && !areReloadKeysTaken);
}

/**
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function route(event) {
  if (!event.isTrusted) {
    return;
  }
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isLatin = /^[ -~]$/.test(event.key);
  if (isShortcut && (isLatin ? event.key.toLowerCase() === "v" : event.code === "KeyV")) {
    // The browser answers with a paste event, and only that has the text.
    return event.stopPropagation();
  }
  if (event.target === typing) {
    const isText = [...event.key].length === 1 || ["Dead", "Process", "Unidentified"].includes(event.key);
    if (event.isComposing || (isText && !isShortcut)) {
      return;
    }
    canvas.dispatchEvent(new KeyboardEvent(event.type, event));
    forgetTyped();
  }
  if (cover.hidden && !isForBrowser(event)) {
    event.preventDefault();
  }
}

addEventListener("keydown", route, { capture: true });
addEventListener("keyup", route, { capture: true });

addEventListener("paste", (event) => {
  event.preventDefault();
  clipboard = event.clipboardData?.getData("text/plain") ?? "";
  // The key that stands in for the modifier is not the real one, which may still be held.
  press(isApple() ? "Meta" : "Control", "Fn", () => press("v", "KeyV"));
});

// An input method or an on-screen keyboard may rewrite what it has typed, so the game is sent the difference.
typing.addEventListener("input", () => {
  const [before, after] = [[...typed], [...typing.value]];
  const changed = before.findIndex((letter, index) => letter !== after[index]);
  const kept = changed < 0 ? before.length : changed;
  before.slice(kept).forEach(() => press("Backspace", "Backspace"));
  after.slice(kept).forEach((letter) => press(letter, ""));
  typed = typing.value;
});
typing.addEventListener("click", () => typing.setSelectionRange(typed.length, typed.length));

// To the game, the canvas has the focus for as long as either has it.
for (const type of ["focus", "blur"]) {
  const pass = (/** @type {Event} */ event) => {
    const { relatedTarget, target } = /** @type {FocusEvent} */ (event);
    if (relatedTarget === canvas || relatedTarget === typing) {
      event.stopPropagation();
    } else if (target === typing) {
      canvas.dispatchEvent(new FocusEvent(type));
    }
  };
  addEventListener(type, pass, { capture: true });
}
for (const type of ["mousedown", "touchend", "contextmenu", "wheel"]) {
  canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
}
canvas.addEventListener("pointerdown", () => (typing.hidden ? canvas : typing).focus());
