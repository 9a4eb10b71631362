// Puts a scene's HTML in the page, and keeps the focus where a keyboard needs it.

import { element } from "./element.js";
import { morph } from "./morph.js";
import { putPixels } from "./pixels.js";

/** @import { Game, Page } from "./masmorra.js" */

/** The parts of a page that go in the element of the same id. */
const REGIONS = /** @type {const} */ (["back", "help", "status", "hud", "message", "panel", "result", "buttons", "dialog"]);

export class Regions {
  /** Whether a word is being composed in a field, which must not be disturbed. */
  isComposing = false;

  #app = element("app", HTMLElement);
  #board = element("board", HTMLElement);
  #dialog = element("dialog", HTMLDialogElement);
  #narration = element("narration", HTMLElement);
  #side = element("side", HTMLElement);
  #game;
  #memory;
  #language = "";
  #epoch = -1;
  /** @type {Element | null} */
  #chosenEntry = null;

  /**
   * @param {Game} game
   * @param {WebAssembly.Memory} memory
   */
  constructor(game, memory) {
    this.#game = game;
    this.#memory = memory;
  }

  /** @param {string} kind one of the classes that the game gives a screen */
  is(kind) {
    return this.#app.classList.contains(kind);
  }

  /** @param {Page} page */
  show(page) {
    const isNewScreen = page.epoch !== this.#epoch;
    this.#epoch = page.epoch;
    if (this.#language !== page.language) this.#translate(page.language);
    this.#showTitle(page.title);
    this.#app.className = page.classes;
    this.#board.tabIndex = this.is("menu") ? -1 : 0;

    const changed = REGIONS.filter((id) => morph(element(id, HTMLElement), page[id]));
    for (const icon of document.querySelectorAll("canvas.icon:not([width])")) {
      if (icon instanceof HTMLCanvasElement) putPixels(icon, this.#game.icon(Number(icon.dataset.icon)), this.#memory);
    }
    this.#announce(page.narration.split("\n").filter(Boolean));
    this.restoreFields();
    if (changed.includes("panel")) this.#followLog();
    if (page.dialog && !this.#dialog.open) this.#dialog.showModal();
    if (!page.dialog && this.#dialog.open) this.#dialog.close();
    if (isNewScreen && (this.is("menu") || changed.includes("panel"))) this.#side.scrollTop = 0;
    if (isNewScreen) this.#dialog.firstElementChild?.scrollTo(0, 0);
    this.#placeFocus(isNewScreen);
  }

  /** @param {string | undefined} notice goes first, where a narrow tab still shows it */
  showTabTitle(notice) {
    const parts = new Set([notice, element("title", HTMLElement).textContent, "masmorra"].filter(Boolean));
    const title = [...parts].join(" - ");
    if (document.title !== title) document.title = title;
  }

  /** A field shows what the game has taken of the typing, and a slider where the game stands. */
  restoreFields() {
    for (const input of document.querySelectorAll("input")) {
      const isTheGames = "field" in input.dataset || "chart" in input.dataset;
      if (isTheGames && !this.isComposing && input.value !== input.defaultValue) input.value = input.defaultValue;
    }
  }

  /** Gives the focus to what the keys act on. */
  focusScreen() {
    const candidates = this.#dialog.open
      ? ["#dialog [data-focused]", "#dialog-text"]
      : [".menu [data-entry][aria-current]", "#board"];
    const target = candidates.map((selector) => document.querySelector(selector)).find(Boolean);
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  }

  /** @param {boolean} isNewScreen */
  #placeFocus(isNewScreen) {
    if (document.querySelector("dialog[open]:not(#dialog)")) return;
    const focused = document.activeElement;
    const entry = document.querySelector(".menu [data-entry][aria-current]");
    const hasEntryChanged = entry !== this.#chosenEntry;
    this.#chosenEntry = entry;
    const isInAnotherField = focused?.matches("[data-field]:not([data-focused])");
    if (isNewScreen || hasEntryChanged || isInAnotherField || focused === document.body) this.focusScreen();
    // Under a mouse the list stays still, or the next entry would slide beneath it.
    if (isNewScreen || (hasEntryChanged && !entry?.closest("li")?.matches(":hover"))) entry?.scrollIntoView({ block: "nearest" });
  }

  #followLog() {
    for (const log of document.querySelectorAll(".log")) log.scrollTo(log.scrollWidth, log.scrollHeight);
  }

  /** @param {string} title */
  #showTitle(title) {
    const heading = element("title", HTMLElement);
    if (heading.textContent !== title) heading.textContent = title;
  }

  /** @param {string} language */
  #translate(language) {
    document.documentElement.lang = this.#language = language;
    for (const part of document.querySelectorAll("[data-text], [data-label]")) {
      const [text, label] = [part.getAttribute("data-text"), part.getAttribute("data-label")];
      if (text) part.textContent = this.#game.text(text);
      if (label) part.setAttribute("aria-label", this.#game.text(label));
      if (label && part.matches(".tool")) part.setAttribute("title", this.#game.text(label));
    }
  }

  /**
   * Lines that stay keep their elements, so that a screen reader says only what is new.
   * @param {string[]} lines
   */
  #announce(lines) {
    const said = [...this.#narration.children];
    for (const stale of said.filter((line) => !lines.includes(line.textContent))) stale.remove();
    for (const textContent of new Set(lines)) {
      if (!said.some((line) => line.textContent === textContent)) {
        this.#narration.append(Object.assign(document.createElement("p"), { textContent }));
      }
    }
  }
}
