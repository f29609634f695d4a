// Keys, and typed or pasted text. All of it reaches the game as keys on the canvas, and so in order.

import { holdPasted } from "./clipboard.js";
import { canvas, cover, dialog, stage, typing } from "./elements.js";
import { focusGame } from "./reader.js";

/** An on-screen keyboard reports Backspace only if there is something to delete. */
const PADDING = " ".repeat(256);
/** The code of every key that an input method takes. Safari has no other sign of the Enter that ends a composition. */
const INPUT_METHOD_KEY = 229;

let areReloadKeysTaken = false;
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
      focusGame();
      forgetTyped();
    });
  }
}

/** @returns {void} */
function forgetTyped() {
  typing.value = typed = PADDING;
}

/**
 * winit reports a change of the modifiers only after the key that shows it. So a key that means nothing goes first.
 * @param {EventModifierInit} modifiers
 * @returns {void}
 */
function reportModifiers({ altKey, ctrlKey, metaKey, shiftKey }) {
  canvas.dispatchEvent(new KeyboardEvent("keyup", { key: "Unidentified", altKey, ctrlKey, metaKey, shiftKey }));
}

/**
 * @param {string} key
 * @param {string} code
 * @param {EventModifierInit} [modifiers]
 * @returns {void}
 */
function press(key, code, modifiers = {}) {
  reportModifiers(modifiers);
  for (const type of ["keydown", "keyup"]) {
    canvas.dispatchEvent(new KeyboardEvent(type, { key, code, ...modifiers }));
  }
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
  if (!event.isTrusted || dialog.open) {
    return;
  }
  reportModifiers(event);
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isLatin = /^[ -~]$/.test(event.key);
  if (isShortcut && (isLatin ? event.key.toLowerCase() === "v" : event.code === "KeyV")) {
    // The browser answers with a paste event, and only that has the text.
    return event.stopPropagation();
  }
  if (event.target === typing) {
    const isText = [...event.key].length === 1 || ["Dead", "Process", "Unidentified"].includes(event.key);
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY || (isText && !isShortcut)) {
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
  if (!dialog.open) {
    event.preventDefault();
    holdPasted(event.clipboardData?.getData("text/plain") ?? "");
    press("v", "KeyV", isApple() ? { metaKey: true } : { ctrlKey: true });
  }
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

/**
 * @param {EventTarget | null} target
 * @returns {boolean}
 */
function isInGame(target) {
  return target instanceof Node && stage.contains(target);
}

// To the game, the canvas has the focus for as long as the field or one of the canvas's own elements has it.
for (const type of ["focus", "blur"]) {
  const pass = (/** @type {Event} */ event) => {
    const { relatedTarget, target } = /** @type {FocusEvent} */ (event);
    if (isInGame(relatedTarget)) {
      event.stopPropagation();
    } else if (target !== canvas && isInGame(target)) {
      canvas.dispatchEvent(new FocusEvent(type));
    }
  };
  addEventListener(type, pass, { capture: true });
}
for (const type of ["mousedown", "touchend", "contextmenu", "wheel"]) {
  canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
}
canvas.addEventListener("pointerdown", focusGame);
