// Steps through a game: the board, the words below it, and the proof for the chosen cell.

import { element } from "../../web/site/element.js";
import { Board } from "./board.js";
import { make } from "./dom.js";
import { showProof } from "./proof.js";
import { showTab } from "./tabs.js";
import { say, words } from "./words.js";

/** @import { Replay } from "./lab.js" */
/** @import { Cell, Step } from "./types.js" */

/** The milliseconds for which each step shows while a game plays. */
const STEP_TIME = 400;

export class Player {
  #board = new Board();
  #slider = element("position", HTMLInputElement);
  /** @type {Replay | undefined} */
  #replay;
  /** @type {Cell | undefined} */
  #chosen;
  /** @type {number | undefined} */
  #timer;

  constructor() {
    /** @type {Record<string, () => void>} */
    const commands = {
      first: () => this.#go(0),
      back: () => this.#go(this.#step - 1),
      play: () => this.#setPlaying(this.#timer === undefined),
      next: () => this.#go(this.#step + 1),
      last: () => this.#go(this.#last),
    };
    for (const [id, command] of Object.entries(commands)) element(id, HTMLButtonElement).addEventListener("click", command);
    this.#slider.addEventListener("input", () => this.#go(this.#step));
    this.#board.onChoose = (cell) => this.#choose(cell);
  }

  /**
   * @param {Replay} replay it is freed when another is opened
   * @param {number} step
   * @param {boolean} plays
   */
  open(replay, step, plays) {
    this.#replay?.free();
    this.#replay = replay;
    this.#chosen = undefined;
    this.#slider.max = String(this.#last);
    for (const control of element("stepper", HTMLElement).querySelectorAll("button, input")) control.toggleAttribute("disabled", this.#last === 0);
    this.#offerUnproved(replay);
    this.#go(step);
    this.#setPlaying(plays);
  }

  /** @param {Replay} replay */
  #offerUnproved(replay) {
    const unproved = element("first-unproved", HTMLButtonElement);
    /** @type {[step: number, cell: Cell] | null} */
    const first = JSON.parse(replay.firstUnproved(words));
    unproved.hidden = !first;
    if (!first) return;
    unproved.textContent = say("first-unproved", { cell: first[1].name, action: first[0] + 1 });
    unproved.onclick = () => {
      this.#go(first[0]);
      this.#choose(first[1]);
    };
  }

  get #step() {
    return this.#slider.valueAsNumber;
  }

  get #last() {
    return this.#replay?.lastStep() ?? 0;
  }

  /** @param {Cell} cell */
  #choose(cell) {
    this.#chosen = cell;
    this.#go(this.#step);
    showTab("proof");
    // On a small screen the panel is below the mine.
    document.querySelector("#proof h2")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} step */
  #go(step) {
    this.#setPlaying(false);
    this.#show(Math.max(0, Math.min(step, this.#last)));
  }

  /** @param {boolean} isPlaying */
  #setPlaying(isPlaying) {
    clearInterval(this.#timer);
    this.#timer = isPlaying ? setInterval(() => this.#advance(), STEP_TIME) : undefined;
    element("play", HTMLButtonElement).ariaPressed = String(isPlaying);
    // A screen reader could not keep up with a game that plays.
    element("caption", HTMLElement).ariaLive = isPlaying ? "off" : "polite";
    if (isPlaying && this.#step === this.#last) this.#show(0);
  }

  #advance() {
    if (this.#step + 1 >= this.#last) this.#setPlaying(false);
    this.#show(this.#step + 1);
  }

  /** @param {number} number */
  #show(number) {
    if (!this.#replay) return;
    /** @type {Step} */
    const step = JSON.parse(this.#replay.seek(number, words));
    this.#slider.valueAsNumber = number;
    this.#slider.ariaValueText = step.heading;
    this.#board.show(step, this.#replay.paint());
    element("heading", HTMLElement).textContent = step.action ? `${step.heading}: ` : step.heading;
    element("action", HTMLElement).textContent = step.action;
    element("percepts", HTMLElement).textContent = step.percepts;
    element("points", HTMLElement).textContent = String(step.score);
    element("caption", HTMLElement).scrollTop = 0;
    const printed = element("printed", HTMLElement);
    printed.textContent = step.printed;
    printed.hidden = !step.printed;
    const alerts = step.alerts.map(([title, sentence]) => make("p", {}, make("b", {}, `${title}. `), sentence));
    element("alerts", HTMLElement).replaceChildren(...alerts);

    const chosen = this.#chosen;
    const proof = chosen ? JSON.parse(this.#replay.proof(chosen.x, chosen.y, words)) : undefined;
    showProof(proof, (cells) => this.#board.light(chosen?.name, cells));
  }
}
