// Has the engine and the solver think in a worker, so that the picture never freezes.

import { think } from "./masmorra.js";

/** @import { Game } from "./masmorra.js" */

export class Thinker {
  /** @type {Worker | undefined} */
  #worker;
  #game;
  #module;

  /**
   * @param {Game} game
   * @param {WebAssembly.Module} module
   */
  constructor(game, module) {
    this.#game = game;
    this.#module = module;
  }

  /** Stops thinking that is no longer wanted, and starts any that is. */
  catchUp() {
    // A busy worker reads no messages, so ending it is the only way to stop it.
    if (this.#game.withdrawQuestion()) this.#dismiss();
    const question = this.#game.takeQuestion();
    if (question === undefined) return;
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }) => this.#hear(data);
    // If the worker cannot be loaded, a pause is better than no answer.
    worker.onerror = () => {
      this.#dismiss();
      this.#hear(think(question));
    };
    worker.postMessage({ module: this.#module, question });
  }

  /** @param {string} answer */
  #hear(answer) {
    this.#game.answer(answer);
    this.catchUp();
  }

  #dismiss() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
