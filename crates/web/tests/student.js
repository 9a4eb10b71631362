// Somebody who uses the lab in Chromium.

import { Visitor } from "./browser.js";

/** A Chromebook's window, less the browser's own bars. */
export const CHROMEBOOK = { viewport: { width: 1366, height: 660 } };
/** Python may take long to start on a busy computer. */
export const PATIENCE = 90_000;

export class Student {
  /** A first visit. The sandbox's worker is the one thing with an address that is not the site's. */
  static async open(test, browser, url, options) {
    const visitor = await Visitor.open(test, browser, url, { ...CHROMEBOOK, expected: /^blob:null\//, ...options });
    visitor.page.context().setDefaultTimeout(PATIENCE);
    return new Student(visitor.page, visitor);
  }

  constructor(page, visitor) {
    this.page = page;
    this.visitor = visitor;
  }

  async secondTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.page.url());
    return new Student(page);
  }

  text(selector) {
    return this.page.locator(selector).innerText();
  }

  /** Waits until this part of the page has these words. */
  shows(selector, words) {
    return this.page.locator(selector).filter({ hasText: words }).waitFor();
  }

  async write(code) {
    await this.page.locator(".cm-content").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(code);
  }

  /** All the code, of which the editor shows only a part. */
  async code() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.click("#download")]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  /** Presses a button, and waits for the end of the task that it starts. */
  async perform(selector) {
    await this.page.locator(selector).first().click();
    await this.page.locator("#stop").waitFor({ state: "hidden" });
  }

  async run(code) {
    await this.write(code);
    await this.perform("#run");
  }

  /** Changes the part of the address after `#`. */
  go(fragment) {
    return this.page.evaluate((fragment) => {
      location.hash = fragment;
      return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
    }, fragment);
  }

  cell(name) {
    return this.page.locator(`#cells [aria-label^="${name}:"]`);
  }
}
