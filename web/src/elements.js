// The parts of index.html.

export const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
export const typing = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
export const announcements = /** @type {HTMLElement} */ (document.getElementById("announcements"));
export const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
export const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
export const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
export const problem = /** @type {HTMLElement} */ (document.getElementById("problem"));
export const reload = /** @type {HTMLElement} */ (document.getElementById("reload"));
export const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("dialog"));
export const dialogWords = /** @type {HTMLElement} */ (document.getElementById("dialog-words"));
export const dialogField = /** @type {HTMLTextAreaElement} */ (document.getElementById("dialog-field"));
export const dialogButtons = /** @type {HTMLElement} */ (document.getElementById("dialog-buttons"));
