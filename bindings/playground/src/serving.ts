/** What the two workers share. */

import { init, PelejaError } from "peleja";

/** A worker's first message is the engine, and each later one is for `handle`, in order. */
export function serve<Request>(handle: (request: Request) => void | Promise<void>, crash: (cause: string) => void): void {
  let ready: Promise<void> | undefined;
  addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Request>) => {
    if (ready) ready.then(() => handle(data as Request)).catch((cause: unknown) => crash(String(cause)));
    else ready = init(data as WebAssembly.Module);
  });
}

/** Passes on what is the content's fault, and throws the rest. */
export function contentsFault(error: unknown): PelejaError {
  if (error instanceof PelejaError && error.code !== "internal") return error;
  throw error;
}
