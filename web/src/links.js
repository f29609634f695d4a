// The page's own address, which may hold a level.

import { onNewAddress, setAddress } from "./history.js";

/**
 * The game does the reading. This only looks for `level=`, as the game does: decoded, and among a link's letters.
 * @param {string} text
 * @returns {boolean}
 */
function mayHoldLevel(text) {
  const decoded = text.replace(/%(?:25)*([\da-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return decoded.replace(/[^\w#=-]/g, "").includes("level=");
}

/**
 * A `#` that a chat program has encoded leaves the level in the path.
 * @returns {string}
 */
function pathWithoutLevel() {
  const parts = location.pathname.split(/(?=%(?:25)*23)/);
  const first = parts.findIndex(mayHoldLevel);
  return first > 0 ? parts.slice(0, first).join("") : location.pathname;
}

/**
 * @param {(link: string) => void} receive
 * @returns {void}
 */
export function onLink(receive) {
  const look = () => mayHoldLevel(location.href) && receive(location.href);
  onNewAddress(look);
  look();
}

/** @returns {string} The one that the site was built with, if any. A page in a frame has an address that nobody should use. */
export function siteAddress() {
  return document.querySelector("link[rel=canonical]")?.getAttribute("href") ?? location.origin + pathWithoutLevel();
}

/** @returns {void} */
export function forgetLink() {
  const parameters = location.search.slice(1).split("&");
  const query = parameters.filter((parameter) => !mayHoldLevel(parameter)).join("&");
  setAddress(location.origin + pathWithoutLevel() + (query && `?${query}`));
}
