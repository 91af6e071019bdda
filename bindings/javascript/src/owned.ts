/// <reference lib="esnext.disposable" preserve="true" />

import { PelejaError } from "./error.js";

interface Raw {
  free(): void;
}

/** Something in the module's memory. The collector frees it in time; `free()` or `using` does so at once. */
export abstract class Owned implements Disposable {
  #raw: Raw | undefined;

  /** @internal */
  constructor(raw: Raw) {
    this.#raw = raw;
  }

  /** @internal Each subclass narrows its type. */
  get raw(): Raw {
    if (!this.#raw) throw new PelejaError("stale_handle", "that battle, campaign, content, snapshot or recorder has been freed");
    return this.#raw;
  }

  /** Frees it now. Any later use throws, and freeing again does nothing. */
  free(): void {
    this.#raw?.free();
    this.#raw = undefined;
  }

  [Symbol.dispose](): void {
    this.free();
  }
}
