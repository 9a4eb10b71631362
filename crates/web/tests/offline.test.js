// The offline copy, on a host that says `Vary: Origin` and keeps only its latest build.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SITE, launch } from "./browser.js";

const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const BUILT = readdirSync(SITE, { withFileTypes: true }).find((entry) => entry.isDirectory() && entry.name !== "lab").name;

const browser = await launch();
after(() => browser.close());

/** Serves the built site as if its folder had the name in `build`. */
class Host {
  build = "first";
  isReachable = true;
  /** A file that has not been uploaded yet. */
  missing;
  /** An old `index.html` that a cache in front of the host still gives out. */
  stalePage;
  url;

  async start(test) {
    const server = createServer((request, response) => this.#answer(request, response));
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    test.after(() => {
      server.close();
      server.closeAllConnections();
    });
    this.url = `http://localhost:${server.address().port}${PATH}`;
  }

  #answer(request, response) {
    if (!this.isReachable) return response.destroy();
    const name = new URL(request.url, this.url).pathname.slice(PATH.length) || "index.html";
    const body = this.#read(name);
    if (!body) return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    // Or the browser's own cache could answer in the place of the offline copy.
    response.writeHead(200, { "Content-Type": type, Vary: "Origin", "Cache-Control": "no-store" }).end(body);
  }

  #read(name) {
    if (name === "index.html" || name === "offline.js") {
      const build = (name === "index.html" && this.stalePage) || this.build;
      return readFileSync(join(SITE, name), "utf8").replaceAll(BUILT, build);
    }
    const [folder, file] = name.split("/");
    const isThere = folder === this.build && file && file !== this.missing && existsSync(join(SITE, BUILT, file));
    return isThere ? readFileSync(join(SITE, BUILT, file)) : undefined;
  }
}

/** A host, and a page of a fresh profile that has visited it once. */
async function visitOnce(test) {
  const host = new Host();
  await host.start(test);
  const context = await browser.newContext({ locale: "en-GB" });
  context.setDefaultTimeout(20_000);
  test.after(() => context.close());
  const page = await context.newPage();
  assert.equal(await visit(page, host.url), "first");
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return { host, page };
}

/** Waits for the menu, and gives the name of the build that shows it. */
async function visit(page, url) {
  await page.goto(url);
  await page.getByRole("button", { name: /^so_long/ }).waitFor();
  return (await page.locator("script").getAttribute("src")).split("/")[0];
}

/** Waits for a newer service worker, and gives the state in which its installation ends. */
function nextInstallation(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
    return worker.state;
  });
}

/** Waits until the browser has fetched a build by itself, and has put its service worker in charge. */
async function waitForCopy(page, build) {
  const isInCharge = async (build) => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    const hasCopy = (await caches.keys()).some((name) => name.endsWith(build));
    return hasCopy && !installing && !waiting && active.state === "activated";
  };
  const deadline = Date.now() + 30_000;
  while (!(await page.evaluate(isInCharge, build))) {
    assert.ok(Date.now() < deadline, `no copy of ${build}`);
    await sleep(100);
  }
}

/** The worker's script is the one file that a page asks for only when it needs it. */
async function assertWorkerRuns(page) {
  await page.evaluate(() => {
    const script = new URL("worker.js", document.querySelector("script").src);
    return new Promise((resolve, reject) => {
      const worker = new Worker(script, { type: "module" });
      worker.onerror = (event) => (event instanceof ErrorEvent ? resolve() : reject(new Error("the worker did not load")));
      worker.postMessage(null);
    });
  });
}

test("the site works offline after one visit", async (t) => {
  const { host, page } = await visitOnce(t);
  host.isReachable = false;
  for (const address of ["", "index.html", "?from=friend"]) assert.equal(await visit(page, host.url + address), "first");
  await assertWorkerRuns(page);
});

test("the first visit after a redeploy works, and the next has the new build, also offline", async (t) => {
  const { host, page } = await visitOnce(t);
  host.build = "second";
  assert.equal(await visit(page, host.url), "first");
  await waitForCopy(page, "second");
  await assertWorkerRuns(page);
  host.isReachable = false;
  assert.equal(await visit(page, host.url), "second");
  await assertWorkerRuns(page);
});

test("redeploys that are caught half done do not cost an open page its copy", async (t) => {
  const { host, page } = await visitOnce(t);
  Object.assign(host, { build: "second", missing: "masmorra_bg.wasm" });
  assert.equal(await nextInstallation(page), "redundant");
  assert.equal(await visit(page, host.url), "first");

  Object.assign(host, { build: "third", missing: undefined });
  assert.equal(await nextInstallation(page), "activated");
  await assertWorkerRuns(page);
  assert.equal(await visit(page, host.url), "third");
});

test("an old page from the host's cache is not kept with the new files", async (t) => {
  const { host, page } = await visitOnce(t);
  Object.assign(host, { build: "second", stalePage: "first" });
  await nextInstallation(page);
  assert.equal(await visit(page, host.url), "first");

  host.stalePage = undefined;
  await nextInstallation(page);
  assert.equal(await visit(page, host.url), "second");
});

test("only the last two builds are kept, also when one comes back", async (t) => {
  const { host, page } = await visitOnce(t);
  for (const build of ["second", "first", "third"]) {
    host.build = build;
    await nextInstallation(page);
  }
  const kept = await page.evaluate(() => caches.keys());
  assert.deepEqual(kept.map((name) => name.split(" ").at(-1)), ["first", "third"]);
});
