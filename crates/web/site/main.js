// Starts the game, and connects it to the page.

import init, { Game } from "./masmorra.js";
import { listenToControls } from "./controls.js";
import { element } from "./element.js";
import { Gamepads } from "./gamepad.js";
import { Steps } from "./history.js";
import { listenToKeys } from "./keys.js";
import { BrowserNetwork } from "./network.js";
import { Notifier, canNotify } from "./notifier.js";
import { OnlinePlay } from "./online.js";
import { listenForFiles } from "./opening.js";
import { Pointers } from "./pointers.js";
import { Screen } from "./screen.js";
import { browserClipboard, offerSharing } from "./sharing.js";
import { browserStore } from "./store.js";

const loading = element("loading", HTMLElement);

try {
  const response = await fetch(new URL("masmorra_bg.wasm", import.meta.url));
  // Not streamed, because some static hosts give the file the wrong type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  const { memory } = await init({ module_or_path: module });

  const seed = crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;
  const network = new BrowserNetwork();
  const game = new Game(seed, [...navigator.languages], browserStore, network, browserClipboard, canNotify);
  const screen = new Screen(game, memory, module);
  const steps = new Steps(game, screen);
  const online = new OnlinePlay(game, screen, network);
  const notifier = new Notifier(game, screen);
  screen.onDrawn = () => {
    steps.follow();
    online.follow();
    notifier.follow();
  };
  steps.listen();
  listenToControls(game, screen);
  listenToKeys(game, screen);
  new Pointers(game, screen).listen();
  new Gamepads(game, screen).listen();
  online.start();
  notifier.listen();
  listenForFiles(game, screen);
  offerSharing(game, screen);

  loading.hidden = true;
  screen.start();
  performance.mark("playable");
} catch (error) {
  loading.textContent = navigator.language.startsWith("pt")
    ? "Não foi possível iniciar. Verifique a conexão, ou use um navegador mais novo."
    : "The game could not start. Check the connection, or try a newer browser.";
  throw error;
}

// Without a service worker, as in some private windows, the game only lacks its offline copy.
navigator.serviceWorker?.register("offline.js").catch(() => {});
