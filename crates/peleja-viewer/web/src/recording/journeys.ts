/** In turns on a map: the ways that units go within one step. */

import type { Paper } from "../map/paper";
import { Shape, type Recording } from "./format";
import { NONE, THOUSAND } from "./packing";
import type { Point } from "./unit";

export interface Journey {
  unit: number;
  /** On paper, from where it was. A jump has no points between its ends. */
  points: Point[];
  jumps: boolean;
}

const SECONDS_A_STEP = 0.14;
const LONGEST_SECONDS = 1.2;

/** The points on paper of a mark that moves a unit. */
export function pathOf({ marks, lists }: Recording, row: number, paper: Paper | undefined): Point[] {
  const { fromX, fromY, toX, toY, path } = marks.row(row);
  const steps = path === NONE ? [{ x: toX, y: toY }] : lists.records(path, "x", "y");
  return [{ x: fromX, y: fromY }, ...steps].map(({ x, y }) => ({ x: x / THOUSAND, y: y / THOUSAND })).map((point) => paper?.place(point) ?? point);
}

export function journeysIn(recording: Recording, frame: number, paper: Paper): Journey[] {
  const { marks } = recording;
  const journeys: Journey[] = [];
  for (let row = marks.find("frame", frame - 1) + 1; marks.get("frame", row) === frame; row++) {
    const [unit, shape]: [number, Shape] = [marks.get("moved", row), marks.get("shape", row)];
    if (unit !== NONE) journeys.push({ unit, points: pathOf(recording, row, paper), jumps: shape === Shape.Teleport });
  }
  return journeys;
}

/** How long the playback gives them, before the frame in which they are over. */
export function secondsFor(journeys: Journey[]): number {
  const steps = journeys.reduce((sum, { points }) => sum + points.length, 0);
  return Math.min(LONGEST_SECONDS, steps * SECONDS_A_STEP);
}

/** Where a unit is after that share of its journeys, if it has any. */
export function along(journeys: Journey[], unit: number, share: number): Point | undefined {
  const own = journeys.filter((journey) => journey.unit === unit);
  const legs = own.flatMap(({ points, jumps }) => points.slice(1).map((to, place) => ({ from: points[place] ?? to, to, jumps })));
  const place = Math.min(legs.length - 1, Math.floor(share * legs.length));
  const leg = legs[place];
  if (!leg) return undefined;
  const { from, to, jumps } = leg;
  const gone = jumps ? Math.round(share * legs.length - place) : share * legs.length - place;
  return { x: from.x + (to.x - from.x) * gone, y: from.y + (to.y - from.y) * gone };
}
