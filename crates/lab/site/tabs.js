// The panel beside the mine, which shows one of four things.

import { element } from "../../web/site/element.js";

/** @typedef {"lesson" | "tests" | "scores" | "proof"} Tab */

/** @type {Tab[]} */
const TABS = ["lesson", "tests", "scores", "proof"];

/** @param {Tab} shown */
export function showTab(shown) {
  for (const name of TABS) {
    Object.assign(element(`tab-${name}`, HTMLButtonElement), { ariaSelected: String(name === shown), tabIndex: name === shown ? 0 : -1 });
    element(name, HTMLElement).hidden = name !== shown;
  }
}

export function listenToTabs() {
  TABS.forEach((name, index) => {
    const tab = element(`tab-${name}`, HTMLButtonElement);
    tab.addEventListener("click", () => showTab(name));
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowLeft: TABS.length - 1, ArrowRight: 1 }[key];
      if (!step) return;
      const next = TABS[(index + step) % TABS.length];
      showTab(next);
      element(`tab-${next}`, HTMLButtonElement).focus();
    });
  });
}
