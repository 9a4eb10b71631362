// The service worker, which keeps a copy of the site. The build fills in its name and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `masmorra ${worker.registration.scope} `;
const CACHE = `${PREFIX}{build}`;
const FILES = "{files}".split(" ");

/** A host may say that its files vary by `Origin`, which a script's request has and the copy's had not. */
const ANY_HEADERS = { ignoreVary: true };

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOldCopies().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (request.mode !== "navigate") event.respondWith(caches.match(request, ANY_HEADERS).then((copy) => copy ?? fetch(request)));
  else if (page === new URL(worker.registration.scope).pathname) event.respondWith(storedPage(request));
});

/** The copy before this one stays, for pages that are still open on it. */
async function dropOldCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * The page always comes from a whole copy. The browser fetches a newer one meanwhile, for the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function storedPage(request) {
  return (await caches.match("./", { ...ANY_HEADERS, cacheName: CACHE })) ?? fetch(request);
}
