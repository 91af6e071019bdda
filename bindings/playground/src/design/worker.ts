/** Does one job of the design view. */

import { Battle, Campaign, Content, Recorder, setMessageLanguage, type Sources } from "peleja";
import { contentsFault, serve } from "../serving";
import { ENDLESS_STEPS, RUNS, type Fault, type Job, type Report, type Tally, type Watching } from "./messages";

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

/** Gives each battle that the party reaches. Whoever takes one plays it to its end before asking for the next. */
function* battlesOf(content: Content, seed: bigint): Generator<Battle> {
  const campaign = new Campaign(content, { seed });
  try {
    for (let step = campaign.step(); step.type !== "ended"; step = campaign.step()) {
      if (step.type !== "battle") continue;
      const battle = campaign.battle();
      yield battle;
      campaign.finishBattle(battle);
      battle.free();
    }
  } finally {
    campaign.free();
  }
}

/** The battle that was asked for, or else the one at which the campaign ends, as it starts. */
function battleToWatch(content: Content, job: Watching): { battle: Battle; title: string } {
  const seed = job.seed ?? content.seed;
  if (content.party === null) return { battle: new Battle(content, { seed }), title: job.sources.entry };
  const titles = content.battles().map(({ displayName }) => displayName);
  const reached: Battle[] = [];
  for (const battle of battlesOf(content, seed)) {
    reached.push(battle.clone());
    if (reached.length > job.battle) break;
    try {
      battle.run();
    } catch (error) {
      // The viewer shows how it fails.
      contentsFault(error);
      break;
    }
  }
  return { battle: reached.at(-1)!, title: titles[reached.length - 1] ?? "" };
}

async function record(battle: Battle, recorder: Recorder, lastStep: number): Promise<void> {
  battle.setDetail("explanations");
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
}

function faultsOf(error: unknown, { entry }: Sources): readonly Fault[] {
  const { diagnostics, message } = contentsFault(error);
  return diagnostics.length > 0 ? diagnostics : [{ file: entry, sheet: null, line: 1, column: 1, message, suggestion: null, help: null }];
}

async function watch(job: Watching): Promise<void> {
  let content, watched;
  try {
    content = new Content(job.sources);
    watched = battleToWatch(content, job);
  } catch (error) {
    return report({ kind: "checked", findings: { faults: faultsOf(error, job.sources) } });
  }
  const { files, isEndless } = content;
  // What this scenario leaves unused, another that shares its files may use.
  const faults = content.warnings().filter(({ code }) => code !== "unused").map((warning) => ({ ...warning, isWarning: true }));
  report({ kind: "checked", findings: { faults, loaded: { files, battles: content.battles(), isEndless } } });

  const recorder = new Recorder(watched.battle, { title: watched.title, language: job.language });
  await record(watched.battle, recorder, isEndless ? ENDLESS_STEPS : Infinity);
  report({ kind: "recorded", page: recorder.toHtml(), seed: job.seed ?? content.seed });
  if (!job.expects) return;
  try {
    report({ kind: "expected", expectations: content.checkExpectations() });
  } catch (error) {
    report({ kind: "expected", expectations: contentsFault(error).message });
  }
}

/** The same seeds as `peleja sim` plays, and so the same figures. A campaign ends as its last battle does. */
function count(content: Content): Promise<void> {
  const single = content.party === null ? new Battle(content) : undefined;
  const wins = new Map(single?.teams().map((team) => [team, 0]));
  const tally: Tally = { runs: 0, wins: [], draws: 0, timeouts: 0, failures: 0 };
  const playOut = (battle: Battle) => ({ outcome: battle.run().outcome, sides: battle.sides() });
  const playNext = () => {
    const seed = BigInt.asUintN(64, content.seed + BigInt(tally.runs));
    try {
      single?.reset(seed);
      const { outcome, sides } = single ? playOut(single) : Array.from(battlesOf(content, seed), playOut).at(-1)!;
      for (const { team, won } of sides) wins.set(team, (wins.get(team) ?? 0) + Number(won));
      if (outcome !== "win") tally[outcome === "draw" ? "draws" : "timeouts"]++;
    } catch (error) {
      const { message } = contentsFault(error);
      tally.failures++;
      tally.firstFailure ??= { seed: String(seed), message };
    }
    return ++tally.runs < RUNS;
  };
  return inSlices(playNext, () => report({ kind: "counted", tally: { ...tally, wins: [...wins] } }));
}

async function countIfItEnds(sources: Sources): Promise<void> {
  try {
    const content = new Content(sources);
    if (!content.isEndless) await count(content);
  } catch (error) {
    // Only a baseline is counted unchecked, and files that were opened with errors have none.
    contentsFault(error);
  }
}

serve<Job>(
  async (job) => {
    setMessageLanguage(job.language);
    await (job.kind === "watch" ? watch(job) : countIfItEnds(job.sources));
    report({ kind: "done" });
  },
  (cause) => report({ kind: "crashed", cause }),
);
