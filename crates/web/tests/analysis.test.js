// The review of 18 Ghosts on a desktop, with its engine in the real worker.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Visitor, fixture, launch, serve } from "./browser.js";
import { inspect } from "./inspection.js";

const [browser, site] = [await launch(), await serve()];
after(async () => {
  await browser.close();
  site.stop();
});

async function review(t) {
  const player = await Visitor.open(t, browser, site.url);
  await player.give(fixture("ghosts-v1.record"));
  await player.press("review");
  return player;
}

async function click(player, x, y) {
  const cell = await player.cell(x, y, 5);
  await player.page.mouse.click(cell.x, cell.y);
}

test("an action is tried before the review has filled in, and Back returns to the game", async (t) => {
  const player = await review(t);
  await player.page.getByRole("slider").fill("18");
  await player.pause();
  await click(player, 4, 4);
  await click(player, 4, 3);
  await player.reads("João's red ghost loses the fight");
  await player.reads(/depth \d\d/);
  assert.deepEqual(await inspect(player, "analysis", true), []);
  await player.page.goBack();
  await player.reads("Review: 19 of 40");
  await player.reads("blunders");
  assert.deepEqual(await inspect(player, "analysis-review", true), []);
  await player.press("learn from mistakes");
  await player.reads("Find a better action");
  assert.deepEqual(await inspect(player, "analysis-practice", true), []);
});

test("a game that is played on has the computer's answer, and outlasts a reload", async (t) => {
  const player = await review(t);
  await player.page.getByRole("slider").fill("18");
  await player.press("try actions", "play on", "other side");
  await player.reads("You play black");
  assert.deepEqual(await inspect(player, "analysis-play-on", true), []);
  await player.page.locator("#dialog .entry").first().dispatchEvent("click");
  const played = player.page.locator(".log li");
  await played.nth(18).waitFor();
  const answer = await played.nth(18).innerText();
  await player.page.reload();
  await player.press("Continue");
  assert.equal(await played.nth(18).innerText(), answer);
});
