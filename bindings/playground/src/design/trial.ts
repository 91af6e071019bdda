/** What the engine makes of a project's files, worked out again after each edit. */

import type { Expectation, Language } from "peleja";
import type { NoEngine } from "../engine";
import { sourcesOf, type Contents } from "../project/files";
import type { Project } from "../project/project";
import { redraw } from "../redraw";
import { recall, remember } from "../storage";
import { language } from "../words";
import { RUNS, type Findings, type Report, type Tally } from "./messages";
import { Runner } from "./runner";

const TYPING_PAUSE_MILLISECONDS = 200;

/** An answer stays on the page, dimmed, until there is one for the present files. */
type About<Answer> = Answer & { contents: Contents };

export class Trial {
  findings?: About<Findings>;
  recording?: About<{ page: string; seed: bigint }>;
  tally?: About<Tally>;
  expected?: About<{ expectations: Expectation[] | string; language: Language }>;
  crash?: NoEngine;
  /** Of the battle to watch. Undefined is the scenario's own. */
  seed?: bigint;
  /** The place in a campaign of the battle to watch. */
  battle = 0;
  pinned?: Tally;
  /** The count of the files as they were opened. */
  #opened?: Tally;
  readonly #watcher = new Runner((cause) => this.#fail(cause));
  readonly #counter = new Runner((cause) => this.#fail(cause));
  readonly #baselineCounter = new Runner((cause) => this.#fail(cause));

  constructor(private readonly project: Project) {
    const pinned = recall(`pinned:${project.id}`) as Tally | null;
    if (Array.isArray(pinned?.wins)) this.pinned = pinned;
  }

  /** What rates are compared with. Typing never moves it. */
  get baseline(): Tally | undefined {
    return this.pinned ?? (this.project.isEdited ? this.#opened : undefined);
  }

  isCurrent(answer?: About<unknown>): boolean {
    return answer?.contents === this.project.present;
  }

  get hasErrors(): boolean {
    return this.findings !== undefined && !this.findings.loaded;
  }

  /** Undefined goes back to the files as they were opened. */
  pin(tally: Tally | undefined): void {
    this.pinned = tally && { runs: tally.runs, wins: tally.wins, draws: tally.draws, timeouts: tally.timeouts, failures: tally.failures };
    remember(`pinned:${this.project.id}`, this.pinned ?? null);
    redraw();
  }

  watch(choice: { seed?: bigint; battle?: number }): void {
    Object.assign(this, choice);
    redraw();
  }

  /** Starts whatever is still to be worked out. It is called each time that the view is drawn. */
  run(): void {
    if (this.crash) return;
    const { present: contents, original, isEdited } = this.project;
    const { seed, battle } = this;
    const hear = (report: Report) => this.#hear(report, contents, isEdited);
    const expects = !this.isCurrent(this.expected) || this.expected?.language !== language;
    const watching = () => ({ kind: "watch" as const, sources: sourcesOf(contents), language, seed, battle, expects });
    const counting = (counted: Contents) => () => ({ kind: "count" as const, sources: sourcesOf(counted), language });
    const isTyping = this.findings !== undefined && !this.isCurrent(this.findings);
    this.#watcher.ensure([contents, language, seed, battle], watching, hear, isTyping ? TYPING_PAUSE_MILLISECONDS : 0);

    if (this.isCurrent(this.findings) && !this.hasErrors) this.#counter.ensure([contents], counting(contents), hear);
    else this.#counter.stop();

    if (isEdited && !this.baseline) this.#baselineCounter.ensure([original], counting(original), (report) => this.#hearOpened(report));
    else this.#baselineCounter.stop();
  }

  stop(): void {
    for (const runner of [this.#watcher, this.#counter, this.#baselineCounter]) runner.stop();
  }

  retry(): void {
    this.crash = undefined;
    redraw();
  }

  #hear(report: Report, contents: Contents, isEdited: boolean): void {
    if (report.kind === "checked") this.findings = { ...report.findings, contents };
    else if (report.kind === "recorded") this.recording = { ...report, contents };
    else if (report.kind === "expected") this.expected = { ...report, contents, language };
    else if (report.kind === "counted") this.tally = { ...report.tally, contents };
    if (!isEdited) this.#hearOpened(report);
    redraw();
  }

  #hearOpened(report: Report): void {
    if (report.kind !== "counted" || report.tally.runs < RUNS) return;
    this.#opened = report.tally;
    redraw();
  }

  #fail(cause: NoEngine): void {
    this.crash = cause;
    this.stop();
    redraw();
  }
}
