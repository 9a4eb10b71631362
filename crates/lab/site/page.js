// The lab as a whole: what its address shows, and what Run, Test and Score do.

import { starter } from "bundled";
import { element } from "../../web/site/element.js";
import { fragment, readAddress, worldsOf } from "./address.js";
import { make } from "./dom.js";
import { isPassed, linkSlot, markPassed } from "./drafts.js";
import { Replay, checkWorlds, stages, unpackCode } from "./lab.js";
import { Player } from "./player.js";
import { clearResults, markStale, showScores, showTests, testSummary } from "./results.js";
import { Interruption } from "./sandbox.js";
import { listenToTabs, showTab } from "./tabs.js";
import { say, words } from "./words.js";
import { Workspace } from "./workspace.js";

/** @import { Sandbox } from "./sandbox.js" */
/** @import { Stage, Task, TestResult, Trace, Worlds } from "./types.js" */

/** @type {Worlds} */
const USUAL_WORLDS = { recipe: "4x4 classic", seed: "1", count: "1000" };
/** A traceback's line about the student's file. */
const PLACE = /^ {2}File "(?:agent|MyAI)\.py", line (\d+)/gm;

export class Page {
  #sandbox;
  #player = new Player();
  #workspace = new Workspace(report);
  #worldNumber = element("world", HTMLInputElement);
  /** @type {Stage[]} */
  #stages = JSON.parse(stages(words));
  /** @type {Stage | undefined} */
  #stage;
  #worlds = USUAL_WORLDS;
  #isFromLink = false;
  /** The task under way. @type {Task | undefined} */
  #task;

  /** @param {Sandbox} sandbox */
  constructor(sandbox) {
    this.#sandbox = sandbox;
    sandbox.onProgress = ([done, total]) => {
      Object.assign(element("progress", HTMLProgressElement), { max: total, value: done });
    };
    this.#listen();
    this.#followAddress();
  }

  /** Starts Python, and says when it is ready. */
  async warmUp() {
    const status = element("status", HTMLElement);
    if (!status.textContent) report(say("loading"));
    try {
      await this.#sandbox.start();
      if (status.textContent === say("loading")) report(say("ready"));
      performance.mark("ready");
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (error.message) report(error.message);
    }
  }

  #listen() {
    /** @type {Record<string, () => void>} */
    const commands = {
      run: () => this.#run(),
      test: () => this.#test(),
      score: () => this.#score(),
      stop: () => this.#sandbox.restart(say("stopped")),
      worlds: () => this.#askForWorlds(),
    };
    for (const [id, command] of Object.entries(commands)) element(id, HTMLButtonElement).addEventListener("click", command);
    this.#workspace.editor.onRun = commands.run;
    this.#worldNumber.addEventListener("change", () => this.#showWorld());
    const menu = element("stage", HTMLSelectElement);
    menu.addEventListener("change", () => (location.hash = stageFragment(menu.value || undefined)));
    element("worlds-form", HTMLFormElement).addEventListener("submit", (event) => this.#changeWorlds(event));
    addEventListener("hashchange", () => {
      // A link to a stage is gone once it is followed, so the focus goes to that stage's lesson.
      const wasOnward = document.activeElement?.matches(".onward");
      this.#followAddress();
      if (wasOnward) element("tab-lesson", HTMLButtonElement).focus();
    });
    addEventListener("storage", () => this.#listStages());
    listenToTabs();
  }

  #followAddress() {
    const address = readAddress();
    const complaints = [];
    this.#stage = this.#stages.find(({ number }) => String(number) === address.stage);
    if (address.stage && !this.#stage) complaints.push(say("bad-stage"));

    const problem = checkWorlds(JSON.stringify(worldsOf(address, USUAL_WORLDS)), words);
    this.#worlds = problem ? USUAL_WORLDS : worldsOf(address, USUAL_WORLDS);
    if (problem) complaints.push(say("bad-worlds", { cause: problem }));

    const linked = address.code === undefined ? undefined : unpackCode(address.code);
    if (address.code !== undefined && linked === undefined) complaints.push(say("bad-link"));
    // A link's code shares no interpreter with other code, and a task's result would be of another page.
    if (this.#isFromLink || linked !== undefined || this.#task) this.#sandbox.restart("");
    this.#isFromLink = linked !== undefined;
    const ownSlot = this.#stage ? `stage-${this.#stage.number}` : "own";
    const slot = this.#isFromLink ? linkSlot(address.code ?? "") : ownSlot;
    this.#workspace.open(slot, linked ?? this.#stage?.starter ?? `# ${say("starter-comment")}\n${starter}`, this.#isFromLink);

    element("from-link", HTMLElement).hidden = !this.#isFromLink;
    element("own-code", HTMLAnchorElement).href = fragment({ ...address, code: undefined });
    const language = words.language().startsWith("pt") ? "en" : "pt";
    Object.assign(element("language", HTMLAnchorElement), { href: `?lang=${language}${location.hash}`, lang: language });
    element("test", HTMLButtonElement).hidden = !this.#stage;
    element("worlds", HTMLButtonElement).textContent = say("worlds-summary", this.#worlds);
    element("intro", HTMLElement).hidden = this.#stage !== undefined;
    element("begin-course", HTMLAnchorElement).href = stageFragment("1");
    // The lessons are the course's own markup, and hold nothing of a student's or a link's.
    element("lesson-text", HTMLElement).innerHTML = this.#stage?.lesson ?? "";
    this.#listStages();
    clearResults(this.#stage);
    showTab("lesson");
    element("lesson", HTMLElement).scrollTop = 0;
    report(complaints.join(" "));
    this.#worldNumber.max = this.#worlds.count.trim();
    this.#showWorld();
  }

  #listStages() {
    const options = this.#stages.map(({ number, title }) => {
      return new Option(say(isPassed(number) ? "stage-passed" : "stage-option", { number, title }), String(number));
    });
    const menu = element("stage", HTMLSelectElement);
    menu.replaceChildren(new Option(say("free-play"), ""), ...options);
    menu.value = String(this.#stage?.number ?? "");
  }

  /** The chosen world's index, from 0. The field is put right if it names none. */
  #worldIndex() {
    const number = Math.max(1, Math.min(Math.trunc(this.#worldNumber.valueAsNumber) || 1, Number(this.#worlds.count)));
    this.#worldNumber.valueAsNumber = number;
    return number - 1;
  }

  #showWorld() {
    try {
      this.#player.open(Replay.unplayed(JSON.stringify(this.#worlds), this.#worldIndex(), words), 0, false);
    } catch (error) {
      report(String(error));
    }
  }

  #askForWorlds() {
    for (const [id, value] of Object.entries(this.#worlds)) element(id, HTMLInputElement).value = value;
    element("worlds-problem", HTMLElement).textContent = "";
    element("choosing", HTMLDialogElement).showModal();
  }

  /** @param {SubmitEvent} event */
  #changeWorlds(event) {
    if (event.submitter?.id !== "apply") return;
    const [recipe, seed, count] = ["recipe", "seed", "count"].map((id) => element(id, HTMLInputElement).value.trim());
    const problem = checkWorlds(JSON.stringify({ recipe, seed, count }), words);
    element("worlds-problem", HTMLElement).textContent = problem ?? "";
    if (problem) event.preventDefault();
    else location.hash = fragment({ ...readAddress(), worlds: recipe, seed, count });
  }

  async #run() {
    if (this.#task) return;
    const { code } = this.#workspace.editor;
    const trace = await this.#perform({ kind: "run", code, worlds: this.#worlds, index: this.#worldIndex() });
    if (trace) this.#showGame(trace, code, !trace.fault);
    // The last game would be taken for this code's.
    else this.#showWorld();
  }

  async #score() {
    const { code } = this.#workspace.editor;
    const scores = await this.#perform({ kind: "score", code, worlds: this.#worlds });
    if (!scores) return;
    showScores(scores, this.#worlds, (trace) => {
      if (this.#task) return;
      this.#worldNumber.valueAsNumber = trace.world + 1;
      this.#openGame(trace, code);
    });
    this.#showResults("scores", code, scores.summary.join(" "));
  }

  async #test() {
    if (!this.#stage) return;
    const { number } = this.#stage;
    const { code } = this.#workspace.editor;
    /** @type {TestResult[] | undefined} */
    const results = await this.#perform({ kind: "test", code, stage: number });
    if (!results) return;
    const hasPassed = results.every(({ failure }) => failure === null);
    if (hasPassed && !this.#isFromLink) markPassed(number);
    this.#listStages();
    const next = make("a", { className: "onward", href: stageFragment(String(number + 1)) }, say("next-stage", { number: number + 1 }));
    const onward = number < this.#stages.length ? next : make("p", {}, say("course-done"));
    showTests(results, hasPassed ? [onward] : [], async (trace) => {
      await this.#openGame(trace, code);
      if (!trace.fault && !this.#task) report(say("test-mine"));
    });
    this.#showResults("tests", code, testSummary(results));
  }

  /**
   * @param {"tests" | "scores"} tab
   * @param {string} code the code that gave them
   * @param {string} summary
   */
  #showResults(tab, code, summary) {
    if (code !== this.#workspace.editor.code) markStale();
    showTab(tab);
    report(summary);
    element("panel", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows a game out of the results at once, and again when it has its output and labels.
   * @param {Trace} trace
   * @param {string} code
   */
  async #openGame(trace, code) {
    if (this.#task) return;
    this.#showGame(trace, code, false);
    const annotated = await this.#perform({ kind: "annotate", code, trace });
    if (annotated) this.#showGame(annotated, code, false);
  }

  /**
   * @param {Trace} trace
   * @param {string} code the code that played it
   * @param {boolean} plays
   */
  #showGame(trace, code, plays) {
    const { editor } = this.#workspace;
    const traceback = trace.fault && code === editor.code ? trace.printed.at(-1) : undefined;
    const line = Number([...(traceback ?? "").matchAll(PLACE)].at(-1)?.[1]) || undefined;
    editor.pointAt(line);
    if (line) report(say("error-at", { line }));
    this.#player.open(new Replay(JSON.stringify(trace)), trace.focus, plays);
    element("mine", HTMLElement).scrollIntoView({ block: "nearest" });
  }

  /**
   * Gives the task's result, or nothing if another is under way or it is interrupted.
   * @param {Task} task
   */
  async #perform(task) {
    if (this.#task) return undefined;
    this.#setTask(task);
    report(say("running"));
    try {
      const result = await this.#sandbox.perform(task);
      report("");
      return result;
    } catch (error) {
      if (!(error instanceof Interruption)) throw error;
      if (error.message) report(error.message);
      return undefined;
    } finally {
      this.#setTask(undefined);
    }
  }

  /** @param {Task | undefined} task */
  #setTask(task) {
    this.#task = task;
    for (const id of ["run", "test", "score"]) element(id, HTMLButtonElement).ariaDisabled = task ? "true" : null;
    const stop = element("stop", HTMLButtonElement);
    if (document.activeElement === stop) element("run", HTMLButtonElement).focus();
    stop.hidden = !task;
    const progress = element("progress", HTMLProgressElement);
    progress.hidden = !task;
    progress.removeAttribute("value");
  }
}

/** @param {string} sentence */
function report(sentence) {
  element("status", HTMLElement).textContent = sentence;
}

/**
 * The address of a stage, or of the student's own agent. A teacher's worlds stay, and a link's code does not.
 * @param {string | undefined} stage
 */
function stageFragment(stage) {
  return fragment({ ...readAddress(), stage, code: undefined });
}
