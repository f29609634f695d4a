// The game's alarm, and the writes that it has put off.

/** In milliseconds. */
const LONGEST_DELAY = 300;

/** @type {() => void} */
let ring = () => {};
/** @type {number | undefined} */
let alarm;
/** @type {(() => void)[]} */
const flushes = [];

/**
 * @param {() => void} listener
 * @returns {void}
 */
export function onAlarm(listener) {
  ring = listener;
}

/**
 * @param {number} milliseconds
 * @returns {void}
 */
export function setAlarm(milliseconds) {
  clearTimeout(alarm);
  alarm = setTimeout(ring, Math.ceil(milliseconds));
}

/** @returns {void} */
function flushNow() {
  for (const flush of flushes.splice(0)) {
    flush();
  }
}

/**
 * @param {() => void} flush
 * @returns {void}
 */
export function flushSoon(flush) {
  flushes.push(flush);
  setTimeout(flushNow, LONGEST_DELAY);
}

addEventListener("pagehide", flushNow);
document.addEventListener("visibilitychange", flushNow);
