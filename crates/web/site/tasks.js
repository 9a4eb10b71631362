// Runs the engine's and the solver's tasks in a worker, so that the picture never freezes.

import { runTask } from "./masmorra.js";

/** @import { Game } from "./masmorra.js" */

export class TaskRunner {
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

  /** Stops a task that is no longer wanted, and starts the next that is. */
  catchUp() {
    // A busy worker reads no messages, so ending it is the only way to stop it.
    if (this.#game.withdrawTask()) this.#endWorker();
    const task = this.#game.takeTask();
    if (task === undefined) return;
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }) => this.#finish(data);
    // If the worker cannot be loaded, a pause is better than no result.
    worker.onerror = () => {
      this.#endWorker();
      this.#finish(runTask(task));
    };
    worker.postMessage({ module: this.#module, task });
  }

  /** @param {string} result */
  #finish(result) {
    this.#game.finishTask(result);
    this.catchUp();
  }

  #endWorker() {
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}
