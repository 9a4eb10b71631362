import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, Visitor, fixture, launch, masmorra, serve } from "./browser.js";

const LEVEL_1 = "aawddddwwaawww";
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
  }
  return keys;
}

/** A finger that goes through these points, resting so long at the first. */
async function touch({ page }, points, rest = 0) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [points[0]]);
  await page.waitForTimeout(rest);
  for (const point of points.slice(1)) await send("touchMove", [point]);
  await send("touchEnd", []);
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
  await player.hears("so_long");
  await player.shoot("desktop-menu");
  await player.keys(`\n\n\n${LEVEL_1}`);
  await player.hears("Gold: the par is 14.");
  assert.ok((await player.page.evaluate(() => window.heard)) >= LEVEL_1.length);
  await player.page.reload();
  await player.hears("so_long");
  await player.keys("\n\nw");
  await player.hears("Best 14.");
});

test("18 Ghosts is won by keys, and the native program reads its link as the same game", async (t) => {
  const player = await visit(t);
  await player.keys("s\ns\n\n\n");
  await player.page.keyboard.type("Inês\nRui\n");
  await player.keys(ghostsKeys());
  await player.hears("Inês wins!");
  assert.deepEqual(result(await player.share()), result(file("ghosts", fixture("ghosts-v1.record"))));
  await player.keys("v");
  await player.hears("Review: action");
});

test("the mine is won with the mouse, and goes on after a reload", async (t) => {
  const player = await visit(t);
  const click = (column, row, button = "left") => player.page.mouse.click(210 + 120 * column, 165 + 120 * row, { button });
  await player.keys("ss\nssss\n");
  await player.hears("Here, in a1");
  await click(1, 0);
  await player.hears("Here, in b1. Breeze");
  await click(2, 0, "right");
  await player.page.reload();
  await player.hears("Continue");
  await player.keys("\nd");
  await player.hears("You flagged that cell");
  for (const [column, row, words] of [[1, 1, "in b2"], [1, 2, "in b3"], [1, 2, "Gold taken"], [0, 0, "Here, in a1"], [0, 0, "with the gold!"]]) {
    await click(column, row);
    await player.hears(words);
  }
});

test("a seed gives the same mines as in the native program", async (t) => {
  const player = await visit(t, { prepare: () => (crypto.getRandomValues = (array) => array.fill(4242)) });
  await player.keys("ss\n\n");
  await player.reads("Seed 4242");
  for (const seed of ["4242", "4243"]) {
    masmorra("replay", await player.share(), "--record", join(folder, "from-browser"));
    const world = masmorra("wumpus", "generate", "--size", "6", "--pits", "6", "--guarantee", "no-guess", "--seed", seed);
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
    await viewer.hears(ending);
  }
});

test("two people in fresh profiles play by sending links, and names stay text", async (t) => {
  const name = "<img src=x>&amp;";
  const one = await visit(t);
  await one.keys("s\ns\n\x1b");
  await one.page.keyboard.type(`${name}\nRui\n `);
  const other = await visit(t, { locale: "pt-BR" }, await one.share());
  await other.hears("Última jogada: pôr em c3");
  await other.keys("a a ");
  await one.page.goto(await other.share());
  await one.hears(`${name}, place a ghost`);
  assert.equal(await one.page.locator("img").count(), 0);
  assert.equal(await other.page.locator("html").getAttribute("lang"), "pt");
  await one.page.reload();
  await one.hears(`Go on with 18 Ghosts: ${name} v Rui`);
});

test("a damaged, oversized or newer link says so", async (t) => {
  const link = linkTo("game", fixture("ghosts-v1.record"));
  const cases = [[link.slice(0, -20), "damaged"], [link + "A".repeat(40_000), "too large"], [link.replace("#m1", "#m2"), "newer"]];
  for (const [url, words] of cases) await (await visit(t, {}, url)).hears(words);
});

test("the engine thinks in a worker, also offline", async (t) => {
  const own = await serve();
  t.after(own.stop);
  const player = await visit(t, {}, own.url);
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  own.stop();
  await player.page.reload();
  await player.hears("so_long");
  await player.keys("s\ns\n\x1b\n>>>\n ");
  await player.hears("Computer 3 is thinking");
  await player.hears("Player A, place a ghost");
  assert.equal(player.page.workers().length, 1);
  await player.keys("huh");
  await player.hears("Hint: place on");
});

test("maps, worlds and records are dropped, pasted and chosen", async (t) => {
  const player = await visit(t);
  const give = (type, text, name) =>
    player.page.evaluate(([type, text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text", text);
      dispatchEvent(type === "drop" ? new DragEvent(type, { dataTransfer: data }) : new ClipboardEvent(type, { clipboardData: data }));
    }, [type, text, name]);
  await give("drop", "11111\r\n1P0E0\r\n11111", "bad.ber");
  await player.hears("Line 2, column 5: A gap in the border");
  await player.shoot("desktop-bad-map");
  await player.keys("\n");
  await give("paste", "1111111\n1PCCCE1\n1111111\n");
  await player.reads("Par 4");
  await player.keys("dddd");
  await player.hears("Gold: the par is 4");
  await give("drop", "E . P .\n. . . .\nW G P .\n. . . P\n", "world.txt");
  await player.hears("Here, in a1");
  await player.page.locator("#file").setInputFiles(file("chosen", Buffer.from(`\ufeff${fixture("solong-v1.record")}`, "utf16le")));
  await player.reads("Speed x1");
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
    await player.hears(words);
    await player.keys(`\n${LEVEL_1.slice(1)}`);
    await player.hears("The triforce is yours!");
  }
});

for (const [orientation, viewport] of [["portrait", PHONE.viewport], ["landscape", { width: 844, height: 340 }]]) {
  test(`a phone in ${orientation} plays by touch, and types names`, async (t) => {
    const player = await visit(t, { ...PHONE, viewport });
    const tapAll = async (...names) => {
      for (const name of names) await player.tap(name);
    };
    await player.shoot(`${orientation}-menu`);
    await tapAll("choose", "choose");
    await player.shoot(`${orientation}-campaign`);
    await player.tap("choose");
    await touch(player, [{ x: 200, y: 200 }, { x: 140, y: 205 }]);
    await player.reads("Moves 1");
    await tapAll(...[...LEVEL_1.slice(1)].map((key) => ({ w: "Up", a: "Left", s: "Down", d: "Right" })[key]));
    await player.hears("Gold: the par is 14.");
    await player.shoot(`${orientation}-won`);

    await tapAll("menu", "back", "back", "Down", "choose", "Down", "choose");
    await player.shoot(`${orientation}-rules`);
    await player.tap("close");
    await player.page.getByRole("textbox", { name: "Name" }).tap();
    await player.page.keyboard.insertText("João");
    await player.shoot(`${orientation}-names`);
    await tapAll("next", "start");
    await player.hears("João, place a ghost");
    await player.page.touchscreen.tap(195, 150);
    await player.hears("Last action: place on");
    await player.shoot(`${orientation}-ghosts`);
    await player.page.locator("#share").tap();
    await player.shoot(`${orientation}-share`);

    const enlargement = await player.page.evaluate(() => {
      const canvas = document.querySelector("canvas");
      return (canvas.getBoundingClientRect().width * devicePixelRatio) / canvas.width;
    });
    assert.ok(Math.abs(enlargement - Math.round(enlargement)) < 0.001, `${enlargement}`);
  });
}

test("a finger picks an entry, paints a map that downloads valid, and plants a flag", async (t) => {
  const player = await visit(t, PHONE);
  await player.page.touchscreen.tap(280, 368);
  await player.hears("Campaign");
  for (const name of ["Down", "Down", "Down", "choose"]) await player.tap(name);
  await player.reads("Par 10");
  await touch(player, [{ x: 150, y: 140 }, { x: 150, y: 160 }, { x: 150, y: 220 }]);
  await player.reads(/Par 1[2-9]/);
  await player.shoot("portrait-editor");
  await player.page.locator("#share").tap();
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("Save file")]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  masmorra("solong", "check", "--strict", join(folder, "map.ber"));

  await player.page.goto(linkTo("world", "E . P .\n. . . .\nW G P .\n. . . P\n"));
  await player.hears("Here, in a1");
  await touch(player, [{ x: 175, y: 85 }], 900);
  await player.tap("Right");
  await player.hears("You flagged that cell");
  await player.shoot("portrait-mine");
});

test("Back goes up a screen, and a reload with Share open continues the game", async (t) => {
  const player = await visit(t);
  await player.keys("\n\n\naa");
  await player.page.locator("#share").click();
  await player.page.reload();
  await player.hears("Continue");
  await player.keys("\n");
  await player.reads("Moves 2");
  await player.page.goBack();
  await player.hears("Continue");
  await player.page.locator("#open").click();
  await player.page.locator("#pasted").fill(`Your turn! ${linkTo("map.ber", "11111\n1PCE1\n11111")} see you`);
  await player.page.locator("#open-pasted").click();
  await player.reads("Par 2");
});

test("the most buttons fit on small phones, in Portuguese", async (t) => {
  const position = "..#../..R../....#/R..../y.#.. 100 RBBYYrrrbbbyy BY A -";
  masmorra("ghosts", "run", "--position", position, "--actions", "c2c3 a5b5", "--record", join(folder, "releases"));
  const link = masmorra("link", join(folder, "releases"), "--site", site.url);
  for (const [width, height] of [[320, 480], [360, 560], [390, 664], [844, 340]]) {
    const player = await visit(t, { ...PHONE, viewport: { width, height }, deviceScaleFactor: 2, locale: "pt-BR" }, link);
    await player.reads("vermelho vence azul");
    await player.shoot(`small-${width}`);
    const room = await player.page.locator("#actions").boundingBox();
    for (const button of await player.page.locator("#actions button").all()) {
      const { y, height } = await button.boundingBox();
      assert.ok(y >= room.y && y + height <= room.y + room.height + 1 && height >= 30, `${width}: ${await button.textContent()}`);
    }
    await player.tap("soltar o azul");
    await player.hears("solta um fantasma azul");
  }
});
