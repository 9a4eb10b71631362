// Which part of the board shows, and how large. Places are in cells, and lengths on the screen in CSS pixels.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ columns: number, rows: number, side: number, hasRooms: boolean }} Extent */

/** A board is shown whole if its cells are then at least so large, and otherwise with cells of the second size. */
const FIELD_CELL = { least: 24, scrolling: 32 };
/** The same for a field of at most so many cells, as all the game's own levels are: they are planned as a whole. */
const LEVEL_CELL = { least: 12, scrolling: 32 };
const MAX_LEVEL_CELLS = 30 * 17;
const ROOM_CELL = { least: 28, scrolling: 48 };
/** The share of the view that a whole board must cover for its cells to be made a fifth smaller, in place of scrolling. */
const GOOD_FIT = 0.7;
const MAX_CELL = 224;
/** The most cells across the view, and from it to the focus. They bound the work of a frame. */
const MAX_CELLS = 140;
/** The most cells across a picture beside a menu, which nobody has asked to wait for. */
const MAX_PICTURED_CELLS = 72;
/** The share of the room that may be given up for pixels that are all of one size. */
const CRISPNESS = 0.1;

export class Camera {
  /** A cell's side. */
  cell = 1;
  /** Where the board's top left corner is in the view. */
  corner = { x: 0, y: 0 };

  #view = { width: 1, height: 1 };
  /** @type {Extent} */
  #board = { columns: 1, rows: 1, side: 1, hasRooms: false };
  #focus = { x: 0, y: 0 };
  /**
   * What the player has zoomed and panned to.
   * @type {{ cell: number, centre: Point } | undefined}
   */
  #chosen;

  /** Whether some of the board is out of view. */
  get overflows() {
    const { columns, rows } = this.#board;
    return columns * this.cell > this.#view.width + 1 || rows * this.cell > this.#view.height + 1;
  }

  /**
   * @param {Extent} board
   * @param {Point} focus
   * @param {{ width: number, height: number }} view
   * @param {boolean} isPicture whether it is only to be looked at, and so is shown whole
   */
  frame(board, focus, view, isPicture) {
    const isAnother = board.columns !== this.#board.columns || board.rows !== this.#board.rows || board.side !== this.#board.side;
    if (isAnother || isPicture) this.#chosen = undefined;
    const hasFocusMoved = focus.x !== this.#focus.x || focus.y !== this.#focus.y;
    [this.#board, this.#focus, this.#view] = [board, focus, view];

    this.cell = this.#chosen?.cell ?? (isPicture ? this.#wholeCell(MAX_PICTURED_CELLS) : this.#usualCell());
    if (this.#chosen && hasFocusMoved) this.#chosen.centre = this.#withFocusInView(this.#chosen.centre);
    this.#centreOn(this.#chosen?.centre ?? focus);
  }

  /**
   * Scales the board about a point of the view, and then moves it.
   * @param {number} factor
   * @param {Point} about
   * @param {Point} shift
   */
  move(factor, about, shift) {
    const anchor = this.toBoard(about);
    const smallest = Math.min(this.#wholeCell(MAX_CELLS), MAX_CELL);
    this.cell = clamp(this.cell * factor, smallest, MAX_CELL);
    const centre = {
      x: anchor.x + (this.#view.width / 2 - about.x - shift.x) / this.cell,
      y: anchor.y + (this.#view.height / 2 - about.y - shift.y) / this.cell,
    };
    this.#chosen = { cell: this.cell, centre: this.#centreOn(centre) };
  }

  /**
   * @param {Point} point of the view
   * @returns {Point}
   */
  toBoard({ x, y }) {
    return { x: (x - this.corner.x) / this.cell, y: (y - this.corner.y) / this.cell };
  }

  #usualCell() {
    const { columns, rows, hasRooms } = this.#board;
    const { width, height } = this.#view;
    const fitting = this.#fittingCell();
    const fieldCell = columns * rows <= MAX_LEVEL_CELLS ? LEVEL_CELL : FIELD_CELL;
    const { least, scrolling } = hasRooms ? ROOM_CELL : fieldCell;
    const covered = (columns * rows * fitting ** 2) / (width * height);
    const isWhole = fitting >= (covered >= GOOD_FIT ? 0.8 * least : least);
    return isWhole ? this.#wholeCell(MAX_CELLS) : this.#crisp(scrolling);
  }

  #fittingCell() {
    return Math.min(this.#view.width / this.#board.columns, this.#view.height / this.#board.rows, MAX_CELL);
  }

  /**
   * The side with which the whole board shows, or else so many cells of it.
   * @param {number} maxCells
   */
  #wholeCell(maxCells) {
    return this.#crisp(Math.max(this.#fittingCell(), Math.max(this.#view.width, this.#view.height) / maxCells));
  }

  /** @param {number} cell */
  #crisp(cell) {
    const { side } = this.#board;
    const crisp = (Math.floor((cell * devicePixelRatio) / side) * side) / devicePixelRatio;
    return crisp >= cell * (1 - CRISPNESS) ? crisp : cell;
  }

  /**
   * @param {Point} centre
   * @returns {Point} the nearest to it that keeps the focus a few cells inside the view
   */
  #withFocusInView(centre) {
    // In rooms the focus follows the mouse, so any margin would make the board run from it.
    const margin = this.#board.hasRooms ? 0 : 2.5;
    /** @type {(centre: number, focus: number, view: number) => number} */
    const along = (centre, focus, view) => {
      const slack = Math.max(0, view / this.cell / 2 - margin);
      return clamp(centre, focus - slack, focus + slack);
    };
    return { x: along(centre.x, this.#focus.x, this.#view.width), y: along(centre.y, this.#focus.y, this.#view.height) };
  }

  /**
   * @param {Point} wanted
   * @returns {Point} the nearest centre that shows no more beyond the board's edges than it must
   */
  #centreOn(wanted) {
    /** @type {(wanted: number, focus: number, cells: number, view: number) => number} */
    const along = (wanted, focus, cells, view) => {
      const half = view / this.cell / 2;
      const nearFocus = clamp(wanted, focus - MAX_CELLS, focus + MAX_CELLS);
      return cells <= 2 * half ? cells / 2 : clamp(nearFocus, half, cells - half);
    };
    const { width, height } = this.#view;
    const centre = {
      x: along(wanted.x, this.#focus.x, this.#board.columns, width),
      y: along(wanted.y, this.#focus.y, this.#board.rows, height),
    };
    this.corner = { x: width / 2 - centre.x * this.cell, y: height / 2 - centre.y * this.cell };
    return centre;
  }
}

/** @type {(value: number, least: number, most: number) => number} */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
