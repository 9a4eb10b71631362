// The board: painted at one pixel to a sprite's, and enlarged by the browser.

import { Camera } from "./camera.js";
import { element } from "./element.js";
import { morph } from "./morph.js";
import { putPixels } from "./pixels.js";

/** @import { Point } from "./camera.js" */
/** @import { Game } from "./masmorra.js" */
/** @typedef {{ columns: number, rows: number, side: number, hasRooms: boolean, focus: Point }} Shape */

/** The room above and to the left of a board of rooms, for its letters and numbers. */
const GUTTER = 20;
/** In a smaller cell, captions would not fit. */
const MIN_CAPTIONED_CELL = 52;

export class Board {
  camera = new Camera();
  element = element("board", HTMLElement);

  #stage = element("stage", HTMLElement);
  #picture = element("picture", HTMLCanvasElement);
  #writing = element("writing", HTMLElement);
  #game;
  #memory;
  /** @type {Shape | undefined} */
  #shape;
  /** How many cells around the focus the scene was asked for. */
  #reach = { x: 64, y: 64 };
  /** The camera's view begins so far inside the element. */
  #inset = 0;
  #size = { width: 1, height: 1 };

  /**
   * @param {Game} game
   * @param {WebAssembly.Memory} memory
   */
  constructor(game, memory) {
    this.#game = game;
    this.#memory = memory;
    // A browser that is short of graphics memory may wipe a canvas.
    this.#picture.addEventListener("contextrestored", () => game.forgetPainting());
  }

  /** Reads the room that the page gives the board. It makes the browser lay the page out, so it is not for every frame. */
  measure() {
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  /**
   * Has the game take a new scene.
   * @param {number} now
   */
  look(now) {
    const found = this.#game.look(this.#reach.x, this.#reach.y, now);
    const before = this.#shape;
    this.#shape = undefined;
    if (!found) return;
    const { columns, rows, side, hasRooms, focusX, focusY } = found;
    found.free();
    this.#shape = { columns, rows, side, hasRooms, focus: { x: focusX, y: focusY } };
    if (!before) this.measure();
  }

  /**
   * @param {boolean} isPicture
   * @param {number} now
   */
  paint(isPicture, now) {
    const shape = this.#shape;
    this.#picture.hidden = !shape;
    if (!shape) return;
    const hasWriting = shape.hasRooms && !isPicture;
    this.#inset = hasWriting ? GUTTER : 0;
    const margin = hasWriting ? GUTTER + 4 : 0;
    const view = { width: Math.max(1, this.#size.width - margin), height: Math.max(1, this.#size.height - margin) };
    this.camera.frame(shape, shape.focus, view, isPicture);

    const first = this.camera.toBoard({ x: -this.#inset, y: -this.#inset });
    const last = this.camera.toBoard({ x: this.#size.width, y: this.#size.height });
    this.#cover(first, last, shape, now);
    this.#paintPart(first, shape);
    this.#write(hasWriting ? first : undefined, last, shape);
    const focusAcross = this.camera.corner.x + shape.focus.x * this.camera.cell;
    this.#stage.classList.toggle("focus-left", focusAcross < view.width / 2);
  }

  /**
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Point} its place in the camera's view
   */
  toView({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    return { x: clientX - left - this.#inset, y: clientY - top - this.#inset };
  }

  /**
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Point | undefined}
   */
  cellAt(pointer) {
    const spot = this.spotAt(pointer);
    return spot && { x: Math.floor(spot.x), y: Math.floor(spot.y) };
  }

  /**
   * @param {{ clientX: number, clientY: number }} pointer
   * @returns {Point | undefined} how many cells across and down the board it is, if it is on it
   */
  spotAt(pointer) {
    const { x, y } = this.camera.toBoard(this.toView(pointer));
    const isOnBoard = this.#shape && x >= 0 && y >= 0 && x < this.#shape.columns && y < this.#shape.rows;
    return isOnBoard ? { x, y } : undefined;
  }

  /**
   * A scene holds only the cells within reach of its focus. If the view has gone beyond those, it takes another.
   * @param {Point} first
   * @param {Point} last
   * @param {Shape} shape
   * @param {number} now
   */
  #cover(first, last, { focus, columns, rows }, now) {
    /** @type {(first: number, last: number, focus: number, cells: number) => number} */
    const needed = (first, last, focus, cells) => Math.min(cells, 2 * Math.ceil(Math.max(focus - first, last - focus)));
    const reach = { x: needed(first.x, last.x, focus.x, columns), y: needed(first.y, last.y, focus.y, rows) };
    const isShort = reach.x > this.#reach.x || reach.y > this.#reach.y;
    this.#reach = reach;
    if (isShort) this.look(now);
  }

  /**
   * @param {Point} first
   * @param {Shape} shape
   */
  #paintPart(first, { columns, rows, side }) {
    const scale = this.camera.cell / side;
    // The part keeps one size as the camera moves, so the canvas need not be made anew.
    const width = Math.min(columns * side, Math.ceil(this.#size.width / scale) + 1);
    const height = Math.min(rows * side, Math.ceil(this.#size.height / scale) + 1);
    const x = Math.max(0, Math.min(Math.floor(first.x * side), columns * side - width));
    const y = Math.max(0, Math.min(Math.floor(first.y * side), rows * side - height));
    putPixels(this.#picture, this.#game.paint(x, y, width, height), this.#memory);

    /** @type {(corner: number, pixel: number) => number} */
    const place = (corner, pixel) => Math.round((this.#inset + corner + pixel * scale) * devicePixelRatio) / devicePixelRatio;
    const { corner } = this.camera;
    this.#picture.style.transform = `translate(${place(corner.x, x)}px, ${place(corner.y, y)}px) scale(${scale})`;
  }

  /**
   * @param {Point | undefined} first none if nothing is to be written
   * @param {Point} last
   * @param {Shape} shape
   */
  #write(first, last, { columns, rows }) {
    const writing = this.#writing;
    if (!first) {
      morph(writing, "");
      return;
    }
    const [left, top] = [Math.max(0, Math.floor(first.x)), Math.max(0, Math.floor(first.y))];
    const [right, bottom] = [Math.min(columns - 1, Math.floor(last.x)), Math.min(rows - 1, Math.floor(last.y))];
    const { cell, corner } = this.camera;
    if (morph(writing, this.#game.writing(left, top, right, bottom, cell >= MIN_CAPTIONED_CELL))) {
      for (const piece of writing.querySelectorAll("span")) {
        piece.style.setProperty("--x", piece.dataset.x ?? null);
        piece.style.setProperty("--y", piece.dataset.y ?? null);
      }
    }
    writing.style.setProperty("--cell", `${cell}px`);
    writing.style.setProperty("--left", `${this.#inset + corner.x}px`);
    writing.style.setProperty("--top", `${this.#inset + corner.y}px`);
  }
}
