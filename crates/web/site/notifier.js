// The browser's notifications, for a player who has asked for them.

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/** A new notification takes the place of the last, so that two tabs give one. */
const TAG = "masmorra turn";

/** A page that is not served securely has none, and on an iPhone only one on the home screen has. */
export const canNotify = isSecureContext && "Notification" in globalThis;

export class Notifier {
  #game;
  #screen;
  /** @type {Notification | undefined} */
  #shown;

  /**
   * @param {Game} game
   * @param {Screen} screen
   */
  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
  }

  listen() {
    this.#screen.onWishForNotifications = () => void this.#askLeave();
    addEventListener("focus", () => this.#shown?.close());
  }

  /** Called after each picture. */
  follow() {
    const text = this.#game.takeNotifications().at(-1);
    if (text === undefined) return;
    if (Notification.permission === "granted") this.#show(text).catch(() => {});
    else this.#refuse();
  }

  async #askLeave() {
    if ((await Notification.requestPermission()) !== "granted") this.#refuse();
  }

  #refuse() {
    this.#screen.act(() => this.#game.refuseNotifications());
  }

  /** @param {string} body */
  async #show(body) {
    const options = { body, tag: TAG, renotify: true, lang: document.documentElement.lang };
    try {
      this.#shown = new Notification("masmorra", options);
      this.#shown.addEventListener("click", () => focus());
    } catch {
      // On Android only a service worker may show one.
      const registration = await navigator.serviceWorker.getRegistration();
      await registration?.showNotification("masmorra", options);
      [this.#shown] = (await registration?.getNotifications({ tag: TAG })) ?? [];
    }
  }
}
