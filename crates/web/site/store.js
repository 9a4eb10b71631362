// The game's texts in localStorage. Where that is forbidden, even looking at it throws.

/** Other sites may share the origin. */
const PREFIX = "masmorra/";

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined}
 */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {import("./masmorra.js").Store} */
export const browserStore = {
  names() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  },
  get(name) {
    return attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;
  },
  set(name, text) {
    try {
      localStorage.setItem(PREFIX + name, text);
      return "done";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
    }
  },
  delete(name) {
    attempt(() => localStorage.removeItem(PREFIX + name));
  },
};
