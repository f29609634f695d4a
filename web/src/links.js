// The page's own address, which may hold a level.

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
  addEventListener("hashchange", look);
  look();
}

/** @returns {string} */
export function siteAddress() {
  return location.origin + pathWithoutLevel();
}

/** @returns {void} */
export function forgetLink() {
  const parameters = location.search.slice(1).split("&");
  const query = parameters.filter((parameter) => !mayHoldLevel(parameter)).join("&");
  history.replaceState(null, "", siteAddress() + (query && `?${query}`));
}
