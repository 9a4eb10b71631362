// A student's work in the lab: how it is kept and shared, and what a link's code cannot reach.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";
import { Firefox } from "./engines.js";
import { PATIENCE, Student } from "./student.js";

const [browser, site] = [await launch(), await serve()];
const LAB = `${site.url}lab/`;
after(async () => {
  await browser.close();
  site.stop();
});

const RELEASED = JSON.parse(readFileSync(new URL("fixtures/lab-v1.json", import.meta.url), "utf8"));

/** A server on this computer that only notes who comes. */
async function listener(test) {
  const server = createServer((_request, response) => response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end());
  const noted = { connections: 0 };
  server.on("connection", () => noted.connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  test.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return Object.assign(noted, { url: `http://127.0.0.1:${server.address().port}/` });
}

/** Runs in the sandbox's worker, with more than Python is given. Returns what it could reach. */
async function reach(url) {
  const event = (target, success) => new Promise((resolve, reject) => Object.assign(target, { [success]: resolve, onerror: reject }));
  const ways = {
    fetch: () => Object.getPrototypeOf(Object.getPrototypeOf(self)).fetch.call(self, url),
    request: () => {
      const request = new XMLHttpRequest();
      request.open("GET", url, false);
      request.send();
    },
    socket: () => event(new WebSocket(url.replace("http", "ws")), "onopen"),
    module: () => import(url),
    caches: () => caches.keys(),
    database: () => event(indexedDB.open("any"), "onsuccess"),
  };
  const results = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return { origin: self.origin, reached: Object.keys(ways).filter((_, index) => results[index].status === "fulfilled") };
}

test("work is kept", async (t) => {
  const student = await Student.open(t, browser, LAB);
  const { page } = student;
  const restore = async (place) => {
    await page.click("#versions");
    await page.locator("#version-list button").nth(place).click();
  };

  await t.test("what version 1 stored opens whole", async () => {
    await page.evaluate((storage) => Object.assign(localStorage, storage), RELEASED.storage);
    await page.reload();
    assert.match(await student.code(), /# my own/);
    assert.match(await student.text("#stage option[value='1']"), /passed/);
    await restore(0);
    assert.equal(await student.code(), "# an earlier one\n");
    await page.selectOption("#stage", "2");
    await student.shows("#editor", "# stage two, à minha maneira");
    await page.goBack();
    await student.shows("#editor", "# an earlier one");
  });

  await t.test("neither of two tabs loses what was typed in it", async () => {
    await student.write("# first tab\n");
    const other = await student.secondTab();
    await other.shows("#editor", "# first tab");
    await other.write("# second tab\n");
    await student.shows("#editor", "# second tab");
    await restore(0);
    await other.shows("#editor", "# first tab");
    await other.page.close();
    await restore(0);
    assert.equal(await student.code(), "# second tab\n");
  });

  await t.test("what another release stored meanwhile is put by, not written over", async () => {
    await page.evaluate(() => localStorage.setItem("masmorra-lab/code/own", '{"version":2,"files":["newer"]}'));
    await student.write("# mine\n");
    await restore(0);
    assert.match(await student.code(), /newer/);
  });

  await t.test("a file opens however it was saved, and what it displaced is kept", async () => {
    await student.write("# displaced\n");
    await page.setInputFiles("#file", { name: "a.py", mimeType: "text/plain", buffer: Buffer.from("\ufeff# olá\r\nx = 1\r\n", "utf16le") });
    await student.shows("#editor", "x = 1");
    assert.equal(await student.code(), "# olá\nx = 1\n");
    await page.setInputFiles("#file", { name: "a.zip", mimeType: "application/zip", buffer: Buffer.from("PK\x03\x04\0\0") });
    await student.shows("#status", "a.zip is not a text file");
    await restore(0);
    assert.equal(await student.code(), "# displaced\n");
  });

  await t.test("a faulty link says so, and shows the reader's own code", async () => {
    const links = [[`code=${RELEASED.link.slice(0, -9)}`, "damaged"], ["stage=7", "does not have"], ["worlds=big", "no kind of mine"], ["worlds=99x99", "at most 16"], ["seed=-1", "whole number"], ["count=0", "from 1 to"]];
    for (const [fragment, complaint] of links) {
      await student.go(fragment);
      await student.shows("#status", complaint);
      await student.shows("#editor", "# displaced");
    }
  });

  await t.test("a browser that keeps nothing is owned up to", async () => {
    await page.evaluate(() => (Storage.prototype.setItem = () => JSON.parse("")));
    await student.write("# unsaved\n");
    await page.locator("#not-kept").waitFor();
    await student.go("stage=3");
    await student.go("stage=");
    assert.equal(await student.code(), "# unsaved\n");
  });
});

test("a link's code waits to be run, replaces nothing and reaches nothing; and the lab works offline", async (t) => {
  const [host, outside] = [await serve(), await listener(t)];
  t.after(host.stop);
  const expected = new RegExp(`^blob:null/|${outside.url.slice(5)}|Content Security Policy`);
  const student = await Student.open(t, browser, `${host.url}lab/#code=${RELEASED.link}`, { expected });
  const { page } = student;
  await student.shows("#editor", "# from a link, with ç");
  await page.click("#own-code");
  await page.locator("#from-link").waitFor({ state: "hidden" });

  await student.write("import js\nprint([name for name in dir(js) if hasattr(js, name) and name in ('fetch', 'self', 'eval')])\ndef act(view):\n    return 1 / 0\n");
  await page.click("#share");
  const link = await page.inputValue("#link");
  await page.keyboard.press("Escape");
  await student.write("# my own\n");
  await page.goto(link);
  await page.reload();
  await student.shows("#status", "Python is ready.");
  assert.ok(await page.isVisible("#from-link"));
  assert.match(await student.text("#heading"), /^Choose Run/);
  await student.perform("#run");
  assert.match(await student.text("#printed"), /^\[\]\n/);
  await student.write("# changed\n");

  assert.deepEqual(await page.workers().at(-1).evaluate(reach, outside.url), { origin: "null", reached: [] });
  assert.equal(outside.connections, 0);
  await page.click("#own-code");
  await student.shows("#editor", "# my own");

  // A worker is active once its copy is whole. A page that was reloaded just then may not be in its charge.
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  host.stop();
  await page.goto(`${host.url}lab/?lang=pt#stage=1`);
  await student.perform("#test");
  assert.match(await student.text("#status"), /^Testes aprovados/);
});

test("Firefox runs, interrupts and scores an agent, and keeps it from the network", async (t) => {
  const [firefox, outside] = [new Firefox(), await listener(t)];
  await firefox.start(t);
  await firefox.open(`${LAB}#count=50`);
  const { page } = firefox;
  page.setDefaultTimeout(PATIENCE);
  const shows = (id, words) => page.waitForFunction((id, words) => document.getElementById(id).textContent.includes(words), {}, id, words);
  const run = async (code) => {
    await page.focus(".cm-content");
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.type(code);
    await firefox.clickButton("Run");
  };

  await shows("status", "Python is ready.");
  await firefox.clickButton("Score");
  await shows("scores", "50 worlds of 4x4 classic");
  await firefox.clickButton("Run");
  await shows("heading", "Action 2 of");
  await run("while True: pass");
  await shows("alerts", "no action in 5 s");
  await shows("status", "line 1");
  assert.deepEqual(await firefox.faults(), []);

  // The driver cannot enter the worker, so the sandbox's own frame is handed another script.
  const found = await page.evaluate(
    (script) =>
      new Promise((resolve) => {
        const frame = document.querySelector("iframe").cloneNode();
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(data);
        frame.onload = () => frame.contentWindow.postMessage({ parts: { script } }, "*", [port2]);
        document.body.append(frame);
      }),
    `onmessage = async ({ ports }) => ports[0].postMessage(await (${reach})("${outside.url}"));`,
  );
  assert.deepEqual(found, { origin: "null", reached: [] });
  assert.equal(outside.connections, 0);
});
