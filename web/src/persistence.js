// How long the browser will keep what the game stores.

let hasAskedToPersist = false;
/** @type {Set<string>} */
const reasonsToWarn = new Set();

/**
 * Some browsers ask the player, so this waits until they have won or made something.
 * @returns {void}
 */
export function askToPersist() {
  if (!hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(console.warn);
  }
}

/** @returns {boolean} Safari's engine does so for a page in another site's frame. Every browser on an iPhone has it. */
export function forgetsOnClosing() {
  const isFramedByOthers = [...(location.ancestorOrigins ?? [])].some((origin) => origin !== location.origin);
  return isFramedByOthers && navigator.vendor === "Apple Computer, Inc.";
}

/** @returns {boolean} A page on an iPhone's home screen has storage of its own, without what Safari kept. */
export function isOnHomeScreen() {
  return "standalone" in navigator && navigator.standalone === true;
}

/**
 * @param {string} reason
 * @param {boolean} holds
 * @returns {void}
 */
export function warnBeforeClosing(reason, holds) {
  if (holds) {
    reasonsToWarn.add(reason);
  } else {
    reasonsToWarn.delete(reason);
  }
  window.onbeforeunload = reasonsToWarn.size > 0 ? (event) => event.preventDefault() : null;
}
