// The mouse and fingers, on the picture.

import { Direction, Gesture } from "./masmorra.js";

/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/** A finger that rests so many milliseconds does what the right button does. */
const LONG_PRESS = 450;
/** A finger that moves so many CSS pixels swipes, or paints. */
const SWIPE = 24;
const STROKE = 8;

/**
 * @param {Game} game
 * @param {Screen} screen
 */
export function listenToPointers(game, screen) {
  const canvas = screen.canvas;
  /**
   * A finger that is down and has meant nothing yet.
   * @type {{ start: PointerEvent, timer: number } | undefined}
   */
  let resting;
  let dragging = false;

  /** @type {(gesture: Gesture, at: PointerEvent) => void} */
  const send = (gesture, { clientX, clientY }) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const [x, y] = [((clientX - left) * canvas.width) / width, ((clientY - top) * canvas.height) / height];
    if (game.point(gesture, x, y, performance.now())) screen.act(() => {});
    canvas.style.cursor = game.isOnButton() ? "pointer" : "";
  };
  /** @type {() => PointerEvent | undefined} */
  const settle = () => {
    const finger = resting;
    clearTimeout(finger?.timer);
    resting = undefined;
    return finger?.start;
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    // Or the browser would take the focus back from the field for names.
    event.preventDefault();
    canvas.focus();
    if (event.pointerType !== "mouse") {
      resting = { start: event, timer: setTimeout(() => settle() && send(Gesture.Mark, event), LONG_PRESS) };
    } else if (event.button === 0 || event.button === 2) {
      // On a Mac, Control and a click is the right button.
      send(event.button === 0 && !event.ctrlKey ? Gesture.Click : Gesture.Mark, event);
      dragging = screen.paints && !game.isOnButton();
    }
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (resting) {
      const { start } = resting;
      const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.hypot(across, down) < (screen.paints ? STROKE : SWIPE)) return;
      settle();
      dragging = screen.paints;
      if (dragging) send(Gesture.Click, start);
      else swipe(across, down);
    }
    if (dragging && event.buttons) send(Gesture.Drag, event);
    else if (event.pointerType !== "touch") send(Gesture.Hover, event);
  });

  addEventListener("pointerup", () => {
    const tap = settle();
    dragging = false;
    if (!tap) return;
    send(Gesture.Click, tap);
    screen.draw();
  });
  canvas.addEventListener("pointercancel", () => settle());
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  // Or a quick stroke would count as a fling, and the next tap would only stop that.
  canvas.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  /**
   * @param {number} across
   * @param {number} down
   */
  function swipe(across, down) {
    const horizontal = across > 0 ? Direction.Right : Direction.Left;
    const vertical = down > 0 ? Direction.Down : Direction.Up;
    const direction = Math.abs(across) > Math.abs(down) ? horizontal : vertical;
    screen.act((now) => {
      game.steer(direction, now);
      game.release(direction, now);
    });
  }
}
