import type { Battle } from "./battle.js";
import * as keys from "./keys.js";
import type { RecorderOptions } from "./options.js";
import { Owned } from "./owned.js";
import * as wasm from "./peleja.js";

/**
 * Hears a battle as it is played, and makes the viewer's page of it.
 * Set the battle's detail to `explanations`, or hits and heals will have no breakdown.
 */
export class Recorder extends Owned {
  /** @internal */
  override get raw(): wasm.Recorder {
    return super.raw as wasm.Recorder;
  }

  /** Starts from the battle as it is now. */
  constructor(battle: Battle, options: RecorderOptions) {
    const { title, language = "en" } = keys.recorderOptions(options);
    super(wasm.Recorder.of(battle.raw, title, language));
  }

  /** To be called after each step, and after each other call that replaces the battle's events. */
  record(battle: Battle): void {
    this.raw.record(battle.raw);
  }

  /** To be called in place of {@link record} when a step throws. */
  recordFailure(error: Error): void {
    this.raw.record_failure(error.message);
  }

  /** The HTML of what has been recorded so far: one page that needs no server. */
  toHtml(): string {
    return this.raw.to_html();
  }
}
