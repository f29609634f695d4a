// The page's own address, which may hold a level.

/**
 * @param {(link: string) => void} receive
 * @returns {void}
 */
export function onLink(receive) {
  const look = () => location.hash.startsWith("#level=") && receive(location.href);
  addEventListener("hashchange", look);
  look();
}

/** @returns {string} */
export function siteAddress() {
  return location.origin + location.pathname;
}

/** @returns {void} */
export function forgetLink() {
  history.replaceState(null, "", location.pathname + location.search);
}
