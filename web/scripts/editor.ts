// The learner's files, in CodeMirror, with a tab for each.

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Files } from "./worker";

// The same classes as Pygments gives to the code in a chapter, so that both have one set of colours.
const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.special(tags.string)], class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
  { tag: tags.definition(tags.className), class: "nc" },
]);

export class Editor {
  current = "";
  private readonly view: EditorView;
  private states = new Map<string, EditorState>(); // each file keeps its own cursor and undo

  constructor(
    parent: HTMLElement,
    private readonly tabs: HTMLElement,
    private readonly onChange: () => void,
  ) {
    this.view = new EditorView({ parent });
  }

  get files(): Files {
    return Object.fromEntries([...this.states].map(([name, { doc }]) => [name, doc.toString()]));
  }

  /** There is always a main.py, so there is always somewhere to type. */
  set files(files: Files) {
    const old = this.states;
    this.states = new Map();
    for (const [name, text] of Object.entries<string>({ "main.py": "", ...files })) {
      const state = old.get(name);
      this.states.set(name, state?.doc.toString() === text ? state : this.newState(text));
    }
    this.show(this.states.has(this.current) ? this.current : "main.py");
  }

  /** Returns false if there is no such file. */
  show(name: string): boolean {
    const state = this.states.get(name);
    if (!state) return false;
    this.current = name;
    this.view.setState(state);
    this.view.dispatch({ scrollIntoView: true });
    this.tabs.replaceChildren(...[...this.states.keys()].map((name) => this.newTab(name)));
    return true;
  }

  focus(): void {
    this.view.focus();
  }

  pointAt(name: string, lineNumber: number): void {
    if (!this.show(name)) return;
    const { doc } = this.view.state;
    const line = doc.line(Math.min(lineNumber, doc.lines));
    const effects = EditorView.scrollIntoView(line.from, { y: "center" });
    this.view.dispatch({ selection: { anchor: line.to }, effects });
    this.view.focus();
    this.view.dom.parentElement?.classList.add("mistaken"); // until the cursor next moves
  }

  private newTab(name: string): HTMLButtonElement {
    const tab = document.createElement("button");
    tab.textContent = name.replace(/.*\//, "");
    tab.ariaCurrent = String(name === this.current);
    tab.onclick = () => this.show(name) && this.focus();
    return tab;
  }

  private newState(doc: string): EditorState {
    const remember = EditorView.updateListener.of((update) => {
      this.states.set(this.current, update.state);
      if (update.selectionSet) this.view.dom.parentElement?.classList.remove("mistaken");
      if (update.docChanged) this.onChange();
    });
    const extensions = [
      basicSetup,
      python(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      syntaxHighlighting(COLOURS),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "Your code. Escape and then Tab leaves." }),
      remember,
    ];
    return EditorState.create({ doc, extensions });
  }
}
