/** An example, with its user's edits. */

import { recall, remember } from "./storage";

/** Written by the build. */
declare const EXAMPLES: { texts: Record<string, string>; fileNames: Record<string, string[]> };

const { texts, fileNames } = EXAMPLES;

export const entries = Object.keys(fileNames);

type Files = [name: string, text: string][];

function areFiles(value: unknown): value is Files {
  const isFile = (file: unknown) => Array.isArray(file) && file.length === 2 && file.every((part) => typeof part === "string");
  return Array.isArray(value) && value.every(isFile);
}

/** Those whose edits the browser refused to keep, so that they at least outlive a visit to another example. */
const unkept = new Map<string, Project>();

export class Project {
  readonly files: Map<string, string>;
  readonly #original: Files;

  static of(entry: string): Project {
    return unkept.get(entry) ?? new Project(entry);
  }

  private constructor(readonly entry: string) {
    this.#original = (fileNames[entry] ?? []).map((name) => [name, texts[name] ?? ""]);
    const edited = recall(`files:${entry}`);
    this.files = new Map(areFiles(edited) && edited[0]?.[0] === entry ? edited : this.#original);
  }

  get isKept(): boolean {
    return !unkept.has(this.entry);
  }

  get isEdited(): boolean {
    return this.files.size !== this.#original.length || this.#original.some(([name, text]) => this.files.get(name) !== text);
  }

  write(name: string, text: string): void {
    this.files.set(name, text);
    this.#keep();
  }

  remove(name: string): void {
    this.files.delete(name);
    this.#keep();
  }

  forgetEdits(): void {
    remember(`files:${this.entry}`, null);
    unkept.delete(this.entry);
  }

  #keep(): void {
    if (remember(`files:${this.entry}`, this.isEdited ? [...this.files] : null)) unkept.delete(this.entry);
    else unkept.set(this.entry, this);
  }
}
