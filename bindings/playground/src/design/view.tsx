/** The design view: the files on one side, and what comes of them on the other. */

import type { VNode } from "preact";
import { Crash } from "../parts";
import { say } from "../words";
import type { Bench } from "./bench";
import { Desk } from "./desk";
import { Odds } from "./odds";
import { Screen } from "./screen";

/** The example that a first visit opens, and the value that it offers to change. */
export const FIRST_EXAMPLE = "raid.json";
const BOSS = { file: "content/raid/monsters.json", health: /(?<="tyrant"[^]*?"health": )\d+/ };

function Invitation({ bench, play }: { bench: Bench; play: () => void }): VNode {
  const selectHealth = () =>
    bench.select(BOSS.file, (text) => {
      const { index = 0, 0: found = "" } = BOSS.health.exec(text.toString()) ?? {};
      return { from: index, to: index + found.length };
    });
  return (
    <div class="notice invitation">
      <p class="grows">{say("invitation")}</p>
      <button class="button" onClick={selectHealth}>{say("changeBoss")}</button>
      <button class="button" onClick={play}>{say("playIt")}</button>
    </div>
  );
}

export function Design({ bench, isShown, play }: { bench: Bench; isShown: boolean; play: () => void }): VNode {
  const { project, trial } = bench;
  return (
    <main class="design" hidden={!isShown}>
      {trial.crash && <Crash cause={trial.crash} retry={() => trial.retry()} />}
      <div class="halves">
        <div class="writing">
          {project.id === FIRST_EXAMPLE && <Invitation bench={bench} play={play} />}
          <Desk bench={bench} />
        </div>
        <div class="results">
          <Odds bench={bench} />
          <Screen trial={trial} />
        </div>
      </div>
    </main>
  );
}
