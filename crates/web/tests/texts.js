// The app's words, so that one test finds its buttons by name in either language.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./browser.js";

/** The app's one-line texts by their ids. */
export function texts(language) {
  const folders = ["shell/texts", "games/solong", "games/ghosts", "games/wumpus"];
  const source = folders.map((folder) => readFileSync(join(ROOT, "crates/app/src", folder, `${language}.ftl`), "utf8")).join("");
  return new Map([...source.matchAll(/^([\w-]+) = (.*)$/gm)].map(([, id, text]) => [id, text]));
}
