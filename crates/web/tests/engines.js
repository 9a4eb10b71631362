// The system's Firefox and WebKitGTK, behind one set of methods. Playwright needs its own builds of both.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

/** The longest wait for anything, in milliseconds. */
export const TIMEOUT = 30_000;
const WINDOW = { width: 1280, height: 800 };

/** Puppeteer speaks WebDriver BiDi to Firefox itself. Selenium would need geckodriver, which Debian lacks. */
export class Firefox {
  #page;
  #faults = [];

  get page() {
    return this.#page;
  }

  /** The environment variable FIREFOX can name the program. */
  async start(test) {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: process.env.FIREFOX ?? findProgram("firefox-esr", "firefox"),
      // With no names to look up, it cannot reach Mozilla's services. It knows localhost without asking.
      extraPrefsFirefox: { "network.dns.disabled": true, "intl.accept_languages": "en-GB" },
      defaultViewport: WINDOW,
    });
    test.after(() => browser.close());
    [this.#page] = await browser.pages();
    this.#page.setDefaultTimeout(TIMEOUT);
    this.#page.on("console", (message) => message.type() === "error" && this.#faults.push(message.text()));
    this.#page.on("pageerror", (error) => this.#faults.push(error.message));
  }

  open(url) {
    this.#faults = [];
    return this.#page.goto(url);
  }

  /** What has gone wrong in the page since it was opened. */
  async faults() {
    return this.#faults;
  }

  evaluate(script) {
    return this.#page.evaluate(script);
  }

  async clickButton(name) {
    const button = await this.#page.waitForSelector(`aria/${name}[role="button"]`);
    await button.click();
  }

  clickAt(x, y) {
    return this.#page.mouse.click(x, y);
  }

  /** @param {string} key a character, or a name as in `KeyboardEvent.key` */
  press(key) {
    return this.#page.keyboard.press(key);
  }
}

/** Of the drivers, only Selenium speaks the classic WebDriver that WebKitGTK has. */
export class WebKit {
  #driver;

  async start(test) {
    const servers = [];
    test.after(async () => {
      try {
        await this.#driver?.quit();
      } finally {
        for (const server of servers) server.kill();
      }
    });

    // WebKitGTK has no headless mode.
    const xvfb = spawn(findProgram("Xvfb"), ["-displayfd", "1", "-screen", "0", "1600x1200x24"], { stdio: ["ignore", "pipe", "ignore"] });
    servers.push(xvfb);
    const [display] = await once(createInterface(xvfb.stdout), "line", { signal: AbortSignal.timeout(TIMEOUT) });

    const port = await findFreePort("127.0.0.1");
    const env = { ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11", LC_ALL: "C.UTF-8" };
    servers.push(spawn(findProgram("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" }));
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, TIMEOUT);

    this.#driver = await new Builder().disableEnvironmentOverrides().usingServer(url).forBrowser("MiniBrowser").build();
    await this.#driver.manage().window().setRect(WINDOW);
  }

  /** Classic WebDriver has no events, so the page collects its own faults. One while it loads keeps the game from starting. */
  async open(url) {
    await this.#driver.get(url);
    await this.evaluate(() => {
      const faults = (window.faults = []);
      console.error = (...parts) => faults.push(parts.join(" "));
      addEventListener("error", (event) => faults.push(event.message));
      addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
      addEventListener("securitypolicyviolation", (event) => faults.push(`refused by ${event.violatedDirective}`));
    });
  }

  /** What has gone wrong in the page since it was opened. */
  faults() {
    return this.evaluate(() => window.faults);
  }

  evaluate(script) {
    return this.#driver.executeScript(script);
  }

  async clickButton(name) {
    const button = await this.#driver.wait(() => this.#findButton(name), TIMEOUT, `no button ${name}`);
    await button.click();
  }

  clickAt(x, y) {
    return this.#driver.actions().move({ x: Math.round(x), y: Math.round(y), duration: 0 }).click().perform();
  }

  /** @param {string} key a character, or a name as in `KeyboardEvent.key` */
  press(key) {
    const named = { Enter: Key.RETURN, Escape: Key.ESCAPE, ArrowRight: Key.ARROW_RIGHT };
    return this.#driver.actions().sendKeys(named[key] ?? key).perform();
  }

  /** WebDriver cannot search by role and name, but tells those of an element. */
  async #findButton(name) {
    const shown = await this.evaluate(() => [...document.querySelectorAll("button")].filter((button) => button.checkVisibility()));
    for (const button of shown) {
      // It has no name if the screen has changed meanwhile.
      const found = await button.getAccessibleName().catch(() => undefined);
      if (found === name && (await button.getAriaRole()) === "button") return button;
    }
  }
}

function findProgram(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = paths.find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not installed; .ci/run names the packages`);
  return found;
}
