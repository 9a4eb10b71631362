import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { FIRST_MINE, LEVEL_1, Visitor, fixture, launch, masmorra, serve } from "./browser.js";

const [browser, site, folder] = [await launch(), await serve(), mkdtempSync(join(tmpdir(), "masmorra-"))];
after(async () => {
  await browser.close();
  site.stop();
  rmSync(folder, { recursive: true });
});

const visit = (t, options, url = site.url) => Visitor.open(t, browser, url, options);
const result = (source) => JSON.parse(masmorra("replay", source, "--json"));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const linkTo = (name, text) => masmorra("link", file(name, text), "--site", site.url);

/** The keys that play the recorded game of 18 Ghosts. */
function ghostsKeys() {
  let [x, y, keys] = [2, 2, ""];
  const walk = (steps, back, forth) => (steps < 0 ? back : forth).repeat(Math.abs(steps));
  for (const action of fixture("ghosts-v1.record").split("actions")[1].split(/\s+/)) {
    if (action.startsWith("+")) keys += "rby".indexOf(action[1]) + 1;
    for (const [, column, row] of action.matchAll(/([a-e])([1-5])/g)) {
      const to = ["abcde".indexOf(column), row - 1];
      keys += `${walk(to[0] - x, "a", "d")}${walk(to[1] - y, "w", "s")} `;
      [x, y] = to;
    }
    // It starts a fight between a player's own ghosts, and otherwise does nothing.
    if (/^[a-e]\d[a-e]\d$/.test(action)) keys += "x";
  }
  return keys;
}

test("so_long is won by keys, with sound, and the medal lasts", async (t) => {
  const prepare = () => {
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.heard = (window.heard ?? 0) + this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.apply(this, args);
    };
  };
  const player = await visit(t, { prepare });
  await player.reads("so_long");
  await player.keys(`\n\n\n${LEVEL_1}`);
  await player.reads("Gold: the par is 14.");
  assert.ok((await player.page.evaluate(() => window.heard)) >= LEVEL_1.length);
  await player.page.reload();
  await player.reads("so_long");
  await player.keys("\n\na");
  await player.reads("Best 14.");
});

test("each screen's tune loops, and stops when the music is turned off", async (t) => {
  const prepare = () => {
    window.tunes = new Set();
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...args) {
      if (this.loop && this.buffer.getChannelData(0).some((sample) => sample !== 0)) window.tunes.add(this);
      start.apply(this, args);
    };
    AudioBufferSourceNode.prototype.stop = function (...args) {
      window.tunes.delete(this);
      stop.apply(this, args);
    };
  };
  const player = await visit(t, { prepare });
  const playingOtherThan = async (length) => {
    const other = (length) => window.tunes.size === 1 && [...window.tunes].find((tune) => tune.buffer.length !== length)?.buffer.length;
    return (await player.page.waitForFunction(other, length)).jsonValue();
  };
  await player.keys("s");
  const title = await playingOtherThan(0);
  await player.press("Wumpus World", "The first mine");
  const mine = await playingOtherThan(title);
  await player.keys("\x1b\x1b");
  assert.equal(await playingOtherThan(mine), title);
  await player.press("Settings");
  await player.set("Music", "off");
  await player.page.waitForFunction(() => window.tunes.size === 0);
});

test("a daily game follows the visitor's own date, and its result is copied with a link that leads back", async (t) => {
  const player = await visit(t, { timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });
  await player.page.clock.setFixedTime(new Date("2027-01-14T20:00:00Z"));
  await player.press("Daily games");
  await player.reads("2027-01-15");
  await player.press("Daily mine");
  await player.keys("cc\x1b");
  await player.press("Share results", "Copy");
  await player.reads("Copied");
  const lines = (await player.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.deepEqual(lines, ["masmorra 2027-01-15", "🟥 Wumpus World: lost, -1 point", `${site.url}#daily`]);

  const friend = await Visitor.open(t, browser, lines[2]);
  await friend.reads("Daily puzzle");
  await friend.page.goBack();
  await friend.reads("Settings");
});

test("18 Ghosts is won by keys, and the native program reads its link as the same game", async (t) => {
  const player = await visit(t);
  await player.press("18 Ghosts", "Two players", "close");
  await player.page.keyboard.type("Inês\nRui\n");
  await player.keys(ghostsKeys());
  await player.reads("Inês wins!");
  assert.deepEqual(result(await player.share()), result(file("ghosts", fixture("ghosts-v1.record"))));
  await player.keys("v");
  await player.reads("Review: ");
});

test("the mine is won with the mouse, and goes on after a reload", async (t) => {
  const player = await visit(t);
  const click = async (column, row, button = "left") => {
    const { x, y } = await player.cell(column, row, 4);
    await player.pause();
    await player.page.mouse.click(x, y, { button });
  };
  await player.press("Wumpus World", "The first mine");
  await player.reads("Here, in a1");
  await click(1, 0);
  await player.reads("Here, in b1. Breeze");
  await click(2, 0, "right");
  await player.page.reload();
  await player.reads("Continue");
  await player.keys("\nd");
  await player.reads("You flagged that cell");
  for (const [column, row, words] of [[1, 1, "in b2"], [1, 2, "in b3"], [1, 2, "Gold taken"], [0, 0, "Here, in a1"], [0, 0, "with the gold!"]]) {
    await click(column, row);
    await player.reads(words);
  }
});

test("a seed gives the same mines as in the native program", async (t) => {
  const player = await visit(t, { prepare: () => (crypto.getRandomValues = (array) => array.fill(4242)) });
  await player.keys("ss\ns\n");
  await player.reads("Seed 4242");
  for (const seed of ["4242", "4243"]) {
    masmorra("replay", await player.share(), "--record", join(folder, "from-browser"));
    const world = masmorra("wumpus", "generate", "--size", "6", "--difficulty", "normal", "--seed", seed);
    const cells = (text) => text.split("\n").filter((line) => /^[EPWG. ]+$/.test(line));
    assert.equal(cells(world).length, 6);
    assert.deepEqual(cells(readFileSync(join(folder, "from-browser"), "utf8")), cells(world));
    await player.keys("ccn");
  }
});

test("the native program's records replay to the same ends", async (t) => {
  for (const [game, ending] of [["solong", "in 54 moves"], ["wumpus", "Final score: 1989"], ["ghosts", "Inês wins!"]]) {
    const viewer = await visit(t, {}, linkTo(game, fixture(`${game}-v1.record`)));
    await viewer.keys("e");
    await viewer.reads(ending);
  }
});

test("two people in fresh profiles play by sending links, and names stay text", async (t) => {
  const name = "<img src=x>&amp;";
  const one = await visit(t);
  await one.press("18 Ghosts", "Two players", "close");
  await one.page.keyboard.type(`${name}\nRui\n `);
  const other = await visit(t, { locale: "pt-BR" }, await one.share());
  await other.reads("Última jogada: pôr em c3");
  await other.keys("a a ");
  await one.page.goto(await other.share());
  await one.reads(`${name}, place a ghost`);
  assert.equal(await one.page.locator("img").count(), 0);
  assert.equal(await other.page.locator("html").getAttribute("lang"), "pt");
  await one.page.reload();
  await one.reads(`18 Ghosts: ${name} v Rui`);
});

test("a damaged, oversized or newer link says so", async (t) => {
  const link = linkTo("game", fixture("ghosts-v1.record"));
  const cases = [[link.slice(0, -20), "damaged"], [link + "A".repeat(40_000), "too large"], [link.replace("#m1", "#m2"), "newer"]];
  for (const [url, words] of cases) await (await visit(t, {}, url)).reads(words);
});

test("the engine thinks in a worker, also offline", async (t) => {
  const own = await serve();
  t.after(own.stop);
  // The page asks in vain whether there is a server for online play.
  const player = await visit(t, { expected: /ERR_CONNECTION_REFUSED/ }, own.url);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  own.stop();
  await player.page.reload();
  await player.reads("so_long");
  await player.press("18 Ghosts", "Two players", "close");
  await player.keys("\n>>>\n ");
  await player.reads("Computer 3 is thinking");
  await player.reads("Place a ghost on a carpet");
  assert.equal(player.page.workers().length, 1);
  await player.keys("huh");
  await player.reads("Hint: place on");
});

test("the first screen does not wait for the solvers, and the computer moves once they have come", async (t) => {
  const dropSolvers = () => {
    const original = fetch;
    window.fetch = (url) => (String(url).includes("solvers") && !window.isConnected ? Promise.reject(new TypeError()) : original(url));
  };
  const player = await visit(t, { prepare: dropSolvers });
  await player.press("18 Ghosts", "Two players", "close");
  await player.keys("\n>\n ");
  await player.page.waitForTimeout(1500);
  await player.reads("Computer 1 is thinking");
  await player.page.evaluate(() => (window.isConnected = true));
  await player.reads("Place a ghost on a carpet");
});

test("maps, worlds and records are dropped, pasted and chosen", async (t) => {
  const player = await visit(t);
  await player.give("11111\r\n1P0E0\r\n11111", "bad.ber");
  await player.reads("Line 2, column 5: A gap in the border");
  await player.give("1111111\n1PCCCE1\n1111111\n");
  await player.reads("Par 4");
  await player.keys("dddd");
  await player.reads("Gold: the par is 4");
  await player.give(FIRST_MINE, "world.txt");
  await player.reads("Here, in a1");
  await player.page.locator("#file").setInputFiles(file("chosen", Buffer.from(`\ufeff${fixture("solong-v1.record")}`, "utf16le")));
  await player.reads("Speed x1");
  await player.page.locator("#file").setInputFiles(file("latin", Buffer.from(`${fixture("solong-v1.record")}# João\n`, "latin1")));
  await player.reads("UTF-8");
});

test("forbidden or full storage is a notice, and play goes on", async (t) => {
  const forbid = () => Object.defineProperty(window, "localStorage", { get: () => new DOMException("", "SecurityError").raise() });
  const fill = () => {
    for (let size = 1 << 23, key = 0; size > 0; key++) {
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  };
  for (const [prepare, words] of [[forbid, "access is not allowed"], [fill, "no space left"]]) {
    const player = await visit(t, { prepare });
    await player.keys(`\n\n\n${LEVEL_1[0]}`);
    await player.reads(words);
    await player.keys(`\n${LEVEL_1.slice(1)}`);
    await player.reads("The triforce is yours!");
  }
});

test("the browser is asked to keep the saves once there is a win among them", async (t) => {
  const count = () => {
    window.requests = 0;
    navigator.storage.persist = async () => ++window.requests > 0;
  };
  const player = await visit(t, { prepare: count });
  await player.keys(`\n\n\n${LEVEL_1[0]}`);
  await player.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("games/")));
  assert.equal(await player.page.evaluate(() => window.requests), 0);
  await player.keys(LEVEL_1.slice(1));
  await player.page.waitForFunction(() => window.requests === 1);
});

test("Back closes a dialog first, then goes up a screen at a time, and at last leaves the site", async (t) => {
  const player = await visit(t, {}, `${site.url}?before`);
  await player.page.goto(site.url);
  await player.press("so_long", "Campaign", "First Steps");
  await player.keys("aa");
  const heading = player.page.getByRole("heading", { level: 1 });
  for (const opener of ["help", "Share"]) {
    await player.press(opener);
    await player.page.getByRole("dialog").waitFor();
    // The dialog's entry in the history comes with the next picture, which no finger could beat.
    await player.page.waitForFunction(() => history.state.depth === 4);
    await player.page.goBack();
    await player.page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.equal(await heading.textContent(), "1. First Steps");
  }
  await player.page.goBack();
  await heading.filter({ hasText: "Campaign" }).waitFor();
  // The game's own way back leaves no entry behind for Back to stumble on.
  await player.keys("\x1b");
  await player.page.waitForFunction(() => history.state.depth === 1);
  await player.page.goBack();
  await heading.filter({ hasText: "masmorra" }).waitFor();
  await player.page.goBack();
  assert.equal(player.page.url(), `${site.url}?before`);
});

test("a reload with Share open continues the game, and a link can be pasted with words around it", async (t) => {
  const player = await visit(t);
  await player.keys("\n\n\naa");
  await player.press("Share");
  // The dialog gets its entry in the history with the next frame, which no hand can beat.
  await player.page.evaluate(() => new Promise(requestAnimationFrame));
  await player.page.reload();
  await player.press("Continue");
  await player.reads("Moves 2");
  await player.press("menu", "Open");
  await player.page.getByRole("textbox").fill(`Your turn! ${linkTo("map.ber", "11111\n1PCE1\n11111")} see you`);
  await player.page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
  await player.reads("Par 2");
});

test("Tab goes through the entries and the buttons, and a dialog keeps the focus and gives it back", async (t) => {
  const player = await visit(t);
  const focused = () => player.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  const tab = () => player.page.keyboard.press("Tab");
  await tab();
  await tab();
  assert.match(await focused(), /^Wumpus World/);
  await player.keys("\n");
  await player.press("The first mine");
  assert.equal(await focused(), "Board");
  await tab();
  assert.equal(await focused(), "Details");
  await player.button("odds").focus();
  await player.keys("\n");
  assert.match(await focused(), /^odds/);
  await player.keys("?");
  await tab();
  assert.match(await focused(), /^next page/);
  await player.keys("\x1b");
  assert.equal(await focused(), "Board");
});

test("a double click stops at the screen that its first half opens", async (t) => {
  const player = await visit(t);
  await player.button("Wumpus World").dblclick();
  await player.reads("6x6");
  assert.equal(await player.page.evaluate(() => localStorage.length), 0);
  assert.equal(await player.page.getByRole("heading", { level: 1 }).textContent(), "Wumpus World");

  await player.press("The first mine");
  await player.keys("d");
  await player.pause();
  const pit = await player.cell(2, 0, 4);
  await player.page.mouse.click(pit.x, pit.y, { button: "right" });
  await player.pause();
  await player.page.mouse.dblclick(pit.x, pit.y);
  await player.reads("You flagged that cell");
  await player.reads("Here, in b1");
});

test("the wheel zooms a large map, and a drag moves it without a step", async (t) => {
  const player = await visit(t);
  const wall = "1".repeat(200);
  await player.give(`${wall}\n1PCE${"0".repeat(195)}1\n${`1${"0".repeat(198)}1\n`.repeat(100)}${wall}`, "wide.ber");
  await player.reads("Moves 0");
  const place = () => player.page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("#picture");
    return { scale: canvas.getBoundingClientRect().width / canvas.width, pixels: canvas.toDataURL() };
  });
  const start = await place();
  await player.page.mouse.move(900, 500);
  await player.page.mouse.down();
  await player.page.mouse.move(200, 200, { steps: 5 });
  await player.page.mouse.up();
  assert.notEqual((await place()).pixels, start.pixels);
  await player.page.mouse.wheel(0, -400);
  await player.page.waitForFunction((before) => {
    const canvas = document.querySelector("#picture");
    return canvas.getBoundingClientRect().width / canvas.width > 1.9 * before;
  }, start.scale);
  await player.reads("Moves 0");
});

test("a board is painted again only when it has changed", async (t) => {
  const player = await visit(t);
  await player.give(FIRST_MINE, "mine.txt");
  await player.reads("Here, in a1");
  await player.pause();
  await player.page.evaluate(() => {
    const context = document.querySelector("#picture").getContext("2d");
    const put = context.putImageData.bind(context);
    window.paintings = 0;
    context.putImageData = (...args) => {
      window.paintings++;
      put(...args);
    };
  });
  await player.press("share");
  await player.pause();
  assert.equal(await player.page.evaluate(() => window.paintings), 0);
  await player.keys("\x1bs");
  await player.page.waitForFunction(() => window.paintings > 0);
});

test("a screen reader is given each board in words, and can act on a room", async (t) => {
  const player = await visit(t);
  await player.give("111111\n1PC0E1\n10X001\n111111", "a.ber");
  await player.reads(/Line 1: wall 1 to 6\.Line 2: wall 1; hero 2; piece 3; closed door 5; wall 6\.Line 3: wall 1; Octorok/);
  await player.give(FIRST_MINE, "mine.txt");
  await player.press("b1: unexplored");
  await player.button("b1: explorer facing right, breeze, visited").waitFor();
});
