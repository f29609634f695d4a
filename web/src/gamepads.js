// A browser has no event for a gamepad's press, so the page looks while one is attached, and wakes the game.

import { allowSound } from "./sound.js";

/** In milliseconds. */
const INTERVAL = 16;
/** Axes are watched in steps of this much, so that a worn stick that trembles does not keep the game awake. */
const STEP = 0.1;

/** @type {() => void} */
let wake = () => {};
/** @type {number | undefined} */
let timer;
/** @type {number[]} */
let lastValues = [];

/** @returns {void} */
function look() {
  const pads = navigator.getGamepads().flatMap((pad) => pad ?? []);
  const values = pads.flatMap((pad) => [...pad.axes, ...pad.buttons.map(({ value }) => value)]);
  if (values.length !== lastValues.length || values.some((value, at) => Math.abs(value - lastValues[at]) >= STEP)) {
    lastValues = values;
    allowSound();
    wake();
  }
  clearTimeout(timer);
  timer = pads.length > 0 ? setTimeout(look, INTERVAL) : undefined;
}

/**
 * @param {() => void} listener
 * @returns {void}
 */
export function onGamepad(listener) {
  wake = listener;
}

addEventListener("gamepadconnected", look);
