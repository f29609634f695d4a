// A tab sees another's write to localStorage a moment late, and no lock changes that. So each tab says which text its
// write replaced. If two replaced the same text, neither saw the other's write, and the one that is gone is made again.

/** @typedef {{path: string, before: string | null, after: string}} Write `before` is null for a new file. */

const channel = new BroadcastChannel("nightmaze-writes");
/**
 * The text that this tab replaced, for each file that no other tab has written since.
 * @type {Map<string, string | null>}
 */
const replaced = new Map();
/**
 * The text that another tab wrote without having seen this tab's last write.
 * @type {Map<string, string>}
 */
const rivals = new Map();

/**
 * @param {Write} write
 * @returns {void}
 */
export function announceWrite(write) {
  replaced.set(write.path, write.before);
  rivals.delete(write.path);
  channel.postMessage(write);
}

/**
 * @param {(path: string) => void} hear Of each file that this tab and another wrote at the same moment.
 * @returns {void}
 */
export function onRivalWrite(hear) {
  channel.addEventListener("message", (/** @type {MessageEvent<Write>} */ { data: { path, before, after } }) => {
    if (before === replaced.get(path) || before === rivals.get(path)) {
      rivals.set(path, after);
      hear(path);
    } else {
      rivals.delete(path);
    }
    replaced.delete(path);
  });
}

/**
 * @param {string} path
 * @param {string | null | undefined} stored What the file holds now.
 * @returns {boolean} Whether that took the place of this tab's last write. It is true only once.
 */
export function takeRival(path, stored) {
  return rivals.get(path) === stored && rivals.delete(path);
}
