/** The package under Node.js, whose `fetch` cannot read the module's file. */

import { readFile } from "node:fs/promises";
import { start, type ModuleSource } from "./engine.js";

export * from "./index.js";

export function init(source: ModuleSource = new URL("peleja.wasm", import.meta.url)): Promise<void> {
  const isFile = source instanceof URL ? source.protocol === "file:" : typeof source === "string" && !/^https?:/.test(source);
  return start(() => (isFile ? readFile(source as URL | string) : source));
}
