// Keeps an unseen element for each thing on the canvas, so that a screen reader can read it and work it.
// They are the canvas's children, so their keys bubble up to the game.

import { announcements, canvas, stage, typing } from "./elements.js";

/**
 * @typedef {object} Part Made by `src/app/platform/browser/accessibility.rs`.
 * @property {string} id
 * @property {string} role
 * @property {string | null} name
 * @property {string | null} text
 * @property {string | null} description
 * @property {boolean | null} isOn
 * @property {boolean} isDisabled
 * @property {boolean} takesFocus
 * @property {boolean} hasFocus
 * @property {Part[]} children
 */

/** These have their name as their text, which is where a reader that browses a page looks for it. */
const NAMED_BY_TEXT = ["button", "checkbox", "radio", "option", "heading"];
/** The attribute that says whether something is on, where that is not `aria-checked`. */
const STATES = new Map([
  ["button", "aria-pressed"],
  ["option", "aria-selected"],
]);

/** The announcements are cleared once there has been none for so many milliseconds. */
const QUIET = 60_000;

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** @type {HTMLElement} */
let focused = canvas;
/** @type {string[]} The ids of the last announcements. */
let announced = [];
/** @type {number | undefined} */
let clearing;

/**
 * Gives the keyboard to whatever has it in the game.
 * @returns {void}
 */
export function focusGame() {
  (typing.hidden ? focused : typing).focus({ preventScroll: true });
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, unknown>} attributes Those that are `null` are taken off.
 * @returns {void}
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) {
      element.removeAttribute(name);
    } else if (element.getAttribute(name) !== String(value)) {
      element.setAttribute(name, String(value));
    }
  }
}

/**
 * Moves as few as it can, since a reader loses its place in one that is moved.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 * @returns {void}
 */
function setChildren(parent, children) {
  [...parent.children].filter((old) => !children.some((child) => child === old)).forEach((old) => old.remove());
  children.forEach((child, index) => {
    if (parent.children[index] !== child) {
      parent.insertBefore(child, parent.children[index] ?? null);
    }
  });
}

/**
 * @param {Part} part
 * @param {Map<string, HTMLElement>} kept Gets its element, and those within it.
 * @returns {HTMLElement}
 */
function build(part, kept) {
  const { id, role, name, isOn, children } = part;
  const element = elements.get(id) ?? document.createElement("div");
  kept.set(id, element);
  const isNamedByText = NAMED_BY_TEXT.includes(role);
  // Within an application a reader speaks a dialog's description, and none of its plain text.
  const words = role === "dialog" ? children.filter((child) => child.role === "paragraph") : [];
  setAttributes(element, {
    "data-id": id,
    role,
    tabindex: part.takesFocus ? -1 : null,
    "aria-label": isNamedByText ? null : name,
    "aria-description": part.description ?? (words.map(({ text }) => text).join(" ") || null),
    "aria-level": role === "heading" ? 2 : null,
    "aria-disabled": part.isDisabled || null,
    [STATES.get(role) ?? "aria-checked"]: isOn,
  });
  // Orca keeps the keys for itself in an application that is empty.
  const text = (isNamedByText || role === "application" ? name : part.text) ?? "";
  if (children.length > 0) {
    setChildren(element, children.map((child) => build(child, kept)));
  } else if (element.textContent !== text) {
    element.textContent = text;
  }
  if (part.hasFocus) {
    focused = element;
  }
  // The page's own field stands in for the game's, and holds none of its text.
  if (part.hasFocus && role === "textbox") {
    setAttributes(typing, { "aria-label": name, "aria-description": part.text });
  }
  return element;
}

/**
 * Only adds to the live region. If one line went as another came, Orca would read them all again.
 * @param {Part[]} latest
 * @returns {void}
 */
function announce(latest) {
  for (const { text } of latest.filter(({ id }) => !announced.includes(id))) {
    announcements.append(Object.assign(document.createElement("p"), { textContent: text }));
    clearTimeout(clearing);
    clearing = setTimeout(() => announcements.replaceChildren(), QUIET);
  }
  announced = latest.map(({ id }) => id);
}

/**
 * @param {Part} screen
 * @returns {void}
 */
function show({ name, children }) {
  const [hadFocus, before] = [stage.contains(document.activeElement), focused];
  const kept = new Map();
  const log = children.find(({ role }) => role === "log");
  focused = canvas;
  const shown = children.filter((part) => part !== log).map((part) => build(part, kept));
  setChildren(canvas, shown);
  announce(log?.children ?? []);
  setAttributes(canvas, { "aria-label": name });
  elements = kept;
  if (hadFocus && (focused !== before || !stage.contains(document.activeElement))) {
    focusGame();
  }
}

/**
 * @param {string} json
 * @returns {void}
 */
export function describeScreen(json) {
  // Moving the focus sends events to the game, which is in the middle of a frame.
  queueMicrotask(() => show(JSON.parse(json)));
}

/**
 * @param {(id: string | undefined) => void} press
 * @param {(id: string | undefined) => void} focus
 * @returns {void}
 */
export function onRequest(press, focus) {
  for (const type of ["pointerdown", "pointerup", "click", "focus"]) {
    const follow = (/** @type {Event} */ event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      if (!(target instanceof Node) || target === canvas || !canvas.contains(target)) {
        return;
      } else if (type === "click") {
        press(target.dataset.id);
      } else if (type !== "focus") {
        // A reader's press comes with these, which the game would take for a click in its corner.
        event.stopPropagation();
      } else if (target !== focused) {
        focus(target.dataset.id);
      }
    };
    addEventListener(type, follow, { capture: true });
  }
}

canvas.addEventListener("focus", (event) => event.isTrusted && focusGame());
