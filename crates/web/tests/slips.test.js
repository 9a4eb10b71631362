// Slips of a finger or a mouse that must cost nothing, and dragging.

import { join } from "node:path";
import { after, test } from "node:test";
import { FIRST_MINE, PHONE, ROOT, Visitor, launch, serve } from "./browser.js";

const [browser, site] = [await launch(), await serve()];
after(async () => {
  await browser.close();
  site.stop();
});

/** Ana's red ghost in c3 has her blue one to its left and Rui's yellow one to its right. */
const NEIGHBOURS = `masmorra record 1\ngame ghosts\nrules-version 1\nnote a Ana\nnote b Rui\nsetup\nvariant standard
..#../...../.BRy#/...../..#.. 000 RRBBYYYrrrbbbyy - A -\nactions\nend\n`;

/** Each way of pointing: the browser's options, and a stroke through some points. One point is a tap. */
const POINTERS = {
  finger: [PHONE, (player, points, rest) => player.touch([points], rest)],
  mouse: [{}, async ({ page }, [first, ...others]) => {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of others) await page.mouse.move(x, y, { steps: 3 });
    await page.mouse.up();
  }],
};

for (const [pointer, [options, strokeThrough]] of Object.entries(POINTERS)) {
  /** A player with this file open, whose board is `columns` cells wide. */
  const open = async (t, file, columns, words) => {
    const player = await Visitor.open(t, browser, site.url, options);
    await player.give(file, "file.txt");
    await player.reads(words);
    const pointAt = (name) => player.cell(name.charCodeAt(0) - 97, name[1] - 1, columns);
    const stroke = async (names, rest) => {
      await player.pause();
      await strokeThrough(player, await Promise.all(names.split(" ").map(pointAt)), rest);
    };
    const tapButton = async (name) => {
      await player.pause();
      const { x, y, width, height } = await player.button(name).boundingBox();
      await strokeThrough(player, [{ x: x + width / 2, y: y + height / 2 }]);
    };
    return { player, pointAt, stroke, tapButton };
  };

  test(`by ${pointer}, a player's own neighbour is chosen, and is attacked only by a button`, async (t) => {
    const { player, stroke, tapButton } = await open(t, NEIGHBOURS, 5, "Ana, choose a ghost");
    await stroke("c3");
    await stroke("b3");
    await player.reads("attack b3 with c3");
    await player.reads("Ana, choose a marked room");
    await player.shoot(`own-neighbour-${pointer}`);
    await tapButton("attack b3 with c3");
    await player.reads("c3 to b3");
  });

  test(`by ${pointer}, a ghost is dragged, and one that is dropped amiss goes back`, async (t) => {
    const { player, pointAt, stroke } = await open(t, NEIGHBOURS, 5, "Ana, choose a ghost");
    await stroke("c3 c4 a5");
    await player.reads("A ghost goes one step");
    await strokeThrough(player, [await pointAt("c3"), await pointAt("c2"), { x: 2, y: 2 }]);
    await player.reads("Ana, choose a marked room");
    await stroke("b3 b4", 700);
    await player.reads("b3 to b4");
    await stroke("d3 c3");
    await player.reads("d3 to c3");
  });

  test(`by ${pointer}, a far Wumpus is shot, and its flag and the shooting go with it`, async (t) => {
    const { player, stroke, tapButton } = await open(t, FIRST_MINE, 4, '"mine" rules');
    for (const cell of ["a2", "b2", "b1"]) await stroke(cell);
    await tapButton("flag");
    for (const cell of ["a3", "a3"]) await stroke(cell);
    await tapButton("done");
    await stroke("a3");
    await player.reads("You flagged that cell");
    await player.keys("\x1b");
    await player.reads("Pits and the Wumpus kill");

    await tapButton("shoot");
    await stroke("d4");
    await player.reads("No arrow reaches that cell");
    await player.shoot(`aiming-${pointer}`);
    await stroke("a3");
    await player.reads("a Wumpus is dead");
    await tapButton("shoot");
    await stroke("a3");
    await player.reads("Here, in a3");
  });
}

test("a cell's figures go when the mouse leaves the board", async (t) => {
  const player = await Visitor.open(t, browser, site.url);
  await player.give(FIRST_MINE, "mine.txt");
  await player.reads("Here, in a1");
  await player.keys("t");
  await player.reads("is safe");
  const { x, y } = await player.cell(3, 3, 4);
  for (let visit = 0; visit < 2; visit++) {
    await player.page.mouse.move(x, y);
    await player.reads("Chance of death in d4");
    await player.page.mouse.move(2, 2);
    await player.reads("is safe");
  }
});

test("a picture that is opened is told that it is not text", async (t) => {
  const player = await Visitor.open(t, browser, site.url, { locale: "pt-BR" });
  await player.page.locator("#file").setInputFiles(join(ROOT, "crates/web/site/preview.png"));
  await player.reads("eles são texto, e este arquivo não é");
});
