// The page's own dialog. A browser allows some things only to a real button or field, and not to one on the canvas.

import { dialog, dialogButtons, dialogField, dialogWords } from "./elements.js";
import { followDepth } from "./history.js";
import { say } from "./language.js";
import { focusGame } from "./reader.js";

/**
 * @param {string} key Of its label.
 * @param {() => void} act
 * @returns {HTMLButtonElement}
 */
function button(key, act) {
  const element = Object.assign(document.createElement("button"), { textContent: say(key) });
  element.addEventListener("click", () => {
    dialog.close();
    act();
  });
  return element;
}

/**
 * @param {string} key Of its words.
 * @param {Record<string, () => void>} answers What each button does, by the key of its label.
 * @param {{text: string, readOnly: boolean}} [field]
 * @returns {void}
 */
export function ask(key, answers, field) {
  // Moving the focus sends events to the game, which may be in the middle of a frame.
  setTimeout(() => {
    dialogWords.textContent = say(key);
    Object.assign(dialogField, { hidden: !field, value: field?.text ?? "", readOnly: field?.readOnly });
    const buttons = Object.entries({ ...answers, "page-close": () => {} }).map(([label, act]) => button(label, act));
    dialogButtons.replaceChildren(...buttons);
    dialog.showModal();
    dialogField.select();
    followDepth();
  });
}

// A tap can undo the selecting, and what is pasted must not be mixed with what the field offered.
dialogField.addEventListener("paste", () => dialogField.select());
dialog.addEventListener("close", () => {
  focusGame();
  followDepth();
});
