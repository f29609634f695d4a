// The page's part in keeping the site for use offline. The rest is the service worker's.

const SITE = new URL("..", import.meta.url);
const RELEASE = new URL(import.meta.url).pathname.split("/").at(-2);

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
 * A browser offers this only to a site on HTTPS or on loopback, and may forbid it. The game plays on without.
 * @returns {void}
 */
export function startServiceWorker() {
  Promise.all(keeping)
    .then(() => navigator.serviceWorker.register(new URL("service-worker.js", SITE)))
    .catch(console.warn);
}
