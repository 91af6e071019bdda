/** Reads a battle's rows in place, from the module's memory. */

import { requireEngine } from "./engine.js";
import { unitOrNull, type Position, type UnitId } from "./values.js";

export interface Layout<Row> {
  size: number;
  read(memory: Memory, at: number): Row;
}

export const teamName: Layout<string> = { size: 4, read: (memory, at) => memory.name(at) };
export const unitId: Layout<UnitId> = { size: 8, read: (memory, at) => memory.unit(at) };

let view: DataView = new DataView(new ArrayBuffer(0));

/** Any call into the module may make its memory grow, which detaches the old buffer. */
function refresh(): void {
  const { buffer } = requireEngine();
  if (view.buffer !== buffer) view = new DataView(buffer);
}

export class Memory {
  readonly #names = [""];
  readonly #spell: (name: number) => string;

  constructor(spell: (name: number) => string) {
    this.#spell = spell;
  }

  one<Row>(layout: Layout<Row>, at: number): Row {
    refresh();
    return layout.read(this, at);
  }

  /** `at` holds the address of the first row, and then how many there are. */
  list<Row>(layout: Layout<Row>, at: number): Row[] {
    refresh();
    const [first, length, rows] = [this.count(at), this.count(at + 4), [] as Row[]];
    for (let place = 0; place < length; place++) rows.push(layout.read(this, first + place * layout.size));
    return rows;
  }

  name(at: number): string {
    const name = this.count(at);
    while (this.#names.length <= name) {
      this.#names.push(this.#spell(this.#names.length));
      refresh();
    }
    return this.#names[name]!;
  }

  flag(at: number): boolean {
    return view.getUint8(at) !== 0;
  }

  count(at: number): number {
    return view.getUint32(at, true);
  }

  word<Word>(at: number, words: Readonly<Record<number, Word>>): Word {
    return words[this.count(at)] as Word;
  }

  /** In halves, which is much faster than through a bigint. */
  integer(at: number): number {
    return view.getInt32(at + 4, true) * 2 ** 32 + view.getUint32(at, true);
  }

  number(at: number): number {
    return this.integer(at) / 1e6;
  }

  position(at: number): Position {
    return { x: this.number(at), y: this.number(at + 8) };
  }

  bits(at: number): bigint {
    return view.getBigUint64(at, true);
  }

  unit(at: number): UnitId {
    return this.bits(at) as UnitId;
  }

  unitOrNull(at: number): UnitId | null {
    return unitOrNull(this.bits(at));
  }
}
