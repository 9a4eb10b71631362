// The service worker, which keeps a copy of the site. The build fills in its name and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `masmorra ${worker.registration.scope} `;
const BUILD = "{build}";
const CACHE = PREFIX + BUILD;
const FILES = "{files}".split(" ");

/** A host may say that its files vary by `Origin`, which a script's request has and the copy's had not. */
const ANY_HEADERS = { ignoreVary: true };

worker.addEventListener("install", (event) => event.waitUntil(makeCopy().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(dropOldCopies().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const page = new URL(request.url).pathname.replace(/index\.html$/, "");
  // What the server says of itself and its games is never copied, and a stream must not keep this worker busy.
  if (/\/(api\/(games.*|events)|server\.json)$/.test(page)) return;
  if (request.mode !== "navigate") event.respondWith(caches.match(request, ANY_HEADERS).then((copy) => copy ?? fetch(request)));
  else if (page === new URL(worker.registration.scope).pathname) event.respondWith(storedPage(request));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showPage());
});

async function showPage() {
  const pages = await worker.clients.matchAll({ type: "window" });
  const page = pages.find(({ url }) => !url.includes("/lab/"));
  await (page ? page.focus() : worker.clients.openWindow(worker.registration.scope));
}

/** A copy is whole or is not made. If it fails, the browser keeps the one before and tries again at the next visit. */
async function makeCopy() {
  // Copies are ordered by age, so a build that comes back must not take its old place.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
    // The page keeps its address, so a cache in front of the host may still give out that of another build.
    const page = await cache.match("./", ANY_HEADERS);
    const html = await page?.text();
    if (!html?.includes(`${BUILD}/`)) throw new Error("the page belongs to another build");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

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
