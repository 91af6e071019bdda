/** CodeMirror, with a state and an undo history for each file. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { EditorState, type Range } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { Tag, tags } from "@lezer/highlight";
import type { Fault } from "./messages";
import { isTable, rangeOf } from "./places";
import { editorPhrases, say } from "./words";

const fieldName = Tag.define();

const colours = HighlightStyle.define([
  { tag: tags.string, color: "#8fd9b6" },
  { tag: fieldName, color: "#8fc1ff" },
  { tag: [tags.number, tags.atom, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

const theme = EditorView.theme(
  {
    "&": { flex: 1, minHeight: 0, fontSize: "12.5px" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--code)", lineHeight: 1.55 },
    ".cm-gutters": { border: "none", background: "var(--panel)", color: "var(--faint)" },
    ".cm-activeLine": { background: "#ffffff08" },
    "::selection": { background: "#2b4068" },
    ".cm-tooltip, .cm-panels": { border: "1px solid var(--edge)", background: "var(--raised)" },
    ".cm-tooltip": { maxWidth: "460px" },
    ".cm-lintRange-error": { backgroundColor: "#ff7a6630" },
  },
  { dark: true },
);

/** A wrapped line goes on under its own indentation, so that the nesting stays readable. */
const hangingIndent = EditorView.decorations.of(({ state: { doc }, viewport }) => {
  const lines: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const hang = `${Math.min(text.search(/[^ ]|$/), 20) + 1}ch`;
    lines.push(Decoration.line({ attributes: { style: `padding-left: calc(6px + ${hang}); text-indent: -${hang}` } }).range(from));
  }
  return Decoration.set(lines);
});

const everyFile = [
  [lintGutter(), lineNumbers(), history(), highlightActiveLine(), highlightSelectionMatches(), theme],
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, ...searchKeymap]),
];
const jsonFile = [
  [StreamLanguage.define({ ...json, tokenTable: { property: fieldName } }), syntaxHighlighting(colours)],
  [EditorView.lineWrapping, hangingIndent, bracketMatching(), closeBrackets(), indentOnInput()],
];

export function adviceOf({ suggestion, help }: Fault): string {
  return [suggestion && say("suggestion", { word: JSON.stringify(suggestion) }), help].filter(Boolean).join(" ");
}

export class Editor {
  readonly #view = new EditorView();
  readonly root = this.#view.dom;
  readonly #states = new Map<string, EditorState>();
  #name = "";

  constructor(private readonly onEdit: (name: string, text: string) => void) {}

  open(name: string, text: string): void {
    this.#states.set(this.#name, this.#view.state);
    this.#name = name;
    const known = this.#states.get(name);
    this.#view.setState(known?.doc.toString() === text ? known : this.#stateOf(name, text));
    this.#view.dispatch({ scrollIntoView: true });
  }

  /** Underlines those of the faults that are in the open file. */
  mark(faults: readonly Fault[]): void {
    const { state } = this.#view;
    const marks = faults.filter((fault) => fault.file === this.#name).map((fault) => ({
      ...rangeOf(state.doc, fault),
      severity: "error" as const,
      message: `${fault.message}\n${adviceOf(fault)}`.trim(),
    }));
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  reveal(fault: Fault): void {
    const { from, to } = rangeOf(this.#view.state.doc, fault);
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  #stateOf(name: string, doc: string): EditorState {
    const extensions = [
      everyFile,
      isTable(name) ? [] : jsonFile,
      EditorState.phrases.of(editorPhrases()),
      EditorView.contentAttributes.of({ "aria-label": name }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.onEdit(name, state.doc.toString())),
    ];
    return EditorState.create({ doc, extensions });
  }
}
