// What the module gives as JSON, and what the page and the worker say to each other.

/** Each part is as it was typed. */
export type Worlds = { recipe: string; seed: string; count: string };
export type Stage = { number: number; title: string; lesson: string; starter: string; tests: [name: string, description: string][] };
/** The part of a played game that the scripts read. */
export type Trace = { world: number; fault: string | null; printed: string[]; focus: number };
export type TestResult = { name: string; description: string; failure: string | null; trace: Trace | null };

export type Finding = { title: string; detail: string; trace: Trace };
export type Row = { name: string; mean: string; margin: string; shares: string[] };
export type Scores = { rows: Row[]; summary: string[]; faults: Finding[]; mistakes: Finding[]; worst: Finding[] };

export type Cell = { x: number; y: number; name: string; description: string; isVisited: boolean; label: string | null; isUnproved: boolean };
export type Step = {
  heading: string;
  percepts: string;
  action: string;
  score: number;
  printed: string;
  alerts: [title: string, sentence: string][];
  columnNames: string[];
  rowNumbers: number[];
  cells: Cell[];
};

export type Sketch = { columns: number; rows: number; chosen: [column: number, row: number]; pixels: number[] };
export type ProofSection = { title: string; lines: { symbols: string | null; words: string; cells: string[] }[]; sketch: Sketch | null };
export type Proof = { warning: string | null; headline: string; sections: ProofSection[] };

/** The files that the worker needs, since it can fetch none. */
export type Parts = { script: ArrayBuffer; referee: ArrayBuffer; python: ArrayBuffer; library: ArrayBuffer };
export type Task =
  | { kind: "run"; code: string; worlds: Worlds; index: number }
  | { kind: "annotate"; code: string; trace: Trace }
  | { kind: "score"; code: string; worlds: Worlds }
  | { kind: "test"; code: string; stage: number };
export type Reply =
  | { kind: "alive"; progress?: [done: number, total: number] }
  | { kind: "done"; json: string }
  | { kind: "refused" | "crashed"; cause: string };
