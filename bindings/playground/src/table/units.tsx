/** The teams' units as cards, and the order of their turns. */

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { teamColor } from "../parts";
import { say } from "../words";
import { amount, signed } from "../words/figures";
import type { Figure, Scene } from "./messages";
import type { Table } from "./table";

/** A press on a unit aims at it if an ability is being aimed, and otherwise opens its sheet. */
export function press(table: Table, unit: number): void {
  if (table.draft.targets?.units.some((target) => target.unit === unit)) table.pick({ unit });
  else table.openSheet(unit);
}

export function marksOf({ draft, scene }: Table, { number, isAlive }: Figure): string {
  const marks = {
    acting: number === scene?.acting,
    dead: !isAlive,
    target: draft.targets?.units.some(({ unit, whyNot }) => unit === number && whyNot === undefined),
    reached: draft.foresight?.units.includes(number),
  };
  return Object.entries(marks).flatMap(([mark, holds]) => (holds ? [mark] : [])).join(" ");
}

export function Health({ unit }: { unit: Figure }): VNode {
  const { health, maxHealth, shield } = unit;
  const width = (part: number) => `${Math.min(100, (100 * part) / (maxHealth || 1))}%`;
  return (
    <span class="health">
      <span class="gauge"><i style={{ width: width(health) }} /><i class="shield" style={{ width: width(shield) }} /></span>
      <span class="figure">
        {!unit.isAlive ? say("dead") : unit.isDowned ? say("downed") : `${amount(health)}/${amount(maxHealth)}`}
        {shield > 0 && <b> +{amount(shield)}</b>}
      </span>
    </span>
  );
}

function Unit({ table, unit }: { table: Table; unit: Figure }): VNode {
  const { label, change, intent, isAlive } = unit;
  const root = useRef<HTMLButtonElement>(null);
  const isActing = unit.number === table.scene?.acting;
  // A map shows who acts and who is hit, and must itself stay in view.
  useEffect(() => {
    if ((isActing || change !== 0) && !table.scene?.ground) root.current?.scrollIntoView({ block: "nearest" });
  }, [isActing, change]);
  return (
    <button ref={root} class={`unit ${marksOf(table, unit)}`} onClick={() => press(table, unit.number)}>
      <span class="line">
        {table.scene?.ground && <small>{unit.glyph}</small>}
        <b class="name grows">{label}</b>
        {change !== 0 && <b class={`change ${change < 0 ? "bad" : "good"}`}>{signed(change)}</b>}
      </span>
      <Health unit={unit} />
      {isAlive && (
        <span class="chips">
          {unit.resources.map((text) => <small>{text}</small>)}
          {unit.statuses.map(({ name, note, text }) => <span class="chip" title={text}>{name} {note}</span>)}
        </span>
      )}
      {intent && <span class="intent" title={intent.text}>{say("intends", { ability: intent.name })} <small>{intent.text}</small></span>}
    </button>
  );
}

export function Teams({ table, scene }: { table: Table; scene: Scene }): VNode {
  return (
    <div class="sides">
      {scene.teams.map(({ name, player }, place) => {
        const members = scene.units.filter(({ team }) => team === place);
        return members.length > 0 && (
          <section style={{ "--team": teamColor(place) }}>
            <h2>{name}{player === "host" && ` · ${say("byHand")}`}</h2>
            {members.map((unit) => <Unit key={unit.number} table={table} unit={unit} />)}
          </section>
        );
      })}
    </div>
  );
}

export function Order({ scene }: { scene: Scene }): VNode {
  const root = useRef<HTMLOListElement>(null);
  const units = new Map(scene.units.map((unit) => [unit.number, unit]));
  useEffect(() => {
    const [strip, acting] = [root.current, root.current?.querySelector<HTMLElement>("[aria-current=true]")];
    if (strip && acting) strip.scrollLeft = acting.offsetLeft - (strip.clientWidth - acting.offsetWidth) / 2;
  }, [scene.acting]);
  return (
    <ol class="order" ref={root} aria-label={say("order")}>
      {scene.order.flatMap((number) => units.get(number) ?? []).map(({ number, label, team }) => (
        <li style={{ "--team": teamColor(team) }} aria-current={number === scene.acting}>{label}</li>
      ))}
    </ol>
  );
}
