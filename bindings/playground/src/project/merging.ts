/** Joins what two tabs have made of one project, and drops nothing that either wrote. */

import { areSame, areSameBytes, type Bytes, type Contents } from "./files";

/** No `include` of a folder takes a file with this ending. */
const COPY = /^(.*)\.other-tab(?:-\d+)?\.txt$/;

/** If this file is a version that another tab wrote at the same moment, the file that it is of. */
export function copiedFrom(name: string): string | undefined {
  return COPY.exec(name)?.[1];
}

/** Both started from `base`. Where both changed a file, mine stands, and theirs is kept beside it. */
export function merge(base: Contents, mine: Contents, theirs: Contents): Contents {
  if (areSame(base, theirs)) return mine;
  const names = new Set([...mine.files.keys(), ...theirs.files.keys()]);
  const files = new Map<string, Bytes>();
  const copies = new Map<string, Bytes>();
  for (const name of names) {
    const [before, own, other] = [base, mine, theirs].map((contents) => contents.files.get(name));
    const isOwnEnough = areSameBytes(other, before) || areSameBytes(other, own);
    // An edit outlives the other's deleting the file.
    const kept = isOwnEnough ? own : areSameBytes(own, before) ? other : (own ?? other);
    if (kept) files.set(name, kept);
    if (other && !isOwnEnough && kept !== other) copies.set(name, other);
  }
  for (const [name, bytes] of copies) {
    let copy = `${name}.other-tab.txt`;
    for (let number = 2; files.has(copy); number++) copy = `${name}.other-tab-${number}.txt`;
    files.set(copy, bytes);
  }
  const entries = mine.entry === base.entry ? [theirs.entry, mine.entry] : [mine.entry, theirs.entry];
  const entry = [...entries, ...files.keys()].find((name) => files.has(name));
  // With no file left, each has deleted what the other kept.
  return entry === undefined ? mine : { entry, files };
}
