/** What bundle.js puts into the scripts. */
declare module "bundled" {
  /** The sandboxed frame's HTML. */
  export const framePage: string;
  /** The adapter's Python, by the files' names. */
  export const adapterFiles: Record<string, string>;
  /** Pyodide's list of packages, with none in it. */
  export const emptyLock: import("pyodide").Lockfile;
  export const starter: string;
}

declare module "pyodide/pyodide.asm.mjs";
