// What comes in: the address's fragment, and files that are dropped, pasted or chosen.

import { element } from "./element.js";

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/** More than the game takes, so that it can say so, but never all of a huge file. */
const MAX_BYTES = 5 << 20;

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function listenForFiles(game, screen) {
  const pasted = element("pasted", HTMLTextAreaElement);
  /** @type {(name: string, bytes: Uint8Array, text: string) => void} */
  const open = (name, bytes, text) => {
    for (const id of ["opening", "sharing"]) element(id, HTMLDialogElement).close();
    screen.act((now) => game.open(name, bytes, text, now));
  };
  /** @type {(text: string) => void} */
  const openText = (text) => {
    const start = text.slice(0, MAX_BYTES).replace(/^\ufeff/, "");
    open("", new TextEncoder().encode(start), start);
  };
  /** @type {(file: File) => Promise<void>} */
  const openFile = async (file) => {
    // A folder reads as an empty file, which the game then reports.
    const bytes = await file.slice(0, MAX_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
    // Only a FileReader follows a byte-order mark to UTF-16.
    const reader = new FileReader();
    reader.onload = () => open(file.name, new Uint8Array(bytes), String(reader.result));
    reader.readAsText(new Blob([bytes]));
  };
  /** @type {(data: DataTransfer | null) => void} */
  const receive = (data) => {
    if (data?.files.length) void openFile(data.files[0]);
    else if (data?.getData("text").trim()) openText(data.getData("text"));
  };

  // Once it is open the game is saved, so a reload must continue it and not open the link again.
  const openAddress = () => {
    screen.redraw();
    if (!/^#(m\d+\.|game\.|daily$)/.test(location.hash)) return;
    openText(location.href);
    history.replaceState(history.state, "", location.pathname + location.search);
  };
  openAddress();
  addEventListener("hashchange", openAddress);

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (!(event.target instanceof HTMLInputElement || event.target === pasted)) receive(event.clipboardData);
  });

  const dialog = element("opening", HTMLDialogElement);
  element("open", HTMLButtonElement).addEventListener("click", () => {
    screen.act((now) => game.lookAway(now));
    pasted.value = "";
    dialog.showModal();
  });
  element("open-pasted", HTMLButtonElement).addEventListener("click", () => pasted.value.trim() && openText(pasted.value));
  const chooser = element("file", HTMLInputElement);
  element("choose", HTMLButtonElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    if (chooser.files?.length) void openFile(chooser.files[0]);
    chooser.value = "";
  });
}
