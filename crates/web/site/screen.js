// Draws the game when it changes, and sleeps when it doesn't.

import { element } from "./element.js";
import { Speaker } from "./speaker.js";
import { TaskRunner } from "./tasks.js";

/** @import { Game, View } from "./masmorra.js" */

/** A picture that is due within so many milliseconds is drawn at the next refresh. */
const NEXT_REFRESH = 20;

export class Screen {
  canvas = element("picture", HTMLCanvasElement);
  /** Whether dragging a finger paints. */
  paints = false;
  /** @type {(view: View) => void} */
  onView = () => {};

  #stage = element("stage", HTMLElement);
  #coarse = matchMedia("(pointer: coarse)");
  #speaker = new Speaker();
  #context;
  #game;
  #memory;
  #tasks;
  #frame = 0;
  #timer = 0;

  /**
   * @param {Game} game
   * @param {WebAssembly.Memory} memory
   * @param {WebAssembly.Module} module
   */
  constructor(game, memory, module) {
    const context = this.canvas.getContext("2d", { alpha: false });
    if (!context) throw new Error("the browser has no canvas");
    this.#context = context;
    this.#game = game;
    this.#memory = memory;
    this.#tasks = new TaskRunner(game, module);
  }

  start() {
    const lookAway = () => this.act((now) => this.#game.lookAway(now));
    addEventListener("blur", lookAway);
    addEventListener("pagehide", lookAway);
    document.addEventListener("visibilitychange", lookAway);
    this.#coarse.addEventListener("change", () => this.redraw());
    // A change of density, as on another monitor, comes as a resize of the window alone.
    addEventListener("resize", () => this.redraw());
    new ResizeObserver(() => this.redraw()).observe(this.#stage);
    this.canvas.hidden = element("controls", HTMLElement).hidden = false;
    this.draw();
    this.canvas.focus();
  }

  /**
   * Tells the game something, and draws the result at the next refresh.
   * @template T
   * @param {(now: number) => T} tell
   * @returns {T}
   */
  act(tell) {
    const result = tell(performance.now());
    this.#speaker.play(this.#game.takeCues());
    this.redraw();
    return result;
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Draws at once. A phone opens its keyboard only for a field that gets the focus during a tap. */
  draw() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;

    const [touch, density] = [this.#coarse.matches, devicePixelRatio];
    document.body.classList.toggle("touch", touch);
    const { width, height } = this.#stage.getBoundingClientRect();
    const view = this.#game.draw(width * density, height * density, density, touch, performance.now());
    this.#present(view, density);
    this.paints = view.paints;
    this.onView(view);
    this.#speaker.play(this.#game.takeCues());
    this.#tasks.catchUp();

    const wait = (view.wake ?? Infinity) - performance.now();
    if (wait <= NEXT_REFRESH) this.redraw();
    else if (wait < Infinity) this.#timer = setTimeout(() => this.redraw(), wait - NEXT_REFRESH / 2);
    view.free();
  }

  /**
   * @param {View} view
   * @param {number} density
   */
  #present({ address, width, height, enlargement }, density) {
    const canvas = this.canvas;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.style.width = `${(width * enlargement) / density}px`;
    canvas.style.height = `${(height * enlargement) / density}px`;
    canvas.classList.toggle("crisp", Number.isInteger(enlargement));
    const bytes = new Uint8ClampedArray(this.#memory.buffer, address, 4 * width * height);
    this.#context.putImageData(new ImageData(bytes, width, height), 0, 0);
  }
}
