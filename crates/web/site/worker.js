// Answers the game's questions, one at a time.

import { initSync, think } from "./masmorra.js";

addEventListener("message", (/** @type {MessageEvent<{ module: WebAssembly.Module, question: string }>} */ { data }) => {
  initSync({ module: data.module });
  postMessage(think(data.question));
});
