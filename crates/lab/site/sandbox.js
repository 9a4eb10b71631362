// Where a student's code runs: a worker in a frame that has no origin and may make no request.

import { framePage } from "bundled";
import { say } from "./words.js";

/** @import { Parts, Reply, Task } from "./types.js" */

/** Python is interrupted after 5 s. A worker that is silent for this many milliseconds has not let itself be. */
const MAX_SILENCE = 8000;

/** A task that gave no result. Its message is a sentence for the reader. */
export class Interruption extends Error {}

export class Sandbox {
  /** @type {(progress: [done: number, total: number]) => void} */
  onProgress = () => {};

  #loadParts;
  #language;
  /** @type {Promise<Parts> | undefined} */
  #parts;
  /** @type {{ frame: HTMLIFrameElement, port: MessagePort, ready: Promise<unknown> } | undefined} */
  #worker;
  /** @type {{ resolve: (json: string) => void, reject: (error: Error) => void } | undefined} */
  #waiting;
  /** @type {number | undefined} */
  #watchdog;

  /**
   * @param {() => Promise<Parts>} loadParts
   * @param {string} language
   */
  constructor(loadParts, language) {
    this.#loadParts = loadParts;
    this.#language = language;
  }

  /** Starts the worker unless it runs, and waits until Python is ready. */
  async start() {
    this.#worker ??= this.#open();
    const worker = this.#worker;
    await worker.ready;
    return worker.port;
  }

  /**
   * One task at a time.
   * @param {Task} task
   * @returns {Promise<any>}
   */
  async perform(task) {
    const port = await this.start();
    port.postMessage(task);
    this.#watch();
    return JSON.parse(await this.#reply());
  }

  /**
   * Ends the worker, with all that code has done to it, and starts another.
   * @param {string} sentence what a task under way is rejected with
   */
  restart(sentence) {
    this.#stop(sentence);
    // If it cannot start, the next task says so.
    this.start().catch(() => {});
  }

  /** @param {string} sentence */
  #stop(sentence) {
    this.#worker?.port.close();
    this.#worker?.frame.remove();
    this.#worker = undefined;
    this.#takeWaiting()?.reject(new Interruption(sentence));
  }

  #open() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc: framePage });
    frame.setAttribute("sandbox", "allow-scripts");
    const { port1: port, port2 } = new MessageChannel();
    port.onmessage = ({ data }) => this.#receive(data);
    frame.addEventListener("load", () => this.#handOver(frame, port2), { once: true });
    this.#parts ??= this.#loadParts();
    document.body.append(frame);
    return { frame, port, ready: this.#reply() };
  }

  /**
   * @param {HTMLIFrameElement} frame
   * @param {MessagePort} port
   */
  async #handOver(frame, port) {
    try {
      const parts = await this.#parts;
      frame.contentWindow?.postMessage({ parts, language: this.#language }, "*", [port]);
    } catch {
      this.#parts = undefined;
      this.#stop(say("cannot-start"));
    }
  }

  /** @returns {Promise<string>} */
  #reply() {
    return new Promise((resolve, reject) => (this.#waiting = { resolve, reject }));
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (!this.#waiting) return;
    if (reply.kind === "alive") {
      this.#watch();
      if (reply.progress) this.onProgress(reply.progress);
    } else if (reply.kind === "done") {
      this.#takeWaiting()?.resolve(reply.json);
    } else if (reply.kind === "refused") {
      this.#takeWaiting()?.reject(new Interruption(reply.cause));
    } else if (this.#watchdog === undefined) {
      this.#stop(`${say("cannot-start")} ${reply.cause}`);
    } else {
      this.restart(say("crashed", { cause: String(reply.cause) }));
    }
  }

  #watch() {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.restart(say("stuck")), MAX_SILENCE);
  }

  #takeWaiting() {
    const waiting = this.#waiting;
    clearTimeout(this.#watchdog);
    this.#waiting = this.#watchdog = undefined;
    return waiting;
  }
}
