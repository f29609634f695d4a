// Keeps the site for use offline. Each release has a folder of its own, so only the page itself can be out of date.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "{{files}}".split(" ");
const PREFIX = `nightmaze ${service.registration.scope} `;
const CACHE = `${PREFIX}{{release}}`;
/** How long a slow network gets to deliver the page before the kept one is used, in milliseconds. */
const PATIENCE = 3000;

/** @returns {Promise<void>} */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await service.skipWaiting();
}

/**
 * The release before this one stays, since a tab that is still open loads its workers from it.
 * @returns {Promise<void>}
 */
async function dropOldReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  if (request.mode !== "navigate" || !kept) {
    return kept ?? (await caches.match(request)) ?? fetch(request);
  }
  // Some hosts redirect index.html, and a browser refuses a page whose redirect it has not followed itself.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual", signal: AbortSignal.timeout(PATIENCE) });
  return fresh.then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : kept),
    () => kept,
  );
}

service.addEventListener("install", (event) => event.waitUntil(keepRelease()));
service.addEventListener("activate", (event) => event.waitUntil(dropOldReleases()));
service.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
