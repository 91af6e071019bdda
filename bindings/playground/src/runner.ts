/** Gives each job a worker of its own, and ends the one before, so that stale work neither goes on nor answers. */

import type { Job, Report } from "./messages";
import { say } from "./words";

/** Compiled once. Each worker only makes an instance of it. */
async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await (await fetch("peleja.wasm")).arrayBuffer());
}

export class Runner {
  readonly #engine = compile();
  #cancel = () => {};

  start(job: Job, delay: number, hear: (report: Report) => void): void {
    this.#cancel();
    let worker: Worker | undefined;
    let isWanted = true;
    this.#cancel = () => {
      isWanted = false;
      worker?.terminate();
    };
    const tell = (report: Report) => isWanted && hear(report);
    const fail = (cause: unknown) => tell({ kind: "crashed", cause: say("noEngine", { cause: String(cause) }) });
    const begin = (engine: WebAssembly.Module) => {
      if (!isWanted) return;
      worker = new Worker("worker.js");
      worker.onmessage = ({ data }: MessageEvent<Report>) => tell(data);
      worker.onerror = (event) => fail(event.message ?? "worker.js");
      worker.postMessage([engine, job]);
    };
    setTimeout(() => void this.#engine.then(begin).catch(fail), delay);
  }
}
