// The code in the editor and its ways in and out: storage, other tabs, files, links and earlier versions.

import { download } from "../../web/site/download.js";
import { element } from "../../web/site/element.js";
import { fragment, readAddress } from "./address.js";
import { entry } from "./dom.js";
import { Draft } from "./drafts.js";
import { Editor } from "./editor.js";
import { codeFromFile, fileName, packCode } from "./lab.js";
import { markStale } from "./results.js";
import { say, words } from "./words.js";

/** Enough of a file to tell that it is too long. */
const MAX_BYTES_READ = 1 << 20;

export class Workspace {
  editor = new Editor(element("editor", HTMLElement));
  #draft = new Draft("own", "");
  /** Each slot that has been open, so that its code outlasts a visit to another where the browser stores nothing. */
  #drafts = /** @type {Map<string, Draft>} */ (new Map());
  #isFromLink = false;
  #report;

  /** @param {(sentence: string) => void} report */
  constructor(report) {
    this.#report = report;
    this.editor.onChange = (code) => {
      element("not-kept", HTMLElement).hidden = this.#draft.save(code);
      markStale();
    };
    for (const type of ["storage", "pageshow"]) addEventListener(type, () => this.#catchUp());
    element("download", HTMLButtonElement).addEventListener("click", () => download(fileName(this.editor.code), this.editor.code));
    element("share", HTMLButtonElement).addEventListener("click", () => this.#share());
    element("copy", HTMLButtonElement).addEventListener("click", copyLink);
    element("versions", HTMLButtonElement).addEventListener("click", () => this.#listVersions());
    this.#listenForFiles();
  }

  /**
   * @param {string} slot
   * @param {string} starter
   * @param {boolean} isFromLink
   */
  open(slot, starter, isFromLink) {
    if (this.#drafts.get(slot) === this.#draft) return;
    this.#draft = this.#drafts.get(slot) ?? new Draft(slot, starter);
    this.#drafts.set(slot, this.#draft);
    this.#isFromLink = isFromLink;
    this.#draft.catchUp();
    this.editor.open(this.#draft.code);
  }

  #catchUp() {
    const before = this.#draft.code;
    if (this.#draft.catchUp()) this.#report(say("other-tab"));
    if (this.#draft.code === before) return;
    this.editor.open(this.#draft.code);
    markStale();
  }

  /** @param {string} code */
  #replace(code) {
    const before = this.editor.code;
    if (code === before) return;
    if (this.#draft.keep(before) && before !== this.#draft.starter) this.#report(say("replaced"));
    this.editor.replace(code);
  }

  #listenForFiles() {
    const input = element("file", HTMLInputElement);
    element("open", HTMLButtonElement).addEventListener("click", () => input.click());
    input.addEventListener("change", async () => {
      if (input.files?.[0]) await this.#openFile(input.files[0]);
      input.value = "";
    });
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    /** @param {DragEvent} event */
    const onDrop = (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      this.#openFile(file);
    };
    // Before the editor, which would paste the file into the code.
    addEventListener("drop", onDrop, { capture: true });
  }

  /** @param {File} file */
  async #openFile(file) {
    const bytes = await file.slice(0, MAX_BYTES_READ).arrayBuffer().catch(() => undefined);
    const code = bytes && codeFromFile(new Uint8Array(bytes));
    if (code === undefined) this.#report(say("bad-file", { name: file.name }));
    else this.#replace(code);
  }

  #share() {
    const code = packCode(this.editor.code);
    if (!code) return this.#report(say("too-long"));
    element("link", HTMLInputElement).value = location.origin + location.pathname + fragment({ ...readAddress(), code });
    element("copy", HTMLButtonElement).textContent = say("copy");
    element("sharing", HTMLDialogElement).showModal();
  }

  #listVersions() {
    const dialog = element("history", HTMLDialogElement);
    /** @type {(title: string, code: string) => HTMLElement} */
    const version = (title, code) =>
      entry(title, say("version-lines", { count: code.trimEnd().split("\n").length }), () => {
        dialog.close();
        this.#replace(code);
      });
    const earlier = this.#draft.earlierVersions().map(({ time, code }) => version(new Date(time).toLocaleString(words.language()), code));
    const starter = version(say(this.#isFromLink ? "link-starter" : "starter"), this.#draft.starter);
    element("version-list", HTMLElement).replaceChildren(...earlier, starter);
    dialog.showModal();
  }
}

async function copyLink() {
  const link = element("link", HTMLInputElement);
  try {
    await navigator.clipboard.writeText(link.value);
    element("copy", HTMLButtonElement).textContent = say("copied");
  } catch {
    // Without the clipboard, as on a plain http address, it is left ready to copy by hand.
    link.focus();
    link.select();
  }
}
