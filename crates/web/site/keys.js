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
    if (belongsToBrowser(event)) return;
    down.set(event.code, event.key);
    if (screen.act((now) => game.keyDown(event.key, event.code, event.repeat, now))) event.preventDefault();
    // The next key may be a letter of a name, which needs the field to be there.
    if (!event.repeat && event.key.length > 1) screen.draw();
  });
  addEventListener("keyup", ({ code }) => {
    const key = down.get(code);
    if (key !== undefined) screen.act((now) => game.keyUp(key, code, now));
    down.delete(code);
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function belongsToBrowser({ key, target, metaKey, ctrlKey, altKey, isComposing }) {
  // Windows reports AltGr, which types, as Control with Alt.
  const isShortcut = metaKey || ctrlKey !== altKey;
  if (isShortcut || isComposing || document.querySelector("dialog[open]")) return true;
  if (target instanceof HTMLInputElement) return [...key].length === 1 || key === "Backspace";
  // Tab must be able to leave the game.
  return key === "Tab" || (target instanceof HTMLButtonElement && (key === "Enter" || key === " "));
}
