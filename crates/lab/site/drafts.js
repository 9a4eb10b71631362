// A student's work in localStorage, in a form that every later release must read. Each value is JSON:
//
//   masmorra-lab/code/SLOT           { "version": 1, "code": TEXT }
//   masmorra-lab/earlier/SLOT/ID     { "version": 1, "code": TEXT, "time": MILLISECONDS }
//   masmorra-lab/passed/STAGE        { "version": 1 }
//
// A slot is `own`, `stage-N` or `link-CHECKSUM`. No value is a list, so two tabs never write over each other's part of one.

import { askToPersist, attempt } from "../../web/site/store.js";

const PREFIX = "masmorra-lab/";
const VERSION = 1;

/** The code in one slot. Whatever takes its place, other than by typing here, leaves it among the earlier versions. */
export class Draft {
  /** @type {string} */
  code;
  /** The stored value as this tab last read or wrote it. @type {string | undefined} */
  #seen;
  /** Whether this tab has typed since it last read the slot. */
  #hasTyped = false;

  /**
   * @param {string} slot
   * @param {string} starter
   */
  constructor(slot, starter) {
    this.slot = slot;
    this.starter = starter;
    const stored = read(`code/${slot}`);
    const code = parse(stored)?.code;
    this.code = code ?? starter;
    // A value that cannot be read stays unseen, and so is put by before it is written over.
    this.#seen = code === undefined ? undefined : stored;
  }

  /**
   * Returns whether the browser has kept it.
   * @param {string} code
   */
  save(code) {
    const stored = read(`code/${this.slot}`);
    this.code = code;
    this.#hasTyped = true;
    if (stored !== undefined && stored !== this.#seen && !this.keep(parse(stored)?.code ?? stored)) return false;
    const value = JSON.stringify({ version: VERSION, code });
    if (!write(`code/${this.slot}`, value)) return false;
    this.#seen = value;
    return true;
  }

  /** Takes what another tab has stored, if one has. Returns whether that displaced what was typed here. */
  catchUp() {
    const stored = read(`code/${this.slot}`);
    const code = parse(stored)?.code;
    if (code === undefined || stored === this.#seen) return false;
    const isDisplacing = this.#hasTyped && code !== this.code;
    if (isDisplacing && !this.keep(this.code)) return false;
    this.code = code;
    this.#seen = stored;
    this.#hasTyped = false;
    return isDisplacing;
  }

  /**
   * Adds an earlier version, unless it is there. Returns whether it is safe.
   * @param {string} code
   */
  keep(code) {
    if (code === this.starter || this.earlierVersions().some((version) => version.code === code)) return true;
    const time = Date.now();
    const id = `${time}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    return write(`earlier/${this.slot}/${id}`, JSON.stringify({ version: VERSION, code, time }));
  }

  /** The newest first. */
  earlierVersions() {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const own = keys.filter((key) => key.startsWith(`${PREFIX}earlier/${this.slot}/`));
    return own.flatMap((key) => parse(read(key.slice(PREFIX.length))) ?? []).sort((one, other) => other.time - one.time);
  }
}

/** @param {number} stage */
export function isPassed(stage) {
  return read(`passed/${stage}`) !== undefined;
}

/** @param {number} stage */
export function markPassed(stage) {
  write(`passed/${stage}`, JSON.stringify({ version: VERSION }));
}

/**
 * The slot in which changes to a link's code are kept. It is named by the checksum that ends the packed code.
 * @param {string} packed
 */
export function linkSlot(packed) {
  return `link-${packed.length}${packed.slice(-8)}`;
}

/** @param {string} name */
function read(name) {
  return attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;
}

/**
 * @param {string} name
 * @param {string} value
 */
function write(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    askToPersist();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string | undefined} stored
 * @returns {{ code: string, time: number } | undefined}
 */
function parse(stored) {
  const value = attempt(() => JSON.parse(stored ?? ""));
  return value?.version === VERSION && typeof value.code === "string" ? { code: value.code, time: Number(value.time) } : undefined;
}
