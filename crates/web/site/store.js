// The game's texts in localStorage. Where that is forbidden, even looking at it throws.

/** Other sites may share the origin. */
const PREFIX = "masmorra/";
/** The names of what a player has won or made, and of their seats in online games. */
const WORTH_KEEPING = /^(best|daily|drafts|maps|seats)\//;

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

let hasAskedToPersist = false;

/** Asks the browser not to evict the site's storage. Firefox asks the user, so this waits for something worth keeping. */
export function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  attempt(() => navigator.storage.persist().catch(() => {}));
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
      if (WORTH_KEEPING.test(name)) askToPersist();
      return "done";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "denied";
    }
  },
  delete(name) {
    attempt(() => localStorage.removeItem(PREFIX + name));
  },
};
