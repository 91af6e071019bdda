/** Starting the WebAssembly module, of which each thread has one. */

import { PelejaError } from "./error.js";
import type { Language } from "./options.js";
import instantiate, { set_message_language } from "./peleja.js";

/** `peleja.wasm`: its address, a response with it, its bytes, or the compiled module. */
export type ModuleSource = string | URL | Response | ArrayBuffer | Uint8Array | WebAssembly.Module;

let starting: Promise<void> | undefined;
let memory: WebAssembly.Memory | undefined;

/** @internal */
export function start(find: () => ModuleSource | Promise<ModuleSource>): Promise<void> {
  starting ??= instantiate({ module_or_path: find() }).then(
    (exports) => void (memory = exports.memory),
    (cause: unknown) => {
      starting = undefined;
      throw cause;
    },
  );
  return starting;
}

/**
 * Starts the engine. It must have finished before anything else is used; later calls do nothing.
 * @param source By default, the file beside the package's scripts.
 */
export function init(source: ModuleSource = new URL("peleja.wasm", import.meta.url)): Promise<void> {
  return start(() => source);
}

/** Sets the language of the engine's errors, warnings and expectations, in this thread. It is English at first. */
export function setMessageLanguage(language: Language): void {
  requireEngine();
  set_message_language(language);
}

/** @internal */
export function requireEngine(): WebAssembly.Memory {
  if (!memory) throw new PelejaError("not_now", "the engine has not started: `await init()` first");
  return memory;
}
