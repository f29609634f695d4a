// The page's part in keeping the site for use offline. The rest is the service worker's.

import { waitAtMost } from "./waiting.js";

const SITE = new URL("..", import.meta.url);
const RELEASE = new URL(import.meta.url).pathname.split("/").at(-2);
/** How long the game waits for a slow disk, in milliseconds. */
const PATIENCE = 300;

/** @type {Promise<void>[]} */
const keeping = [];

/**
 * Puts a file where the service worker would, which then need not fetch it a second time.
 * @param {URL} address
 * @param {Blob} contents
 * @returns {void}
 */
export function keepOffline(address, contents) {
  const keep = async () => {
    const cache = await caches.open(`nightmaze ${SITE} ${RELEASE}`);
    if (!(await cache.match(address))) {
      await cache.put(address, new Response(contents));
    }
  };
  keeping.push(keep().catch(console.warn));
}

/**
 * A file that could not be read may be a bad copy in a cache, which would otherwise be used for ever.
 * @param {URL} address
 * @returns {Promise<void>}
 */
export async function forget(address) {
  for (const name of await caches.keys()) {
    await (await caches.open(name)).delete(address);
  }
}

/**
 * A browser offers this only to a site on HTTPS or on loopback, and may forbid it. The game plays on without.
 * @returns {Promise<void>} Settled once the browser has been asked.
 */
export async function startServiceWorker() {
  await waitAtMost(Promise.all(keeping), PATIENCE);
  Promise.all(keeping)
    .then(() => navigator.serviceWorker.register(new URL("service-worker.js", SITE)))
    .catch(console.warn);
  // So that this runs before the game takes the page's thread.
  await new Promise((resolve) => setTimeout(resolve));
}
