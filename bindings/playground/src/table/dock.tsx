/** What the table waits for, at the foot of the view: cards and abilities, their targets, previews and hints. */

import type { Position } from "peleja";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cellName } from "../../../../crates/peleja-viewer/web/src/map/paper";
import { language, say } from "../words";
import { amount, chance } from "../words/figures";
import type { Ground, Option, Prompt, Scene, Turn } from "./messages";
import type { Table } from "./table";

const LINES_OF_NEWS = 4;

interface Seat {
  table: Table;
  scene: Scene;
}

/** What is drawn where Confirm was must not take the second half of a double click. */
const once = (act: () => void) => (event: MouseEvent) => event.detail < 2 && act();

function Hints({ table }: { table: Table }): VNode | null {
  const { hints } = table;
  if (hints === undefined) return null;
  if (hints === "thinking") return <p class="soft" role="status">{say("thinking")}</p>;
  return (
    <div class="hints choices" role="group" aria-label={say("hint")}>
      {hints.map((hint, place) => (
        <button class={`choice ${place === 0 ? "best" : ""}`} onClick={() => table.follow(hint)}>
          <b>{hint.title}</b>
          <small>{[place === 0 && say("hint"), hint.chance !== undefined && say("winChance", { chance: chance(hint.chance).replace(/^\d/, "~$&") })].filter(Boolean).join(" · ")}</small>
        </button>
      ))}
    </div>
  );
}

function HintButton({ table }: { table: Table }): VNode {
  return <button class="button" disabled={table.hints === "thinking"} onClick={() => table.askForHints()}>{say("hint")}</button>;
}

function Choice({ table, option }: { table: Table; option: Option }): VNode {
  const { id, name, text, cost, charges, whyNot, isCard } = option;
  const isChosen = table.draft.ability === id;
  return (
    <button class={`choice ${isCard ? "card" : ""} ${whyNot ? "illegal" : ""}`} title={text} aria-pressed={isChosen} onClick={() => (isChosen ? table.cancel() : table.choose(id))}>
      <span class="line">
        <b class="grows">{name}</b>
        {charges !== undefined && <small>×{charges}</small>}
        {cost !== undefined && <b class="cost" title={say("cost")}>{amount(cost)}</b>}
      </span>
      {whyNot && <small class="why">{whyNot}</small>}
      <small class="tooltip">{text}</small>
    </button>
  );
}

function Rulings({ table }: { table: Table }): VNode {
  const { rolls, critical } = table.rulings;
  const typeRolls = (input: HTMLInputElement) => {
    const totals = input.value.split(/[\s,;.]+/).filter(Boolean);
    input.setCustomValidity(totals.every((total) => /^\d{1,9}$/.test(total)) ? "" : say("badDice"));
    if (input.validity.valid) table.rule({ rolls: totals.map(Number) });
  };
  return (
    <details class="rulings">
      <summary>{say("rulings")}</summary>
      <label>
        {say("dice")}
        <input inputmode="decimal" placeholder="17, 4" defaultValue={rolls?.join(", ")} onInput={(event) => typeRolls(event.currentTarget)} onChange={(event) => event.currentTarget.reportValidity()} />
      </label>
      <label>
        {say("critical")}
        <select value={String(critical ?? "")} onChange={({ currentTarget: { value } }) => table.rule({ critical: value ? value === "true" : undefined })}>
          <option value="">{say("byLuck")}</option>
          <option value="true">{say("yes")}</option>
          <option value="false">{say("no")}</option>
        </select>
      </label>
    </details>
  );
}

function Aiming({ table, scene, option }: Seat & { option: Option }): VNode {
  const { targets, move } = table.draft;
  const aimed = move?.kind === "use" && "unit" in move.aim ? move.aim.unit : undefined;
  const units = targets?.units ?? [];
  // A sole target is named in the preview, and a place is picked on the map.
  const listed = (units.length === 1 && aimed !== undefined) || (targets?.atPoint && move) ? [] : units;
  return (
    <>
      {option.whyNot && <p class="bad">{say("notNow", { reason: option.whyNot })}</p>}
      {targets?.atPoint && !move && <p class="soft">{say("pickCell")}</p>}
      <div class="targets choices">
        {listed.filter(({ whyNot }) => whyNot === undefined || whyNot !== option.whyNot).map(({ unit, whyNot, forecast }) => (
          <button key={unit} class={`choice ${whyNot ? "illegal" : ""}`} aria-pressed={unit === aimed} onClick={() => table.pick({ unit })}>
            <b>{scene.units.find(({ number }) => number === unit)?.label}</b>
            <small>{whyNot ?? forecast}</small>
          </button>
        ))}
      </div>
      <p><b>{option.name}.</b> <span class="soft">{option.text}</span></p>
    </>
  );
}

function Terrain({ ground, cell }: { ground: Ground; cell: Position }): VNode {
  const look = ground.looks[ground.cells[Math.floor(cell.y)]?.[Math.floor(cell.x)] ?? 0];
  return <p class="terrain"><b>{cellName(cell)}: {look?.name}.</b> <span class="soft">{look?.text}</span></p>;
}

function TurnDock({ table, scene, turn }: Seat & { turn: Turn }): VNode {
  const { ability, move, foresight, cell, refusal } = table.draft;
  const option = turn.options.find(({ id }) => id === ability);
  const place = move?.kind === "walk" ? move.to : cell;
  const isDrafting = option !== undefined || move !== undefined;
  const label = scene.units.find(({ number }) => number === scene.acting)?.label ?? "";
  return (
    <>
      <p class="notes"><b>{say("turnOf", { unit: label })}</b>{turn.notes.map((note) => <small>{note}</small>)}</p>
      <div class={`scrolls ${isDrafting ? "drafting" : ""}`}>
        {!isDrafting && <Hints table={table} />}
        {place && scene.ground && <Terrain ground={scene.ground} cell={place} />}
        <div class="options choices">{turn.options.map((other) => <Choice table={table} option={other} />)}</div>
        {option && <Aiming table={table} scene={scene} option={option} />}
        {option && !option.whyNot && <Rulings table={table} />}
      </div>
      {(foresight ?? refusal) && (
        <div class="foresight" role="status">
          <b>{foresight?.title}</b>
          {foresight?.lines.map((line) => <p>{line}</p>)}
          <p class="bad">{foresight?.whyNot ? say("notNow", { reason: foresight.whyNot }) : refusal}</p>
        </div>
      )}
      <div class="line commands">
        {isDrafting ? <button class="button" onClick={() => table.cancel()}>{say("back")}</button> : <HintButton table={table} />}
        <small class="grows soft">{!isDrafting && turn.destinations.length > 0 && say("tapToWalk")}</small>
        {isDrafting ? (
          <button key="confirm" class="button primary" disabled={!foresight || foresight.whyNot !== undefined} onClick={() => move && table.make(move)}>{say("confirm")}</button>
        ) : (
          <button key="end" class="button" onClick={once(() => table.make({ kind: "end" }))}>{say("endTurn")}</button>
        )}
      </div>
    </>
  );
}

function News({ scene }: { scene: Scene }): VNode {
  const lines = scene.log.slice(scene.log.length - Math.min(scene.fresh, LINES_OF_NEWS));
  return <div class="news">{lines.map(({ kind, texts }) => <p class={`is-${kind}`}>{texts[language]}</p>)}</div>;
}

function Asking({ table, scene, prompt }: Seat & { prompt: Exclude<Prompt, Turn> }): VNode {
  const refusal = table.draft.refusal && <p class="bad" role="alert">{table.draft.refusal}</p>;
  if (prompt.kind === "question") {
    return (
      <>
        <p class="notes"><b>{prompt.text}</b></p>
        <div class="scrolls">
          <Hints table={table} />
          <div class="answers choices">
            {prompt.options.map(({ name, text }, option) => (
              <button class="choice card" onClick={() => table.make({ kind: "answer", option })}><b>{name}</b><small>{text}</small></button>
            ))}
          </div>
        </div>
        {refusal}
        <div class="line commands"><HintButton table={table} /></div>
      </>
    );
  }
  return (
    <>
      <News scene={scene} />
      {refusal}
      <div class="line commands">
        {prompt.kind === "engine" && <span class="grows soft">{say("enginePlays")}</span>}
        {prompt.kind === "failed" && <p class="grows bad" role="alert">{say("stepFailed", { message: prompt.message })}</p>}
        {prompt.kind === "over" && <b class="grows verdict" role="status">{prompt.verdict}</b>}
        {prompt.kind === "over" && (
          <button class="button primary" onClick={once(() => (prompt.goesOn ? table.make({ kind: "onward" }) : table.startAfresh()))}>
            {say(prompt.goesOn ? "onward" : "playAgain")}
          </button>
        )}
      </div>
    </>
  );
}

export function Dock({ table, scene }: Seat): VNode {
  const root = useRef<HTMLElement>(null);
  const { prompt } = scene;
  // The button that was pressed is often gone, and a user of the keyboard must not be sent back to the top of the page.
  useLayoutEffect(() => {
    const focused = document.activeElement as HTMLElement | null;
    if (focused === document.body || (root.current?.contains(focused) && !focused?.offsetParent)) root.current?.focus({ preventScroll: true });
  });
  return (
    <section class="dock panel" ref={root} tabIndex={-1} data-prompt={prompt.kind}>
      {prompt.kind === "turn" ? <TurnDock table={table} scene={scene} turn={prompt} /> : <Asking table={table} scene={scene} prompt={prompt} />}
    </section>
  );
}
