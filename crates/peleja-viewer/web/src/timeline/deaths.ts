/** The row of marks under the scrubber. Each leads to a death, and its label names whoever dies in the present frame. */

import { element, onClick, percent, update } from "../dom";
import { SHIELD } from "../looks";
import type { Scene } from "../parts";
import { Kind } from "../recording/format";
import type { Unit } from "../recording/unit";
import { moment, say } from "../words";

/** Deaths that are closer than this share a mark, so that no mark covers another. */
const MARK_PIXELS = 18;
const MOST_NAMED = 8;

interface Death {
  unit: Unit;
  frame: number;
}

function deathsOf({ battle }: Scene): Death[] {
  const { log } = battle.recording;
  const deaths: Death[] = [];
  for (let index = 0; index < log.rows; index++) {
    const unit = battle.kind(index) === Kind.Death && battle.units[log.get("target", index)];
    if (unit) deaths.push({ unit, frame: log.get("frame", index) });
  }
  return deaths;
}

function named(deaths: Death[], name: (death: Death) => string): string[] {
  const more = deaths.length > MOST_NAMED ? [say("more", { count: deaths.length - MOST_NAMED })] : [];
  return [...deaths.slice(0, MOST_NAMED).map(name), ...more];
}

export function deathMarks(scene: Scene): HTMLElement | undefined {
  const { battle, looks, player } = scene;
  const deaths = deathsOf(scene);
  if (deaths.length === 0) return undefined;
  const [label, track] = [element("span", { class: "label" }), element("div", { class: "marks" })];
  let groups: [Death, ...Death[]][] = [];

  new ResizeObserver(() => {
    const pixelOf = ({ frame }: Death) => (track.clientWidth * battle.clock(frame)) / (battle.length || 1);
    groups = [];
    for (const death of deaths) {
      const last = groups.at(-1);
      if (last && pixelOf(death) - pixelOf(last[0]) < MARK_PIXELS) last.push(death);
      else groups.push([death]);
    }
    const marks = groups.map((group, place) => {
      const title = named(group, ({ unit, frame }) => say("dies", { unit: unit.label, moment: moment(battle, frame) })).join("\n");
      const colors = [...new Set(group.map(({ unit, frame }) => looks.team(unit.team(frame))))];
      const style = `left:${percent(battle.clock(group[0].frame), battle.length)};--tint:${colors.length === 1 ? colors.join() : SHIELD}`;
      const count = group.length > 99 ? "+" : group.length > 1 && String(group.length);
      return element("button", { class: "death", style, title, "aria-label": title, "data-deaths": place }, count);
    });
    update(track, ...marks);
  }).observe(track);

  // A shared mark leads to each of its deaths in turn.
  onClick(track, "deaths", (place) => {
    const group = groups[place];
    if (!group) return;
    const here = group.findLastIndex(({ frame }) => frame === player.frame);
    player.seek((group[here + 1] ?? group[0]).frame);
  });
  player.watch(() => {
    const dying = named(deaths.filter(({ frame }) => frame === player.frame), ({ unit }) => unit.label).join(", ");
    update(label, dying ? element("b", {}, `† ${dying}`) : say("lives"));
  });
  return element("div", { class: "deaths" }, label, track);
}
