/** The health chart: each team's total, and the selected unit's own, as shares of the most that each ever had. */

import { vector } from "../dom";
import type { Battle } from "../recording/battle";
import { Life } from "../recording/format";
import type { Unit } from "../recording/unit";

const SAMPLES = 400;

export function healthOf(units: Unit[], frame: number): number {
  return units.reduce((sum, unit) => sum + (unit.life(frame) === Life.Alive ? unit.health(frame).health : 0), 0);
}

/** For an SVG whose view box is `CHART_BOX`. */
export function healthCurve(battle: Battle, unitsIn: (frame: number) => Unit[], color: string, name: string): SVGElement {
  const frames = Array.from({ length: SAMPLES + 1 }, (_, sample) => battle.frameAt((battle.length * sample) / SAMPLES));
  const values = frames.map((frame) => healthOf(unitsIn(frame), frame));
  const highest = Math.max(...values) || 1;
  const line = values.map((value, sample) => `${sample} ${(100 - (96 * value) / highest).toFixed(1)}`).join("L");
  return vector(
    "g",
    { class: name, color },
    vector("path", { class: "under", d: `M0 100L${line}V100z` }),
    vector("path", { class: "curve", d: `M${line}` }),
  );
}

export const CHART_BOX = `0 0 ${SAMPLES} 101`;
