// The Share button and its dialog.

import { download } from "./download.js";
import { element } from "./element.js";

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/** @type {import("./masmorra.js").Clipboard} */
export const browserClipboard = {
  copy(text) {
    // The older way says at once whether it worked, and works on a plain http address too.
    const shown = [...document.querySelectorAll(".address")].find((address) => address.textContent === text);
    if (!shown) return false;
    getSelection()?.selectAllChildren(shown);
    return document.execCommand("copy");
  },
};

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function offerSharing(game, screen) {
  const dialog = element("sharing", HTMLDialogElement);
  const link = element("link", HTMLInputElement);
  const message = element("message-to-send", HTMLTextAreaElement);
  const [copy, send, save] = ["copy", "send", "download"].map((id) => element(id, HTMLButtonElement));
  let file = { name: "", text: "" };

  const open = () => {
    const shared = screen.act((now) => game.share(now));
    element("about", HTMLElement).textContent = shared?.about ?? game.text("nothing-to-share");
    link.value = location.origin + location.pathname + location.search + (shared?.fragment ?? "");
    message.value = `${shared?.message ?? ""}\n${link.value}`;
    message.hidden = !shared?.message;
    copy.hidden = !shared?.fragment;
    link.hidden = copy.hidden || !message.hidden;
    send.hidden = copy.hidden || !("share" in navigator);
    save.hidden = !shared?.name;
    copy.textContent = game.text(message.hidden ? "copy" : "copy-message");
    file = { name: shared?.name ?? "", text: shared?.text ?? "" };
    shared?.free();
    dialog.showModal();
    if (!copy.hidden) copy.focus();
  };
  element("share", HTMLButtonElement).addEventListener("click", open);
  screen.onWishToShare = () => {
    open();
    // A bare link leaves nothing to choose, so the phone's own list comes at once.
    if (send.hidden || !save.hidden || !message.hidden) return;
    dialog.close();
    send.click();
  };

  dialog.addEventListener("close", () => screen.regions.focusScreen());

  copy.addEventListener("click", async () => {
    const field = message.hidden ? link : message;
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = game.text("copied");
    } catch {
      // Without the clipboard, as on a plain http address, it is left ready to copy by hand.
      field.focus();
      field.select();
    }
  });
  send.addEventListener("click", () => {
    const content = message.hidden ? { url: link.value } : { text: message.value };
    // It fails when the player thinks better of it.
    navigator.share(content).catch(() => {});
  });
  save.addEventListener("click", () => download(file.name, file.text));
}
