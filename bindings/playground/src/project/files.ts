/** Files are kept as bytes, so that one comes back out as it went in. */

import type { Sources } from "peleja";

export type Bytes = Uint8Array<ArrayBuffer>;

/** A project at one moment. It never changes: an edit makes another. */
export interface Contents {
  /** The file to start from. */
  readonly entry: string;
  readonly files: ReadonlyMap<string, Bytes>;
}

export const BYTE_ORDER_MARK = "\uFEFF";

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
/** With its last slash, or empty. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const isJson = (name: string): boolean => /\.jsonc?$/i.test(name);
export const isTable = (name: string): boolean => /\.csv$/i.test(name);
export const isWorkbook = (name: string): boolean => /\.xlsx$/i.test(name);
/** A map, tileset or template of Tiled. */
export const isTiled = (name: string): boolean => /\.(tmx|tsx|tx)$/i.test(name);
export const isReadByEngine = (name: string): boolean => [isJson, isTable, isWorkbook, isTiled].some((test) => test(name));

/** As the engine writes a name: with `/` between its parts, and no `.` or needless `..` among them. */
export function normalized(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[/\\]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** With its byte-order mark, if it has one. */
function decoded(bytes: Bytes): string | undefined {
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** What the editor shows. It is undefined for bytes that are no text, which an edit would damage. */
export function textOf(bytes: Bytes): string | undefined {
  return decoded(bytes)?.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** In UTF-8, with the byte-order mark and the line ends that the file had. */
export function bytesOf(text: string, before?: Bytes): Bytes {
  const old = (before && decoded(before)) ?? "";
  const mark = old.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  return new TextEncoder().encode(mark + (old.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text));
}

export function areSameBytes(one?: Bytes, other?: Bytes): boolean {
  if (one === other) return true;
  if (!one || one.length !== other?.length) return false;
  for (let place = 0; place < one.length; place++) if (one[place] !== other[place]) return false;
  return true;
}

export function areSame(one: Contents, other: Contents): boolean {
  const hasSameFiles = () => [...one.files].every(([name, bytes]) => areSameBytes(bytes, other.files.get(name)));
  return one === other || (one.entry === other.entry && one.files.size === other.files.size && hasSameFiles());
}

export function sourcesOf({ entry, files }: Contents): Sources {
  return { entry, files: Object.fromEntries(files) };
}
