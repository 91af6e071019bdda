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

export class Project {
  readonly files: Map<string, string>;
  /** False if the browser refused to keep the last edit. */
  isKept = true;
  readonly #original: Files;

  constructor(readonly entry: string) {
    this.#original = (fileNames[entry] ?? []).map((name) => [name, texts[name] ?? ""]);
    const edited = recall(`files:${entry}`);
    this.files = new Map(areFiles(edited) && edited[0]?.[0] === entry ? edited : this.#original);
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
  }

  #keep(): void {
    this.isKept = remember(`files:${this.entry}`, this.isEdited ? [...this.files] : null);
  }
}
