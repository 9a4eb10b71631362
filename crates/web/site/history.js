// The browser's history has an entry for each step into the game, so that Back takes one step out.

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

export class Steps {
  #game;
  #screen;
  /** The depth of the history's present entry. */
  #depth = depthOf(history.state) ?? 0;
  /** Whether the history is on its way to an entry that this has asked for. */
  #isTravelling = false;

  /**
   * @param {Game} game
   * @param {Screen} screen
   */
  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
  }

  listen() {
    history.replaceState({ depth: this.#depth }, "");
    addEventListener("popstate", ({ state }) => this.#arrive(depthOf(state)));
    for (const dialog of document.querySelectorAll("dialog")) dialog.addEventListener("close", () => this.follow());
  }

  /** Adds or unwinds entries until the history is as deep as the screen. */
  follow() {
    if (this.#isTravelling) return;
    const wanted = this.#screen.depth + (ownDialog() ? 1 : 0);
    while (this.#depth < wanted) history.pushState({ depth: ++this.#depth }, "");
    if (this.#depth > wanted) {
      this.#isTravelling = true;
      history.go(wanted - this.#depth);
    }
  }

  /** @param {number | undefined} depth none for an entry that a link has just added */
  #arrive(depth) {
    const steps = this.#isTravelling || depth === undefined ? 0 : this.#depth - depth;
    this.#isTravelling = false;
    this.#depth = depth ?? this.#depth + 1;
    if (depth === undefined) history.replaceState({ depth: this.#depth }, "");
    for (let step = 0; step < steps; step++) {
      const dialog = ownDialog();
      if (dialog) dialog.close();
      else this.#screen.act((now) => this.#game.goBack(now));
    }
    // After a link, the change of fragment comes next, and draws.
    if (depth !== undefined || !location.hash) this.#screen.draw();
  }
}

/**
 * @param {{ depth?: number } | null} state
 * @returns {number | undefined}
 */
function depthOf(state) {
  return state?.depth;
}

/** @returns {HTMLDialogElement | null} Open or Share, which the game knows nothing of */
function ownDialog() {
  return document.querySelector("dialog[open]:not(#dialog)");
}
