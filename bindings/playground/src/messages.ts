/** What the page and its worker tell each other. */

import type { Diagnostic, Language, Sources } from "peleja";

export const RUNS = 2000;
export const ENDLESS_STEPS = 1200;

export interface Job {
  sources: Sources;
  language: Language;
  /** Of the battle to watch, if not the scenario's own. */
  seed?: bigint;
  /** False if the wins of these sources are known. */
  counts: boolean;
}

export interface Tally {
  runs: number;
  wins: Map<string, number>;
  draws: number;
  timeouts: number;
  failures: number;
  firstFailure?: { seed: bigint; message: string };
}

export type Fault = Omit<Diagnostic, "sheet">;

export type Report =
  /** Always the first. With no faults, the others follow. */
  | { kind: "checked"; faults: readonly Fault[] }
  | { kind: "recorded"; page: string; seed: bigint }
  | { kind: "counted"; tally: Tally }
  | { kind: "endless" }
  | { kind: "crashed"; cause: string };
