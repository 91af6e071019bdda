/** An example or a user's own files, with the edits to them, which every tab of the browser shares. */

import { get, update } from "idb-keyval";
import { redraw } from "../redraw";
import { database } from "../storage";
import { areSame, type Bytes, type Contents } from "./files";
import { merge } from "./merging";

/** What the database has. An example has no `original`, and no record until it is edited. */
export interface Kept {
  present: Contents;
  original?: Contents;
}

/** Each tab tells the others the id of a project that it has written. */
export const otherTabs = new BroadcastChannel("peleja-playground");

export const keyOf = (id: string): string => `project:${id}`;

export class Project {
  #present: Contents;
  /** What the database held when it was last read or written. */
  #base: Contents;
  #syncing: Promise<void> | undefined;
  #isDue = false;
  /** Whether the browser refused the last write. */
  isRefused = false;

  constructor(
    readonly id: string,
    readonly original: Contents,
    readonly isExample: boolean,
    /** What is known to be kept already: nothing, for files that have just been opened. */
    base = original,
  ) {
    this.#present = original;
    this.#base = base;
  }

  get present(): Contents {
    return this.#present;
  }

  get isEdited(): boolean {
    return !areSame(this.#present, this.original);
  }

  /** Whether closing the page now would lose nothing. */
  get isKept(): boolean {
    return areSame(this.#present, this.#base);
  }

  replace(contents: Contents): void {
    this.#present = contents;
    void this.sync();
    redraw();
  }

  write(...written: [name: string, bytes: Bytes][]): void {
    this.replace({ ...this.#present, files: new Map([...this.#present.files, ...written]) });
  }

  remove(name: string): void {
    const files = new Map(this.#present.files);
    files.delete(name);
    this.replace({ ...this.#present, files });
  }

  /** Keeps this tab's edits, and takes in those of the others. */
  sync(): Promise<void> {
    this.#isDue = true;
    return (this.#syncing ??= this.#syncWhileDue());
  }

  async #syncWhileDue(): Promise<void> {
    while (this.#isDue) {
      this.#isDue = false;
      this.isRefused = await this.#exchange().then(() => false, () => true);
    }
    this.#syncing = undefined;
    redraw();
  }

  async #exchange(): Promise<void> {
    const [base, mine] = [this.#base, this.#present];
    // Files of the user's own that another tab has deleted stay here, and are kept again at the next edit.
    const joinedWith = (kept?: Kept) => merge(base, mine, kept?.present ?? (this.isExample ? this.original : base));
    let joined = mine;
    if (areSame(base, mine)) {
      joined = joinedWith(await get<Kept>(keyOf(this.id), database));
    } else {
      // One transaction reads and writes, so no other tab comes between.
      await update<Kept | undefined>(keyOf(this.id), (kept) => this.#recordOf((joined = joinedWith(kept))), database);
      otherTabs.postMessage(this.id);
    }
    this.#base = joined;
    // The user may have typed meanwhile.
    this.#present = merge(mine, this.#present, joined);
    // Before the next key, which would otherwise write the editor's older text over the other tab's.
    redraw();
  }

  #recordOf(present: Contents): Kept | undefined {
    if (!this.isExample) return { present, original: this.original };
    return areSame(present, this.original) ? undefined : { present };
  }
}
