// The lab: running, scoring, the course and the proofs. Python is slow to start, so each test has many steps.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { PHONE, ROOT, Visitor, launch, masmorra, serve } from "./browser.js";
import { inspect } from "./inspection.js";
import { Student } from "./student.js";

const [browser, site] = [await launch(), await serve()];
const LAB = `${site.url}lab/`;
after(async () => {
  await browser.close();
  site.stop();
});

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const RASH = `def act(view):\n    print("at", view.cell, "<b>")\n    view.label((3, 3), "safe")\n    return "forward" if view.score > -3 else "grab" if view.score > -5 else 1 / 0\n`;
const RANDOM_MY_AI = `import random\nfrom Agent import Agent\n\nclass MyAI(Agent):\n    def getAction(self, stench, breeze, glitter, bump, scream):\n        return Agent.Action.GRAB if glitter else random.choice(list(Agent.Action))\n`;

/** The rows of `eval`'s first table, as the lab would show them under these headings. */
function evaluate(test, file, code, headings, options) {
  const folder = mkdtempSync(join(tmpdir(), "lab-"));
  test.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, file), code);
  const rivals = ["random", "reactive", "logic", "planner"].flatMap((name) => ["--agent", name]);
  const lines = masmorra("wumpus", "eval", ...options, ...rivals, "--submission", join(folder, file)).split("\n");
  const top = lines.findIndex((line) => line.startsWith("agent "));
  const [names, ...rows] = lines.slice(top, top + 6).map((line) => line.trim().split(/ {2,}/));
  return [rows[4], ...rows.slice(0, 4)].map((row) => headings.slice(1).map((heading) => row[names.indexOf(heading)]));
}

test("code is run, stepped through, stopped and scored", async (t) => {
  const student = await Student.open(t, browser, LAB);
  const { page } = student;

  await t.test("a game is watched by keyboard, with each step's output and labels", async () => {
    await student.write(`def act(view):\n    print("score", view.score)\n    view.label((1, 0), view.score)\n    return "climb" if view.score < -1 else "grab"\n`);
    await page.keyboard.press("ControlOrMeta+Enter");
    await student.shows("#action", "out with no gold");
    await page.keyboard.press("Escape");
    for (let presses = 0; !(await page.locator("#back:focus").count()); presses++) {
      assert.ok(presses < 12, "Tab does not reach the steps");
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    assert.equal(await student.text("#caption > p:first-child"), "Action 2 of 3: grab");
    assert.equal((await student.text("#printed")).trim(), "score -1");
    assert.equal(await student.cell("b1").innerText(), "-1");

    for (const key of ["Shift+Tab", "Shift+Tab", "ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    assert.equal(await student.text("#proof h2"), "a2 is provably safe.");
    assert.match(await student.text("#proof"), /~B_a1/);
    assert.equal(await page.locator("#cells .lit").count(), 2);
  });

  await t.test("an exception points at its line, and a label with no proof gets a counterexample", async () => {
    await student.run(RASH);
    assert.equal(await student.text("#status"), "The agent failed at line 4.");
    assert.match(await student.text(".faulty"), /1 \/ 0/);
    assert.match(await student.text("#printed"), /^at \(3, 0\) <b>\nTraceback[^]*ZeroDivisionError/);
    await page.click("#first-unproved");
    assert.match(await student.text("#proof"), /Your agent labels d4 safe, but/);
    assert.equal(await page.locator("#proof canvas").count(), 2);
  });

  await t.test("each usual slip is named", async () => {
    const slips = [
      ["x = 1\ndef act(view)\n", /SyntaxError/, "def act(view)"],
      ["def act(view):\n    pass\n", /returned None/],
      ["def act(view):\n    return input()\n", /waits for the keyboard/, "return input()"],
      ["import numpy\ndef act(view): ...\n", /imports numpy/, "import numpy"],
      ["def act(view):\n    return act(view)\n", /RecursionError/, "return act(view)"],
      ["def act(view):\n    raise SystemExit\n", /SystemExit/, "raise SystemExit"],
      ["# nothing\n", /defines no function act/],
      ["def act(view):\n    while True: print('again')\n", /no action in 5 s/, "while True: print('again')"],
    ];
    for (const [code, sentence, line] of slips) {
      await student.run(code);
      assert.match(await student.text("#alerts"), sentence);
      assert.deepEqual((await page.locator(".faulty").allInnerTexts()).map((text) => text.trim()), line ? [line] : []);
    }
  });

  await t.test("the figures are the command line's, also for agents that choose at random", async () => {
    const cases = [
      ["agent.py", read("crates/lab/site/lab_starter.py"), "worlds=4x4%20classic", ["--rules", "classic", "--seed", "1"]],
      ["MyAI.py", RANDOM_MY_AI, "worlds=5x5%20classic&seed=3&count=60", ["--rules", "classic", "--size", "5", "--seed", "3", "--count", "60"]],
      ["agent.py", read("python/examples/first_agent.py"), "worlds=5x5&seed=9&count=60", ["--size", "5", "--seed", "9", "--count", "60"]],
    ];
    for (const [file, code, worlds, options] of cases) {
      await student.go(worlds);
      await student.write(code);
      await student.perform("#score");
      const [headings, ...rows] = await page.locator("#scores tr").evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
      assert.deepEqual(rows.map((row) => row.slice(1)), evaluate(t, file, code, headings, options));
    }
  });

  await t.test("a mistake opens its game at its action, and the agent plays it alike again", async () => {
    const entry = "#scores .entry:has-text(', action')";
    const [, world, action] = /world (\d+), action (\d+)/.exec(await page.locator(entry).first().innerText());
    const title = await page.locator(`${entry} .name`).first().innerText();
    await student.perform(entry);
    assert.equal(await page.inputValue("#world"), world);
    assert.match(await student.text("#heading"), new RegExp(`^Action ${action} of`));
    assert.deepEqual(await page.locator("#alerts b").allTextContents(), [`${title}. `]);
    await student.write(RANDOM_MY_AI);
    await student.shows("#scores", "The code has changed");
    await student.perform("#run");
    assert.match(await student.text("#status"), /^MyAI plays under the classic/);
  });

  await t.test("a step shows only what was printed for it, even half a line", async () => {
    await student.write("def act(view):\n    print('half', end='')\n    return 'climb'\n");
    await student.perform("#score");
    await student.perform("#run");
    await page.click("#first");
    assert.equal(await student.text("#printed"), "half");
  });

  await t.test("each stage's starter fails, and its solution passes", async () => {
    for (let stage = 1; stage <= 6; stage++) {
      if (stage === 1) await student.go("stage=1");
      else await page.click("#tests .onward");
      await page.locator("#tests .onward").waitFor({ state: "detached" });
      await student.perform("#test");
      const failure = await page.locator("#tests .failed p:not(.dim)").first().innerText();
      await student.perform("#tests .failed button");
      assert.ok((await student.text("#alerts")).includes(failure));
      await student.write((await student.code()) + read(`crates/course/tests/solutions/${stage}.py`));
      await student.perform("#test");
      assert.deepEqual(await page.locator("#tests .failed").allInnerTexts(), []);
    }
    assert.equal(await page.locator("#stage option", { hasText: "(passed)" }).count(), 6);
  });

  await t.test("a loop that Python cannot interrupt is stopped, by the reader or by the page", async () => {
    await student.write("import itertools\ndef act(view):\n    sum(itertools.repeat(0))\n");
    await page.dblclick("#score");
    await page.click("#stop");
    await student.shows("#status", "Stopped.");
    await student.perform("#run");
    assert.match(await student.text("#status"), /did not answer, and was stopped/);
    await student.run("def act(view):\n    return 'climb'\n");
    await student.shows("#action", "out with no gold");
  });
});

for (const [name, options] of [["en", {}], ["pt-phone", { ...PHONE, locale: "pt-BR" }]]) {
  test(`each state of the lab is legible and clean under axe-core: ${name}`, async (t) => {
    const student = await Student.open(t, browser, LAB, options);
    const { page } = student;
    const faults = [];
    const look = async (state) => {
      faults.push(...(await inspect(student.visitor, `lab-${name}-${state}`, true)));
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${state} is too wide`);
      assert.doesNotMatch(await student.text("body"), /\blab-[a-z]/);
    };
    await look("start");
    await student.perform("#run");
    await student.cell("b2").click();
    await look("cell");
    await student.go("count=50");
    await student.perform("#score");
    await look("score");
    await student.run(RASH);
    await look("fault");
    await page.click("#first-unproved");
    await look("counterexample");
    await student.go("stage=4");
    await look("lesson");
    await student.perform("#test");
    await look("tests");
    for (const dialog of ["worlds", "share", "versions"]) {
      await page.click(`#${dialog}`);
      await look(dialog);
      await page.keyboard.press("Escape");
    }
    assert.deepEqual(faults, []);
  });
}

test("the Wumpus menu leads to the lab in the player's language, and the games fetch nothing of it", async (t) => {
  const prepare = () => window === top && localStorage.setItem("masmorra/settings.txt", "masmorra settings 1\nlanguage pt\n");
  const player = await Visitor.open(t, browser, site.url, { prepare, expected: /^blob:null\// });
  const { page } = player;
  await player.press("Mundo do Wumpus");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(fetched.filter((address) => address.includes("/lab/")), []);
  await player.press("Laboratório");
  await player.reads("Laboratório de agentes");
  await page.goBack();
  await player.reads(/Mundo do Wumpus/);
});

test("both languages have the same texts, with the same variables", () => {
  const outline = (language) => read(`crates/lab/src/${language}.ftl`).split(/^(?=lab-)/m).map((text) => [text.split(" ")[0], new Set(text.match(/\$\w+/g))]);
  assert.deepEqual(outline("pt"), outline("en"));
});
