// Pyodide with the command line's adapter in it. The adapter's three streams end here.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { adapterFiles, emptyLock } from "bundled";

/** @import { Python } from "./lab.js" */
/** @import { Parts } from "./types.js" */

const OWN_FOLDER = "/masmorra";
const STUDENT_FOLDER = "/student";
/** At this signal the adapter prints where the agent is, and gives up. */
const SIGTERM = 15;
/** The milliseconds after which an agent that has caught the signal is sent another. */
const SIGNAL_INTERVAL = 200;
/** The most characters of one answer's output that are kept. They are its last, where a traceback is. */
const MAX_OUTPUT = 10_000;

/**
 * @param {Parts} parts
 * @param {(progress?: [done: number, total: number]) => void} onAlive called at each answer and after each world
 * @returns {Promise<Python>}
 */
export async function startPython(parts, onAlive) {
  const pyodide = await load(parts);
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  let requests = new Uint8Array();
  /** @type {number[]} */
  let answers = [];
  let output = "";
  let deadline = Infinity;
  let hasTimedOut = false;

  pyodide.setStdin({
    read(/** @type {Uint8Array} */ buffer) {
      const part = requests.subarray(0, buffer.length);
      buffer.set(part);
      requests = requests.subarray(part.length);
      return part.length;
    },
  });
  pyodide.setStdout({
    write(/** @type {Uint8Array} */ bytes) {
      for (const byte of bytes) answers.push(byte);
      return bytes.length;
    },
  });
  pyodide.setStderr({
    write(/** @type {Uint8Array} */ bytes) {
      output += decoder.decode(bytes, { stream: true });
      if (output.length > 2 * MAX_OUTPUT) output = `…${output.slice(-MAX_OUTPUT)}`;
      return bytes.length;
    },
  });

  // Python looks for a signal here as it runs. Shared memory would need headers that a static host cannot send.
  const signals = {
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = performance.now() + SIGNAL_INTERVAL;
      hasTimedOut = true;
      return SIGTERM;
    },
    set 0(_cleared) {},
  };
  pyodide.setInterruptBuffer(/** @type {Uint8Array} */ (/** @type {unknown} */ (signals)));

  pyodide.FS.mkdirTree(OWN_FOLDER);
  pyodide.FS.mkdirTree(STUDENT_FOLDER);
  pyodide.FS.chdir(STUDENT_FOLDER);
  for (const [name, text] of Object.entries(adapterFiles)) pyodide.FS.writeFile(`${OWN_FOLDER}/${name}`, text);
  pyodide.runPython(`import sys; sys.path.insert(0, "${OWN_FOLDER}")`);
  const { restart, play } = pyodide.pyimport("masmorra_lab");

  return {
    restart(file, code) {
      requests = new Uint8Array();
      restart(file, code);
    },
    exchange(lines, seconds) {
      onAlive();
      requests = encoder.encode(lines);
      answers = [];
      output = "";
      hasTimedOut = false;
      deadline = performance.now() + 1000 * seconds;
      play();
      deadline = Infinity;
      return Uint8Array.from(answers);
    },
    hasTimedOut: () => hasTimedOut,
    takeOutput() {
      const taken = output;
      output = "";
      return taken;
    },
    reportProgress: (done, total) => onAlive([done, total]),
  };
}

/**
 * The sandbox allows no request, so Pyodide is answered from the bytes that the page has handed over.
 * @param {Parts} parts
 */
function load(parts) {
  globalThis.fetch = async (address) => {
    const bytes = String(address).endsWith(".wasm") ? parts.python : parts.library;
    return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
  };
  return loadPyodide({
    indexURL: "lab:/",
    createPyodideModule,
    lockFileContents: emptyLock,
    // Python's module `js` is empty, so it holds no way to the referee.
    jsglobals: Object.create(null),
    // The order of a set of strings would differ from run to run.
    env: { PYTHONHASHSEED: "0" },
  });
}
