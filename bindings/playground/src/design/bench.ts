/** A project under design: the file that is open, and what can be done to the files. */

import type { Text } from "@codemirror/state";
import { download } from "../project/disk";
import * as files from "../project/files";
import { copiedFrom } from "../project/merging";
import type { Project } from "../project/project";
import { isFree, isPortable, moving, renamed } from "../project/renaming";
import { redraw } from "../redraw";
import { say, type Message } from "../words";
import { Editor } from "./editor";
import type { Fault } from "./messages";
import { rangeOf, type Range } from "./places";
import { Trial } from "./trial";

const { baseName, bytesOf, folderOf, isJson, isReadByEngine, isTable, isWorkbook, normalized, textOf } = files;

export class Bench {
  readonly trial: Trial;
  readonly editor = new Editor((name, text) => this.project.write([name, bytesOf(text, this.project.present.files.get(name))]));
  #name = "";
  #decoded: { bytes?: files.Bytes; text?: string } = {};

  constructor(readonly project: Project) {
    this.trial = new Trial(project);
  }

  /** Of the open file. */
  get name(): string {
    const { entry, files } = this.project.present;
    return files.has(this.#name) ? this.#name : entry;
  }

  /** Undefined if the open file is no text. */
  get text(): string | undefined {
    const bytes = this.project.present.files.get(this.name);
    if (bytes !== this.#decoded.bytes) this.#decoded = { bytes, text: bytes && !isWorkbook(this.name) ? textOf(bytes) : undefined };
    return this.#decoded.text;
  }

  /** The files that the content loaded without, and which so have not been checked. */
  get unused(): string[] {
    const { findings } = this.trial;
    if (!findings?.loaded) return [];
    const used = new Set(findings.loaded.files);
    const isUnused = (name: string) => !used.has(name) && (findings.contents.files.has(name) || copiedFrom(name) !== undefined);
    return [...this.project.present.files.keys()].filter(isUnused);
  }

  open(name: string): void {
    this.#name = name;
    redraw();
  }

  /** Brings the editor in line with the open file. */
  updateEditor(): void {
    const { text, trial } = this;
    if (text === undefined) return;
    this.editor.show(this.name, text);
    if (trial.findings) this.editor.mark(trial.findings.faults);
  }

  select(name: string, find: (text: Text) => Range): void {
    if (!this.project.present.files.has(name)) return;
    this.open(name);
    // After the redraw, which may have to show the editor first.
    queueMicrotask(() => this.text !== undefined && this.editor.select(find));
  }

  revealFault(fault: Fault): void {
    this.select(fault.file, (text) => rangeOf(text, fault));
  }

  revealLine(name: string, line: number): void {
    this.select(name, (text) => text.line(Math.min(line, text.lines)));
  }

  createFile(): void {
    const name = this.#askName("askNewName", folderOf(this.name), (name) => isJson(name) || isTable(name));
    if (name === undefined) return;
    // Excel reads a table as UTF-8 only if it has the mark.
    this.project.write([name, bytesOf(isTable(name) ? files.BYTE_ORDER_MARK : "{\n}\n")]);
    this.open(name);
  }

  /** A file takes the place of the one that has its name, in whatever folder. Others go beside the open file. */
  addFiles(added: ReadonlyMap<string, files.Bytes>): void {
    const { present } = this.project;
    const placed = [...added].map(([name, bytes]): [string, files.Bytes] => {
      const namesakes = [...present.files.keys()].filter((other) => other === name || baseName(other) === name);
      return [namesakes.length === 1 ? namesakes[0]! : folderOf(this.name) + name, bytes];
    });
    const replaced = placed.filter(([name, bytes]) => present.files.has(name) && !files.areSameBytes(bytes, present.files.get(name)));
    if (replaced.length > 0 && !confirm(say("confirmReplace", { names: replaced.map(([name]) => name).join(", ") }))) return;
    this.project.write(...placed);
    this.open(placed[0]?.[0] ?? this.name);
  }

  renameFile(): void {
    this.#rename(this.name, isReadByEngine);
  }

  renameFolder(): void {
    this.#rename(normalized(folderOf(this.name)), () => true);
  }

  startFromFile(): void {
    this.project.replace({ ...this.project.present, entry: this.name });
  }

  downloadFile(): void {
    download(baseName(this.name), this.project.present.files.get(this.name) ?? "");
  }

  removeFile(): void {
    if (confirm(say("confirmRemove", { name: this.name }))) this.project.remove(this.name);
  }

  #rename(from: string, fits: (name: string) => boolean): void {
    const to = this.#askName("askOtherName", from, fits, from);
    if (to === undefined || to === from) return;
    const moved = moving(from, to);
    this.#name = moved(this.name);
    this.editor.rename(moved);
    this.project.replace(renamed(this.project.present, from, to));
  }

  /** Asks again, with what was wrong, until the name will do or the user gives up. */
  #askName(question: Message, typed: string | null, fits: (name: string) => boolean, leaving?: string): string | undefined {
    let complaint = "";
    while ((typed = prompt(`${complaint} ${say(question)}`.trim(), typed ?? "")) !== null) {
      const name = normalized(typed.trim());
      if (!isPortable(name)) complaint = say("badName");
      else if (!fits(name)) complaint = say("badEnding");
      else if (!isFree(this.project.present, name, leaving)) complaint = say("nameTaken");
      else return name;
    }
    return undefined;
  }
}
