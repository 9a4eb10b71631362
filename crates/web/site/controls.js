// The page's own parts: the pad and the buttons for fingers, the field for names, and the text for screen readers.

import { Direction } from "./masmorra.js";
import { element } from "./element.js";

/** @import { Game, View } from "./masmorra.js" */
/** @import { Screen } from "./screen.js" */

export class Controls {
  #buttons = element("buttons", HTMLElement);
  #details = element("details", HTMLElement);
  #news = element("news", HTMLElement);
  #field = element("typing", HTMLInputElement);
  #game;
  #screen;
  #language = "";
  /** The commands and labels of the buttons on show. */
  #offer = "";
  #composing = false;

  /**
   * @param {Game} game
   * @param {Screen} screen
   */
  constructor(game, screen) {
    this.#game = game;
    this.#screen = screen;
    const pad = { up: Direction.Up, right: Direction.Right, down: Direction.Down, left: Direction.Left };
    for (const [id, direction] of Object.entries(pad)) this.#listenToPad(element(id, HTMLButtonElement), direction);
    // A change of fragment is reported in the same way as Back.
    addEventListener("popstate", () => location.hash || screen.act((now) => game.goBack(now)));
    this.#field.addEventListener("input", () => this.#passOnTyping());
    this.#field.addEventListener("compositionstart", () => (this.#composing = true));
    this.#field.addEventListener("compositionend", () => {
      this.#composing = false;
      screen.redraw();
    });
  }

  /** @param {View} view */
  show(view) {
    const title = view.title === "masmorra" ? view.title : `${view.title} - masmorra`;
    if (document.title !== title) document.title = title;
    if (this.#details.textContent !== view.details) this.#details.textContent = view.details;
    if (this.#language !== view.language) this.#translate(view.language);
    if (view.nested && !history.state?.nested && !location.hash) history.pushState({ nested: true }, "");
    this.#announce(view.news.split("\n"));
    this.#showButtons(view.commands, view.labels);
    this.#showField(view.typing);
  }

  /** @param {string} language */
  #translate(language) {
    document.documentElement.lang = this.#language = language;
    for (const part of document.querySelectorAll("button, input, textarea")) {
      const [text, label] = [part.getAttribute("data-text"), part.getAttribute("data-label")];
      if (text) part.textContent = this.#game.text(text);
      if (label) part.ariaLabel = this.#game.text(label);
    }
  }

  /**
   * Lines that stay keep their elements, so that a screen reader says only what is new.
   * @param {string[]} lines
   */
  #announce(lines) {
    const said = [...this.#news.children];
    for (const stale of said.filter((line) => !lines.includes(line.textContent))) stale.remove();
    for (const textContent of new Set(lines)) {
      if (!said.some((line) => line.textContent === textContent)) {
        this.#news.append(Object.assign(document.createElement("p"), { textContent }));
      }
    }
  }

  /**
   * @param {string[]} commands
   * @param {string[]} labels
   */
  #showButtons(commands, labels) {
    const offer = [...commands, ...labels].join("\n");
    if (this.#offer === offer) return;
    this.#offer = offer;
    const buttons = labels.map((textContent, index) => {
      const button = Object.assign(document.createElement("button"), { textContent, tabIndex: -1 });
      button.addEventListener("click", () => {
        this.#screen.act((now) => this.#game.command(commands[index], now));
        this.#screen.canvas.focus();
        this.#screen.draw();
      });
      return button;
    });
    this.#buttons.replaceChildren(...buttons);
  }

  /** @param {string | undefined} text */
  #showField(text) {
    const [field, canvas] = [this.#field, this.#screen.canvas];
    if (text === undefined && document.activeElement === field) canvas.focus();
    field.hidden = text === undefined;
    if (!this.#composing && field.value !== (text ?? "")) field.value = text ?? "";
    if (!field.hidden && document.activeElement === canvas) field.focus({ preventScroll: true });
  }

  #passOnTyping() {
    this.#screen.act((now) => this.#game.setText(this.#field.value, now));
    this.#screen.draw();
  }

  /**
   * @param {HTMLButtonElement} button
   * @param {Direction} direction
   */
  #listenToPad(button, direction) {
    const down = () => this.#screen.act((now) => this.#game.steer(direction, now));
    const up = () => this.#screen.act((now) => this.#game.release(direction, now));
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      down();
    });
    button.addEventListener("lostpointercapture", up);
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // A screen reader clicks with no pointer.
    button.addEventListener("click", (event) => {
      if (event.detail > 0) return;
      down();
      up();
    });
  }
}
