// Charts along an axis of numbers.
import * as Plot from "@observablehq/plot";
import { MAIN, PAPER, RING, SECOND, SOFT, plot, shortened, targetText, tickFormat } from "./chart";
import type { Chart, Drawing, Point } from "./chart";
import { words } from "./words";

const HALO = { stroke: PAPER, strokeWidth: 4, fill: "currentColor" };

function frame(chart: Chart, width: number, x: Plot.ScaleOptions, wholeTicks: boolean, ofTick = tickFormat("amount")): Plot.PlotOptions {
  return {
    width,
    height: Math.max(220, Math.min(320, width / 2)),
    marginTop: 22,
    marginBottom: 44,
    marginLeft: 46,
    marginRight: 22,
    x: {
      label: shortened(chart.across ?? "", width - 20),
      labelAnchor: "center",
      labelArrow: false,
      ticks: width / 90,
      tickFormat: (value: number) => (wholeTicks && !Number.isInteger(value) ? "" : ofTick(value)),
      tickSize: 0,
      tickPadding: 8,
      ...x,
    },
    y: { label: null, grid: true, zero: true, nice: true, ticks: 5, tickSize: 0, tickFormat: tickFormat(chart.unit), domain: chart.unit === "rate" ? [0, 1] : undefined },
  };
}

export const histogram: Drawing = (chart, points, width) =>
  plot({
    ...frame(chart, width, { domain: chart.span }, chart.whole === true),
    marks: [
      Plot.rectY(points, { x1: "low", x2: "high", y: "value", fill: MAIN, insetLeft: 1, insetRight: 1 }),
      // A bar can be narrower than its insets, and must still show.
      Plot.ruleX(points, { x: ({ low, high }: Point) => ((low ?? 0) + (high ?? 0)) / 2, y: "value", stroke: MAIN, strokeWidth: 2 }),
      Plot.ruleY([0], { stroke: SOFT }),
      Plot.ruleY([chart.tallest ?? 0], { stroke: "none" }),
      Plot.ruleX([chart.mark], { strokeDasharray: "4 3" }),
      Plot.text([chart.mark], { x: Plot.identity, frameAnchor: "top", dy: -16, text: () => words.average }),
      Plot.rect(points, Plot.pointerX({ x1: "low", x2: "high", y1: 0, y2: "value", stroke: "currentColor" })),
    ],
  });

export const curve: Drawing = (chart, unsorted, width) => {
  const points = unsorted.toSorted((one, other) => (one.x ?? 0) - (other.x ?? 0));
  const chosen = points.filter((point) => point.chosen);
  const inPercent = points.every((point) => point.label.endsWith("%"));
  const isWhole = !inPercent && points.every((point) => Number.isInteger(point.x));
  const at = { x: "x", y: "value" };
  const targets = chart.target === undefined ? [] : [chart.target];
  // The target's name goes at the end where the curve is further from it.
  const gap = (point?: Point): number => Math.abs((point?.value ?? 0) - (chart.target ?? 0));
  const frameAnchor = gap(points[0]) > gap(points.at(-1)) ? "left" : "right";
  return plot({
    ...frame(chart, width, { inset: 8 }, isWhole, tickFormat(inPercent ? "share" : "amount")),
    marks: [
      Plot.ruleY(targets, { stroke: SOFT, strokeDasharray: "4 3" }),
      Plot.areaY(points, { x: "x", y1: "low", y2: "high", fill: MAIN, fillOpacity: 0.22 }),
      Plot.line(points, { ...at, stroke: MAIN, strokeWidth: 2 }),
      Plot.dot(points, { ...at, fill: MAIN, r: points.length * 12 < width ? 3.5 : 1.5 }),
      Plot.text(targets, { ...HALO, y: Plot.identity, frameAnchor, dy: -9, text: targetText }),
      Plot.dot(chosen, { ...at, symbol: "diamond", r: 7, fill: SECOND, stroke: PAPER }),
      Plot.text(chosen, { ...at, ...HALO, text: "label", dy: -19, fontWeight: 700 }),
      Plot.dot(points, Plot.pointerX({ ...at, ...RING })),
    ],
  });
};
