// The game's alarm, and the timer on which it stores things.

/** @type {() => void} */
let ring = () => {};
/** @type {number | undefined} */
let alarm;
/** @type {() => void} */
let write = () => {};
/** @type {{timer: number, time: number} | undefined} */
let nextWrite;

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

/**
 * @param {() => void} listener
 * @returns {void}
 */
export function onWrite(listener) {
  write = listener;
}

/** @returns {void} */
function writeNow() {
  if (nextWrite) {
    clearTimeout(nextWrite.timer);
    nextWrite = undefined;
    write();
  }
}

/**
 * @param {number} milliseconds
 * @returns {void}
 */
export function writeWithin(milliseconds) {
  const time = performance.now() + milliseconds;
  if (!nextWrite || time < nextWrite.time) {
    clearTimeout(nextWrite?.timer);
    nextWrite = { timer: setTimeout(writeNow, milliseconds), time };
  }
}

addEventListener("pagehide", writeNow);
document.addEventListener("visibilitychange", writeNow);
