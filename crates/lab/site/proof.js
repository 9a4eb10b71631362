// The panel that says why a cell is safe, or shows two mines that differ there.

import { element } from "../../web/site/element.js";
import { make } from "./dom.js";
import { putPicture } from "./picture.js";
import { say } from "./words.js";

/** @import { Proof, ProofSection, Sketch } from "./types.js" */

/**
 * @param {Proof | undefined} proof
 * @param {(cells: string[]) => void} light lights these cells of the board: the proof's, or one line's
 */
export function showProof(proof, light) {
  const panel = element("proof", HTMLElement);
  const proofs = proof?.sections.filter(({ sketch }) => !sketch) ?? [];
  const lightAll = () => light(proofs.flatMap(({ lines }) => lines.flatMap(({ cells }) => cells)));
  lightAll();
  if (!proof) return panel.replaceChildren(make("p", {}, say("no-cell")));

  panel.replaceChildren(make("h2", {}, proof.headline));
  if (proof.warning) panel.prepend(make("p", { className: "notice" }, proof.warning));
  for (const { title, lines } of proofs) {
    const items = lines.map(({ symbols, words, cells }) => {
      const events = { onfocus: () => light(cells), onpointerenter: () => light(cells), onblur: lightAll, onpointerleave: lightAll };
      return make("li", { tabIndex: 0, ...events }, symbols ? make("code", {}, symbols) : "", make("span", {}, words));
    });
    panel.append(make("h3", {}, title), make(lines[0].symbols ? "ol" : "ul", { className: "proof" }, ...items));
  }
  if (proofs.some(({ lines }) => lines[0].symbols)) panel.append(make("p", { className: "dim" }, say("notation")));
  const figures = proof.sections.flatMap((section) => (section.sketch ? figure(section, section.sketch) : []));
  if (figures.length) panel.append(make("div", { className: "mines" }, ...figures));
}

/**
 * @param {ProofSection} section
 * @param {Sketch} sketch
 */
function figure({ title, lines }, { columns, rows, chosen, pixels }) {
  const canvas = make("canvas", {});
  putPicture(canvas, pixels, columns, rows);
  const frame = make("span", {});
  /** @type {(cells: number, all: number) => string} */
  const share = (cells, all) => `${(100 * cells) / all}%`;
  Object.assign(frame.style, { left: share(chosen[0], columns), top: share(chosen[1], rows), width: share(1, columns), height: share(1, rows) });
  const caption = make("figcaption", {}, make("b", {}, title), ...lines.map(({ words }) => make("p", {}, words)));
  return make("figure", {}, make("div", { className: "sketch", ariaHidden: "true" }, canvas, frame), caption);
}
