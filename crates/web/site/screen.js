// Draws the game when it changes, and sleeps when it doesn't.

import { Board } from "./board.js";
import { download } from "./download.js";
import { element } from "./element.js";
import { morph } from "./morph.js";
import { Regions } from "./regions.js";
import { Speaker } from "./speaker.js";
import { TaskRunner } from "./tasks.js";

/** @import { Game } from "./masmorra.js" */

/** A picture that is due within this time, in milliseconds, is drawn at the next refresh. */
const NEXT_REFRESH = 20;
/** The most milliseconds by which the board in words lags the picture. It is too much work for every frame. */
const WORDS_DELAY = 400;
/** While the game only waits for the worker, a picture is followed by a rest of so many times what it took to draw. */
const MIN_REST = 3;

export class Screen {
  /** How many steps back it is to the menu's first list. */
  depth = 0;
  /** Called after each picture. */
  onDrawn = () => {};
  /** Called when the player chooses to share from within a screen. */
  onWishToShare = () => {};
  /** Called when the player turns notifications on. */
  onWishForNotifications = () => {};
  board;
  regions;

  #coarse = matchMedia("(pointer: coarse)");
  #speaker;
  #game;
  #tasks;
  #frame = 0;
  #wakeTimer = 0;
  #wordsTimer = 0;

  /**
   * @param {Game} game
   * @param {WebAssembly.Memory} memory
   * @param {WebAssembly.Module} module
   */
  constructor(game, memory, module) {
    this.#game = game;
    this.#speaker = new Speaker(module);
    this.#tasks = new TaskRunner(game, () => this.#takeResult());
    this.board = new Board(game, memory);
    this.regions = new Regions(game, memory);
  }

  start() {
    const lookAway = () => this.act((now) => this.#game.lookAway(now));
    const lookBack = () => this.act((now) => this.#game.lookBack(now));
    addEventListener("blur", lookAway);
    addEventListener("pagehide", lookAway);
    addEventListener("focus", lookBack);
    document.addEventListener("visibilitychange", () => (document.hidden ? lookAway() : lookBack()));
    this.#coarse.addEventListener("change", () => this.redraw());
    // A change of density, as on another monitor, comes as a resize of the window alone.
    addEventListener("resize", () => this.redraw());
    const resized = new ResizeObserver(() => {
      this.board.measure();
      // At once, so that the board is never seen at its old size.
      this.board.paint(this.regions.is("menu"), performance.now());
    });
    element("app", HTMLElement).hidden = false;
    // A link may have been opened in a tab behind this one.
    if (document.hidden) lookAway();
    this.draw();
    resized.observe(this.board.element);
  }

  /**
   * Tells the game something, and draws the result at the next refresh.
   * @template T
   * @param {(now: number) => T} tell
   * @returns {T}
   */
  act(tell) {
    const result = tell(performance.now());
    this.#speaker.play(this.#game.takeCues(), this.#game.tune());
    for (const file of this.#game.takeDownloads()) {
      download(file.name, file.text);
      file.free();
    }
    this.redraw();
    return result;
  }

  redraw() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  /** Draws at once. A phone opens its keyboard only for a field that gets the focus during a tap. */
  draw() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#wakeTimer);
    this.#frame = 0;

    const now = performance.now();
    const wake = this.#game.advance(this.#coarse.matches, now);
    this.board.look(now);
    const page = this.#game.takePage();
    if (page) {
      this.depth = page.depth;
      this.regions.show(page);
      page.free();
    }
    this.regions.showTabTitle(this.#game.titleNotice());
    this.board.paint(this.regions.is("menu"), now);
    if (!this.#wordsTimer) this.#wordsTimer = setTimeout(() => this.#putBoardInWords(), WORDS_DELAY);
    this.#speaker.play(this.#game.takeCues(), this.#game.tune());
    this.#tasks.catchUp();
    this.onDrawn();
    const wish = this.#game.takeWish();
    if (wish === "share") this.onWishToShare();
    if (wish === "notifications") this.onWishForNotifications();
    if (wish === "lab") location.assign("lab/");

    const end = performance.now();
    const isOnlyWaiting = this.#tasks.isBusy && wake !== undefined && wake - now > NEXT_REFRESH;
    const wait = Math.max((wake ?? Infinity) - end, isOnlyWaiting ? MIN_REST * (end - now) : 0);
    if (wait <= NEXT_REFRESH) this.redraw();
    else if (wait < Infinity) this.#wakeTimer = setTimeout(() => this.redraw(), wait - NEXT_REFRESH / 2);
  }

  /** Lets the game ask for its next task at once, so that the worker need not wait for a picture. */
  #takeResult() {
    if (!document.hidden) this.#game.advance(this.#coarse.matches, performance.now());
  }

  #putBoardInWords() {
    this.#wordsTimer = 0;
    const region = element("board-words", HTMLElement);
    const words = this.#game.boardWords();
    morph(region, words);
    region.hidden = !words;
  }
}
