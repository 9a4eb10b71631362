// One game of each kind in Firefox and in WebKit, by real keys and clicks.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LEVEL_1, serve } from "./browser.js";
import { Firefox, TIMEOUT, WebKit } from "./engines.js";

/** A little longer than the game takes two taps for one gesture. */
const DOUBLE_TAP = 420;

const site = await serve();
after(site.stop);

class Player {
  constructor(browser) {
    this.browser = browser;
  }

  async keys(keys) {
    for (const key of keys) await this.browser.press(key);
  }

  /** Clicks buttons, by their accessible names. */
  async click(...names) {
    for (const name of names) {
      await sleep(DOUBLE_TAP);
      await this.browser.clickButton(name);
    }
  }

  /** Clicks a cell of a board that is shown whole, and is `columns` cells wide. */
  async clickCell(x, y, columns) {
    await sleep(DOUBLE_TAP);
    const box = await this.browser.evaluate(() => document.querySelector("#picture").getBoundingClientRect().toJSON());
    const side = box.width / columns;
    await this.browser.clickAt(box.x + (x + 0.5) * side, box.y + (y + 0.5) * side);
  }

  async moves() {
    const status = await this.browser.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return document.querySelector("header").innerText;
    });
    return Number(/Moves (\d+)/.exec(status)[1]);
  }

  /** Waits until the page has these words, on show or for a screen reader. */
  async reads(words) {
    const text = await poll(
      () => this.browser.evaluate(() => document.body.textContent.replace(/\s+/g, " ")),
      (text) => text.includes(words),
    );
    assert.ok(text.includes(words), `no "${words}" in: ${text}`);
  }
}

/** Reads a value until it is as wanted or time is up, and gives the last. */
async function poll(read, isWanted) {
  const deadline = Date.now() + TIMEOUT;
  for (;;) {
    const value = await read();
    if (isWanted(value) || Date.now() > deadline) return value;
    await sleep(50);
  }
}

/** The page thinks by itself if its worker fails, so the computer's move alone does not show that the worker ran. */
function countWorkerReplies() {
  window.workerReplies = 0;
  window.Worker = class extends Worker {
    constructor(script, options) {
      super(script, options);
      if (script.pathname.endsWith("/worker.js")) this.addEventListener("message", () => window.workerReplies++);
    }
  };
}

const GAMES = {
  async "level 1 of so_long is won by keys"(player) {
    await player.click("so_long", "Campaign 0/12");
    await player.keys(["Enter"]);
    for (const [index, key] of [...LEVEL_1].entries()) {
      await player.keys(key);
      // On a busy machine a key stays down long enough to walk on.
      while ((await player.moves()) > index + 1) await player.keys("u");
    }
    await player.reads("You reached the door in 14 moves.");
  },

  async "the computer answers from a worker in 18 Ghosts"(player) {
    await player.browser.evaluate(countWorkerReplies);
    await player.click("18 Ghosts", "Two players", "Close");
    await player.keys([..."Ana", "Enter", "ArrowRight", "Enter"]);
    await player.reads("Ana, place a ghost");
    await player.clickCell(2, 2, 5);
    const replies = await poll(
      () => player.browser.evaluate(() => window.workerReplies),
      (replies) => replies >= 2,
    );
    assert.equal(replies, 2, "the second player places two ghosts");
    await player.reads("Ana, place a ghost");
  },

  async "the first mine is won with the mouse"(player) {
    await player.click("Wumpus World", "The first mine");
    await player.reads("Here, in a1");
    const steps = [[1, 0, "Here, in b1"], [1, 1, "Here, in b2"], [1, 2, "Here, in b3"], [1, 2, "Gold taken"], [0, 0, "Here, in a1"], [0, 0, "with the gold!"]];
    for (const [x, y, words] of steps) {
      await player.clickCell(x, y, 4);
      await player.reads(words);
    }
  },
};

for (const Engine of [Firefox, WebKit]) {
  test(Engine.name, async (t) => {
    const browser = new Engine();
    await browser.start(t);
    for (const [name, play] of Object.entries(GAMES)) {
      await t.test(name, async () => {
        await browser.open(site.url);
        await play(new Player(browser));
        assert.deepEqual(await browser.faults(), []);
      });
    }
  });
}
