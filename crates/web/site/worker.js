// Runs the game's tasks, one at a time.

import { initSync, runTask } from "./solvers.js";

addEventListener("message", (/** @type {MessageEvent<{ module: WebAssembly.Module, task: string }>} */ { data }) => {
  initSync({ module: data.module });
  postMessage(runTask(data.task));
});
