// What a player waits for in the browser, on a small and a large input. An argument keeps to the rows that match it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, Visitor, fixture, launch, serve } from "./browser.js";

const SEED = 2027;
const folder = mkdtempSync(join(tmpdir(), "masmorra-"));
const read = (name) => readFileSync(join(folder, name), "utf8");
const [browser, site] = [await launch(), await serve()];

function masmorra(words, input) {
  const options = { cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 26, stdio: "pipe" };
  return execFileSync(join(ROOT, "target/release/masmorra"), words.split(" "), options);
}

const map = (side, pieces) => masmorra(`solong generate --size ${side}x${side} --pieces ${pieces} --seed ${SEED}`);

function longSave(actions) {
  writeFileSync(join(folder, "map.ber"), map(20, 5));
  masmorra("solong run map.ber --actions - --record game", ".".repeat(actions));
  return read("game");
}

function link(record) {
  writeFileSync(join(folder, "game"), record);
  return masmorra("link game");
}

function agentsGame(side) {
  masmorra(`wumpus run --size ${side} --guarantee no-guess --agent logic --seed ${SEED} --record game`);
  return read("game");
}

/** A person's game, which has the first half of the agent's actions. */
function halfExplored(side) {
  const [setup, actions] = agentsGame(side).replace(/^note .*\n/gm, "").split("\nactions\n");
  const words = actions.split(/\s+/);
  return `${setup.replace("explorer program", "explorer person")}\nactions\n${words.slice(0, words.length / 2).join(" ")}\nend\n`;
}

function longCastle() {
  masmorra(`ghosts match 1 1 --games 2 --nodes 100 --seed ${SEED} --threads 1 --out games`);
  return read(join("games", readdirSync(join(folder, "games"))[0]));
}

const castles = [() => fixture("ghosts-v1.record"), longCastle];
const maps = [() => map(20, 5), () => map(1000, 100)];
const mines = [() => halfExplored(6), () => halfExplored(100)];
const saves = [() => longSave(100), () => longSave(100_000)];

const open = (player, input) => player.give(input);
const keys = (keys) => (player) => player.keys(keys);

async function chooseHardMines(player, side) {
  await player.press("Wumpus World");
  await player.set("size", side);
  await player.set("difficulty", "hard");
}

async function zoomOut({ page }) {
  await page.locator("#board").dispatchEvent("wheel", { deltaY: 5000, clientX: 300, clientY: 300 });
}

/** A name, what makes its two inputs, and its steps, of which the last is timed. */
const ROWS = [
  ["a map opens, with its par", [maps[0], () => map(128, 400)], open],
  ["a map opens", maps, open],
  ["a stroke in the editor, and its check", maps, open, keys("e1dd"), keys(" ")],
  ["a random map in the editor", [maps[0], () => map(128, 5)], open, keys("e"), keys("g")],
  ["the menu, with a saved map", [maps[0], () => map(256, 100)], open, keys(" "), keys("\x1b")],
  ["a long save opens", saves, open],
  ["its link opens", saves.map((make) => () => link(make())), open],
  ["a new hard mine", [() => "4", () => "10"], chooseHardMines, (player) => player.press("New mine")],
  ["a hint in a mine", mines, open, keys("h")],
  ["the odds on every cell, zoomed out", mines, open, zoomOut, keys("i")],
  ["a mine's replay opens", [() => agentsGame(6), () => agentsGame(100)], open],
  ["a review of 18 Ghosts", castles, open, (player) => player.press("review")],
];

/** Runs in the page. It notes the longest task, and which workers are busy. */
function watch() {
  const state = (window.watched = { freeze: 0, busy: new Map() });
  new PerformanceObserver((list) => {
    state.freeze = Math.max(state.freeze, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    if (message.task) state.busy.set(this, message);
    // By then the page may have given the worker its next task.
    this.addEventListener("message", () => state.busy.get(this) === message && state.busy.delete(this), { once: true });
    postMessage.call(this, message);
  };
  Worker.prototype.terminate = function () {
    state.busy.delete(this);
    terminate.call(this);
  };
}

/** Runs in the page. Gives the time of the first frame from which the workers stay idle. */
async function settled() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  let since;
  while (since === undefined || performance.now() < since + 150) {
    await frame();
    since = window.watched.busy.size ? undefined : (since ?? performance.now());
  }
  return since;
}

async function measure(input, steps) {
  let leave;
  const player = await Visitor.open({ after: (close) => (leave = close) }, browser, site.url, { prepare: watch });
  let start, end;
  await player.page.evaluate(settled);
  for (const step of steps) {
    start = await player.page.evaluate(() => {
      window.watched.freeze = 0;
      return performance.now();
    });
    await step(player, input);
    end = await player.page.evaluate(settled);
  }
  const freeze = await player.page.evaluate(() => window.watched.freeze);
  await leave();
  return `${Math.round(end - start)} ms, frozen for ${freeze || "< 50"}`.padStart(30);
}

for (const [name, inputs, ...steps] of ROWS.filter(([name]) => new RegExp(process.argv[2] ?? "").test(name))) {
  const figures = [];
  for (const make of inputs) figures.push(await measure(make(), steps));
  console.log(`  ${name.padEnd(40)}${figures.join("")}`);
}

await browser.close();
site.stop();
rmSync(folder, { recursive: true });
