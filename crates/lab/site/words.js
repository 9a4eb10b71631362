// The page's texts, in the language of its address, or else of the games' settings, or else of the browser.

import { browserStore } from "../../web/site/store.js";
import { Words } from "./lab.js";

/** @type {Words} */
export let words;

/** Chooses the language, and fills in the page's fixed texts. The module must be loaded. */
export function translatePage() {
  const setting = /^language (\S+)/m.exec(browserStore.get("settings.txt") ?? "")?.[1];
  words = new Words([new URLSearchParams(location.search).get("lang") ?? "", setting ?? "", ...navigator.languages]);
  document.documentElement.lang = words.language();
  document.title = `${say("title")} - masmorra`;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = say(element.getAttribute("data-text") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = say(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}

/**
 * @param {string} id
 * @param {Record<string, string | number>} [variables]
 */
export function say(id, variables = {}) {
  return words.format(id, JSON.stringify(variables));
}
