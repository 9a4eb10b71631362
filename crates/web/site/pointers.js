// The mouse and fingers, on the board.

import { Direction, Gesture } from "./masmorra.js";

/** @import { Point } from "./camera.js" */
/** @import { Game } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

/** The milliseconds that a finger rests to do what the right button does. */
const LONG_PRESS = 450;
/** The CSS pixels that a pointer moves to drag. */
const DRAG = 10;
/** The CSS pixels that a pointer moves to swipe. */
const SWIPE = 24;
/** The pixels of the wheel's travel that double the zoom. */
const WHEEL_DOUBLING = 400;
/** The pixels that a line of the wheel counts as. */
const WHEEL_LINE = 33;

export class Pointers {
  #game;
  #screen;
  #board;
  /**
   * The latest event of each pointer that is down.
   * @type {Map<number, PointerEvent>}
   */
  #down = new Map();
  /**
   * What they are doing. A press that is still undecided may yet be a tap.
   * @type {"undecided" | "painting" | "carrying" | "panning" | "done"}
   */
  #doing = "done";
  /** @type {PointerEvent | undefined} */
  #start;
  #longPress = 0;
  /** @type {Point | undefined} */
  #lastCell;
  /**
   * The cell in which the press began, if its piece can be dragged.
   * @type {Point | undefined}
   */
  #grip;

  /**
   * @param {Game} game
   * @param {Screen} screen
   */
  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
    this.#board = screen.board;
  }

  listen() {
    const board = this.#board.element;
    board.addEventListener("pointerdown", (event) => this.#press(event));
    board.addEventListener("pointermove", (event) => this.#move(event));
    board.addEventListener("pointerup", (event) => this.#lift(event, true));
    board.addEventListener("pointercancel", (event) => this.#lift(event, false));
    board.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#endHover());
    board.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    // Or a quick stroke would count as a fling, and the next tap would only stop that.
    board.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
    board.addEventListener("mousedown", (event) => event.preventDefault());
    board.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (event.isPrimary) this.#down.clear();
    if (this.#doing === "carrying") this.#drop(undefined);
    this.#board.element.setPointerCapture(event.pointerId);
    this.#screen.regions.focusScreen();
    this.#down.set(event.pointerId, event);
    clearTimeout(this.#longPress);
    if (this.#down.size > 1 || event.button === 1) {
      this.#doing = "panning";
      return;
    }
    this.#start = event;
    this.#doing = "undecided";
    const paints = this.#screen.regions.is("paints");
    const cell = this.#board.cellAt(event);
    this.#grip = cell && this.#game.isDraggable(cell.x, cell.y) ? cell : undefined;
    if (event.pointerType !== "mouse") {
      // A finger may rest on a piece for as long as it likes before it drags.
      if (!this.#grip) this.#longPress = setTimeout(() => this.#decide(Gesture.Mark, "done"), LONG_PRESS);
    } else if (event.button === 2 || event.ctrlKey) {
      // On a Mac, Control and a click is the right button.
      this.#decide(Gesture.Mark, paints ? "painting" : "done");
    } else if (paints) {
      this.#decide(Gesture.Click, "painting");
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = this.#down.get(event.pointerId);
    if (!before) {
      if (event.pointerType === "touch") return;
      if (this.#board.cellAt(event)) this.#follow(Gesture.Hover, event);
      else this.#endHover();
      return;
    }
    this.#down.set(event.pointerId, event);
    if (this.#doing === "undecided") this.#decideByMotion(event);
    if (this.#doing === "painting") this.#follow(Gesture.Drag, event);
    if (this.#doing === "carrying") this.#carry(event);
    if (this.#doing === "panning") this.#pan(before, event);
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isLifted false if the system has taken the pointer away
   */
  #lift(event, isLifted) {
    if (!this.#down.delete(event.pointerId)) return;
    clearTimeout(this.#longPress);
    if (this.#doing === "undecided" && isLifted) {
      this.#decide(Gesture.Click, "done");
      this.#screen.draw();
    }
    if (this.#doing === "carrying") this.#drop(isLifted ? this.#board.spotAt(event) : undefined);
    if (this.#down.size === 0) this.#doing = "done";
  }

  #endHover() {
    if (!this.#lastCell || this.#down.size > 0) return;
    this.#lastCell = undefined;
    this.#screen.act((now) => this.#game.endHover(now));
  }

  /** @param {PointerEvent} event */
  #carry(event) {
    const [grip, spot] = [this.#grip, this.#board.spotAt(event)];
    if (grip) this.#screen.act((now) => this.#game.carry(grip.x, grip.y, spot?.x, spot?.y, now));
  }

  /** @param {Point | undefined} spot none puts the piece back */
  #drop(spot) {
    const grip = this.#grip;
    this.#doing = "done";
    if (grip) this.#screen.act((now) => this.#game.drop(grip.x, grip.y, spot?.x, spot?.y, now));
  }

  /**
   * Gives the press its meaning, at the cell where it began.
   * @param {Gesture} gesture
   * @param {"painting" | "done"} next
   */
  #decide(gesture, next) {
    clearTimeout(this.#longPress);
    const counts = this.#game.admitsTap(this.#start?.timeStamp ?? 0, performance.now());
    const cell = this.#start && this.#board.cellAt(this.#start);
    this.#doing = counts && cell ? next : "done";
    this.#lastCell = cell;
    if (counts && cell) this.#screen.act((now) => this.#game.point(gesture, cell.x, cell.y, now));
  }

  /**
   * One finger paints in the editor, carries a piece that it is on, and steers where there is a pad. Elsewhere it moves
   * a board that has room to.
   * @param {PointerEvent} event
   */
  #decideByMotion(event) {
    if (!this.#start) return;
    const [across, down] = [event.clientX - this.#start.clientX, event.clientY - this.#start.clientY];
    const distance = Math.hypot(across, down);
    if (distance < DRAG) return;
    const { regions } = this.#screen;
    if (regions.is("paints")) {
      this.#decide(Gesture.Click, "painting");
    } else if (this.#grip) {
      this.#doing = this.#game.admitsTap(this.#start.timeStamp, performance.now()) ? "carrying" : "done";
    } else if (this.#board.camera.overflows && !regions.is("with-pad")) {
      clearTimeout(this.#longPress);
      this.#doing = "panning";
    } else if (distance >= SWIPE) {
      clearTimeout(this.#longPress);
      this.#doing = "done";
      if (event.pointerType !== "mouse" && !regions.is("menu")) this.#swipe(across, down);
    }
  }

  /**
   * Tells the game when the pointer comes to another cell.
   * @param {Gesture} gesture
   * @param {PointerEvent} event
   */
  #follow(gesture, event) {
    const cell = this.#board.cellAt(event);
    if (!cell || (cell.x === this.#lastCell?.x && cell.y === this.#lastCell.y)) return;
    this.#lastCell = cell;
    this.#screen.act((now) => this.#game.point(gesture, cell.x, cell.y, now));
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #swipe(across, down) {
    const horizontal = across > 0 ? Direction.Right : Direction.Left;
    const vertical = down > 0 ? Direction.Down : Direction.Up;
    const direction = Math.abs(across) > Math.abs(down) ? horizontal : vertical;
    this.#screen.act((now) => {
      this.#game.steer(direction, now);
      this.#game.release(direction, now);
    });
  }

  /**
   * With two fingers the board is pinched about their middle, which goes half as far as the one that moved.
   * @param {PointerEvent} before
   * @param {PointerEvent} now
   */
  #pan(before, now) {
    const [from, to] = [this.#board.toView(before), this.#board.toView(now)];
    const other = [...this.#down.values()].find(({ pointerId }) => pointerId !== now.pointerId);
    if (other) {
      const still = this.#board.toView(other);
      /** @type {(point: Point) => number} */
      const spread = ({ x, y }) => Math.max(1, Math.hypot(x - still.x, y - still.y));
      const middle = { x: (from.x + still.x) / 2, y: (from.y + still.y) / 2 };
      this.#board.camera.move(spread(to) / spread(from), middle, { x: (to.x - from.x) / 2, y: (to.y - from.y) / 2 });
    } else {
      this.#board.camera.move(1, from, { x: to.x - from.x, y: to.y - from.y });
    }
    this.#screen.redraw();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    if (this.#screen.regions.is("menu")) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    // A pinch on a trackpad comes as a fine wheel with Control down.
    const turn = event.deltaY * unit * (event.ctrlKey ? 4 : 1);
    this.#board.camera.move(2 ** (-turn / WHEEL_DOUBLING), this.#board.toView(event), { x: -event.deltaX * unit, y: 0 });
    this.#screen.redraw();
  }
}
