// The service worker, which keeps a copy of the site. The build fills in its name and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `masmorra ${worker.registration.scope} `;
const CACHE = `${PREFIX}{build}`;
const FILES = "{files}".split(" ");
/** How many milliseconds a poor connection gets to bring a newer page before the copy is used. */
const PATIENCE = 1500;

worker.addEventListener("install", (event) => {
  const requests = FILES.map((file) => new Request(file, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)).then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => event.waitUntil(dropOldCopies().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  if (request.mode !== "navigate") event.respondWith(caches.match(request).then((copy) => copy ?? fetch(request)));
  else if (page === new URL(worker.registration.scope).pathname) event.respondWith(newestPage(request));
});

/** The copy before this one stays, for pages that are still open on it. */
async function dropOldCopies() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
}

/**
 * The page comes from the network if it can, so that a link from a newer version opens. Every other file
 * has its version in its address.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const copy = await caches.match("./", { cacheName: CACHE });
  if (!copy) return fetch(request);
  const fresh = fetch(request).then((response) => (response.ok ? response : copy), () => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(() => resolve(copy), PATIENCE))]);
}
