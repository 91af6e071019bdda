/** Checks of what the glue would quietly turn into something else. */

import { PelejaError } from "./error.js";
import type { Bytes, Seed } from "./values.js";

export function toSeed(seed: Seed): bigint {
  const isWhole = typeof seed === "bigint" || Number.isSafeInteger(seed);
  if (isWhole && seed >= 0 && seed < 2n ** 64n) return BigInt(seed);
  throw new PelejaError("invalid", `the seed cannot be ${seed}: it is a safe integer or a bigint, from 0 to 2^64 - 1`);
}

export function toBytes(bytes: Bytes, what: string): Uint8Array {
  if (ArrayBuffer.isView(bytes)) return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes instanceof ArrayBuffer) return new Uint8Array(bytes);
  throw new PelejaError("invalid", `${what} must be a Uint8Array or an ArrayBuffer`);
}
