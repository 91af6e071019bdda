declare const isUnit: unique symbol;

/**
 * A unit of one battle, its clones and its snapshots. It compares with `===` and can key a `Map`.
 * Saves and networks use the unit's number or name instead.
 */
export type UnitId = bigint & { readonly [isUnit]: true };

/** A place on the field. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A whole number from 0 to 2⁶⁴ - 1. Past `Number.MAX_SAFE_INTEGER` it must be a bigint. */
export type Seed = number | bigint;

/** A file's bytes. */
export type Bytes = Uint8Array | ArrayBuffer;

/** @internal */
export function unitOrNull(bits: bigint): UnitId | null {
  return bits === 0n ? null : (bits as UnitId);
}

/** @internal */
export function positionOf([x = 0, y = 0]: Iterable<number>): Position {
  return { x, y };
}
