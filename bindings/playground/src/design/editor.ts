/** CodeMirror, with a state and an undo history for each file. */

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, indentOnInput, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { json } from "@codemirror/legacy-modes/mode/javascript";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, Transaction, type Range, type Text } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { Tag, tags } from "@lezer/highlight";
import { isJson } from "../project/files";
import { language, say } from "../words";
import { portugueseEditor } from "../words/pt-BR";
import type { Fault } from "./messages";
import { rangeOf, type Range as Stretch } from "./places";

const fieldName = Tag.define();

const colours = HighlightStyle.define([
  { tag: tags.string, color: "#8fd9b6" },
  { tag: fieldName, color: "#8fc1ff" },
  { tag: [tags.number, tags.atom, tags.bool, tags.null], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--faint)" },
]);

const theme = EditorView.theme(
  {
    "&": { flex: 1, minHeight: 0 },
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

/** What differs between two texts, as one change, so that the cursor and the undo history survive around it. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  let [start, end] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (start < shorter && old[start] === text[start]) start++;
  while (start + end < shorter && old[old.length - 1 - end] === text[text.length - 1 - end]) end++;
  // Lines that were added or removed can begin as the next does, and must not be taken for a change inside that one.
  const intoLine = start - (text.slice(0, start).lastIndexOf("\n") + 1);
  const tailOf = (whole: string) => whole.slice(0, whole.length - end).slice(-intoLine);
  if (intoLine > 0 && start + end === shorter && tailOf(old) === tailOf(text)) [start, end] = [start - intoLine, end + intoLine];
  return { from: start, to: old.length - end, insert: text.slice(start, text.length - end) };
}

/** What follows the file's name and the page's language. */
const surroundings = new Compartment();

export class Editor {
  readonly #view = new EditorView({
    dispatchTransactions: (transactions, view) => {
      view.update(transactions);
      const isTyped = transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote));
      if (isTyped) this.onEdit(this.#name, view.state.doc.toString());
    },
  });
  readonly root = this.#view.dom;
  readonly #states = new Map<string, EditorState>();
  #name = "";
  #language = language;
  #marked: readonly Fault[] | undefined;

  constructor(private readonly onEdit: (name: string, text: string) => void) {}

  /** A text that differs from the editor's was changed elsewhere, as by another tab, and is not for undo to take back. */
  show(name: string, text: string): void {
    const view = this.#view;
    const isAnother = name !== this.#name;
    if (isAnother) {
      this.#states.set(this.#name, view.state);
      view.setState(this.#states.get(name) ?? EditorState.create({ doc: text, extensions: [everyFile, surroundings.of([])] }));
      this.#marked = undefined;
    }
    if (isAnother || language !== this.#language) {
      [this.#name, this.#language] = [name, language];
      const phrases = EditorState.phrases.of(language === "en" ? {} : portugueseEditor);
      const label = EditorView.contentAttributes.of({ "aria-label": name });
      view.dispatch({ effects: surroundings.reconfigure([isJson(name) ? jsonFile : [], phrases, label]), scrollIntoView: isAnother });
    }
    const old = view.state.doc.toString();
    if (old !== text) view.dispatch({ changes: difference(old, text), annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)] });
  }

  /** Each file keeps its undo history under its new name. */
  rename(moved: (name: string) => string): void {
    const states = [...this.#states.set(this.#name, this.#view.state)];
    this.#states.clear();
    for (const [name, state] of states) this.#states.set(moved(name), state);
    this.#name = "";
  }

  /** Underlines those of the faults that are in the open file. */
  mark(faults: readonly Fault[]): void {
    if (faults === this.#marked) return;
    this.#marked = faults;
    const { state } = this.#view;
    const marks = faults.filter((fault) => fault.file === this.#name).map((fault) => ({
      ...rangeOf(state.doc, fault),
      severity: fault.isWarning ? ("warning" as const) : ("error" as const),
      message: `${fault.message}\n${adviceOf(fault)}`.trim(),
    }));
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  select(find: (text: Text) => Stretch): void {
    const { from, to } = find(this.#view.state.doc);
    this.#view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.#view.focus();
    this.root.scrollIntoView({ block: "nearest" });
  }
}
