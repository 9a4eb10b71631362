// Runs the engine's and the solver's tasks in a worker, so that the picture never freezes.

import init, { runTask } from "./solvers.js";

/** @import { Game } from "./masmorra.js" */

/** In milliseconds. */
const FIRST_RETRY = 500;
const MAX_PAUSE = 10_000;

export class TaskRunner {
  /** Whether the worker has a task. */
  isBusy = false;

  /** @type {Worker | undefined} */
  #worker;
  #game;
  #onResult;
  #module = loadSolvers();

  /**
   * @param {Game} game
   * @param {() => void} onResult called when the game has been given a result
   */
  constructor(game, onResult) {
    this.#game = game;
    this.#onResult = onResult;
  }

  /** Stops a task that is no longer wanted, and starts the next that is. */
  catchUp() {
    // A busy worker reads no messages, so ending it is the only way to stop it.
    if (this.#game.withdrawTask()) this.#endWorker();
    const task = this.#game.takeTask();
    if (task === undefined) return;
    this.isBusy = true;
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    worker.onmessage = ({ data }) => this.#finish(data);
    // If the worker cannot be loaded, a pause is better than no result.
    worker.onerror = async () => {
      await init({ module_or_path: this.#module });
      if (this.#worker !== worker) return;
      this.#endWorker();
      this.#finish(runTask(task));
    };
    this.#module.then((module) => worker.postMessage({ module, task }));
  }

  /** @param {string} result */
  #finish(result) {
    this.isBusy = false;
    this.#game.finishTask(result);
    this.#onResult();
    this.catchUp();
  }

  #endWorker() {
    this.isBusy = false;
    if (!this.#worker) return;
    this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = undefined;
  }
}

/**
 * Keeps trying, so that a connection that drops after the first screen only delays the computer's move.
 * @returns {Promise<WebAssembly.Module>}
 */
async function loadSolvers() {
  // The first pause lets the first screen be drawn before this download begins.
  for (let pause = 0; ; pause = Math.min(2 * pause || FIRST_RETRY, MAX_PAUSE)) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      const response = await fetch(new URL("solvers_bg.wasm", import.meta.url));
      return await WebAssembly.compile(await response.arrayBuffer());
    } catch {
      // The next round tries again.
    }
  }
}
