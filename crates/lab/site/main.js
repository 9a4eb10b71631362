// Loads the lab's parts, and starts the page.

import { element } from "../../web/site/element.js";
import init from "./lab.js";
import { Page } from "./page.js";
import { Sandbox } from "./sandbox.js";
import { translatePage, words } from "./words.js";

const loading = element("loading", HTMLElement);

/** @param {string} name */
async function load(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`cannot load ${name}`);
  return response.arrayBuffer();
}

try {
  const referee = await load("lab_bg.wasm");
  await init({ module_or_path: referee });
  translatePage();
  const loadParts = async () => {
    const [script, python, library] = await Promise.all(["worker.js", "pyodide.asm.wasm", "python_stdlib.zip"].map(load));
    return { referee, script, python, library };
  };
  loading.hidden = true;
  element("lab", HTMLElement).hidden = false;
  await new Page(new Sandbox(loadParts, words.language())).warmUp();
} catch (error) {
  loading.hidden = false;
  loading.textContent = navigator.language.startsWith("pt")
    ? "Não foi possível iniciar. Verifique a conexão, ou use um navegador mais novo."
    : "The lab could not start. Check the connection, or try a newer browser.";
  throw error;
}

// Without a service worker, as in some private windows, the lab only lacks its offline copy.
navigator.serviceWorker?.register("offline.js").catch(() => {});
