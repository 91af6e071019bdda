/** Reads the containers that `src/packing.rs` writes. */

export const NONE = -1;
/** The engine's numbers come as millionths, and lengths as thousandths. */
export const MILLION = 1e6;
export const THOUSAND = 1e3;

/** The last index below `count` whose value is at most `limit`, or -1. The values must not fall. */
export function lastAtMost(count: number, valueAt: (index: number) => number, limit: number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (valueAt(middle) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

export class Table<Column extends string> {
  constructor(
    readonly rows: number,
    private readonly columns: Record<Column, Float64Array>,
  ) {}

  get(column: Column, row: number): number {
    return this.columns[column][row] ?? NONE;
  }

  row(row: number): Record<Column, number> {
    const values = {} as Record<Column, number>;
    for (const column in this.columns) values[column] = this.get(column, row);
    return values;
  }

  /** The last row whose value in a rising column is at most `limit`, or -1. */
  find(column: Column, limit: number): number {
    const values = this.columns[column];
    return lastAtMost(this.rows, (row) => values[row] ?? 0, limit);
  }
}

export class Reader {
  private offset = 0;

  constructor(private readonly source: Uint8Array) {}

  get isDone(): boolean {
    return this.offset >= this.source.length;
  }

  /** By arithmetic, because JavaScript's shifts stop at 32 bits. */
  integer(): number {
    let byte = this.source[this.offset++] ?? 0;
    const negative = byte & 1;
    let size = (byte & 0x7f) >> 1;
    for (let weight = 64; byte & 0x80; weight *= 128) {
      byte = this.source[this.offset++] ?? 0;
      size += (byte & 0x7f) * weight;
    }
    return negative ? -size - 1 : size;
  }

  bytes(): Uint8Array {
    const length = this.integer();
    return this.source.subarray(this.offset, (this.offset += length));
  }

  table<Column extends string>(...names: Column[]): Table<Column> {
    const [width, gradual, rows] = [this.integer(), this.integer(), this.integer()];
    if (width !== names.length) throw new Error(`expected the columns ${names.join()}`);
    const columns = {} as Record<Column, Float64Array>;
    names.forEach((name, place) => (columns[name] = this.column(rows, place < gradual)));
    return new Table(rows, columns);
  }

  private column(rows: number, isGradual: boolean): Float64Array {
    const values = new Float64Array(rows);
    for (let row = 0, last = 0; row < rows; row++) {
      values[row] = last = this.integer() + (isGradual ? last : 0);
    }
    return values;
  }
}

const decoder = new TextDecoder();

/** Entries are decoded when they are asked for, since most never are. */
export class Pool {
  private readonly ends: Table<"end">;
  private readonly bytes: Uint8Array;

  constructor(reader: Reader) {
    this.ends = reader.table("end");
    this.bytes = reader.bytes();
  }

  private entry(number: number): Uint8Array {
    const end = (row: number) => Math.max(0, this.ends.get("end", row));
    return this.bytes.subarray(end(number - 1), end(number));
  }

  text(number: number): string {
    return decoder.decode(this.entry(number));
  }

  list(number: number): number[] {
    const [reader, values] = [new Reader(this.entry(number)), [] as number[]];
    while (!reader.isDone) values.push(reader.integer());
    return values;
  }

  /** A list that is a run of records with these fields. */
  records<Field extends string>(number: number, ...fields: Field[]): Record<Field, number>[] {
    const [reader, records] = [new Reader(this.entry(number)), [] as Record<Field, number>[]];
    while (!reader.isDone) {
      const record = {} as Record<Field, number>;
      for (const field of fields) record[field] = reader.integer();
      records.push(record);
    }
    return records;
  }
}

export async function inflate(base64: string): Promise<Uint8Array> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const stream = new ReadableStream<BufferSource>({
    start(controller) {
      controller.enqueue(bytes);
      controller.close();
    },
  });
  return new Uint8Array(await new Response(stream.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer());
}
