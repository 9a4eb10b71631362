// The menus and the first minute of a game, by finger and by keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PHONE, Visitor, launch, serve } from "./browser.js";

const [browser, site] = [await launch(), await serve()];
after(async () => {
  await browser.close();
  site.stop();
});

/** The entries and values that a finger cannot reach without scrolling. */
function outOfView({ page }) {
  return page.locator("#panel button").evaluateAll((buttons) => {
    const isCovered = (button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      return !button.contains(document.elementFromPoint(x + width / 2, y + height - 4));
    };
    return buttons.filter(isCovered).map((button) => button.textContent);
  });
}

test("a newcomer places a ghost against the computer with three taps, and the rest with one", async (t) => {
  const player = await Visitor.open(t, browser, site.url, PHONE);
  await player.tap("18 Ghosts", "Play the computer", "close");
  await player.reads("Place a ghost on a carpet");
  await player.pause();
  await player.touch([[await player.cell(0, 0, 5)]]);
  await player.reads("Computer 1 to act");
  await player.tap("place all");
  await player.reads("Choose a ghost.");

  await player.page.reload();
  await player.tap("18 Ghosts");
  await player.pause();
  await player.value("Level", "3").tap();
  await player.value("You go", "second").tap();
  await player.tap("Play the computer");
  await player.reads("Computer 3");
  assert.equal(await player.page.getByRole("dialog").count(), 0, "the rules came once");
});

for (const viewport of [PHONE.viewport, { width: 360, height: 560 }]) {
  for (const locale of ["en-GB", "pt-BR"]) {
    test(`a newcomer's menus need no scrolling at ${viewport.width}x${viewport.height}, in ${locale}`, async (t) => {
      const player = await Visitor.open(t, browser, site.url, { ...PHONE, viewport, locale });
      const open = (index) => player.page.locator(`[data-entry="${index}"]`).dispatchEvent("click");
      assert.deepEqual(await outOfView(player), []);
      for (const path of [[0], [0, 0], [1], [2], [2, 0], [3], [4]]) {
        for (const index of path) await open(index);
        assert.deepEqual(await outOfView(player), [], `the list at ${path}`);
        assert.equal(await player.page.locator("#panel").getByRole("button", { name: /^(Back|Voltar)$/ }).count(), 0);
        await player.keys("\x1b".repeat(path.length));
      }
    });
  }
}

test("the arrows change a setting, and the focus follows its value", async (t) => {
  const player = await Visitor.open(t, browser, site.url);
  await player.press("Wumpus World");
  await player.keys("ss>>");
  const focused = player.page.locator(":focus");
  assert.deepEqual([await focused.textContent(), await focused.getAttribute("aria-checked")], ["8", "true"]);
  await player.keys("s\n");
  assert.equal(await focused.textContent(), "hard");
});

test("Ctrl-Z undoes in the editor, whose brushes have names", async (t) => {
  const player = await Visitor.open(t, browser, site.url);
  await player.press("so_long", "Map editor");
  assert.ok((await player.page.getByText("Octorok", { exact: true }).boundingBox()).width > 30);
  const title = (text) => player.page.getByRole("heading", { name: text, exact: true }).waitFor();
  await player.keys(" ");
  await title("Editor: new map*");
  await player.page.keyboard.press("Control+z");
  await title("Editor: new map");
  await player.page.keyboard.press("Control+Shift+Z");
  await title("Editor: new map*");
});
