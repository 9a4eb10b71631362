// The site on a phone, by fingers alone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { FIRST_MINE, LEVEL_1, PHONE, Visitor, launch, serve } from "./browser.js";

const [browser, site] = [await launch(), await serve()];
after(async () => {
  await browser.close();
  site.stop();
});

const visit = (t, options) => Visitor.open(t, browser, site.url, { ...PHONE, ...options });

async function tapCell(player, x, y, columns) {
  await player.pause();
  await player.touch([[await player.cell(x, y, columns)]]);
}

/** Where each button below the board is, and what it says. */
function buttonPlaces({ page }) {
  return page.getByRole("group", { name: "Actions" }).getByRole("button").evaluateAll((buttons) =>
    buttons.map((button) => `${button.textContent} at ${JSON.stringify(button.getBoundingClientRect())}`),
  );
}

test("a tap walks to a far cell, and a pointer shows a piece that is out of view", async (t) => {
  const player = await visit(t);
  await player.give("11111111\n1P001CE1\n10000001\n11111111\n", "bend.ber");
  await player.reads("bend");
  await tapCell(player, 5, 1, 8);
  await player.reads("The door is open!");
  await player.reads("Moves 6");

  const wall = "1".repeat(60);
  await player.give(`${wall}\n${`1${"0".repeat(58)}1\n`.repeat(3)}1EP${"0".repeat(55)}C1\n${wall}\n`, "long.ber");
  await player.reads("Moves 0");
  await player.pause();
  const goldAtRightEdge = await player.page.locator("#picture").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(canvas.width - 20, 0, 20, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff4dcfff);
  });
  assert.ok(goldAtRightEdge);
  await player.shoot("pointer");
});

for (const [orientation, viewport] of [["portrait", PHONE.viewport], ["landscape", { width: 844, height: 340 }]]) {
  test(`so_long is won by a swipe and the pad, in ${orientation}`, async (t) => {
    const player = await visit(t, { viewport });
    const pad = player.page.getByRole("group", { name: "Walk" });
    assert.equal(await pad.isVisible(), false);
    await player.tap("so_long", "Campaign", "First Steps");
    await player.touch([[{ x: 200, y: 200 }, { x: 140, y: 205 }]]);
    await player.reads("Moves 1");
    await player.pause();
    for (const key of LEVEL_1.slice(1)) await player.button({ w: "Up", a: "Left", s: "Down", d: "Right" }[key]).tap();
    await player.reads("Gold: the par is 14.");
    await player.tap("next level");
    await player.reads("2. Last Things Last");
  });

  test(`18 Ghosts takes names and taps, and its buttons stay put, in ${orientation}`, async (t) => {
    const player = await visit(t, { viewport });
    await player.tap("18 Ghosts", "Two players", "close");
    await player.page.getByRole("textbox", { name: "Second player" }).tap();
    await player.page.keyboard.insertText("João");
    await player.tap("start");
    await player.reads("White, place a ghost");
    const before = await buttonPlaces(player);
    await tapCell(player, 2, 2, 5);
    await player.reads("João, place a ghost");
    assert.deepEqual(await buttonPlaces(player), before);
  });
}

test("a gate in the title picture opens its game", async (t) => {
  const player = await visit(t);
  for (const [column, game] of [[12, "Wumpus World"], [7, "18 Ghosts"], [2, "so_long"]]) {
    await tapCell(player, column, 6, 15);
    await player.page.getByRole("heading", { name: game, level: 1 }).waitFor();
    await player.tap("back");
  }
});

test("the first mine is won by taps, and a long press plants a flag", async (t) => {
  const player = await visit(t);
  await player.give(FIRST_MINE, "mine.txt");
  await player.reads("Here, in a1");
  const before = await buttonPlaces(player);
  await tapCell(player, 1, 0, 4);
  await player.touch([[await player.cell(2, 0, 4)]], 900);
  await player.reads("c1: unexplored, flagged as a pit");
  await tapCell(player, 1, 1, 4);
  await tapCell(player, 1, 2, 4);
  await player.reads("There is gold here");
  assert.deepEqual(await buttonPlaces(player), before);
  await player.tap("grab");
  await tapCell(player, 0, 0, 4);
  await player.reads("Here, in a1");
  await player.tap("climb");
  await player.reads("Out of the mine with the gold!");
});

test("one finger paints a map that downloads, and two zoom it without painting", async (t) => {
  const player = await visit(t);
  await player.tap("so_long", "Map editor");
  await player.reads("Par 10");
  await player.pause();
  await player.touch([[await player.cell(5, 3, 15), await player.cell(5, 4, 15), await player.cell(5, 7, 15)]]);
  await player.reads("Par 16");

  const scale = () => player.page.locator("#picture").evaluate((canvas) => canvas.getBoundingClientRect().width / canvas.width);
  const before = await scale();
  await player.touch([[{ x: 170, y: 200 }, { x: 140, y: 200 }, { x: 110, y: 200 }], [{ x: 220, y: 200 }, { x: 250, y: 200 }, { x: 280, y: 200 }]]);
  await player.pause();
  assert.ok((await scale()) > 3 * before);

  await player.tap("Share");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Save file")]);
  const rows = readFileSync(await download.path(), "utf8").split("\n");
  assert.equal(rows.slice(1, 10).join("").replaceAll(/[^1]/g, "").length, 2 * 9 + 5);
});

test("help speaks of fingers and names no key", async (t) => {
  const player = await visit(t);
  await player.tap("Wumpus World", "The first mine", "help", "next page", "next page", "next page");
  await player.reads("Hold a cell that you suspect");
  assert.equal(await player.page.locator("kbd").count(), 0);
});
