/** What the design view and its workers tell each other. */

import type { CampaignBattle, Diagnostic, Expectation, Language, Sources } from "peleja";

export const RUNS = 2000;
export const ENDLESS_STEPS = 1200;

/** Loads the content, records one battle, and checks the expectations. */
export interface Watching {
  kind: "watch";
  sources: Sources;
  language: Language;
  /** Of the battle to watch, if not the scenario's own. */
  seed?: bigint;
  /** Its place in a campaign. */
  battle: number;
  /** False if the expectations of these sources are known in this language. */
  expects: boolean;
}

export type Job = Watching | { kind: "count"; sources: Sources; language: Language };

export interface Tally {
  runs: number;
  wins: [team: string, count: number][];
  draws: number;
  timeouts: number;
  failures: number;
  firstFailure?: { seed: string; message: string };
}

export type Fault = Diagnostic & { isWarning?: boolean };

export interface Findings {
  /** The errors or, if there are none, the warnings. */
  faults: readonly Fault[];
  /** Absent if there are errors. */
  loaded?: { files: string[]; battles: CampaignBattle[]; isEndless: boolean };
}

export type Report =
  /** Always the first of a watching. The others follow if the content loads. */
  | { kind: "checked"; findings: Findings }
  | { kind: "recorded"; page: string; seed: bigint }
  /** A text is why the scenario could not be played to its end. */
  | { kind: "expected"; expectations: Expectation[] | string }
  | { kind: "counted"; tally: Tally }
  | { kind: "done" }
  | { kind: "crashed"; cause: string };
