// What the page does for online play: it looks for its server, keeps up while it is hidden, and comes back to
// the open game after a reload.

import { Standby } from "./standby.js";
import { attempt } from "./store.js";

/** @import { Game } from "./masmorra.js" */
/** @import { BrowserNetwork } from "./network.js" */
/** @import { Screen } from "./screen.js" */

/** Each tab has its own. */
const OPEN_GAME = `masmorra/open game ${location.pathname}`;

const ONLINE_FILES = /\/(seats|states)\//;

/** In milliseconds. A hidden tab gets no refreshes, and must still find a lost connection again. */
const HIDDEN_PACE = 2000;

export class OnlinePlay {
  #game;
  #screen;
  #network;
  /** @type {string | undefined} */
  #openGame = attempt(() => sessionStorage.getItem(OPEN_GAME)) ?? undefined;

  /**
   * @param {Game} game
   * @param {Screen} screen
   * @param {BrowserNetwork} network
   */
  constructor(game, screen, network) {
    this.#game = game;
    this.#screen = screen;
    this.#network = network;
  }

  /** Call it before the address is opened, whose link then takes the old game's place. */
  start() {
    const standby = new Standby(this.#network.site);
    const draw = () => {
      this.#game.setStandby(standby.isOn);
      if (document.hidden) this.#screen.draw();
      else this.#screen.redraw();
    };
    standby.onChange = draw;
    standby.listen();
    this.#network.onReceived = () => {
      standby.renewLease();
      draw();
    };
    addEventListener("storage", ({ key }) => {
      if (key !== null && !ONLINE_FILES.test(key)) return;
      this.#game.storageChanged();
      draw();
    });
    setInterval(() => this.#network.isUsed && document.hidden && draw(), HIDDEN_PACE);
    const link = this.#openGame;
    if (link) this.#screen.act((now) => this.#game.open("", new TextEncoder().encode(link), link, now));
    void this.#findServer();
  }

  /** Called after each picture. */
  follow() {
    this.#network.closeUnwanted();
    const link = this.#game.reloadLink();
    if (link === this.#openGame) return;
    this.#openGame = link;
    attempt(() => (link ? sessionStorage.setItem(OPEN_GAME, link) : sessionStorage.removeItem(OPEN_GAME)));
  }

  async #findServer() {
    if (await this.#network.hasServer()) this.#screen.act(() => this.#game.findServer());
    else addEventListener("online", () => this.#findServer(), { once: true });
  }
}
