// CodeMirror, with a mark for the line at which an agent failed.

import { indentWithTab, isolateHistory } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import { say } from "./words.js";

/** @import { DecorationSet } from "@codemirror/view" */

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "#ffcf4d" },
  { tag: tags.string, color: "#9fe08d" },
  { tag: tags.comment, color: "#b0a7c8" },
  { tag: [tags.number, tags.bool, tags.null], color: "#ffab8d" },
  { tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)], color: "#8fd3ff" },
]);

/** Its value is a place in the line, or `null` for no mark. */
const markFault = /** @type {import("@codemirror/state").StateEffectType<number | null>} */ (StateEffect.define());
const faultMark = StateField.define({
  create: () => /** @type {DecorationSet} */ (Decoration.none),
  update(marks, { docChanged, effects }) {
    const place = effects.find((effect) => effect.is(markFault))?.value;
    if (typeof place === "number") return Decoration.set(Decoration.line({ class: "faulty" }).range(place));
    return docChanged || place === null ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** @type {(code: string) => void} */
  onChange = () => {};
  onRun = () => {};
  #view;

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.#view = new EditorView({ parent });
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /**
   * Shows other code, which is no change and cannot be undone.
   * @param {string} code
   */
  open(code) {
    const run = () => {
      this.onRun();
      return true;
    };
    const extensions = [
      Prec.highest(keymap.of([{ key: "Mod-Enter", run }])),
      basicSetup,
      keymap.of([indentWithTab]),
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(COLOURS),
      faultMark,
      EditorView.lineWrapping,
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": say("code"), "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.onChange(this.code)),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
  }

  /**
   * Changes all the code, as one step that can be undone.
   * @param {string} code
   */
  replace(code) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: code };
    this.#view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** @param {number | undefined} line from 1; with none the mark is removed */
  pointAt(line) {
    const { doc } = this.#view.state;
    if (!line) return this.#view.dispatch({ effects: markFault.of(null) });
    const { from } = doc.line(Math.min(line, doc.lines));
    this.#view.dispatch({ effects: markFault.of(from) });
    // Only the editor scrolls, so that a phone stays with the mine.
    const scroller = this.#view.scrollDOM;
    scroller.scrollTop = this.#view.lineBlockAt(from).top - scroller.clientHeight / 2;
  }
}
