// masmorra's own server, on the built site.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { ROOT, SITE } from "./browser.js";

export class Server {
  url = "http://127.0.0.1:0/";
  #data = mkdtempSync(join(tmpdir(), "masmorra-"));
  #program;
  #process;
  #exit;

  /** `profile` is the Cargo build to take it from. */
  constructor(profile = "debug") {
    this.#program = join(ROOT, "target", profile, "masmorra-server");
  }

  /** On the port that it had before. */
  async start() {
    const args = ["--listen", new URL(this.url).host, "--data", this.#data, "--site", SITE];
    this.#process = spawn(this.#program, args, { stdio: ["ignore", "pipe", "ignore"] });
    this.#exit = once(this.#process, "exit");
    const [line] = await once(createInterface(this.#process.stdout), "line");
    this.url = line.replace("listening on ", "");
    return this;
  }

  async kill() {
    this.#process.kill("SIGKILL");
    await this.#exit;
  }

  /** Ends it, and deletes its games. */
  async remove() {
    await this.kill();
    rmSync(this.#data, { recursive: true, force: true, maxRetries: 3 });
  }
}
