// Steps through the frames of a page's replays. The page holds every picture and word, so no rule is known here.

/** @typedef {[columnNames: string, rowNumbers: number[], tiles: number[]]} Picture */
/** @typedef {[answer: string, percepts: string, mistake: string]} Caption */
/** @typedef {[picture: number, caption: number, action: number, score: number]} Step */
/** @typedef {{ pictures: Picture[], captions: Caption[], steps: Step[] }} Frames */

/** The milliseconds for which each step shows while a replay plays. */
const STEP_TIME = 400;
/** A picture with more cells across has no room for their names. */
const MAX_NAMED_COLUMNS = 12;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

class Replay {
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {HTMLElement} figure
   * @param {HTMLImageElement} sheet
   */
  constructor(figure, sheet) {
    this.figure = figure;
    this.sheet = sheet;
    /** @type {Frames} */
    this.frames = JSON.parse(figure.dataset.frames ?? "");
    this.last = this.frames.steps.length - 1;
    this.slider = find(figure, "input", HTMLInputElement);

    const still = find(figure, "img", HTMLImageElement);
    this.canvas = document.createElement("canvas");
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", still.alt);
    still.replaceWith(this.canvas);
    this.#part(".controls").hidden = false;
    figure.tabIndex = 0;

    this.#listen();
    this.#setPlaying(false);
    this.#show(this.#step);
  }

  get #step() {
    return this.slider.valueAsNumber;
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.figure, selector, HTMLElement);
  }

  #listen() {
    /** @type {Record<string, () => void>} */
    const commands = {
      first: () => this.#go(0),
      back: () => this.#go(this.#step - 1),
      play: () => this.#setPlaying(this.#timer === undefined),
      next: () => this.#go(this.#step + 1),
      last: () => this.#go(this.last),
    };
    /** @type {Record<string, string | undefined>} */
    const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "next", End: "last" };

    for (const button of this.figure.querySelectorAll("button")) button.addEventListener("click", commands[button.name]);
    this.slider.addEventListener("input", () => this.#go(this.#step));
    this.figure.addEventListener("keydown", (event) => {
      const name = keys[event.key];
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      if (!name || pressesButton || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      commands[name]();
    });
  }

  /** @param {number} step */
  #go(step) {
    this.#setPlaying(false);
    this.#show(Math.max(0, Math.min(step, this.last)));
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearInterval(this.#timer);
    this.#timer = isPlaying ? setInterval(() => this.#advance(), STEP_TIME) : undefined;
    this.#part("[name=play]").setAttribute("aria-pressed", String(isPlaying));
    // A screen reader could not keep up with a replay that plays.
    this.#part("figcaption").setAttribute("aria-live", isPlaying ? "off" : "polite");
    if (isPlaying && this.#step === this.last) this.#show(0);
  }

  #advance() {
    if (this.#step + 1 === this.last) this.#setPlaying(false);
    this.#show(this.#step + 1);
  }

  /** @param {number} step */
  #show(step) {
    const [picture, caption, action, score] = this.frames.steps[step];
    const [answer, percepts, mistake] = this.frames.captions[caption];
    this.slider.valueAsNumber = step;
    this.figure.classList.toggle("ended", step === this.last);
    this.#part(".number").textContent = String(action);
    this.#part(".answer").textContent = answer;
    this.#part(".percepts").textContent = percepts;
    this.#part(".points").textContent = String(score);
    this.#part(".verdict").textContent = mistake;
    this.#paint(this.frames.pictures[picture]);
  }

  /** @param {Picture} picture */
  #paint([columnNames, rowNumbers, tiles]) {
    const columns = columnNames.split(" ");
    const hasNames = columns.length <= MAX_NAMED_COLUMNS;
    this.#part(".board").style.setProperty("--columns", String(columns.length));
    this.#label(".columns", hasNames ? columns : []);
    this.#label(".rows", hasNames ? rowNumbers.map(String) : []);

    const side = Number(this.sheet.dataset.side);
    /** @type {(index: number, across: number) => [number, number, number, number]} */
    const square = (index, across) => [side * (index % across), side * Math.floor(index / across), side, side];
    this.canvas.width = side * columns.length;
    this.canvas.height = side * rowNumbers.length;
    const context = this.canvas.getContext("2d");
    for (const [cell, tile] of tiles.entries()) {
      context?.drawImage(this.sheet, ...square(tile, this.sheet.naturalWidth / side), ...square(cell, columns.length));
    }
  }

  /**
   * @param {string} selector
   * @param {string[]} names
   */
  #label(selector, names) {
    const spans = names.map((name) => Object.assign(document.createElement("span"), { textContent: name }));
    this.#part(selector).replaceChildren(...spans);
  }
}

// By then the sheet is there to copy from.
addEventListener("load", () => {
  const sheet = find(document, "#tiles", HTMLImageElement);
  for (const figure of document.querySelectorAll("figure")) new Replay(figure, sheet);
});
