// The parts of index.html.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
export const typing = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
export const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
export const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
export const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
export const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));
