/** The viewer's page, in a frame that can reach nothing of the playground. */

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { SeedField } from "../parts";
import { download } from "../project/disk";
import { say } from "../words";
import type { Trial } from "./trial";

function Frames({ page }: { page: string }): VNode {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const frame = Object.assign(document.createElement("iframe"), { className: "loading", title: say("battle") });
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = page;
    // The old frame stays until the new one has loaded, so that nothing flashes.
    frame.onload = () => {
      while (frame.previousSibling) frame.previousSibling.remove();
      frame.classList.remove("loading");
    };
    root.current?.append(frame);
  }, [page]);
  return <div class="frames" ref={root} />;
}

export function Screen({ trial }: { trial: Trial }): VNode {
  const { recording, findings } = trial;
  const battles = findings?.loaded?.battles ?? [];
  const nextSeed = BigInt.asUintN(64, (trial.seed ?? recording?.seed ?? 0n) + 1n);
  const waiting = !findings ? "starting" : trial.hasErrors ? "waitingForFix" : "playing";
  return (
    <section class="screen panel">
      <div class="heading">
        <h2>{say("battle")}</h2>
        {battles.length > 0 && (
          <select aria-label={say("battle")} value={trial.battle} onChange={(event) => trial.watch({ battle: event.currentTarget.selectedIndex })}>
            {battles.map(({ displayName }, place) => <option value={place}>{displayName}</option>)}
          </select>
        )}
        <SeedField seed={trial.seed} placeholder={recording?.seed} onChoose={(seed) => trial.watch({ seed })} />
        <button class="quiet" onClick={() => trial.watch({ seed: nextSeed })}>{say("nextSeed")}</button>
        <button class="quiet" disabled={!recording} onClick={() => download("battle.html", recording?.page ?? "")}>{say("downloadPage")}</button>
      </div>
      <div class={`window ${!recording || trial.isCurrent(recording) ? "" : "outdated"}`}>
        {recording ? <Frames page={recording.page} /> : !trial.crash && <p class="splash">{say(waiting)}</p>}
      </div>
    </section>
  );
}
