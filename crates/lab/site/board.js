// The mine's picture, under a grid of buttons that carry the agent's labels.

import { element } from "../../web/site/element.js";
import { make } from "./dom.js";
import { putPicture } from "./picture.js";
import { say } from "./words.js";

/** @import { Cell, Step } from "./types.js" */

/** @type {Record<string, [across: number, down: number] | undefined>} */
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Board {
  /** @type {(cell: Cell) => void} */
  onChoose = () => {};
  #grid = element("cells", HTMLElement);
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {Cell[]} */
  #cells = [];
  #columns = 0;

  constructor() {
    this.#grid.addEventListener("keydown", (event) => this.#steer(event));
  }

  /**
   * @param {Step} step
   * @param {Uint8Array} pixels
   */
  show({ cells, columnNames, rowNumbers }, pixels) {
    const focused = this.#cells[this.#buttons.findIndex((button) => button === document.activeElement)];
    this.#cells = cells;
    this.#columns = columnNames.length;
    putPicture(element("picture", HTMLCanvasElement), pixels, this.#columns, rowNumbers.length);

    const { style } = element("board", HTMLElement);
    style.setProperty("--columns", String(this.#columns));
    style.setProperty("--rows", String(rowNumbers.length));
    element("column-names", HTMLElement).replaceChildren(...columnNames.map((name) => make("span", {}, name)));
    element("row-numbers", HTMLElement).replaceChildren(...rowNumbers.map((number) => make("span", {}, String(number))));

    // The buttons stay while a game plays, or a press could begin on one and end on another.
    if (this.#buttons.length !== cells.length) {
      this.#buttons = cells.map((_, index) => make("button", { type: "button", onclick: () => this.onChoose(this.#cells[index]) }));
      this.#grid.replaceChildren(...this.#buttons);
      this.#rove(Math.max(0, cells.findIndex(({ name }) => name === focused?.name)), focused !== undefined);
    }
    cells.forEach((cell, index) => describe(this.#buttons[index], cell));
  }

  /**
   * @param {string | undefined} chosen the name of the cell that the proof is about
   * @param {string[]} lit the names of the cells that it mentions
   */
  light(chosen, lit) {
    this.#cells.forEach(({ name }, index) => {
      this.#buttons[index].ariaPressed = String(name === chosen);
      this.#buttons[index].classList.toggle("lit", lit.includes(name));
    });
  }

  /** @param {KeyboardEvent} event */
  #steer(event) {
    const move = MOVES[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    const index = this.#buttons.findIndex((button) => button === event.target);
    const column = (index % this.#columns) + move[0];
    const next = index + move[0] + move[1] * this.#columns;
    if (column >= 0 && column < this.#columns && this.#buttons[next]) this.#rove(next, true);
  }

  /**
   * Makes one cell the board's stop for Tab.
   * @param {number} stop
   * @param {boolean} takesFocus
   */
  #rove(stop, takesFocus) {
    this.#buttons.forEach((button, index) => (button.tabIndex = index === stop ? 0 : -1));
    if (takesFocus) this.#buttons[stop].focus();
  }
}

/**
 * @param {HTMLButtonElement} button
 * @param {Cell} cell
 */
function describe(button, { name, description, isVisited, label, isUnproved }) {
  const labelled = label === null ? "" : `, ${say(isUnproved ? "labelled-unproved" : "labelled", { label })}`;
  button.ariaLabel = `${name}: ${description}${labelled}`;
  button.classList.toggle("visited", isVisited);
  button.classList.toggle("unproved", isUnproved);
  if (button.textContent !== (label ?? "")) button.replaceChildren(...(label === null ? [] : [make("span", {}, label)]));
}
