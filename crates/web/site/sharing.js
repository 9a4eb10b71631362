// The Share button and its dialog.

import { element } from "./element.js";
import { clearFragment } from "./opening.js";

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function offerSharing(game, screen) {
  const dialog = element("sharing", HTMLDialogElement);
  const link = element("link", HTMLInputElement);
  const [copy, send, download] = ["copy", "send", "download"].map((id) => element(id, HTMLButtonElement));
  let file = { name: "", text: "" };

  element("share", HTMLButtonElement).addEventListener("click", () => {
    const shared = screen.act((now) => game.share(now));
    element("about", HTMLElement).textContent = shared?.about ?? game.text("nothing-to-share");
    // Marked, so that a reload continues the game instead of opening its own link.
    if (shared?.fragment) history.replaceState({ ...history.state, shared: true }, "", shared.fragment);
    link.value = location.href;
    link.hidden = copy.hidden = !shared?.fragment;
    send.hidden = link.hidden || !("share" in navigator);
    download.hidden = !shared;
    copy.textContent = game.text("copy");
    file = { name: shared?.name ?? "", text: shared?.text ?? "" };
    shared?.free();
    dialog.showModal();
    link.select();
  });

  // As play goes on, the address would no longer be this game's.
  dialog.addEventListener("close", () => {
    clearFragment();
    screen.canvas.focus();
  });

  copy.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(link.value);
      copy.textContent = game.text("copied");
    } catch {
      // Without the clipboard, as on a plain http address, it is left ready to copy by hand.
      link.focus();
      link.select();
    }
  });
  // It fails when the player thinks better of it.
  send.addEventListener("click", () => navigator.share({ url: link.value }).catch(() => {}));
  download.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([file.text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
