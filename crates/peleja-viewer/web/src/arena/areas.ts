/** The ground that an area or a zone covers: its cells on a map in turns, and otherwise its shape. */

import type { Paper } from "../map/paper";
import type { Battle } from "../recording/battle";
import { Form } from "../recording/format";
import { NONE, THOUSAND } from "../recording/packing";
import type { Point } from "../recording/unit";
import { FULL_TURN } from "./brush";

export interface Patch {
  inside: Path2D;
  border: Path2D;
}

/** As it was recorded. */
export interface Extent {
  x: number;
  y: number;
  radius: number;
  form: number;
  cells: number;
}

/** The borders of cells take work, and a zone is drawn on every frame. */
const patches = new Map<number, Patch>();

export function patchOf(battle: Battle, extent: Extent): Patch {
  const { paper, recording } = battle;
  if (!paper || battle.header.realtime) {
    const path = shapeOf(battle, extent);
    return { inside: path, border: path };
  }
  const patch = patches.get(extent.cells) ?? cellsOf(paper, recording.lists.records(extent.cells, "x", "y", "length"));
  patches.set(extent.cells, patch);
  return patch;
}

function cellsOf(paper: Paper, runs: (Point & { length: number })[]): Patch {
  const cells = runs.flatMap(({ x, y, length }) => Array.from({ length }, (_, step) => ({ x: x + step, y })));
  const [inside, covered] = [new Path2D(), new Set(cells.map(({ x, y }) => y * paper.width + x))];
  if (paper.isSquare) for (const { x, y, length } of runs) inside.rect(x - 0.5, y - 0.5, length, 1);
  else for (const cell of cells) paper.trace(inside, cell);
  return { inside, border: paper.border(cells, (cell) => paper.has(cell) && covered.has(cell.y * paper.width + cell.x)) };
}

function shapeOf({ recording }: Battle, extent: Extent): Path2D {
  const [x, y, radius] = [extent.x / THOUSAND, extent.y / THOUSAND, Math.max(0, extent.radius) / THOUSAND];
  const path = new Path2D();
  const [shape] = extent.form === NONE ? [] : recording.lists.records(extent.form, "form", "x", "y", "breadth");
  if (!shape) {
    path.arc(x, y, radius, 0, FULL_TURN);
    return path;
  }
  const form: Form = shape.form;
  const [breadth, facesItself] = [shape.breadth / THOUSAND, shape.x === extent.x && shape.y === extent.y];
  const heading = facesItself ? FULL_TURN / 4 : Math.atan2(shape.y - extent.y, shape.x - extent.x);
  if (facesItself && form !== Form.Rectangle) return path;
  if (form === Form.Cone) {
    const half = (FULL_TURN * Math.min(360, Math.max(0, breadth))) / 720;
    path.moveTo(x, y);
    path.arc(x, y, radius, heading - half, heading + half);
    path.closePath();
    return path;
  }
  const [strip, behind] = [new Path2D(), form === Form.Rectangle ? radius : 0];
  strip.rect(-behind, -breadth / 2, behind + radius, breadth);
  path.addPath(strip, new DOMMatrix().translate(x, y).rotate((360 * heading) / FULL_TURN));
  return path;
}
