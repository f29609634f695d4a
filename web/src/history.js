// The browser's Back goes back one step in the game. So the history has one entry for each step that the player is in.
//
// One entry that is put back after each Back would not do: Chrome skips entries that no tap or key has led to.

import { dialog } from "./elements.js";

/** How long the browser gets to go back, in milliseconds. */
const PATIENCE = 2000;

/** How many steps the game can go back. */
let gameDepth = 0;
/** How many of this page's entries lie before the present one. A reload keeps them. */
let entry = Number(history.state?.entry ?? 0);
/** What the address bar shows, at every entry. */
let address = location.href;
/**
 * A timer, while the page is itself going back after the game has.
 * @type {number | undefined}
 */
let following;
/** @type {() => void} */
let goBack = () => {};
/** @type {() => void} */
let hearOfAddress = () => {};

/** @returns {void} */
function markEntry() {
  history.replaceState({ entry }, "", address);
}

/** @returns {void} */
export function followDepth() {
  const depth = gameDepth + Number(dialog.open);
  if (following) {
    return;
  }
  if (entry > depth) {
    // In a frame it may be the page around that goes back, and then this one hears nothing.
    following = setTimeout(() => {
      [following, entry] = [undefined, depth];
      markEntry();
    }, PATIENCE);
    history.go(depth - entry);
  }
  for (; entry < depth; entry++) {
    history.pushState({ entry: entry + 1 }, "", address);
  }
}

/**
 * @param {number} depth
 * @returns {void}
 */
export function setDepth(depth) {
  gameDepth = depth;
  // Safari throws if the history changes too often, and that must not happen inside the game's frame.
  queueMicrotask(followDepth);
}

/**
 * @param {string} shown
 * @returns {void}
 */
export function setAddress(shown) {
  address = shown;
  queueMicrotask(() => following || markEntry());
}

/**
 * @param {() => void} listener
 * @returns {void}
 */
export function onBack(listener) {
  goBack = listener;
}

/**
 * @param {() => void} listener Called when the player follows a link that differs only after its `#`.
 * @returns {void}
 */
export function onNewAddress(listener) {
  hearOfAddress = listener;
}

/** @returns {void} */
function stepBack() {
  if (dialog.open) {
    dialog.close();
  } else if (gameDepth > 0) {
    gameDepth--;
    goBack();
  }
}

addEventListener("popstate", ({ state }) => {
  if (state) {
    for (let steps = following ? 0 : entry - state.entry; steps > 0; steps--) {
      stepBack();
    }
    entry = state.entry;
  } else {
    // The same address again takes the place of the present entry.
    entry += Number(location.href !== address);
    address = location.href;
    hearOfAddress();
  }
  clearTimeout(following);
  following = undefined;
  markEntry();
  followDepth();
});
markEntry();
