// Real Chromium on the built site, which is served under a path as a static host would serve it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const SITE = join(ROOT, "target/site");
const SHOTS = join(ROOT, "target/site-screenshots");
const PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const PHONE = { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

export function fixture(name) {
  return readFileSync(join(ROOT, "crates/masmorra/tests/fixtures", name), "utf8");
}

/** Runs the native program. */
export function masmorra(...args) {
  return execFileSync(join(ROOT, "target/debug/masmorra"), args, { encoding: "utf8", stdio: "pipe" }).trim();
}

/** Starts a browser, which the environment variable CHROMIUM can name. */
export function launch() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? found.find((path) => existsSync(path)) });
}

export async function serve() {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const file = join(SITE, pathname.slice(PATH.length) || "index.html");
    if (!pathname.startsWith(PATH) || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(readFileSync(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { url: `http://localhost:${server.address().port}${PATH}`, stop };
}

/** A visitor with a fresh profile. It fails its test on a console error or warning, or a request to another site. */
export class Visitor {
  static async open(test, browser, url, { prepare, ...options } = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ viewport: { width: 1152, height: 760 }, locale: "en-GB", ...options });
    context.setDefaultTimeout(20_000);
    const faults = [];
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    const page = (visitor.page = await context.newPage());
    page.on("console", (message) => ["error", "warning"].includes(message.type()) && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.stack));
    context.on("request", (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
    if (prepare) await page.addInitScript(prepare);
    await page.goto(url);
    await page.locator("#picture").waitFor();
    return visitor;
  }

  /** Presses a key for each character. `\n` is Enter, `\x1b` Escape and `>` Right. */
  async keys(keys) {
    for (const key of keys) await this.page.keyboard.press({ "\n": "Enter", "\x1b": "Escape", ">": "ArrowRight" }[key] ?? key);
  }

  /** Waits until a screen reader has been told this. */
  hears(words) {
    return this.#waitFor("#news", words);
  }

  /** The same, for the text that it reads on request. */
  reads(words) {
    return this.#waitFor("#details", words);
  }

  async #waitFor(selector, words) {
    const region = this.page.locator(selector);
    await region.filter({ hasText: words }).waitFor({ state: "attached" }).catch(async () => {
      assert.fail(`no "${words}" in: ${await region.textContent()}`);
    });
  }

  tap(name) {
    return this.page.getByRole("button", { name, exact: true }).tap();
  }

  async share() {
    await this.page.locator("#share").click();
    const link = await this.page.locator("#link").inputValue();
    assert.equal(this.page.url(), link);
    await this.page.keyboard.press("Escape");
    await this.page.waitForURL((url) => !url.hash);
    return link;
  }

  /** Leaves a picture in target/site-screenshots, for a person to look at. */
  async shoot(name) {
    mkdirSync(SHOTS, { recursive: true });
    await this.page.screenshot({ path: join(SHOTS, `${name}.png`) });
  }
}
