// Two tabs on one store, and reloads: nothing that was drawn is lost, and nothing that was seen is forgotten.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Visitor, launch, serve } from "./browser.js";

const [browser, site] = [await launch(), await serve()];
after(async () => {
  await browser.close();
  site.stop();
});

const HALL = "1111111\n1PCCCE1\n1111111\n";
/** `HALL` without its first piece, its second, and both. */
const FIRST_GONE = "1111111\n1P0CCE1\n1111111\n";
const SECOND_GONE = "1111111\n1PC0CE1\n1111111\n";
const BOTH_GONE = "1111111\n1P00CE1\n1111111\n";
/** In the mine of 2027-01-15. */
const TO_THE_GOLD_AND_OUT = "ddddssdsgwawwaaaac";

/** The texts that are stored in a folder under names with this ending, in order. */
async function stored({ page }, folder, ending) {
  const entries = await page.evaluate(() => Object.entries(localStorage));
  return entries.filter(([key]) => key.includes(`${folder}/`) && key.endsWith(ending)).map(([, text]) => text).sort();
}

/** Waits until a tab finds this text in the store. What another tab writes takes a moment to reach it. */
function finds({ page }, text) {
  return page.waitForFunction((text) => Object.values(localStorage).includes(text), text);
}

async function reload({ page }) {
  await page.reload();
  await page.locator("#picture").waitFor();
}

/** Two tabs in the editor, on one saved map. */
async function twoEditors(t) {
  const one = await Visitor.open(t, browser, site.url);
  await one.give(HALL, "hall.ber");
  await one.press("edit", "save");
  await one.keys("\n");
  await one.reads("Saved");
  const other = await one.openTab(site.url);
  await finds(other, HALL);
  await other.press("so_long", "My maps", "hall", "edit");
  return [one, other];
}

/** A visitor for whom the clock runs on from this time. */
async function visitorAt(t, time) {
  const player = await Visitor.open(t, browser, site.url, { timezoneId: "UTC" });
  await player.page.context().clock.install({ time });
  await reload(player);
  return player;
}

test("a dropped map that was mended outlasts a reload, and is saved with one extension", async (t) => {
  const player = await Visitor.open(t, browser, site.url);
  await player.give(HALL.toLowerCase(), "hall.ber");
  await player.press("mend");
  await reload(player);
  await player.press("so_long", "My maps");
  await player.reads("hall*");
  await player.press("hall", "edit", "save");
  await player.page.keyboard.press("End");
  await player.page.keyboard.type(".ber\n");
  await player.reads("Saved");
  assert.deepEqual(await stored(player, "maps", "/hall.ber"), [HALL]);
  assert.deepEqual(await stored(player, "drafts", ".txt"), []);
});

test("two tabs that save one map keep both versions", async (t) => {
  const [one, other] = await twoEditors(t);
  await other.keys("2>> ");
  await finds(one, SECOND_GONE);
  await one.keys("2> s");
  await other.page.waitForFunction((text) => localStorage["masmorra/maps/hall.ber"] === text, FIRST_GONE);
  await other.keys("s");
  await other.reads("It had changed elsewhere");
  assert.deepEqual(await stored(other, "maps", "/hall.ber"), [SECOND_GONE]);
  assert.deepEqual(await stored(other, "maps", ".ber"), [FIRST_GONE, SECOND_GONE]);
});

test("two tabs that draw on one map and close keep both drawings", async (t) => {
  const [one, other] = await twoEditors(t);
  await one.keys("2> ");
  await finds(other, FIRST_GONE);
  await other.keys("2>> ");
  for (const { page } of [one, other]) await page.goto("about:blank");
  const third = await one.openTab(site.url);
  await finds(third, SECOND_GONE);
  await third.press("so_long", "My maps");
  await third.reads("hall*");
  await third.reads("hall (2)*");
  assert.deepEqual(await stored(third, "drafts", ".txt"), [FIRST_GONE, SECOND_GONE]);
});

test("a map opens after a reload with its last stroke, until it is reverted", async (t) => {
  const [player] = await twoEditors(t);
  // The second stroke comes too soon after the first to have been saved by itself.
  await player.keys("2> > ");
  await reload(player);
  await player.press("so_long", "My maps", "hall", "edit");
  await player.reads("as you left it");
  assert.deepEqual(await stored(player, "drafts", ".txt"), [BOTH_GONE]);
  await player.press("revert");
  await reload(player);
  assert.deepEqual(await stored(player, "drafts", ".txt"), []);
  assert.deepEqual(await stored(player, "maps", ".ber"), [HALL]);
});

test("a puzzle's hint outlasts a reload, and counts in another tab", async (t) => {
  const player = await Visitor.open(t, browser, site.url);
  const other = await player.openTab(site.url);
  for (const tab of [player, other]) await tab.press("18 Ghosts", "Puzzles", "First unsolved");
  await player.press("hint");
  await reload(player);
  await player.press("18 Ghosts", "Puzzles", "First unsolved");
  await player.reads("1 hint");
  await other.keys("hh\n");
  await other.reads("no wrong tries, 2 hints");
});

test("the daily mine is won with help once an agent has shown it in another tab", async (t) => {
  const player = await visitorAt(t, "2027-01-15T12:00:00Z");
  await player.press("Daily games", "Daily mine");
  const other = await player.openTab(await player.share());
  await other.press("watch an agent", "planner");
  await other.reads("agent planner");
  await player.keys(TO_THE_GOLD_AND_OUT);
  await player.reads("Seen before");
  await player.keys("\x1b");
  await player.reads("won with help");
});

test("the list of daily games turns at midnight", async (t) => {
  const player = await visitorAt(t, "2027-01-15T23:50:00Z");
  await player.press("Daily games");
  await player.reads("2027-01-15");
  await player.page.clock.fastForward("10:00");
  await player.reads("2027-01-16");
});
