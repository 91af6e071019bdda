/** Renames a file or a folder, and the paths by which files name one another. */

import { bytesOf, folderOf, isJson, isReadByEngine, isTiled, normalized, textOf, type Contents } from "./files";

const STRING = /"([^"\\\n]*)"/g;
/** In JSON, only an `include` can name a folder. Elsewhere a path is known by its ending. */
const INCLUDE_OR_STRING = /"include"\s*:\s*(?:\[[^\]]*\]|"[^"]*")|"(?:[^"\\\n]|\\.)*"/g;
const TILED_PATH = /\b(?:source|template)="[^"]*"/g;

const isWithin = (name: string, place: string) => name === place || name.startsWith(`${place}/`);

function relative(folder: string, target: string): string {
  const [from, to] = [folder.split("/").filter(Boolean), target.split("/").filter(Boolean)];
  while (from.length > 0 && from[0] === to[0]) [from, to].forEach((parts) => parts.shift());
  return [...from.map(() => ".."), ...to].join("/") || ".";
}

/** Whether a file or a folder can have this name on Windows, macOS and Linux, inside the project. */
export function isPortable(name: string): boolean {
  return name !== "" && !isWithin(name, "..") && !/[<>:"|?*\p{Cc}]/u.test(name);
}

/** Whether no file is in the way, even on a system that ignores case. `leaving` is about to move. */
export function isFree({ files }: Contents, name: string, leaving?: string): boolean {
  const staying = [...files.keys()].filter((other) => leaving === undefined || !isWithin(other, leaving));
  const wanted = name.toLowerCase();
  return !staying.some((other) => isWithin(other.toLowerCase(), wanted) || isWithin(wanted, other.toLowerCase()));
}

/** Gives the name that a file has once `from` is called `to`. */
export function moving(from: string, to: string): (name: string) => string {
  return (name) => (isWithin(name, from) ? to + name.slice(from.length) : name);
}

export function renamed(contents: Contents, from: string, to: string): Contents {
  const names = [...contents.files.keys()];
  const moved = moving(from, to);

  function withPathsMoved(name: string, text: string): string {
    const movePath = (quoted: string, path: string) => {
      const target = normalized(folderOf(name) + path);
      const stillLeadsThere = normalized(folderOf(moved(name)) + path) === moved(target);
      if (stillLeadsThere || !names.some((other) => target === "" || isWithin(other, target))) return quoted;
      const written = relative(folderOf(moved(name)), moved(target));
      return `"${isTiled(name) ? written.replaceAll("&", "&amp;") : written}"`;
    };
    if (isTiled(name)) return text.replace(TILED_PATH, (attribute) => attribute.replace(STRING, movePath));
    return text.replace(INCLUDE_OR_STRING, (found) => {
      const paths = /^("include"\s*:)(.*)/s.exec(found);
      if (paths) return `${paths[1]}${paths[2]?.replace(STRING, movePath)}`;
      return isReadByEngine(found.slice(1, -1)) ? found.replace(STRING, movePath) : found;
    });
  }

  const files = [...contents.files].map(([name, bytes]) => {
    const text = isJson(name) || isTiled(name) ? textOf(bytes) : undefined;
    const changed = text === undefined ? undefined : withPathsMoved(name, text);
    return [moved(name), changed === undefined || changed === text ? bytes : bytesOf(changed, bytes)] as const;
  });
  return { entry: moved(contents.entry), files: new Map(files) };
}
