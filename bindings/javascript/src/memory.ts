/** Reads a battle's rows in place, from the module's memory. */

import { requireEngine } from "./engine.js";
import type { UnitId } from "./values.js";

/** The module's memory, four bytes at a time. */
export type Words = Readonly<Record<number, number>> & { readonly length: number };

/** `size` and `at` count words. */
export interface Layout<Row> {
  size: number;
  read(words: Words, at: number, memory: Memory): Row;
}

export const teamName: Layout<string> = { size: 1, read: (words, at, memory) => memory.name(words[at]!) };
export const unitId: Layout<UnitId> = { size: 2, read: (words, at) => unit(words, at) };

let heap = new Int32Array(0);

/** Any call into the module may make its memory grow, which empties the old view of it. */
function currentWords(): Words {
  if (heap.length === 0) heap = new Int32Array(requireEngine().buffer);
  return heap;
}

/** Making a bigint is slow, so the latest are kept, each at a place that follows from its halves. */
const RECENT = 4096;
const recent = new Array<bigint>(RECENT).fill(0n);
const recentHalves = new Int32Array(2 * RECENT);

export function bits(words: Words, at: number): bigint {
  const low = words[at]!;
  const high = words[at + 1]!;
  const place = (low + high * 61) & (RECENT - 1);
  if (recentHalves[2 * place] !== low || recentHalves[2 * place + 1] !== high) {
    recentHalves[2 * place] = low;
    recentHalves[2 * place + 1] = high;
    recent[place] = (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
  }
  return recent[place]!;
}

export const unit = bits as (words: Words, at: number) => UnitId;

export class Memory {
  readonly #names = [""];
  /** The highest name that a row has had. */
  #highest = 0;
  readonly #spell: (name: number) => string;

  constructor(spell: (name: number) => string) {
    this.#spell = spell;
  }

  one<Row>(layout: Layout<Row>, address: number): Row {
    const row = layout.read(currentWords(), address >>> 2, this);
    return this.#learnNames() ? this.one(layout, address) : row;
  }

  /** At `address` is that of the first row, and then how many there are. */
  list<Row>(layout: Layout<Row>, address: number): Row[] {
    const words = currentWords();
    const first = words[address >>> 2]! >>> 2;
    const rows = new Array<Row>(words[(address >>> 2) + 1]!);
    for (let place = 0; place < rows.length; place++) rows[place] = layout.read(words, first + place * layout.size, this);
    return this.#learnNames() ? this.list(layout, address) : rows;
  }

  /** A new name is empty at first, since spelling it may move the memory that is being read. The rows are then read again. */
  name(name: number): string {
    return this.#names[name] ?? this.#miss(name);
  }

  #miss(name: number): string {
    this.#highest = Math.max(this.#highest, name);
    return "";
  }

  #learnNames(): boolean {
    const hasNew = this.#highest >= this.#names.length;
    while (this.#highest >= this.#names.length) this.#names.push(this.#spell(this.#names.length));
    return hasNew;
  }
}
