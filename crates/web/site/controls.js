// Buttons, entries, fields and the pad. The game's HTML says what each one gives, in a `data-` attribute.

import { element } from "./element.js";
import { Direction, Gesture } from "./masmorra.js";

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function listenToControls(game, screen) {
  // Early, so that the second half of a double tap reaches no listener: not those of the page's own buttons either.
  addEventListener("click", (event) => {
    const isByPointer = event.detail > 0;
    if (isByPointer && closest(event, "button:not(#pad *)") && !game.admitsTap(event.timeStamp, performance.now())) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }, { capture: true });

  addEventListener("click", (event) => {
    const button = closest(event, "[data-command], [data-entry], [data-cell]");
    // A key may still give the command of a disabled button, to be told why not.
    if (!button || button.matches("[data-command][aria-disabled]")) return;
    const { command, entry, value, cell } = button.dataset;
    screen.act((now) => {
      if (command) game.command(command, now);
      if (value) game.select(Number(entry), Number(value), now);
      else if (entry) game.choose(Number(entry), now);
      if (cell) game.point(Gesture.Click, Number(cell.split(",")[0]), Number(cell.split(",")[1]), now);
    });
    screen.draw();
    // Or Space and Enter would press that button again, where the player means the board.
    if (event.detail > 0 && !button.closest("dialog")) screen.regions.focusScreen();
  });

  /** @param {Event} event */
  const pointAtEntry = (event) => {
    const entry = closest(event, ".menu li:not(:has([aria-current])) [data-entry]");
    if (entry) screen.act((now) => game.hoverEntry(Number(entry.dataset.entry), now));
  };
  addEventListener("pointermove", (event) => event.pointerType === "mouse" && pointAtEntry(event));
  addEventListener("focusin", (event) => {
    if (closest(event, ":focus-visible")) pointAtEntry(event);
    const field = closest(event, "[data-field]:not([data-focused])");
    if (!field) return;
    screen.act((now) => game.focus(Number(field.dataset.field), now));
  });

  addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if ("field" in target.dataset) screen.act((now) => game.setText(target.value, now));
    else if ("chart" in target.dataset) screen.act((now) => game.seek(target.valueAsNumber, now));
    else return;
    screen.draw();
    screen.regions.restoreFields();
  });
  addEventListener("compositionstart", () => (screen.regions.isComposing = true));
  addEventListener("compositionend", () => {
    screen.regions.isComposing = false;
    screen.regions.restoreFields();
  });

  // An Android phone's Back comes to an open dialog in this way.
  const dialog = element("dialog", HTMLDialogElement);
  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    screen.act((now) => game.goBack(now));
  });

  const pad = { up: Direction.Up, right: Direction.Right, down: Direction.Down, left: Direction.Left };
  for (const [id, direction] of Object.entries(pad)) listenToPad(element(id, HTMLButtonElement), direction);

  /**
   * @param {HTMLButtonElement} button
   * @param {Direction} direction
   */
  function listenToPad(button, direction) {
    const down = () => screen.act((now) => game.steer(direction, now));
    const up = () => screen.act((now) => game.release(direction, now));
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      if (!game.admitsTap(event.timeStamp, performance.now())) return;
      button.setPointerCapture(event.pointerId);
      down();
    });
    button.addEventListener("lostpointercapture", up);
    // Or lifting the finger would click on whatever has taken the pad's place.
    button.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader clicks with no pointer.
    button.addEventListener("click", (event) => {
      if (event.detail > 0) return;
      down();
      up();
    });
  }
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | undefined}
 */
function closest({ target }, selector) {
  const found = target instanceof Element ? target.closest(selector) : null;
  return found instanceof HTMLElement ? found : undefined;
}
