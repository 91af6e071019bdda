/** All about one unit, with a game master's ways to overrule it. */

import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { Dialog, teamColor } from "../parts";
import { say, type Message } from "../words";
import { amount } from "../words/figures";
import type { Figure, Scene, Sheet, Told } from "./messages";
import type { Table } from "./table";
import { Health } from "./units";

function List({ heading, list }: { heading: Message; list: Told[] }): VNode | false {
  return list.length > 0 && (
    <>
      <h3>{say(heading)}</h3>
      {list.map(({ name, text }) => <p><b>{name}.</b> <span class="soft">{text}</span></p>)}
    </>
  );
}

function Overruling({ table, unit, sheet }: { table: Table; unit: Figure; sheet: Sheet }): VNode {
  const [points, status] = [useRef<HTMLInputElement>(null), useRef<HTMLSelectElement>(null)];
  const changeHealth = (sign: number) => {
    if (points.current?.reportValidity()) table.make({ kind: "health", unit: unit.number, change: sign * Number(points.current.value.replace(",", ".")) });
  };
  const setStatus = (id: string | undefined, isOn: boolean) => id && table.make({ kind: "status", unit: unit.number, status: id, isOn });
  return (
    <div class="overruling">
      <h3>{say("gameMaster")}</h3>
      <div class="line">
        <input ref={points} class="grows" required inputmode="decimal" pattern="\s*\d{1,9}([.,]\d*)?\s*" aria-label={say("health")} placeholder={say("health")} />
        <button class="button" onClick={() => changeHealth(-1)}>{say("takeHealth")}</button>
        <button class="button" onClick={() => changeHealth(1)}>{say("giveHealth")}</button>
      </div>
      <div class="line">
        <select ref={status} class="grows" aria-label={say("statuses")}>{sheet.statuses.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}</select>
        <button class="button" onClick={() => setStatus(status.current?.value, true)}>{say("applyStatus")}</button>
      </div>
      <div class="chips">{unit.statuses.map(({ id, name }) => <button class="button" onClick={() => setStatus(id, false)}>{say("removeStatus", { name })}</button>)}</div>
      {table.draft.refusal && <p class="bad" role="alert">{table.draft.refusal}</p>}
    </div>
  );
}

export function UnitSheet({ table, scene, sheet }: { table: Table; scene: Scene; sheet: Sheet & { unit: number } }): VNode | undefined {
  const unit = scene.units.find(({ number }) => number === sheet.unit);
  const isInBattle = scene.order.length > 0 && scene.prompt.kind !== "question";
  return unit && (
    <Dialog title={unit.label} onClose={() => table.closeSheet()}>
      <div style={{ "--team": teamColor(unit.team) }}><Health unit={unit} /></div>
      {sheet.description && <p class="soft">{sheet.description}</p>}
      <p class="notes">
        {unit.resources.map((text) => <small>{text}</small>)}
        {sheet.stats.map(([name, value]) => <small>{name} {amount(value)}</small>)}
      </p>
      <List heading="intent" list={unit.intent ? [unit.intent] : []} />
      <List heading="statuses" list={unit.statuses.map((status) => ({ ...status, name: `${status.name} ${status.note}`.trim() }))} />
      {isInBattle && <Overruling table={table} unit={unit} sheet={sheet} />}
      <List heading="cards" list={sheet.piles.map(([name, cards]) => ({ id: name, name: `${name} (${cards.length})`, text: cards.join(", ") }))} />
      <List heading="abilities" list={sheet.abilities} />
      <List heading="items" list={sheet.items} />
    </Dialog>
  );
}
