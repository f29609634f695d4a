// Keeps the site for use offline. Each release has a folder of its own, so only the page itself can be out of date.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** `tools/assemble.js` fills this in. The page is here whole, since hosts differ in which address gives it. */
const { release, files, font, page } = /** @type {{release: string, files: string[], font: string, page: string}} */ (
  /** @type {unknown} */ ("{{site}}")
);
/** `src/offline.js` puts the program and the font in the same cache. */
const PREFIX = `nightmaze ${service.registration.scope} `;
const CACHE = PREFIX + release;
/** How long a slow network gets to deliver the page before the kept one is used, in milliseconds. */
const PATIENCE = 3000;

/** @returns {Promise<void>} */
async function keepRelease() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ file) => {
    // A release's files never change, so the copy that the page has just fetched will do.
    const request = new Request(file, { cache: file.startsWith(release) ? "force-cache" : "no-cache" });
    return (await cache.match(file)) ?? cache.add(request);
  };
  await Promise.all(files.map(keep));
  const keptFont = await caches.match(font);
  if (keptFont) {
    await cache.put(font, keptFont);
  } else if (await hadChineseOffline()) {
    await cache.add(font);
  }
  await service.skipWaiting();
}

/** @returns {Promise<boolean>} Whether an earlier release's font was in use. The first ones had it in the program. */
async function hadChineseOffline() {
  const earlier = await Promise.all((await earlierCaches()).map((name) => caches.open(name)));
  const kept = (await Promise.all(earlier.map((cache) => cache.keys()))).flat();
  const readsChinese = navigator.language.startsWith("zh");
  return kept.some(({ url }) => readsChinese || url.includes("/NotoSansSC-"));
}

/** @returns {Promise<string[]>} Their names, oldest first. */
async function earlierCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

/**
 * The release before this one stays, since a tab that is still open loads its workers from it.
 * @returns {Promise<void>}
 */
async function dropOldReleases() {
  await Promise.all((await earlierCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await service.clients.claim();
}

/**
 * @param {Request} request
 * @returns {boolean} A `#` that a chat program has encoded leaves a level in the path.
 */
function isForPage({ mode, url }) {
  const path = url.slice(service.registration.scope.length);
  return mode === "navigate" && /^(index(\.html)?)?($|[?#%])/.test(path);
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  if (!isForPage(request)) {
    const kept = (await caches.match(request, { cacheName: CACHE })) ?? (await caches.match(request));
    return kept ?? fetch(request);
  }
  const kept = new Response(page, { headers: { "Content-Type": "text/html" } });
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
