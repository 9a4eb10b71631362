// Online play through the real server: browser against browser, and against the terminal.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE, ROOT, Visitor, fixture, launch, serve } from "./browser.js";
import { inspect } from "./inspection.js";
import { Server } from "./server.js";

const ACTIONS = fixture("ghosts-v1.record").split("actions")[1].trim().split(/\s+/).slice(0, -1);
/** What a browser logs when its server is killed. */
const LOST_CONNECTION = /net::ERR_/;

const browser = await launch();
after(() => browser.close());

function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "masmorra-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 600) throw error;
      await sleep(50);
    }
  }
}

class GameServer extends Server {
  static open(t) {
    const server = new GameServer();
    t.after(() => server.remove());
    return server.start();
  }

  async state(link) {
    return (await fetch(`${this.url}api/games/${link.split(".").at(-1)}`)).json();
  }

  async post(path, body, token) {
    const request = { method: "POST", body: JSON.stringify(body), headers: token ? { authorization: `Bearer ${token}` } : {} };
    return (await fetch(`${this.url}api/games${path}`, request)).json();
  }

  /** Plays the recorded game on to `count` actions. `players` are by their names. */
  async play(link, players, count) {
    let state = await this.state(link);
    for (let index = state.actions.length; index < count; index++) {
      const player = players[state.names[state.to_act]];
      await player.reads(`${state.names[state.to_act]}, `);
      await act(player, ACTIONS[index]);
      await eventually(async () => assert.equal((state = await this.state(link)).actions.length, index + 1));
    }
  }
}

/** The terminal program under tmux, with the methods of a visitor that the game needs. */
class Terminal {
  constructor(t, ...args) {
    t.after(() => this.#tmux("kill-server"));
    this.home = scratchFolder(t);
    this.#tmux("-u", "-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", join(ROOT, "target/debug/masmorra"), ...args, "--terminal");
  }

  #tmux(...args) {
    const env = { PATH: process.env.PATH, HOME: this.home, MASMORRA_HOME: this.home, LANG: "C.UTF-8", PULSE_SERVER: "unix:/nonexistent" };
    return execFileSync("tmux", ["-L", `masmorra-${process.pid}`, ...args], { encoding: "utf8", env });
  }

  screen() {
    return this.#tmux("capture-pane", "-p");
  }

  title() {
    return this.#tmux("display-message", "-p", "#{pane_title}").trim();
  }

  reads(words) {
    return eventually(() => assert.ok(this.screen().includes(words), `no "${words}" in\n${this.screen()}`));
  }

  /** Slowly, or a letter that comes twice would count as a held key. */
  async keys(keys) {
    for (const key of keys) {
      this.#tmux("send-keys", "-l", key.replace("\n", "\r"));
      await sleep(key === " " ? 120 : 0);
    }
  }
}

/** By keys, from the corner, so that it does not matter where the cursor was. */
async function act(player, action) {
  if (action.startsWith("+")) return player.keys(String("rby".indexOf(action[1]) + 1));
  for (const [, column, row] of action.matchAll(/([a-e])([1-5])/g)) {
    await player.keys(`aaaawwww${"d".repeat("abcde".indexOf(column))}${"s".repeat(row - 1)} `);
  }
  // It starts a fight between a player's own ghosts, and otherwise does nothing.
  await player.keys("x");
}

async function giveName(visitor, name, button) {
  await visitor.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await visitor.page.locator("#dialog").getByRole("button", { name: button }).dispatchEvent("click");
}

test("two browsers finish a game across a reload and a killed server, and play again", async (t) => {
  const server = await GameServer.open(t);
  const faults = [];
  const look = async (visitor, screen) => faults.push(...(await inspect(visitor, `online-${screen}`, true)));
  const name = "<img src=x>&amp;";

  const prepare = () => (navigator.share = async ({ url }) => (window.sent = url));
  const ana = await Visitor.open(t, browser, server.url, { ...PHONE, prepare, permissions: ["clipboard-read"], expected: LOST_CONNECTION });
  await ana.press("18 Ghosts", "Play online");
  await look(ana, "menu");
  await ana.press("Invite a friend");
  await look(ana, "invite");
  await giveName(ana, "Ana", "invite");
  await ana.reads("Waiting for your friend");
  await look(ana, "invitation");
  await ana.tap("copy link");
  await ana.reads("Copied");
  const link = await ana.page.evaluate(() => navigator.clipboard.readText());
  await ana.tap("send");
  await ana.page.waitForFunction((link) => window.sent === link, link);

  const rui = await Visitor.open(t, browser, link, { expected: LOST_CONNECTION });
  await rui.reads("Ana invites you");
  await rui.page.reload();
  await rui.reads("Ana invites you");
  await look(rui, "invited");
  await giveName(rui, name, "join");
  await ana.reads(`${name} online`);
  const players = { Ana: ana, [name]: rui };
  await server.play(link, players, 20);
  await look(ana, "game-phone");
  assert.equal(await ana.page.locator("img").count(), 0);

  await rui.press("take back");
  await ana.reads("asks to take back");
  await look(ana, "take-back");
  await ana.press("allow");
  await eventually(async () => assert.equal((await server.state(link)).take_backs, 1));
  await rui.page.reload();
  await rui.reads("Ana online");
  await look(rui, "game");

  await server.kill();
  await ana.reads("Waiting for the connection");
  await look(ana, "waiting");
  await server.start();
  await ana.reads(`${name} online`);
  await rui.page.goBack();
  await ana.reads(`${name} away`);
  await rui.press("Continue");
  await server.play(link, players, ACTIONS.length);
  const { names } = await server.state(link);
  for (const visitor of [ana, rui]) await visitor.reads(`${names.a} wins!`);
  await look(ana, "over");

  await ana.press("rematch");
  await rui.reads("Ana wants a rematch");
  await rui.press("rematch");
  await players[names.b].reads(`${names.b}, place a ghost`);
  await ana.press("link", "my other device");
  await look(ana, "seat-link");
  const laptop = await Visitor.open(t, browser, await ana.page.locator(".address").innerText(), { expected: LOST_CONNECTION });
  await laptop.reads("Ana (you)");
  assert.equal(new URL(laptop.page.url()).hash, "");
  await laptop.press("resign");
  await look(laptop, "resign");
  await laptop.keys("y");
  await rui.reads("Ana resigned.");
  assert.deepEqual(faults, []);
});

/** Records notifications in place of showing them, counts the sounds of a hidden page, and lets a test hide it. */
function watchAlerts() {
  window.hiddenSounds = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (document.hidden) window.hiddenSounds++;
    start.apply(this, args);
  };
  window.notified = [];
  window.Notification = class extends EventTarget {
    static permission = "granted";
    static requestPermission = async () => this.permission;
    close() {}
    constructor(_, { body }) {
      super();
      window.notified.push(body);
    }
  };
  // As in a real hidden tab, there are no refreshes.
  window.hide = () => {
    Object.defineProperty(document, "hidden", { value: true });
    window.requestAnimationFrame = () => 1;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

test("a game follows its player to the menu, a hidden tab and another tab", async (t) => {
  const server = await GameServer.open(t);
  const { id, token } = await server.post("", { name: "Ana", seat: "a" });
  const link = `${server.url}#game.${id}`;
  const rui = await Visitor.open(t, browser, link, { ...PHONE, prepare: watchAlerts, expected: LOST_CONNECTION });
  await giveName(rui, "Rui", "join");
  await rui.reads("Waiting for Ana");
  await rui.page.goBack();
  await rui.reads("their turn");
  await rui.press("so_long", "Campaign");
  await rui.keys("\na");
  await rui.page.reload();

  await rui.press("Settings");
  await rui.page.evaluate(() => (Notification.permission = "denied"));
  await rui.set("Notify me", "on");
  await rui.reads("does not allow notifications");
  await rui.page.evaluate(() => (Notification.permission = "granted"));
  await rui.set("Notify me", "on");
  await rui.value("Notify me", "on").and(rui.page.locator("[aria-checked=true]")).waitFor();
  await rui.page.goBack();
  await rui.reads("You v Ana");

  await server.kill();
  await rui.page.evaluate(() => window.hide());
  await server.start();
  await server.post(`/${id}/actions`, { index: 0, action: ACTIONS[0] }, token);
  await eventually(async () => assert.equal(await rui.page.title(), "Your turn - masmorra"));
  assert.deepEqual(await rui.page.evaluate(() => window.notified), ["It is your turn against Ana."]);
  assert.equal(await rui.page.evaluate(() => window.hiddenSounds), 1);
  await rui.page.reload();
  await rui.reads("You v Ana your turn");
  assert.deepEqual(await inspect(rui, "online-under-way", true), []);

  const otherTab = await rui.page.context().newPage();
  await otherTab.goto(server.url);
  await otherTab.getByText("your turn").waitFor();
  await rui.page.bringToFront();
  await server.kill();
  await rui.press("You v Ana", "resign");
  await rui.keys("y");
  await rui.reads("is sent as soon as it can be");
  await rui.page.close();
  await otherTab.getByText("not yet sent").waitFor();
  await server.start();
  await eventually(async () => assert.equal((await server.state(link)).resigned, "b"));
  assert.equal(await otherTab.title(), "masmorra");
});

test("more tabs than a browser has connections share one, and give one notification", async (t) => {
  const server = await GameServer.open(t);
  const { id, token } = await server.post("", { name: "Ana", seat: "a" });
  const link = `${server.url}#game.${id}`;
  const rui = await Visitor.open(t, browser, link, { prepare: watchAlerts, expected: LOST_CONNECTION });
  await giveName(rui, "Rui", "join");
  await rui.reads("Waiting for Ana");
  await rui.page.goBack();
  await rui.press("Settings");
  await rui.set("Notify me", "on");
  const tabs = [rui.page];
  while (tabs.length < 8) {
    await tabs.at(-1).evaluate(() => window.hide());
    rui.page = await rui.page.context().newPage();
    await rui.page.addInitScript(watchAlerts);
    await rui.page.goto(server.url);
    await rui.reads("their turn");
    await rui.press("Continue");
    await rui.reads("Ana away");
    tabs.push(rui.page);
  }
  await rui.page.evaluate(() => window.hide());

  await server.post(`/${id}/actions`, { index: 0, action: ACTIONS[0] }, token);
  for (const tab of tabs) await eventually(async () => assert.match(await tab.title(), /^Your turn - /));
  const counts = await Promise.all(tabs.map((tab) => tab.evaluate(() => window.notified.length)));
  assert.deepEqual(counts, [0, 0, 0, 0, 0, 0, 0, 1]);

  await tabs.pop().close();
  await server.post(`/${id}/resign`, null, token);
  for (const tab of tabs) await eventually(async () => assert.doesNotMatch(await tab.title(), /Your turn/));
});

test("a browser and the terminal finish a game", async (t) => {
  const server = await GameServer.open(t);
  const ana = new Terminal(t, "ghosts", "invite", "--name", "Ana", "--server", server.url);
  await ana.reads("Waiting for your friend");
  const [link] = ana.screen().match(/http:\S+#game\.\w+/);
  const rui = await Visitor.open(t, browser, link, { expected: LOST_CONNECTION });
  await giveName(rui, "Rui", "join");
  await ana.reads("Rui online");
  const players = { Ana: ana, Rui: rui };
  await server.play(link, players, (await server.state(link)).names.a === "Ana" ? 0 : 1);
  await eventually(() => assert.equal(ana.title(), "Your turn - masmorra"));
  await server.play(link, players, ACTIONS.length);
  const { names } = await server.state(link);
  for (const player of [ana, rui]) await player.reads(`${names.a} wins!`);
  assert.ok(!ana.title().includes("Your turn"));
  await rui.press("review");
  await rui.reads("Review: ");
});

test("a static host offers no online play, and says so of a link", async (t) => {
  const site = await serve();
  t.after(site.stop);
  const visitor = await Visitor.open(t, browser, site.url, { expected: /404/ });
  await visitor.press("18 Ghosts");
  await visitor.reads("Two players");
  assert.equal(await visitor.button("Play online").count(), 0);
  await visitor.page.goto(`${site.url}#game.00112233445566778899`);
  await visitor.reads("No masmorra server answers there");
});
