/** Gives each job a worker of its own, and ends the one before, so that stale work neither goes on nor answers. */

import { asNoEngine, startWorker, type NoEngine } from "../engine";
import type { Job, Report } from "./messages";

export class Runner {
  /** What the job under way, or the last to finish, depends on. */
  #key: unknown[] = [];
  #cancel: (() => void) | undefined;

  constructor(private readonly fail: (cause: NoEngine) => void) {}

  /** Starts a job, unless one with this key is under way or has finished. */
  ensure(key: unknown[], job: () => Job, hear: (report: Report) => void, delay = 0): void {
    if (key.every((part, place) => part === this.#key[place])) return;
    this.stop();
    this.#key = key;
    let worker: Worker | undefined;
    let isWanted = true;
    const fail = (cause: unknown) => isWanted && this.fail(asNoEngine(cause));
    const tell = (report: Report) => {
      if (report.kind === "crashed") fail(report.cause);
      else if (report.kind === "done") this.#end();
      else hear(report);
    };
    const begin = async () => {
      worker = await startWorker("design.js", fail);
      if (!isWanted) return worker.terminate();
      worker.onmessage = ({ data }: MessageEvent<Report>) => isWanted && tell(data);
      worker.postMessage(job());
    };
    const timer = setTimeout(() => void begin().catch(fail), delay);
    this.#cancel = () => {
      isWanted = false;
      clearTimeout(timer);
      worker?.terminate();
    };
  }

  /** Gives up a job that has not finished. */
  stop(): void {
    if (this.#cancel) this.#key = [];
    this.#end();
  }

  #end(): void {
    this.#cancel?.();
    this.#cancel = undefined;
  }
}
