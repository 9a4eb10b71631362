// What a first visit fetches from masmorra's own server, as the browser counts it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, SITE } from "./browser.js";

/** Runs the server of Cargo's `debug` or `release` build on the built site. */
export async function startServer(profile) {
  const data = mkdtempSync(join(tmpdir(), "masmorra-"));
  const args = ["--listen", "127.0.0.1:0", "--data", data, "--site", SITE];
  const child = spawn(join(ROOT, "target", profile, "masmorra-server"), args, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(child.stdout), "line");
  const stop = async () => {
    child.kill();
    await once(child, "exit");
    rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  };
  return { url: line.replace("listening on ", ""), stop };
}

/** The bytes, with headers, of all that a fresh profile asks for before the menu, and with the solvers that follow it. */
export async function weighFirstVisit(browser, url, encodings) {
  const context = await browser.newContext({ extraHTTPHeaders: { "Accept-Encoding": encodings } });
  const page = await context.newPage();
  await page.goto(url);
  await page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("solvers_bg.wasm")));
  const weights = await page.evaluate(() => {
    const menuAt = performance.getEntriesByName("playable")[0].startTime;
    const all = [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")];
    const weigh = (entries) => entries.reduce((sum, { transferSize }) => sum + transferSize, 0);
    return { beforeMenu: weigh(all.filter(({ startTime }) => startTime < menuAt)), withSolvers: weigh(all) };
  });
  await context.close();
  return weights;
}
