// The part of the address after `#`, which says what the page shows.

/** @import { Worlds } from "./types.js" */

/** @typedef {Partial<Record<"stage" | "worlds" | "seed" | "count" | "code", string>>} Address */

/** @returns {Address} */
export function readAddress() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Address} address */
export function fragment(address) {
  const given = Object.entries(address).filter(([, value]) => value !== undefined);
  return `#${given.map(([key, value]) => `${encodeURIComponent(key)}=${encodeURIComponent(value)}`).join("&")}`;
}

/**
 * @param {Address} address
 * @param {Worlds} usual gives each part that the address leaves out
 * @returns {Worlds}
 */
export function worldsOf(address, usual) {
  return { recipe: address.worlds ?? usual.recipe, seed: address.seed ?? usual.seed, count: address.count ?? usual.count };
}
