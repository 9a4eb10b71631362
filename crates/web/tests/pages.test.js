// The replays on a student's page, in real Chromium, from a file and with no network.

import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, launch, masmorra } from "./browser.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8");
const WORLD = ". . . P\nW G P .\n. . . .\nE . P .\n";
const HOSTILE = "</pre></script><script>document.title = 1</script><img src=x onerror=alert(1)>";
/** What each student's agent does at its action number `$n`. */
const AGENTS = {
  rash: "case $n in 1) echo grab;; *) echo forward;; esac",
  dizzy: "case $n in 1) echo forward;; *) echo turn-left;; esac",
  broken: `case $n in 1) echo forward;; *) echo '${HOSTILE}' >&2; exit 3;; esac`,
};

const folder = mkdtempSync(join(tmpdir(), "masmorra-pages-"));
let browser;

before(async () => {
  const write = (name, text) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  };
  write("worlds/only.txt", WORLD);
  for (const [name, act] of Object.entries(AGENTS)) {
    write(`class/${name}/agent`, `#!/bin/sh\nwhile read kind rest; do if [ $kind = sense ]; then n=$((n + 1)); ${act}; fi; done\n`);
  }
  for (const language of ["en", "pt"]) {
    masmorra("wumpus", "mark", join(folder, "class"), "--worlds", join(folder, "worlds"), "--language", language, "--out", join(folder, language));
  }
  browser = await launch();
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Opens a page. Its test fails on any console error, and on a request for anything else. */
async function open(t, name, options = {}) {
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const url = pathToFileURL(join(folder, name)).href;
  const faults = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url() !== url && faults.push(request.url()));
  await page.goto(url);
  const replay = page.locator("figure").first();
  return {
    page,
    replay,
    caption: async () => (await replay.locator("figcaption").innerText()).replace(/\s+/g, " "),
    picture: () => replay.locator("canvas").evaluate((canvas) => canvas.toDataURL()),
  };
}

test("a replay opens at the mistake, and steps both ways by keyboard", async (t) => {
  const { page, replay, caption, picture } = await open(t, "en/rash.html");
  const atMistake = await picture();
  assert.equal(await caption(), "Action 3 of 3: forward Percepts: breeze Score: -2 A needless risk");
  await replay.focus();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await caption(), "Action 2 of 3: forward Percepts: none Score: -1");
  assert.notEqual(await picture(), atMistake);
  await page.keyboard.press("ArrowRight");
  assert.equal(await picture(), atMistake);
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowRight");
  assert.match(await caption(), /^The end: fell into a pit in c1 .* Score: -1003$/);
  await page.keyboard.press("Home");
  assert.equal(await caption(), "Action 1 of 3: grab Percepts: none Score: 0");
});

test("a replay plays, pauses, and stops at the end", async (t) => {
  const { page, replay, caption } = await open(t, "en/rash.html");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await replay.press("Home");
  await replay.press(" ");
  await page.clock.runFor(500);
  await replay.press(" ");
  await page.clock.runFor(5000);
  assert.match(await caption(), /^Action 2 of 3/);
  await replay.getByRole("button", { name: "Play or pause" }).press(" ");
  await page.clock.runFor(5000);
  assert.match(await caption(), /^The end/);
  assert.equal(await replay.getByRole("button", { pressed: true }).count(), 0);
});

test("a game that ran out of actions is replayed by touch, in Portuguese", async (t) => {
  const { page, replay, caption } = await open(t, "pt/dizzy.html", PHONE);
  assert.equal(await caption(), "Ação 2 de 1001: turn-left Percepções: brisa Pontos: -1");
  await replay.getByRole("button", { name: "Avançar uma ação" }).tap();
  assert.match(await caption(), /^Ação 3 de/);
  await replay.getByRole("slider").tap();
  assert.match(await caption(), /^Ação (49|50)\d de/);
  await replay.getByRole("button", { name: "Para o fim" }).tap();
  assert.equal(await caption(), "Fim: as ações acabaram Percepções: brisa Pontos: -1001");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
});

test("a fault's game is replayed, and the student's text stays text", async (t) => {
  const { page, replay, caption, picture } = await open(t, "en/broken.html");
  assert.equal(await caption(), "Action 2 of 2: the agent failed Percepts: breeze Score: -1");
  const known = await picture();
  await replay.press("ArrowRight");
  assert.match(await caption(), /^The end: failed.* Score: -1001$/);
  assert.notEqual(await picture(), known);
  assert.ok((await page.locator("main").innerText()).includes(HOSTILE));
  assert.deepEqual([await page.title(), await page.locator("script").count()], ["broken", 1]);
});

test("where no script runs, the page shows the moment of the mistake", async (t) => {
  const { replay, caption } = await open(t, "en/rash.html", { javaScriptEnabled: false });
  assert.match(await caption(), /^Action 3 of 3: forward/);
  assert.deepEqual([await replay.getByRole("img").count(), await replay.getByRole("button").count()], [1, 0]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds no fault in a ${colorScheme} page`, async (t) => {
    const { page } = await open(t, "en/rash.html", { colorScheme });
    await page.evaluate(AXE);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  });
}
