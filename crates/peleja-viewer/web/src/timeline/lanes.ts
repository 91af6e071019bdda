/** A unit's statuses over time: a lane for each status, and more where its instances overlap. */

import { classes, element, percent } from "../dom";
import { tooltip, type Scene } from "../parts";
import { Span } from "../recording/format";
import type { Instance, Unit } from "../recording/unit";
import { moment, say } from "../words";

/** A time in which an instance kept its stacks and stayed active or suppressed. */
interface Stretch {
  instance: Instance;
  from: number;
  to: number;
}

interface Lane {
  term: number;
  stretches: Stretch[];
  isTaken: boolean;
}

const MOST_LANES = 200;

function lanesOf(unit: Unit, lastFrame: number): Lane[] {
  const { statuses } = unit.tracks;
  const lanes: Lane[] = [];
  const held = new Map<number, Lane>();
  for (let row = 0; row < statuses.rows; row++) {
    const [from, instances] = [statuses.get("frame", row), unit.instances(statuses.get("list", row))];
    const to = row + 1 < statuses.rows ? statuses.get("frame", row + 1) : lastFrame;
    const present = new Set(instances.map(({ id }) => id));
    for (const [id, lane] of held) {
      lane.isTaken = present.has(id);
      if (!lane.isTaken) held.delete(id);
    }
    for (const instance of instances) {
      let lane = held.get(instance.id) ?? lanes.find(({ term, isTaken }) => term === instance.term && !isTaken);
      if (!lane) lanes.push((lane = { term: instance.term, stretches: [], isTaken: true }));
      lane.isTaken = true;
      held.set(instance.id, lane);
      const last = lane.stretches.at(-1);
      const goesOn = last && (["id", "active", "stacks"] as const).every((field) => last.instance[field] === instance[field]);
      if (goesOn) last.to = to;
      else lane.stretches.push({ instance, from, to });
    }
  }
  return lanes.sort((one, other) => one.term - other.term);
}

export function statusLanes(scene: Scene, unit: Unit): HTMLElement[] {
  const { battle, looks } = scene;
  const lanes = lanesOf(unit, battle.lastFrame);
  const stretch = ({ instance, from, to }: Stretch) => {
    const [start, end] = [battle.clock(from), battle.clock(to)];
    const state = say(instance.active ? "active" : "suppressed");
    return element(
      "i",
      {
        class: classes("stretch", !instance.active && "suppressed", instance.span === Span.Permanent && "permanent"),
        style: `left:${percent(start, battle.length)};width:${percent(end - start, battle.length)}`,
        title: `${battle.term(instance.term).name} · ${state}\n${moment(battle, from)} – ${moment(battle, to)}`,
      },
      instance.stacks > 1 && `×${instance.stacks}`,
    );
  };
  const rows = lanes.slice(0, MOST_LANES).map(({ term, stretches }) => {
    const plot = element("div", { class: "plot" });
    for (const each of stretches) plot.append(stretch(each));
    const label = element("button", { class: "label", title: tooltip(scene, term), "data-term": term }, battle.term(term).name);
    return element("div", { class: "lane", style: `--tint:${looks.term(term)}` }, label, plot);
  });
  if (lanes.length === 0) rows.push(element("div", { class: "empty" }, say("neverStatuses", { unit: unit.label })));
  if (lanes.length > MOST_LANES) rows.push(element("div", { class: "empty" }, say("more", { count: lanes.length - MOST_LANES })));
  return rows;
}
