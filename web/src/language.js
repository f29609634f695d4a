// The page's own words, in the browser's language until the game says which is in use.

import { words } from "./built.js";
import { progress, typing } from "./elements.js";

let current = "en";

/** @returns {string[]} */
export function languages() {
  return [...navigator.languages];
}

/**
 * @param {string} key
 * @returns {string}
 */
export function say(key) {
  return words[current][key] ?? words.en[key];
}

/**
 * @param {string} tag
 * @returns {void}
 */
export function setLanguage(tag) {
  document.documentElement.lang = current = tag;
  for (const element of document.querySelectorAll("[data-message]")) {
    element.textContent = say(element.getAttribute("data-message") ?? "");
  }
  progress.ariaLabel = say("page-loading");
  typing.ariaLabel = say("page-text-field");
}

const kindred = (/** @type {string} */ wanted) =>
  Object.keys(words).filter((tag) => tag.split("-")[0] === wanted.split("-")[0]);
setLanguage(languages().flatMap(kindred)[0] ?? current);
