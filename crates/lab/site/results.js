// The panels of the tests and of the score.

import { element } from "../../web/site/element.js";
import { entry, make } from "./dom.js";
import { say } from "./words.js";

/** @import { Finding, Scores, Stage, TestResult, Trace, Worlds } from "./types.js" */

const OUTCOMES = ["won", "left", "dead", "timeout", "failed"];

/** @param {Stage | undefined} stage */
export function clearResults(stage) {
  const names = stage?.tests.map(([name, description]) => make("li", {}, make("b", {}, name), make("p", { className: "dim" }, description))) ?? [];
  const list = stage ? [make("ul", { className: "tests" }, ...names)] : [];
  element("tests", HTMLElement).replaceChildren(make("p", {}, say(stage ? "untested" : "no-tests")), ...list);
  element("scores", HTMLElement).replaceChildren(make("p", {}, say("no-scores")));
}

/** Says above the results that they are those of other code. */
export function markStale() {
  for (const note of document.querySelectorAll(".stale")) note.removeAttribute("hidden");
}

/**
 * @param {TestResult[]} results
 * @param {Node[]} onward what follows the count of passed tests
 * @param {(trace: Trace) => void} open
 */
export function showTests(results, onward, open) {
  const items = results.map(({ name, description, failure, trace }) => {
    const verdict = failure === null ? "passed" : "failed";
    const item = make("li", { className: verdict }, make("span", { className: "verdict" }, say(`test-${verdict}`)), " ", make("b", {}, name));
    item.append(make("p", { className: "dim" }, description));
    if (failure !== null) item.append(make("p", {}, failure));
    if (trace) item.append(make("button", { type: "button", onclick: () => open(trace) }, say("see-game")));
    return item;
  });
  const heading = make("h2", {}, testSummary(results));
  element("tests", HTMLElement).replaceChildren(staleNote(), heading, ...onward, make("ul", { className: "tests" }, ...items));
}

/** @param {TestResult[]} results */
export function testSummary(results) {
  return say("tests-passed", { passed: results.filter(({ failure }) => failure === null).length, count: results.length });
}

/**
 * @param {Scores} scores
 * @param {Worlds} worlds
 * @param {(trace: Trace) => void} open
 */
export function showScores({ rows, summary, faults, mistakes, worst }, worlds, open) {
  // An outcome that no agent had would only take room.
  const outcomes = [...OUTCOMES.keys()].filter((index) => rows.some(({ shares }) => /[1-9]/.test(shares[index])));
  const headings = ["agent", "mean", "margin", ...outcomes.map((index) => OUTCOMES[index])];
  const lines = rows.map(({ name, mean, margin, shares }) => {
    const figures = [mean, margin, ...outcomes.map((index) => shares[index])];
    return make("tr", {}, make("th", { scope: "row" }, name), ...figures.map((figure) => make("td", {}, figure)));
  });
  const table = make(
    "table",
    {},
    make("caption", {}, say("scores-caption", worlds)),
    make("thead", {}, make("tr", {}, ...headings.map((id) => make("th", { scope: "col" }, say(id))))),
    make("tbody", {}, ...lines),
  );
  /** @type {(id: string, findings: Finding[]) => Node[]} */
  const section = (id, findings) => {
    const entries = findings.map(({ title, detail, trace }) => entry(title, detail, () => open(trace)));
    return entries.length ? [make("h2", {}, say(id)), make("ul", { className: "list" }, ...entries)] : [];
  };
  const isFlawless = mistakes.length === 0 && faults.length === 0;
  element("scores", HTMLElement).replaceChildren(
    staleNote(),
    make("div", { className: "wide", tabIndex: 0, role: "group", ariaLabel: say("tab-scores") }, table),
    ...summary.map((sentence) => make("p", {}, sentence)),
    ...section("faults", faults),
    ...(isFlawless ? [make("p", {}, say("no-mistakes"))] : section("mistakes", mistakes)),
    ...section("worst", worst),
  );
}

function staleNote() {
  return make("p", { className: "stale", hidden: true }, say("stale"));
}
