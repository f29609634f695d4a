// Waiting for something that the game can start without.

/**
 * @param {Promise<unknown>} awaited
 * @param {number} milliseconds
 * @returns {Promise<unknown>} Settled when `awaited` is, or when that time is up.
 */
export function waitAtMost(awaited, milliseconds) {
  return Promise.race([awaited, new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}
