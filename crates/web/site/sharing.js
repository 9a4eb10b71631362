// The Share button and its dialog.

import { download } from "./download.js";
import { element } from "./element.js";

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function offerSharing(game, screen) {
  const dialog = element("sharing", HTMLDialogElement);
  const link = element("link", HTMLInputElement);
  const [copy, send, save] = ["copy", "send", "download"].map((id) => element(id, HTMLButtonElement));
  let file = { name: "", text: "" };

  element("share", HTMLButtonElement).addEventListener("click", () => {
    const shared = screen.act((now) => game.share(now));
    element("about", HTMLElement).textContent = shared?.about ?? game.text("nothing-to-share");
    link.value = location.origin + location.pathname + location.search + (shared?.fragment ?? "");
    link.hidden = copy.hidden = !shared?.fragment;
    send.hidden = link.hidden || !("share" in navigator);
    save.hidden = !shared;
    copy.textContent = game.text("copy");
    file = { name: shared?.name ?? "", text: shared?.text ?? "" };
    shared?.free();
    dialog.showModal();
    if (!copy.hidden) copy.focus();
  });

  dialog.addEventListener("close", () => screen.regions.focusScreen());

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
  save.addEventListener("click", () => download(file.name, file.text));
}
