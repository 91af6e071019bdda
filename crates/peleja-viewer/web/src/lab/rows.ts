// Charts with a row for each point. A row's name goes above its mark, which leaves a phone's whole width to both.
import * as Plot from "@observablehq/plot";
import { LETTER_WIDTH, MAIN, PAPER, RAISED, RING, SECOND, SOFT, plot, shortened, targetText, tickFormat } from "./chart";
import type { Chart, Drawing, Point } from "./chart";

const [BAR_ROW_HEIGHT, INTERVAL_ROW_HEIGHT] = [40, 48];
const y = (_: Point, index: number): number => index;

function captions(points: Point[], width: number, ground: string): Plot.Markish[] {
  const name = (point: Point): string => shortened(point.label, width - ((point.text?.length ?? 0) + 1) * LETTER_WIDTH);
  const above = { y, dy: -17, stroke: ground, strokeWidth: 4, fill: "currentColor" };
  return [
    Plot.text(points, { ...above, frameAnchor: "left", text: name }),
    Plot.text(points, {
      ...above,
      frameAnchor: "right",
      text: "text",
      fill: (point: Point) => (point.faint ? SOFT : "currentColor"),
      fontWeight: 600,
    }),
  ];
}

const rowScale = (points: Point[]): Plot.ScaleOptions => ({ axis: null, type: "linear", domain: [-0.7, points.length - 0.6], reverse: true });

function domainOf({ unit, target }: Chart, points: Point[]): [number, number] {
  if (unit === "rate") return [0, 1];
  const values = points.flatMap(({ value, low, high }) => [value, low ?? value, high ?? value]);
  const [least, most] = [Math.min(target ?? 0, ...values), Math.max(target ?? 0, ...values)];
  const room = unit === "amount" ? 0 : (most - least) / 12;
  if (least < most) return [least - room, most + room];
  return unit === "amount" ? [0, 1] : [least - 0.01, most + 0.01];
}

export const intervals: Drawing = (chart, points, width) => {
  const colour = (point: Point): string => (point.faint ? SOFT : MAIN);
  const reference = chart.target ?? (chart.unit === "rate" ? undefined : 0);
  const ticks = Math.min(5, width / 110);
  const marginTop = chart.target === undefined ? 4 : 22;
  return plot({
    width,
    height: points.length * INTERVAL_ROW_HEIGHT + marginTop + 30,
    marginTop,
    marginBottom: 26,
    marginLeft: 20,
    marginRight: 20,
    x: { domain: domainOf(chart, points), ticks, tickFormat: tickFormat(chart.unit), label: null },
    y: rowScale(points),
    marks: [
      // A band behind each row shows which name a mark belongs to.
      Plot.ruleY(points, { y, dy: -8, insetLeft: -20, insetRight: -20, stroke: RAISED, strokeWidth: INTERVAL_ROW_HEIGHT - 4 }),
      Plot.gridX({ ticks }),
      reference === undefined ? null : Plot.ruleX([reference], { stroke: SOFT, strokeDasharray: "4 3" }),
      chart.target === undefined ? null : Plot.text([chart.target], { x: Plot.identity, frameAnchor: "top", dy: -16, text: targetText }),
      Plot.ruleY(points, { y, x1: "low", x2: "high", stroke: colour, strokeWidth: 3, strokeLinecap: "round" }),
      Plot.dot(points, { y, x: "value", r: 4.5, stroke: colour, strokeWidth: 2, fill: (point: Point) => (point.faint ? PAPER : MAIN) }),
      captions(points, width - 40, RAISED),
      Plot.dot(points, Plot.pointerY({ y, x: "value", ...RING })),
    ],
  });
};

export const bars: Drawing = (chart, points, width) => {
  // Colour only sets neighbouring groups apart: each row's name says whose it is.
  const groups = [...new Set(points.map((point) => point.group))];
  const stroke = (point: Point): string => (groups.indexOf(point.group) % 2 ? SECOND : MAIN);
  const domain = domainOf(chart, points);
  return plot({
    width,
    height: points.length * BAR_ROW_HEIGHT + 4,
    margin: 0,
    x: { domain, axis: null },
    y: rowScale(points),
    marks: [
      Plot.ruleY(points, { y, stroke: "var(--edge)", strokeWidth: 10 }),
      Plot.ruleY(points, { y, x1: 0, x2: "value", stroke, strokeWidth: 10 }),
      Plot.ruleY(points, Plot.pointerY({ y, x1: 0, x2: "value", stroke: "currentColor", strokeWidth: 10 })),
      captions(points, width, PAPER),
    ],
  });
};
