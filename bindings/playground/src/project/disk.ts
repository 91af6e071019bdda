/** From the user's disk and back to it. */

import { unzipSync, zipSync } from "fflate";
import { say } from "../words";
import { isJson, isReadByEngine, normalized, textOf, type Bytes, type Contents } from "./files";
import { copiedFrom } from "./merging";
import { isPortable } from "./renaming";

const MOST_FILES = 1000;
const MOST_MEBIBYTES = 32;

/** Its message is for the user. */
export class Unopened extends Error {}

export function download(name: string, content: string | Bytes): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function archiveOf({ files }: Contents): Bytes {
  return zipSync(Object.fromEntries(files));
}

/** Pictures, hidden files and the like are passed over. */
function isWanted(name: string): boolean {
  const isHidden = /(^|\/)(\.|~\$|node_modules\/|__MACOSX\/)/.test(name);
  return isPortable(name) && !isHidden && (isReadByEngine(name) || copiedFrom(name) !== undefined);
}

/** The files that were picked, by path, and those inside any archive among them. */
export async function read(picked: readonly File[]): Promise<Map<string, Bytes>> {
  const files = new Map<string, Bytes>();
  let [count, bytes] = [0, 0];
  const takes = (name: string, size: number) => {
    if (!isWanted(normalized(name))) return false;
    [count, bytes] = [count + 1, bytes + size];
    if (count > MOST_FILES || bytes > MOST_MEBIBYTES << 20) throw new Unopened(say("tooLarge", { files: MOST_FILES, size: MOST_MEBIBYTES }));
    return true;
  };
  for (const file of picked) {
    // The first part of a path is the folder that was picked.
    const name = normalized(file.webkitRelativePath.replace(/^[^/]*\//, "") || file.name);
    try {
      if (/\.zip$/i.test(name) && !file.webkitRelativePath) {
        const unpacked = unzipSync(new Uint8Array(await file.arrayBuffer()), { filter: (entry) => takes(entry.name, entry.originalSize) });
        for (const [inner, content] of Object.entries(unpacked)) files.set(normalized(inner), content.slice());
      } else if (takes(name, file.size)) {
        files.set(name, new Uint8Array(await file.arrayBuffer()));
      }
    } catch (cause) {
      throw cause instanceof Unopened ? cause : new Unopened(say("unreadable", { name, cause: String(cause) }));
    }
  }
  if (files.size === 0) throw new Unopened(say("nothingToOpen"));
  return new Map([...files].sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The likeliest file to start from: a campaign, or else a scenario, and of those the least deep. */
export function entryAmong(files: ReadonlyMap<string, Bytes>): string {
  const ranked = [...files].filter(([name]) => isJson(name)).map(([name, bytes]) => {
    const has = (field: string) => new RegExp(`"${field}"\\s*:`).test(textOf(bytes) ?? "");
    return { name, rank: has("battles") ? 0 : has("teams") ? 1 : 2, depth: name.split("/").length };
  });
  const [best] = ranked.sort((one, other) => one.rank - other.rank || one.depth - other.depth);
  if (!best) throw new Unopened(say("noEntry"));
  return best.name;
}
