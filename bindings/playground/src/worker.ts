/** Does one job: loads the content, records one battle, and counts the wins in many. */

import { Battle, Content, init, PelejaError, Recorder } from "peleja";
import { ENDLESS_STEPS, RUNS, type Job, type Report, type Tally } from "./messages";

const SLICE_MILLISECONDS = 80;

const report = (message: Report) => postMessage(message);

/** Repeats `work` until it gives false. A browser ends a worker at once only between tasks, hence the slices. */
async function inSlices(work: () => boolean, afterSlice?: () => void): Promise<void> {
  for (let goesOn = true; goesOn; ) {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    do goesOn = work();
    while (goesOn && performance.now() < deadline);
    afterSlice?.();
    await new Promise((resume) => setTimeout(resume));
  }
}

/** Passes on what is the content's fault, and throws the rest. */
function contentsFault(error: unknown): PelejaError {
  if (error instanceof PelejaError && error.code !== "internal") return error;
  throw error;
}

async function record(battle: Battle, { sources, language }: Job, lastStep: number): Promise<void> {
  battle.setDetail("explanations");
  const recorder = new Recorder(battle, { title: sources.entry, language });
  await inSlices(() => {
    try {
      const { isOver, steps } = battle.step();
      recorder.record(battle);
      return !isOver && steps < lastStep;
    } catch (error) {
      recorder.recordFailure(contentsFault(error));
      return false;
    }
  });
  report({ kind: "recorded", page: recorder.toHtml(), seed: battle.standing.seed });
  recorder.free();
}

/** The same seeds as `peleja sim` plays, and so the same figures. */
function count(battle: Battle, firstSeed: bigint): Promise<void> {
  const tally: Tally = { runs: 0, wins: new Map(battle.teams().map((team) => [team, 0])), draws: 0, timeouts: 0, failures: 0 };
  const playNext = () => {
    const seed = BigInt.asUintN(64, firstSeed + BigInt(tally.runs));
    try {
      battle.reset(seed);
      const { outcome, winner } = battle.run();
      if (outcome === "win") tally.wins.set(winner, (tally.wins.get(winner) ?? 0) + 1);
      else tally[outcome === "draw" ? "draws" : "timeouts"]++;
    } catch (error) {
      const { message } = contentsFault(error);
      tally.failures++;
      tally.firstFailure ??= { seed, message };
    }
    return ++tally.runs < RUNS;
  };
  return inSlices(playNext, () => report({ kind: "counted", tally }));
}

async function work(engine: WebAssembly.Module, job: Job): Promise<void> {
  await init(engine);
  let content, battle;
  try {
    content = new Content(job.sources);
    battle = new Battle(content, { seed: job.seed });
  } catch (error) {
    const { diagnostics, message } = contentsFault(error);
    const placeless = { file: job.sources.entry, line: 1, column: 1, message, suggestion: null, help: null };
    return report({ kind: "checked", faults: diagnostics.length > 0 ? diagnostics : [placeless] });
  }
  report({ kind: "checked", faults: [] });
  await record(battle, job, content.isEndless ? ENDLESS_STEPS : Infinity);
  if (content.isEndless) report({ kind: "endless" });
  else if (job.counts) await count(battle, content.seed);
}

addEventListener("message", ({ data }: MessageEvent<[WebAssembly.Module, Job]>) => {
  work(...data).catch((cause: unknown) => report({ kind: "crashed", cause: String(cause) }));
});
