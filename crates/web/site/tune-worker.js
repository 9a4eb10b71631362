// Makes a tune's samples, which takes too long for the page's own thread.

import { initSync, synthesiseTune } from "./masmorra.js";

addEventListener("message", (/** @type {MessageEvent<{ module: WebAssembly.Module, tune: number }>} */ { data }) => {
  initSync({ module: data.module });
  const samples = synthesiseTune(data.tune);
  postMessage(samples, { transfer: [samples.buffer] });
});
