/** The play view: the field, the log and the dock, or why there is nothing to play. */

import type { Control } from "peleja";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Crash, Dialog, SeedField } from "../parts";
import { language, say, type Message } from "../words";
import { Dock } from "./dock";
import { MapView } from "./map";
import type { Scene } from "./messages";
import { UnitSheet } from "./sheet";
import type { Table } from "./table";
import { Order, Teams } from "./units";

/** The console's levels. */
const PLAYERS: [Control, Message][] = [
  ["host", "byHand"],
  ["tactics", "tactics"],
  ["random", "random"],
  ["search:20", "novice"],
  ["search:200", "skilled"],
  ["search:2000", "expert"],
];

const OFFERED: [id: string, Message][] = [
  ["raid.json", "offerRaid"],
  ["games/lighthouse/act.json", "offerCards"],
  ["games/sino/aventura.json", "offerMaps"],
];

function Offers({ open }: { open: (id: string) => void }): VNode {
  return <div class="choices">{OFFERED.map(([id, message]) => <button class="choice" onClick={() => open(id)}>{say(message)}</button>)}</div>;
}

function Setup({ table, scene, open, close }: { table: Table; scene: Scene; open: (id: string) => void; close: () => void }): VNode {
  const [seed, setSeed] = useState<bigint>();
  const start = () => {
    close();
    if (seed === undefined) table.startAfresh();
    else table.start(seed);
  };
  return (
    <Dialog title={say("setup")} onClose={close}>
      <h3>{say("whoPlays")}</h3>
      {scene.teams.map(({ id, name, player }) => (
        <label class="line">
          <span class="grows name">{name}</span>
          <select value={player} onChange={(event) => table.setPlayer(id, event.currentTarget.value as Control)}>
            {PLAYERS.map(([control, message]) => <option value={control}>{say(message)}</option>)}
          </select>
        </label>
      ))}
      <label class="line">
        <input type="checkbox" checked={table.isPaced} onChange={(event) => table.setPaced(event.currentTarget.checked)} />
        {say("paced")}
      </label>
      <h3>{say("newGame")}</h3>
      <p class="soft">{say("seedHelp", { seed: String(scene.seed) })}</p>
      <div class="line">
        <span class="grows"><SeedField seed={seed} onChoose={setSeed} /></span>
        <button class="button primary" onClick={start}>{say("startAgain")}</button>
      </div>
      <h3>{say("otherGames")}</h3>
      <Offers open={open} />
    </Dialog>
  );
}

function Log({ scene: { log, fresh } }: { scene: Scene }): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => root.current?.scrollTo(0, root.current.scrollHeight), [log, language]);
  return (
    <div class="log panel" ref={root} role="log" aria-label={say("log")} tabIndex={0}>
      {log.map(({ kind, texts }, place) => <p class={`is-${kind} ${place >= log.length - fresh ? "fresh" : ""}`}>{texts[language]}</p>)}
    </div>
  );
}

export function Room({ table, open, design }: { table: Table; open: (id: string) => void; design: () => void }): VNode {
  const [isSettingUp, setSettingUp] = useState(false);
  const { scene, obstacle, crash, sheet } = table;
  if (crash || !scene) {
    return (
      <main class="room">
        {crash && <Crash cause={crash} retry={() => table.retry()} />}
        <div class="nothing">
          {!crash && <p>{say(!obstacle ? "starting" : obstacle.kind === "realtime" ? "realTime" : "cannotPlay")}</p>}
          {obstacle?.kind === "realtime" && <Offers open={open} />}
          {obstacle?.kind === "errors" && <><pre>{obstacle.report}</pre><button class="button" onClick={design}>{say("seeErrors")}</button></>}
        </div>
      </main>
    );
  }
  return (
    <main class="room" onKeyDown={({ key }) => key === "Escape" && table.cancel()}>
      {table.isOutdated && (
        <div class="notice">
          <p class="grows">{say("filesChanged")}</p>
          <button class="button" onClick={() => table.start(scene.seed)}>{say("startAgain")}</button>
        </div>
      )}
      <div class="line top">
        <b class="name">{scene.title}</b>
        <Order scene={scene} />
        <button class="button" disabled={!scene.canUndo} onClick={() => table.undo()}>{say("undo")}</button>
        <button class="button" onClick={() => setSettingUp(true)}>{say("setup")}</button>
      </div>
      <div class={`field ${scene.ground ? "mapped" : ""}`}>
        <div class="board">
          {scene.ground && <MapView table={table} scene={scene} ground={scene.ground} />}
          <Teams table={table} scene={scene} />
        </div>
        <Log scene={scene} />
      </div>
      <Dock table={table} scene={scene} />
      {sheet && <UnitSheet table={table} scene={scene} sheet={sheet} />}
      {isSettingUp && <Setup table={table} scene={scene} open={open} close={() => setSettingUp(false)} />}
    </main>
  );
}
