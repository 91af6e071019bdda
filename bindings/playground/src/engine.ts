/** Downloads and compiles the engine once. Each worker only makes an instance of it. */

import type { Message } from "./words";

/** Why there is no engine. It is worded when it is shown. */
export class NoEngine extends Error {
  constructor(
    readonly advice: Message,
    readonly detail: string,
  ) {
    super(detail);
  }
}

const FILE = "peleja.wasm";

let compiling: Promise<WebAssembly.Module> | undefined;

async function download(cache: RequestCache): Promise<ArrayBuffer> {
  if (location.protocol === "file:") throw new NoEngine("needsServer", "");
  const lost = (cause: unknown) => Promise.reject(new NoEngine("noConnection", String(cause)));
  const response = await fetch(FILE, { cache }).catch(lost);
  if (!response.ok) throw new NoEngine(response.status === 404 ? "notOnServer" : "serverFailed", `${FILE}: HTTP ${response.status}`);
  return response.arrayBuffer().catch(lost);
}

async function compile(cache: RequestCache): Promise<WebAssembly.Module> {
  if (typeof WebAssembly === "undefined") throw new NoEngine("noWebAssembly", "");
  const bytes = await download(cache);
  return WebAssembly.compile(bytes).catch((cause: unknown) => Promise.reject(new NoEngine("damagedEngine", String(cause))));
}

/** A worker that has been sent the engine. `fail` hears if its script does not run. */
export async function startWorker(script: string, fail: (cause: NoEngine) => void): Promise<Worker> {
  const engine = await (compiling ??= compile("default"));
  const worker = new Worker(script);
  // An error with no message is one of the download.
  worker.onerror = ({ message }) => fail(new NoEngine(message ? "crashed" : "noConnection", message || script));
  worker.postMessage(engine);
  return worker;
}

/** Past the browser's cache, which may hold a damaged copy. */
export function downloadAgain(): void {
  compiling = compile("reload");
  compiling.catch(() => {});
}

export function asNoEngine(cause: unknown): NoEngine {
  return cause instanceof NoEngine ? cause : new NoEngine("crashed", String(cause));
}
