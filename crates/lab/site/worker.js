// The sandboxed worker: the referee, and Python beside it. Its first message brings its parts and its port.

import init, { Referee, Words } from "./lab.js";
import { startPython } from "./python.js";

/** @import { Parts, Reply, Task } from "./types.js" */

/** The least milliseconds between two signs of life. */
const HEARTBEAT = 100;

addEventListener("message", (event) => serve(event.data.parts, event.data.language, event.ports[0]), { once: true });

/**
 * @param {Parts} parts
 * @param {string} language
 * @param {MessagePort} port
 */
async function serve(parts, language, port) {
  /** @param {Reply} reply */
  const send = (reply) => port.postMessage(reply);
  let lastHeartbeat = 0;
  /** @type {[number, number] | undefined} */
  let progress;
  /** @param {[number, number]} [latest] */
  const onAlive = (latest) => {
    progress = latest ?? progress;
    if (performance.now() < lastHeartbeat + HEARTBEAT) return;
    lastHeartbeat = performance.now();
    send({ kind: "alive", progress });
  };

  try {
    const [python] = await Promise.all([startPython(parts, onAlive), init({ module_or_path: parts.referee })]);
    const referee = new Referee(python, new Words([language]));
    port.onmessage = ({ data }) => {
      progress = undefined;
      send(perform(referee, data));
    };
    send({ kind: "done", json: "null" });
  } catch (error) {
    send({ kind: "crashed", cause: String(error) });
  }
}

/**
 * @param {Referee} referee
 * @param {Task} task
 * @returns {Reply}
 */
function perform(referee, task) {
  try {
    switch (task.kind) {
      case "run":
        return { kind: "done", json: referee.run(task.code, JSON.stringify(task.worlds), task.index) };
      case "annotate":
        return { kind: "done", json: referee.annotate(task.code, JSON.stringify(task.trace)) };
      case "score":
        return { kind: "done", json: referee.score(task.code, JSON.stringify(task.worlds)) };
      case "test":
        return { kind: "done", json: referee.test(task.code, task.stage) };
    }
  } catch (error) {
    // The referee throws its refusals as sentences.
    return typeof error === "string" ? { kind: "refused", cause: error } : { kind: "crashed", cause: String(error) };
  }
}
