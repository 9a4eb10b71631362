// The browser's part of `cargo xtask bench web`. Its argument is a task for the engine.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { PHONE, SITE, launch, serve } from "./browser.js";
import { weighFirstVisit } from "./first-visit.js";
import { Server } from "./server.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (name, figure) => console.log(`  ${name.padEnd(36)}${figure}`);
const [browser, site] = [await launch(), await serve()];

async function open(options) {
  const page = await (await browser.newContext(options)).newPage();
  await page.goto(site.url);
  await page.locator("#picture").waitFor();
  return page;
}

const kilobytes = (bytes) => `${Math.round(bytes / 1000)} kB`;
const server = await new Server("release").start();
for (const encoding of ["br", "gzip"]) {
  const { beforeMenu, withSolvers } = await weighFirstVisit(browser, server.url, encoding);
  report(`before the menu, by ${encoding}`, `${kilobytes(beforeMenu)}, and ${kilobytes(withSolvers)} with the solvers`);
}
await server.remove();
const labFiles = readdirSync(join(SITE, "lab"), { recursive: true }).filter((name) => name.endsWith(".gz"));
report("the lab, gzipped", kilobytes(labFiles.reduce((sum, name) => sum + statSync(join(SITE, "lab", name)).size, 0)));

const loads = [];
for (let run = 0; run < 7; run++) {
  const page = await open();
  loads.push(await page.evaluate(() => performance.getEntriesByName("playable")[0].startTime));
  await page.context().close();
}
report("playable, in a fresh profile", `${Math.round(median(loads))} ms`);

for (const [name, options] of [["1280x800", { viewport: { width: 1280, height: 800 } }], ["a phone, 1170x1992", PHONE]]) {
  const page = await open(options);
  // The last level, with its nine Octoroks, in real time.
  for (const key of ["Enter", "Enter", "a", "Enter", " "]) await page.keyboard.press(key);
  const frames = await page.evaluate(async () => {
    const [original, costs] = [requestAnimationFrame, []];
    window.requestAnimationFrame = (draw) =>
      original((time) => {
        const start = performance.now();
        draw(time);
        costs.push(performance.now() - start);
      });
    await new Promise((resolve) => setTimeout(resolve, 4000));
    return costs;
  });
  report(name, `${Math.round(frames.length / 4)} frames a second, ${median(frames).toFixed(1)} ms of script each`);
  await page.context().close();
}

const page = await open();
const times = await page.evaluate(async (task) => {
  const main = document.querySelector("script").src;
  const module = await WebAssembly.compile(await (await fetch(new URL("solvers_bg.wasm", main))).arrayBuffer());
  const [worker, times] = [new Worker(new URL("worker.js", main), { type: "module" }), []];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    worker.postMessage({ module, task });
    await new Promise((resolve) => (worker.onmessage = resolve));
    times.push(performance.now() - start);
  }
  return times;
}, process.argv[2]);
report("the engine's action, in a worker", `${Math.round(median(times))} ms`);

await page.context().close();

const [starts, scorings] = [[], []];
for (let run = 0; run < 5; run++) {
  const lab = await (await browser.newContext()).newPage();
  await lab.goto(`${site.url}lab/`);
  const ready = await lab.waitForFunction(() => performance.getEntriesByName("ready")[0]?.startTime, null, { polling: 200 });
  starts.push(await ready.jsonValue());
  scorings.push(
    await lab.evaluate(async () => {
      const start = performance.now();
      document.querySelector("#score").click();
      await new Promise((resolve) => new MutationObserver(resolve).observe(document.querySelector("#scores"), { childList: true }));
      return performance.now() - start;
    }),
  );
  await lab.context().close();
}
report("the lab is ready, in a new profile", `${Math.round(median(starts))} ms`);
report("it scores the starter, 1000 worlds", `${Math.round(median(scorings))} ms`);

await browser.close();
site.stop();
