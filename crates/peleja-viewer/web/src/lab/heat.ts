// A grid of win rates. Every cell has its number, so colour is never the only cue; a wide grid scrolls.
import * as Plot from "@observablehq/plot";
import { LETTER_WIDTH, plot, shortened } from "./chart";
import type { Drawing, Point } from "./chart";

const [NARROWEST_CELL, WIDEST_CELL, CELL_HEIGHT] = [36, 110, 34];
const LONGEST_LABEL = 104;
/** Orange and blue stay apart in every common colour blindness, and black can be read on all that is between. */
const COLOURS = ["#e8873a", "#f3f1ec", "#5b9fe0"];

const widthOf = (labels: string[]): number => Math.min(LONGEST_LABEL, Math.max(...labels.map((label) => label.length)) * LETTER_WIDTH);

/** A narrow cell has no decimal, and even so does not round a rate to never or always. */
function figureOf({ value, text = "" }: Point, cell: number): string {
  if (cell > 52) return text.replace("%", "");
  if (value > 0 && value < 0.01) return "<1";
  return value > 0.99 && value < 1 ? ">99" : (value * 100).toFixed(0);
}

export const heat: Drawing = ({ rows = [], columns = [] }, points, room) => {
  const marginLeft = widthOf(rows) + 10;
  const cell = Math.max(NARROWEST_CELL, Math.min(WIDEST_CELL, (room - marginLeft) / columns.length));
  const isUpright = widthOf(columns) > cell;
  const marginTop = 10 + (isUpright ? widthOf(columns) : 16);
  const axis = (labels: string[]): Plot.ScaleOptions => ({
    type: "band",
    domain: labels.map((_, index) => index),
    tickFormat: (index: number) => shortened(labels[index] ?? "", LONGEST_LABEL),
    tickSize: 0,
    padding: 0,
    label: null,
  });
  return plot({
    width: Math.max(room, marginLeft + cell * columns.length),
    height: marginTop + rows.length * CELL_HEIGHT,
    marginTop,
    marginLeft,
    marginRight: Math.max(0, room - marginLeft - cell * columns.length),
    marginBottom: 0,
    x: { ...axis(columns), axis: "top", tickRotate: isUpright ? -90 : 0 },
    y: axis(rows),
    color: { type: "linear", domain: [0, 0.5, 1], range: COLOURS },
    marks: [
      Plot.cell(points, { x: "x", y: "y", fill: "value", inset: 1, rx: 3 }),
      Plot.text(points, { x: "x", y: "y", fill: "#111", text: (point: Point) => figureOf(point, cell) }),
      Plot.cell(points, Plot.pointer({ x: "x", y: "y", stroke: "currentColor", strokeWidth: 2, inset: 1, rx: 3, maxRadius: WIDEST_CELL })),
    ],
  });
};
