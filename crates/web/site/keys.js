// The keyboard.

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function listenToKeys(game, screen) {
  /**
   * What each key that is down typed then. With Shift or a layout it may be something else when it comes up.
   * @type {Map<string, string>}
   */
  const down = new Map();

  addEventListener("keydown", (event) => {
    // The board has the focus through all of a game, so it shows that only to someone who moves it.
    document.body.classList.toggle("tabbed", event.key === "Tab");
    if (mayBeUndo(event) && screen.act((now) => game.shortcut(event.key, event.code, event.shiftKey, event.repeat, now))) {
      event.preventDefault();
    }
    if (belongsToBrowser(event)) return;
    down.set(event.code, event.key);
    if (!screen.act((now) => game.keyDown(event.key, event.code, event.repeat, now))) return;
    event.preventDefault();
    // What the next key means depends on where the focus is by then.
    if (!event.repeat) screen.draw();
  });
  addEventListener("keyup", ({ code }) => {
    const key = down.get(code);
    if (key !== undefined) screen.act((now) => game.keyUp(key, code, now));
    down.delete(code);
  });
}

/**
 * A field has an undo of its own.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function mayBeUndo({ target, metaKey, ctrlKey, altKey }) {
  const isInField = target instanceof Element && target.matches("input:not([type=range]), textarea");
  return (ctrlKey || metaKey) && !altKey && !isInField && !document.querySelector("dialog[open]:not(#dialog)");
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToBrowser({ key, target, metaKey, ctrlKey, altKey, isComposing }) {
  // Windows reports AltGr, which types, as Control with Alt.
  const isShortcut = metaKey || ctrlKey !== altKey;
  if (isShortcut || isComposing || key === "Tab" || document.querySelector("dialog[open]:not(#dialog)")) return true;
  if (!(target instanceof HTMLElement)) return false;

  const isAcross = key === "ArrowLeft" || key === "ArrowRight";
  const isUpOrDown = key === "ArrowUp" || key === "ArrowDown";
  if (target instanceof HTMLInputElement && target.type === "range") return isAcross || isUpOrDown;
  if (target instanceof HTMLInputElement) {
    const movesCaret = isAcross && !target.readOnly && target.value !== "";
    return movesCaret || key === "Backspace" || [...key].length === 1;
  }
  // In the menu, the entry with the focus is the one that the game has chosen.
  if (target.matches("button:not(.menu [data-entry])")) return key === "Enter" || key === " ";
  const scrolls = target.matches("#side, .log, #dialog-text") && target.scrollHeight > target.clientHeight;
  return scrolls && isUpOrDown;
}
