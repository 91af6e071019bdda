/** Calls into the table's worker. */

import { asNoEngine, startWorker } from "../engine";
import { language } from "../words";
import type { Calls, Reply, Request } from "./worker";

/** The engine would not do what was asked, and nothing has changed. */
export class Refusal extends Error {}

export class Link {
  readonly #waiting: { resolve: (answer: never) => void; reject: (cause: Error) => void }[] = [];
  readonly #worker = startWorker("table.js", (cause) => this.#break(cause)).then((worker) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#hear(data);
    return worker;
  });
  #broken?: Error;

  async call<Name extends keyof Calls>(name: Name, ...values: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    const worker = await this.#worker;
    if (this.#broken) throw this.#broken;
    worker.postMessage({ name, values, language } satisfies Request);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** Calls that are under way are never answered. */
  close(): void {
    this.#waiting.length = 0;
    this.#worker.then((worker) => worker.terminate(), () => {});
  }

  #hear(reply: Reply): void {
    if ("crash" in reply) this.#break(asNoEngine(reply.crash));
    else if ("refusal" in reply) this.#waiting.shift()?.reject(new Refusal(reply.refusal));
    else this.#waiting.shift()?.resolve(reply.answer as never);
  }

  #break(cause: Error): void {
    this.#broken = cause;
    for (const { reject } of this.#waiting.splice(0)) reject(cause);
  }
}
